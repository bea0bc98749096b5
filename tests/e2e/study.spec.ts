// Clocks, evaluations, openings, moving pieces, annotating and guessing.

import {
  button,
  currentMove,
  expect,
  expectAccessible,
  fenField,
  moves,
  open,
  type Page,
  pasteBox,
  readClipboard,
  square,
  test,
} from "./support";

const TIMED = `[White "Ann"] [Black "Bo"] [WhiteElo "2100"] [TimeControl "180+2"]

1. e4 {[%eval 0.3] [%clk 0:03:00]} d5 {[%eval 0.6] [%clk 0:02:58]} 2. exd5 {Takes. [%eval 0.5] [%clk 0:02:41]}
Qd6 {[%eval 1.8] [%clk 0:02:30]} *`;

const PUZZLES = `[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]

1. Ra8# *

[FEN "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"]

1... Ra1# *`;

async function load(page: Page, text: string) {
  await open(page);
  await pasteBox(page).fill(text);
  await pasteBox(page).blur();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function click(page: Page, ...squares: string[]) {
  for (const name of squares) await square(page, name).click();
}

async function centre(page: Page, name: string) {
  await square(page, name).scrollIntoViewIfNeeded();
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(page: Page, from: string, to: string, button: "left" | "right" = "left") {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up({ button });
}

async function swipe(page: Page, from: string, to: string) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The exported PGN on one line. */
async function exported(page: Page) {
  await button(page, "Copy PGN").click();
  return (await readClipboard(page)).replace(/\s+/g, " ");
}

const players = (page: Page) => page.locator(".player");
const guessing = (page: Page) => page.getByRole("group", { name: "Guess the move" });

test("a plain game shows no clocks, bar or graphs @desktop", async ({ page }) => {
  await load(page, "1. e4 e5");
  await expect(button(page, "Annotate")).toBeVisible();
  await expect(page.getByRole("meter").or(page.getByRole("slider")).or(button(page, "Undo"))).toHaveCount(0);
});

test("clocks, captures and the evaluation follow the move, and a graph is clicked", async ({ page }) => {
  await load(page, TIMED);
  await press(page, "End", "ArrowLeft");
  await expect(players(page)).toHaveText([/Bo.*2:58/, /Ann2100\+1.*2:41/]);
  await expect(page.getByRole("img", { name: "Captured: pawn" })).toBeVisible();
  await expect(page.getByRole("meter", { name: "Evaluation" })).toHaveText("+0.50");
  await expect(page.getByText("Time used0:21")).toBeVisible();
  const graph = page.getByRole("slider", { name: "Evaluation graph" });
  const picture = await graph.locator("svg").elementHandle();
  await graph.click();
  await expect(currentMove(page)).toContainText("d5");
  await expect(graph).toHaveAttribute("aria-valuenow", "2");
  expect(await picture?.evaluate((svg) => svg.isConnected)).toBe(true);
  await expectAccessible(page);
});

test("telemetry is folded away, shown on request and exported @desktop", async ({ page }) => {
  await load(page, "1. e4 {d=33, mt=37918, tl=1765082, wv=0.60,} e5 {-0.31/18 1.2s, White wins on time} 1-0");
  await press(page, "ArrowRight");
  await expect(players(page).last()).toContainText("29:25");
  await expect(moves(page)).toContainText("White wins on time");
  await expect(moves(page)).not.toContainText(/wv=|0\.31/);
  await button(page, "Engine output").click();
  await expect(page.getByText("d=33, mt=37918, tl=1765082, wv=0.60", { exact: true })).toBeVisible();
  expect(await exported(page)).toContain("{d=33, mt=37918, tl=1765082, wv=0.60,}");
});

test("a transposition gets its opening's name @desktop", async ({ page }) => {
  await load(page, "1. c4 e6 2. Nc3 Bb4 3. d4 Nf6");
  await press(page, "ArrowRight");
  await expect(page.getByText("A10 English Opening")).toBeVisible();
  await press(page, "End");
  await expect(page.getByText("E20 Nimzo-Indian Defense")).toBeVisible();
});

test("pieces move by drag, clicks, keys and typing, and never overwrite @desktop", async ({ page }) => {
  await load(page, "1. e4 e5 *");
  await drag(page, "e2", "e5");
  await drag(page, "d2", "d4");
  await click(page, "g8");
  await expect(page.getByText("Selected g8, black knight. It can go to f6, h6.")).toBeAttached();
  await click(page, "f6");
  await square(page, "c2").focus();
  await press(page, "Enter", "ArrowUp", "ArrowUp", "Enter", "m");
  await page.keyboard.type("Ke5\n");
  await expect(page.getByRole("status").filter({ hasText: "Ke5" })).toBeAttached();
  await page.keyboard.type("e7e6\n");
  expect(await exported(page)).toContain("1. e4 (1. d4 Nf6 2. c4 e6) 1... e5 *");
});

test("a promotion asks, and can be called off", async ({ page }) => {
  await load(page, "4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
  await click(page, "a7", "a8");
  await expect(button(page, "Promote to queen")).toBeFocused();
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(square(page, "a7")).toHaveAccessibleName("a7, white pawn");
  await drag(page, "a7", "a8");
  await button(page, "Promote to knight").click();
  await expect(fenField(page)).toHaveValue("N3k3/8/8/8/8/8/8/4K3 b - - 0 1");
});

test("kings castle on their square or their rook, in Chess960 too @desktop", async ({ page }) => {
  await load(page, "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
  await drag(page, "e1", "g1");
  await click(page, "e8", "a8");
  await expect(fenField(page)).toHaveValue("2kr4/8/8/8/8/8/8/5RK1 w - - 2 2");
  await pasteBox(page).fill('[Variant "Chess960"] [FEN "4k3/8/8/8/8/8/8/6KR w H - 0 1"] *');
  await drag(page, "g1", "h1");
  await expect(currentMove(page)).toContainText("O-O");
});

test("right-drag draws, and drawing again rubs out @desktop", async ({ page }) => {
  await load(page, "1. e4 *");
  await drag(page, "g1", "f3", "right");
  await drag(page, "b1", "c3", "right");
  await drag(page, "g1", "f3", "right");
  await square(page, "d5").click({ button: "right", modifiers: ["Shift"] });
  expect(await exported(page)).toContain("{[%csl Rd5] [%cal Gb1c3]} 1. e4");
});

test("a finger moves a piece and draws @phone", async ({ page }) => {
  await load(page, "1. e4 *");
  await swipe(page, "d2", "d4");
  await square(page, "d7").tap();
  await square(page, "d5").tap();
  await button(page, "Annotate").tap();
  await button(page, "Blue").tap();
  await swipe(page, "c2", "c4");
  await square(page, "d5").tap();
  expect(await exported(page)).toContain("(1. d4 d5 {[%csl Bd5] [%cal Bc2c4]})");
});

test("comments, glyphs, lines and tags are edited, undone and redone", async ({ page }) => {
  await load(page, "1. e4 {Old [%clk 0:01:00]} e5 (1... c5) (1... e6) *");
  const before = await exported(page);
  await press(page, "ArrowRight", "1", "c");
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("Old");
  await page.keyboard.type(" and 1 new");
  await button(page, "White is slightly better").click();
  await page.getByRole("combobox", { name: "More glyphs" }).selectOption({ label: "N Novelty" });
  await expectAccessible(page);
  await moves(page).getByText("c5").click();
  await button(page, "Promote").click();
  await moves(page).getByText("e6").click();
  await button(page, "Delete from here").click();
  await button(page, "Edit tags").click();
  await page.getByRole("textbox", { name: "Result" }).fill("won");
  await page.getByRole("textbox", { name: "White" }).fill('Ann "A"');
  await expect(page.getByRole("alert")).toHaveText("A result is 1-0, 0-1, 1/2-1/2 or *.");
  await expectAccessible(page);
  await press(page, "Escape");
  const after = await exported(page);
  expect(after).toContain('[White "Ann \\"A\\""]');
  expect(after).toContain("1. e4 $1 $14 $146 {Old and 1 new [%clk 0:01:00]} 1... c5 (1... e5) *");
  await press(page, ...Array(7).fill("Control+z"));
  expect(await exported(page)).toBe(before);
  await expect(button(page, "Undo")).toBeDisabled();
  await press(page, ...Array(7).fill("Control+y"));
  expect(await exported(page)).toBe(after);
});

test("a brace typed in a comment survives the export @desktop", async ({ page }) => {
  await load(page, "1. e4 e5 *");
  await press(page, "ArrowRight", "c");
  await page.getByRole("textbox", { name: "Comment" }).fill("a } d4 idea");
  await button(page, "Copy PGN").click();
  await pasteBox(page).fill(await readClipboard(page));
  await expect(moves(page)).toContainText(/a \} d4 idea.*e5/);
});

test("guessing hides what is to come and keeps the score", async ({ page }) => {
  await load(page, "1. e4 e5 (1... c5 {Sharper.}) 2. Nf3 Nc6 3. Bb5 a6 1-0");
  await button(page, "Guess").click();
  await expect(moves(page)).not.toContainText("e4");
  await button(page, "Play as Black").click();
  await expect(guessing(page)).toContainText("Find Black's move.");
  await press(page, "End");
  await expect(currentMove(page)).toContainText("e4");
  await click(page, "c7", "c5");
  await expect(guessing(page)).toContainText(/c5 is only a side line.*Sharper/s);
  await expectAccessible(page);
  await click(page, "e7", "e5");
  await expect(currentMove(page)).toContainText("f3");
  await click(page, "b8", "c6");
  await expect(currentMove(page)).toContainText("b5");
  await button(page, "Show move").click();
  await expect(guessing(page)).toContainText(/The move was a6.*Score 1 of 3/);
  await button(page, "Guess").click();
  await expect(button(page, "Undo")).toHaveCount(0);
});

for (const [kind, text] of [
  ["games", PUZZLES],
  ["EPD records", "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#;\nr5k1/8/8/8/8/8/5PPP/6K1 b - - bm Ra1#;"],
] as const) {
  test(`a list of ${kind} becomes a puzzle set @desktop`, async ({ page }) => {
    await load(page, text);
    await press(page, "g");
    await click(page, "a1", "a8");
    await button(page, "Next puzzle").click();
    await expect(guessing(page)).toContainText("Find Black's move.");
    await expect(page.getByText("a1#").filter({ visible: true }).and(page.locator(":not(textarea)"))).toHaveCount(0);
    await click(page, "a8", "a1");
    await expect(guessing(page)).toContainText("Solved 2 of 2");
    await pasteBox(page).fill("1. d4 d5");
    await expect(guessing(page)).toHaveCount(0);
    await expect(moves(page)).toContainText("d5");
  });
}

test("prose before a variation is edited in a field of its own @desktop", async ({ page }) => {
  await load(page, "1. e4 ({Or} 1. d4) *");
  await press(page, "c");
  await moves(page).getByText("d4").click();
  await page.getByRole("textbox", { name: "Text before the move" }).fill("Better is");
  expect(await exported(page)).toContain("({Better is} 1. d4)");
});
