import { button, expect, expectAccessible, fenField, open, type Page, paste, problems, square, test } from "./support";
import { listed, rows } from "./support/games.ts";

const inspector = (page: Page) => page.getByRole("region", { name: "Position", exact: true });

const FEN = "r3k2r/8/8/8/3pP3/8/8/4K2R b Kkq e3 3 24";

test.beforeEach(({ page }) => open(page));

test("a FEN is shown, explained, and given back unchanged", async ({ page }) => {
  await paste(page, FEN);
  await expect(fenField(page)).toHaveValue(FEN);
  await expect(square(page, "d4")).toHaveAccessibleName("d4, black pawn");
  for (const words of [
    "Black to move",
    "White may castle kingside only",
    "3 half-moves since a capture or pawn move",
  ]) {
    await expect(inspector(page)).toContainText(words);
  }
  await expect(problems(page)).toBeHidden();
  await expectAccessible(page);
});

test("pointing at or focusing a part lights the board @desktop", async ({ page }) => {
  await paste(page, FEN);
  const part = (name: RegExp) => inspector(page).getByRole("button", { name });
  const outline = page.locator('.board path[fill="#1d7fc4"]');
  const expectLit = (squares: number) => expect(outline).toHaveAttribute("d", new RegExp(`^(M[^M]+){${squares}}$`));
  await part(/Rank 4/).hover();
  await expectLit(8);
  for (const [name, lit] of [
    [/^K, /, 2],
    [/^e3, /, 1],
  ] as const) {
    await fenField(page).click();
    await expectLit(0);
    await part(name).focus();
    await expectLit(lit);
  }
});

test("a missing side to move is marked, and switched in one click", async ({ page }) => {
  await paste(page, "6k1/5ppp/8/8/8/8/5PPP/3R2K1");
  await expect(inspector(page)).toContainText("White to move assumed");
  await expectAccessible(page);
  await button(page, "Switch to Black to move").click();
  await expect(fenField(page)).toHaveValue("6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1");
});

test("a cut FEN draws the ranks that arrived @desktop", async ({ page }) => {
  await paste(page, "r3k2r/ppp2ppp/2n5/3p4/3P4/2");
  await expect(problems(page)).toContainText("5 of 8 ranks and 1 of 6 fields");
  await expect(inspector(page)).toContainText("Partial position");
  await expect(square(page, "c6")).toHaveAccessibleName("c6, black knight");
  await expect(square(page, "e1")).toHaveAccessibleName("e1, unknown");
});

test("an illegal position is drawn, and repaired to a mate @desktop", async ({ page }) => {
  await paste(page, "3R2k1/5ppp/8/8/8/8/8/6K1 w - - 0 1");
  await expect(square(page, "d8")).toHaveAccessibleName("d8, white rook");
  await button(page, "Make it Black to move").click();
  await expect(inspector(page)).toContainText("Checkmate, White wins");
});

test("an address gives its position, seen from its side @desktop", async ({ page }) => {
  await paste(page, `https://lichess.org/editor/${FEN.replaceAll(" ", "_")}?color=black`);
  await expect(fenField(page)).toHaveValue(FEN);
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1, white rook");
});

test("a long list of positions is chosen from, with each one's operations", async ({ page }) => {
  const line = (number: number) => `6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; fmvn ${number}; id "<b>${number}</b>";`;
  await paste(page, Array.from({ length: 20_000 }, (_, index) => line(index + 1)).join("\n"));
  await listed(page, 20_000);
  await expect(button(page, "20,000 positions")).toBeVisible();
  await expect(inspector(page)).toContainText(/Best move\s*bm\s*Rd8#/);
  await expectAccessible(page);
  await rows(page).getByText("<b>3</b>").click();
  await expect(fenField(page)).toHaveValue(/ 3$/);
  expect(await rows(page).count()).toBeLessThan(110);
  await page.getByRole("searchbox").fill("<b>1990");
  await rows(page).getByText("<b>19900</b>").click();
  await expect(fenField(page)).toHaveValue(/ 19900$/);
  await page.keyboard.press("n");
  await expect(fenField(page)).toHaveValue(/ 19901$/);
});
