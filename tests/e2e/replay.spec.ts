// Paste a PGN and replay it.

import {
  button,
  corpusExpected,
  corpusGames,
  currentMove,
  expect,
  expectAccessible,
  fenField,
  moves,
  open,
  type Page,
  paste,
  pasteBox,
  problems,
  readClipboard,
  readFen,
  START_FEN,
  square,
  test,
} from "./support";

const GAME = `[Event "Club night"]
[Date "2024.03.09"]
[White "Alder"]
[Black "Birch"]
[Result "0-1"]
[Annotator "Cedar"]

1. f3?! {Loosening.} e5 (1... d5 2. g4 (2. e4 dxe4) 2... e6) 2. g4?? Qh4# 0-1`;
const MATE = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
const shuffle = (rounds: number) => "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether the current move lies within the move list's own frame. */
const isInView = (page: Page) =>
  currentMove(page).evaluate((move) => {
    const [inner, outer] = [move, move.closest("section") as Element].map((element) => element.getBoundingClientRect());
    return inner.top >= outer.top && inner.bottom <= outer.bottom;
  });

test.beforeEach(({ page }) => open(page));

test("a paste loads at the first position, and keys and buttons replay it", async ({ page }) => {
  await paste(page, GAME);
  await expect(page.getByRole("heading", { name: "Alder – Birch" })).toBeVisible();
  await expect(page.getByText("Club night · 9 March 2024")).toBeVisible();
  await expect(pasteBox(page)).toHaveValue(GAME);
  await expect(fenField(page)).toHaveValue(START_FEN);
  await press(page, "ArrowRight");
  await expect(currentMove(page)).toHaveText("f3?!");
  await expect(square(page, "f3")).toHaveAccessibleName("f3, white pawn");
  await press(page, "End");
  await expect(fenField(page)).toHaveValue(MATE);
  await expect(page.getByText("Checkmate, Black wins", { exact: true })).toBeVisible();
  await button(page, "Previous move").click();
  await expect(currentMove(page)).toHaveText("g4??");
  await button(page, "First move").click();
  await button(page, "Next move").click();
  await expect(currentMove(page)).toHaveText("f3?!");
  await button(page, "Last move").click();
  await button(page, "Copy FEN").click();
  expect(await readClipboard(page)).toBe(MATE);
  await button(page, "Copy PGN").click();
  expect(await readClipboard(page)).toContain("1. f3 $6 {Loosening.} 1... e5 (1... d5");
  await button(page, "Flip board").click();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1, white rook");
});

test("a paste into the box replaces a game, but joins a text being typed @desktop", async ({ page }) => {
  await paste(page, GAME);
  await pasteBox(page).click();
  await paste(page, "1. d4 d5");
  await expect(pasteBox(page)).toHaveValue("1. d4 d5");
  await press(page, "ArrowRight");
  await expect(currentMove(page)).toHaveText("d4");
  await pasteBox(page).press("End");
  await paste(page, " 2. c4");
  await expect(pasteBox(page)).toHaveValue("1. d4 d5 2. c4");
});

test("the board follows typing, and a half-typed word is no error until it is left", async ({ page }) => {
  await pasteBox(page).pressSequentially("1. e4 e5 2. Nf");
  await expect(currentMove(page)).toHaveText("e5");
  await expect(problems(page)).toBeHidden();
  await pasteBox(page).pressSequentially("3 Ke");
  await expect(currentMove(page)).toHaveText("Nf3");
  await pasteBox(page).blur();
  await expect(problems(page)).toContainText("Line 1, column 17");
  await expect(currentMove(page)).toHaveText("Nf3");
});

test("forks, lines and folds are reached by key and click @desktop", async ({ page }) => {
  await paste(page, GAME);
  await press(page, "ArrowRight", "ArrowDown");
  await expect(page.locator(".choices .chosen")).toHaveText("1... d5");
  await press(page, "ArrowRight", "ArrowRight", "Shift+ArrowDown");
  await expect(currentMove(page)).toHaveText("2. e4");
  await press(page, "Escape");
  await expect(currentMove(page)).toHaveText("f3?!");
  await button(page, "Fold all variations").click();
  await expect(moves(page)).not.toContainText("dxe4");
  await moves(page).getByText("d5").click();
  await press(page, "ArrowDown", "ArrowRight", "ArrowRight");
  await expect(currentMove(page)).toHaveText("dxe4");
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Next fork");
  await expectAccessible(page);
});

test("autoplay, a held button and the wheel step @desktop", async ({ page }) => {
  await paste(page, GAME);
  await page.getByRole("button", { name: /^Speed/ }).click({ clickCount: 2 });
  await press(page, "Space");
  await expect(fenField(page)).toHaveValue(MATE);
  await expect(button(page, "Autoplay")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Previous move").hover();
  await page.mouse.down();
  await expect(fenField(page)).toHaveValue(START_FEN);
  await page.mouse.up();
  await square(page, "e4").hover();
  await page.mouse.wheel(0, 100);
  await expect(currentMove(page)).toHaveText("f3?!");
});

test("pieces glide, unless reduced motion is asked for @desktop", async ({ page }) => {
  const glidesOnAStep = () =>
    page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await new Promise(requestAnimationFrame);
      return document.querySelector(".board")?.getAnimations({ subtree: true }).length;
    });
  await paste(page, GAME);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await glidesOnAStep()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await glidesOnAStep()).toBe(0);
});

test("a very long game mounts few moves, and the current one stays in view", async ({ page }) => {
  await paste(page, shuffle(5000));
  await press(page, "End", "ArrowLeft");
  await expect(fenField(page)).toHaveValue(/ b KQkq - 19999 10000$/);
  await expect.poll(() => isInView(page)).toBe(true);
  expect(await moves(page).getByRole("button").count()).toBeLessThan(400);
  await moves(page).evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(moves(page)).toContainText(/\b[45]\d\d\d N/);
  await press(page, "ArrowLeft");
  await expect.poll(() => isInView(page)).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a game of ordinary length is mounted whole @desktop", async ({ page }) => {
  await paste(page, shuffle(100));
  await expect(moves(page).getByRole("button")).toHaveCount(400);
  await moves(page).getByRole("button").last().click();
  await expect(fenField(page)).toHaveValue(/ 400 201$/);
});

test("the board keeps its own keys, and moves are spoken @desktop", async ({ page }) => {
  await paste(page, GAME);
  await square(page, "a1").focus();
  await press(page, "ArrowRight", "ArrowUp");
  await expect(square(page, "b2")).toBeFocused();
  await expect(page.locator('[role="gridcell"][tabindex="0"]')).toHaveAccessibleName("b2, white pawn");
  await expect(fenField(page)).toHaveValue(START_FEN);
  await press(page, "j");
  await expect(page.locator(".now [aria-live]")).toContainText(/f3.*Loosening/);
});

test("on a phone the board, controls and comment share a screen @phone", async ({ page }) => {
  await paste(page, GAME);
  await button(page, "Next move").tap();
  for (const part of [page.getByRole("grid", { name: "Board" }), button(page, "Next move"), page.locator(".comment")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".comment")).toHaveText("Loosening.");
});

test("settings change the board, the notation and the FEN @desktop", async ({ page }) => {
  await paste(page, "1. Nf3 e5");
  await press(page, "End");
  await expect(fenField(page)).toHaveValue(/ e6 /);
  await button(page, "More").click();
  for (const name of ["Slate", "Dark", "Figurines", "Only when legal"]) await page.getByRole("radio", { name }).check();
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(fenField(page)).toHaveValue(/ KQkq - /);
  await expect(moves(page).getByRole("img", { name: "N" })).toBeVisible();
  await expect(square(page, "a8")).toHaveAttribute("fill", "#e0e6eb");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the empty page, an example and a fault are accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    await page.getByRole("button", { name: /Opera Game/ }).click();
    await press(page, "Shift+ArrowRight");
    await expect(moves(page)).toContainText("Rd8#");
    await expectAccessible(page);
    await paste(page, "1. Nf3 d5 3. d3 e6 4. Nd2");
    await expect(problems(page)).toBeVisible();
    await expectAccessible(page);
  });
}

for (const [file, encoding] of [
  ["annotated-classics/kramnik.pgn", "latin1"],
  ["annotated-classics/ambiguous.pgn", "latin1"],
  ["lichess-studies/lichess_study_charles-xii-at-bender_by_gbtami_2016.08.15.pgn", "utf8"],
  ["tcec/TCEC_Season_20_-_Frc3_Testing_1.pgn", "utf8"],
] as const) {
  test(`games of ${file} replay to their final positions @desktop`, async ({ page }) => {
    const expected = corpusExpected(file);
    for (const [index, game] of corpusGames(file, encoding).slice(0, 6).entries()) {
      await paste(page, game);
      await press(page, "End");
      if (expected[index].faulty) await expect(problems(page)).toBeVisible();
      else await expect.poll(async () => (await readFen(page)).split(" ")[0]).toBe(expected[index].placement);
    }
  });
}

test("the chosen move of a wide fork is scrolled into view", async ({ page }) => {
  await open(page);
  await paste(page, "1. e4 (1. d4) (1. c4) (1. b4) (1. a4) (1. f4) (1. g4) (1. h4) (1. Nc3) (1. Nf3) *");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".chosen")).toContainText("f3");
  await expect(page.locator(".chosen")).toBeInViewport({ ratio: 0.95 });
});
