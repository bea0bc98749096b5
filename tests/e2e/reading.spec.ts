// Mangled and faulty games in the page: what is said, what can be clicked, and what is kept.

import {
  button,
  expect,
  expectAccessible,
  moves,
  open,
  type Page,
  paste,
  pasteBox,
  problems,
  readClipboard,
  readFen,
  test,
} from "./support";

async function lastFen(page: Page) {
  await button(page, "Last move").click();
  return readFen(page);
}

const selection = (page: Page) =>
  pasteBox(page).evaluate((box: HTMLTextAreaElement) => box.value.slice(box.selectionStart, box.selectionEnd));

test.beforeEach(({ page }) => open(page));

test("a chat answer in German letters plays, with notes and no error @desktop", async ({ page }) => {
  await paste(page, "Hier ist d4 nicht dabei:\n\n```\n1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0–0\n```\n\nViel Spaß!");
  await expect(problems(page)).toContainText("German");
  await expect(problems(page)).not.toContainText("Error");
  expect(await lastFen(page)).toBe("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
});

test("a standard game has no Problems region @desktop", async ({ page }) => {
  await paste(page, '[White "Alder"]\n\n1. e4 {Best} (1. d4) 1... e5 $1 1-0');
  await expect(moves(page)).toContainText("Best");
  await expect(problems(page)).toHaveCount(0);
});

test("an ambiguous move is quoted, selected by a click, mended by one, and the repair undone", async ({ page }) => {
  const text = "{♘ é} 1. Nf3 d5\n2. d3 e6 3. Nd2 Nf6";
  await paste(page, text);
  await expect(problems(page)).toContainText("3. Nd2 could be Nbd2 or Nfd2");
  await expectAccessible(page);
  await problems(page)
    .getByRole("button", { name: /Line 2, column 13/ })
    .click();
  expect(await selection(page)).toBe("Nd2");
  await button(page, "Change to Nfd2").click();
  await expect(pasteBox(page)).toHaveValue(text.replace("Nd2", "Nfd2"));
  await expect(problems(page)).toHaveCount(0);
  await button(page, "Undo the repair").click();
  await expect(pasteBox(page)).toHaveValue(text);
  await expect(problems(page)).toContainText("could be");
});

test("a faulty game plays up to the fault, shows the rest, and exports it @desktop", async ({ page }) => {
  await paste(page, "1. e4 d5 2. Bb5+ Nf6 {pinned} 3. Nc3 *");
  await expect(problems(page)).toContainText("2... Nf6 is illegal: the king is in check");
  await expect(moves(page)).toContainText(/incomplete/i);
  await expect(moves(page)).toContainText("Nf6 {pinned} 3. Nc3");
  const last = await lastFen(page);
  expect(last).toBe("rnbqkbnr/ppp1pppp/8/1B1p4/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 2");
  await button(page, "Copy PGN").click();
  const exported = await readClipboard(page);
  expect(exported).toContain("{[%unread Nf6 %7Bpinned%7D 3. Nc3]}");
  await pasteBox(page).fill(exported);
  await expect(problems(page)).toContainText("The game is incomplete");
  expect(await lastFen(page)).toBe(last);
});

test("two languages that fit are a choice @desktop", async ({ page }) => {
  await paste(page, "1. e4 e5 2. Pf3");
  await button(page, "Read as Dutch").click();
  await expect(pasteBox(page)).toHaveValue("1. e4 e5 2. Nf3");
  await expect(problems(page)).toHaveCount(0);
});

test("a jump in the numbers is marked in the move list @desktop", async ({ page }) => {
  await paste(page, "1. e4 e5 3. d4 exd4 *");
  await expect(problems(page)).toContainText("jump from 1 to 3");
  await expect(moves(page)).toContainText(/numbers jump/i);
});

test("an address, a variant and a game past the limit are named @desktop", async ({ page }) => {
  const samples = [
    ["https://lichess.org/AbCd1234", "address of a Lichess game"],
    ['[Variant "Atomic"]\n\n1. e4 e5 *', "“Atomic” is not supported"],
    [`1. e4 ${"(1. d4 ".repeat(1001)}${")".repeat(1001)} *`, "more than 1,000 deep"],
  ] as const;
  for (const [text, message] of samples) {
    await pasteBox(page).fill(text);
    await expect(problems(page)).toContainText(message);
  }
});
