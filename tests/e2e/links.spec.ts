import { readFileSync } from "node:fs";
import { deflateRawSync, deflateSync } from "node:zlib";
import {
  button,
  currentMove,
  expect,
  fenField,
  moves,
  open,
  type Page,
  paste,
  problems,
  ready,
  reload,
  START_FEN,
  square,
  test,
} from "./support";
import { AFTER_C6, byHand, copied, ENDING, GAME, shareDialog } from "./support/share.ts";

const FIXTURES: { link: string; fen: string; color: string | null }[] = JSON.parse(
  readFileSync(new URL("../fixtures/links-format-1.json", import.meta.url), "utf8"),
);

const topLeft = (page: Page) => page.getByRole("gridcell").first();
const historyLength = (page: Page) => page.evaluate(() => history.length);

/** A link made as `docs/links.md` says. A zlib stream ends in the Adler-32 of its content. */
function linkTo(pgn: string) {
  const fields = `v=1&game=${deflateRawSync(pgn).toString("base64url")}`;
  return `#${fields}&check=${deflateSync(fields).subarray(-4).toString("hex")}`;
}

test("a link brings back the game, the move in a variation and the orientation", async ({ page, context }) => {
  await open(page);
  await paste(page, GAME);
  await moves(page).getByRole("button", { name: "2. f4", exact: true }).click();
  await button(page, "Flip board").click();
  const [link, pgn] = [await copied(page, "Copy link"), await copied(page, "Copy PGN")];
  expect(new URL(link).search).toBe("");

  const other = await context.newPage();
  await other.goto(link);
  await expect(currentMove(other)).toHaveText("2. f4");
  await expect(topLeft(other)).toHaveAccessibleName(/^h1/);
  expect(await copied(other, "Copy PGN")).toBe(pgn);
});

test("a link to a late move shows it in the list @desktop", async ({ page }) => {
  await open(page, `${byHand("Nf3 Nf6 Ng1 Ng8 ".repeat(30))}&move=101`);
  await expect(currentMove(page)).toBeInViewport();
});

test("a position's link is readable, from a FEN, a game or the editor @desktop", async ({ page }) => {
  await open(page, `?fen=${ENDING}`);
  expect(await copied(page, "Copy link")).toContain(ENDING.replaceAll(" ", "_"));

  await open(page, `${byHand(GAME)}&move=2`);
  await button(page, "Share").click();
  await page.getByLabel("This position only").check();
  expect(await copied(page, "Copy link")).toContain(AFTER_C6.replaceAll(" ", "_"));

  await button(page, "Close").click();
  await button(page, "Edit position").click();
  await button(page, "Clear board").click();
  expect(await copied(page, "Copy link")).toContain("fen=8/8/8/8/8/8/8/8_");
});

test("links of format 1 open, from the address and from a paste @desktop @firefox", async ({ page, baseURL }) => {
  for (const { link, fen, color } of FIXTURES) {
    await open(page, link);
    await expect(fenField(page)).toHaveValue(fen);
    await expect(topLeft(page)).toHaveAccessibleName(color === "black" ? /^h1/ : /^a8/);
  }
  for (const { link, fen } of FIXTURES) {
    await paste(page, `${baseURL}${link}\n`);
    await expect(fenField(page)).toHaveValue(fen);
  }
});

test("a cut, damaged or oversized link says so and shows no game @desktop", async ({ page }) => {
  const link = linkTo(GAME);
  for (const [address, words] of [
    [link.slice(0, -30), "cut off or damaged"],
    [linkTo(`1. e4 {${"a".repeat(50_000_000)}}`), "limit for one game"],
    [`${link.slice(0, 40)}A${link.slice(40)}`, "cut off or damaged"],
  ] as const) {
    await open(page, address);
    await expect(problems(page)).toContainText(words);
    await expect(fenField(page)).toHaveValue(START_FEN);
    await expect(moves(page).getByRole("button")).toHaveCount(0);
  }
});

test("a link that is too long for a chat says so when copied @desktop", async ({ page }) => {
  const noise = Array.from({ length: 900 }, (_, index) => (index ** 3).toString(36)).join(" ");
  await open(page, linkTo(`1. e4 {${noise}}`));
  expect((await copied(page, "Copy link")).length).toBeGreaterThan(2000);
  await expect(shareDialog(page)).toContainText("too long for some chat applications");
});

test("stepping leaves the history alone, and a reload keeps the move @desktop", async ({ page }) => {
  await open(page, linkTo(GAME));
  const [length, address] = [await historyLength(page), page.url()];
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await reload(page);
  await expect(fenField(page)).toHaveValue(AFTER_C6);
  expect([await historyLength(page), page.url()]).toEqual([length, address]);
});

test("an edit to a link's game survives a reload, and Back shows the link as it was sent @desktop", async ({
  page,
}) => {
  await open(page, linkTo("1. e4"));
  await page.keyboard.press("End");
  await square(page, "c7").click();
  await square(page, "c5").click();
  await reload(page);
  await expect(currentMove(page)).toHaveText("c5");

  await page.goBack();
  await expect(moves(page).getByRole("button")).toHaveText(["e4"]);
});

test("Back to a link does not take its move from the edited game @desktop", async ({ page }) => {
  await open(page, `${byHand("1. e4 e5 2. Nf3 Nc6")}&move=1`);
  await square(page, "c7").click();
  await square(page, "c5").click();
  await expect(currentMove(page)).toContainText("c5");
  await page.goBack();
  await expect(currentMove(page)).toHaveText("e4");
});

test("Back and Forward pass between links and one's own work @desktop", async ({ page, baseURL }) => {
  await open(page, linkTo(GAME));
  await page.keyboard.press("End");
  await open(page, linkTo("1. c4 g6"));
  await expect(moves(page)).toContainText("g6");
  await paste(page, ENDING);
  await expect(page).toHaveURL(`${baseURL}`);

  await page.goBack();
  await expect(moves(page)).toContainText("g6");
  await page.goBack();
  await expect(currentMove(page)).toHaveText("d4");
  await page.goForward();
  await page.goForward();
  await ready(page);
  await expect(fenField(page)).toHaveValue(ENDING);
});
