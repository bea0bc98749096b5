import {
  button,
  expect,
  expectAccessible,
  fenField,
  type Locator,
  open,
  type Page,
  paste,
  problems,
  readClipboard,
  START_FEN,
  square,
  test,
} from "./support";

const EMPTY = "8/8/8/8/8/8/8/8 w - - 0 1";

async function edit(page: Page, text?: string) {
  await open(page);
  if (text) await paste(page, text);
  await button(page, "Edit position").click();
}

async function centre(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error("not on the page");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function dragMouse(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function dragFinger(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centre(from), await centre(to)];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reached it");
}

const expectCopied = (page: Page, text: string) => expect.poll(() => readClipboard(page)).toBe(text);

test("a position is built by mouse and copied @desktop", async ({ page }) => {
  await edit(page);
  await button(page, "Clear board").click();
  await dragMouse(page, button(page, "White king"), square(page, "e1"));
  await dragMouse(page, button(page, "Black queen"), square(page, "d8"));
  await dragMouse(page, square(page, "d8"), fenField(page));
  await dragMouse(page, button(page, "White king"), square(page, "g7"));
  await square(page, "g7").click({ button: "right" });
  await dragMouse(page, square(page, "g7"), square(page, "g8"));
  await button(page, "White rook").click();
  await square(page, "h1").click();
  await button(page, "White pawn").click();
  await dragMouse(page, square(page, "a2"), square(page, "h2"));
  await square(page, "d2").click();
  await button(page, "Erase pieces").click();
  await square(page, "a2").click();
  await button(page, "Copy FEN").click();
  await expectCopied(page, "6k1/8/8/8/8/8/1PP1PPPP/4K2R w K - 0 1");
});

test("a position is built by touch, on one screen that never scrolls @phone", async ({ page }) => {
  await edit(page);
  for (const part of [
    button(page, "Black king"),
    button(page, "White king"),
    fenField(page),
    button(page, "Clear board"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Clear board").tap();
  await dragFinger(page, button(page, "White king"), square(page, "c6"));
  await dragFinger(page, button(page, "Black king"), square(page, "a1"));
  await dragFinger(page, square(page, "a1"), square(page, "a8"));
  await square(page, "c6").tap();
  await square(page, "c7").tap();
  await dragFinger(page, button(page, "White queen"), square(page, "d4"));
  await dragFinger(page, square(page, "d4"), page.getByRole("heading", { level: 1 }));
  await button(page, "Black pawn").tap();
  await dragFinger(page, square(page, "h2"), square(page, "h6"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Copy FEN").tap();
  await expectCopied(page, "k7/2K5/7p/7p/7p/7p/7p/8 w - - 0 1");
});

test("a position is built by keyboard alone @desktop", async ({ page }) => {
  await open(page);
  for (const name of ["Edit position", "Clear board"]) {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  }
  await tabTo(page, square(page, "a1"));
  const keys = "K ArrowRight Q Delete ArrowUp P Enter ArrowUp Enter ArrowUp End k ArrowUp n ArrowUp r Control+z";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expect(square(page, "h5")).toHaveAccessibleName("h5, black knight");
  await tabTo(page, page.getByRole("radio", { name: "White to move" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, button(page, "Copy FEN"));
  await page.keyboard.press("Enter");
  await expectCopied(page, "8/8/8/7n/7k/1P6/8/K7 b - - 0 1");
});

test("clearing is undone and redone", async ({ page }) => {
  await edit(page);
  await expect(button(page, "Undo")).toBeDisabled();
  const steps = { "Clear board": EMPTY, Undo: START_FEN, Redo: EMPTY, "Starting position": START_FEN };
  for (const [name, fen] of Object.entries(steps)) {
    await button(page, name).click();
    await expect(fenField(page)).toHaveValue(fen);
  }
});

test("the fields stay in step with the board @desktop", async ({ page }) => {
  await edit(page);
  const passing = page.getByRole("combobox", { name: "En passant" });
  await dragMouse(page, square(page, "e2"), square(page, "e4"));
  await expect(passing.getByRole("option")).toHaveText(["None"]);
  await page.getByRole("radio", { name: "Black to move" }).check();
  await passing.selectOption("e3");
  await page.getByRole("checkbox", { name: "Black queenside" }).uncheck();
  await dragMouse(page, square(page, "e1"), square(page, "e2"));
  await expect(page.getByRole("checkbox", { name: "White kingside" })).toBeDisabled();
  await expect(passing).toHaveValue("-");
  await button(page, "Undo").click();
  await page.getByRole("spinbutton", { name: "Half-move clock" }).fill("7");
  await page.getByRole("spinbutton", { name: "Move number" }).fill("12");
  await expect(fenField(page)).toHaveValue("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQk e3 7 12");
  await button(page, "Swap colours").click();
  await expect(fenField(page)).toHaveValue("rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNBQKBNR w Kkq e6 7 12");
});

test("pieces shift the way the arrow points, from either side @desktop", async ({ page }) => {
  await edit(page, "8/8/8/3k4/8/3K4/8/8 w - - 0 1");
  await button(page, "Shift right").click();
  await button(page, "Flip board").click();
  await button(page, "Shift up").click();
  await expect(fenField(page)).toHaveValue("8/8/8/8/4k3/8/4K3/8 w - - 0 1");
});

test("presets and the Chess960 starts load @desktop", async ({ page }) => {
  await edit(page);
  await page.getByRole("combobox", { name: "Load a preset" }).selectOption("Lucena position");
  await expect(square(page, "b8")).toHaveAccessibleName("b8, white king");
  await page.getByRole("checkbox", { name: "Chess960" }).check();
  const number = page.getByRole("spinbutton", { name: "Start number" });
  await number.fill("0");
  await expect(fenField(page)).toHaveValue("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
  await button(page, "Clear board").click();
  await button(page, "Random start").click();
  await expect(number).toHaveValue(/^\d+$/);
});

test("legality is live, with a repair", async ({ page }) => {
  await edit(page, "6k1/8/8/8/8/8/8/3R2K1 w - - 0 1");
  await expect(page.getByText("Legal position")).toBeVisible();
  await square(page, "d1").click();
  await square(page, "d8").click();
  await expect(problems(page)).toContainText("Black is in check from d8, but it is White to move.");
  await expectAccessible(page);
  await button(page, "Make it Black to move").click();
  await expect(problems(page)).toBeHidden();
  await expect(fenField(page)).toHaveValue("3R2k1/8/8/8/8/8/8/6K1 b - - 0 1");
});

test("the FEN field is typed in, and keeps what it cannot read @desktop", async ({ page }) => {
  await edit(page);
  await fenField(page).fill("");
  await fenField(page).pressSequentially("k7/8/8/8/8/8/8/K7 b");
  await fenField(page).blur();
  await expect(fenField(page)).toHaveValue("k7/8/8/8/8/8/8/K7 b - - 0 1");
  await fenField(page).fill("k7/8/8/8/7/8/8/KR6 w - - 0 1");
  await expect(problems(page)).toContainText("Rank 4");
  await button(page, "Make it “8”").click();
  await expect(square(page, "b1")).toHaveAccessibleName("b1, white rook");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(fenField(page)).toHaveValue(START_FEN);
});

test("a position copies as PGN and as a piece list @desktop", async ({ page }) => {
  const fen = "6k1/8/8/8/8/8/5PP1/3R2K1 b - - 0 1";
  await edit(page, fen);
  await button(page, "Copy PGN").click();
  await expect.poll(() => readClipboard(page)).toContain(`[FEN "${fen}"]`);
  expect(await readClipboard(page)).toContain('[SetUp "1"]');
  await button(page, "Copy piece list").click();
  await expectCopied(page, "White: Kg1, Rd1, f2, g2\nBlack: Kg8\nBlack to move");
  await button(page, "Clear board").click();
  await fenField(page).selectText();
  await page.keyboard.press("ControlOrMeta+V");
  await fenField(page).blur();
  await expect(fenField(page)).toHaveValue(fen);
});

test("the editor starts from the shown move, and the game stays one click away @desktop", async ({ page }) => {
  await open(page);
  await paste(page, "1. e4 e5 2. Nf3 *");
  await button(page, "Next move").click();
  await button(page, "Edit position").click();
  await expect(square(page, "e4")).toHaveAccessibleName("e4, white pawn");
  await dragMouse(page, square(page, "d8"), fenField(page));
  await button(page, "View position").click();
  await expect(square(page, "d8")).toHaveAccessibleName("d8, empty");
  await button(page, "Back to the game").click();
  await expect(square(page, "d8")).toHaveAccessibleName("d8, black queen");
});
