// Ways in which work, or the place in it, must not be lost.

import { chromium } from "@playwright/test";
import {
  button,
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
  reload,
  square,
  test,
} from "./support";
import { chromiumOptions } from "./support/browsers.ts";
import { download, game, listed, many, openFiles, rows, whites } from "./support/games.ts";
import { expectStored, gameOf, openGame, openRecent, playMove, recent } from "./support/keep.ts";

const FEN = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
const TWO = game("Ann", "1. e4 e5 *") + game("Cy", "1. d4 d5 *");

async function comment(page: Page, text: string) {
  await page.keyboard.press("c");
  await page.getByRole("textbox", { name: /^Comment/ }).fill(text);
  await page.keyboard.press("Escape");
}

async function copyPgn(page: Page) {
  await button(page, "Copy PGN").click();
  await expect(page.getByRole("status").filter({ hasText: "PGN copied" })).toBeAttached();
  return readClipboard(page);
}

test.describe("work @desktop", () => {
  test("a repair keeps the annotations", async ({ page }) => {
    await open(page);
    await openFiles(page, { "two.pgn": game("Amb", "1. Nf3 d5 2. d3 e6 3. Nd2 Nf6 *") + TWO });
    await listed(page, 3);
    await page.keyboard.press("ArrowRight");
    await comment(page, "Mine.");
    await button(page, "Change to Nbd2").click();
    await expect(moves(page)).toContainText(/Mine\..*Nbd2/);
    await expect(currentMove(page)).toContainText("f3");
    await expect(rows(page).first()).toContainText("Edited");
    expect((await download(page)).text).toMatch(/Mine\..*Nbd2/s);
  });

  test("a second tab's work can be opened, and deleting it there takes nothing", async ({ page, context }) => {
    await openGame(page, "Ann");
    await expectStored(page, "Ann");
    const other = await context.newPage();
    await open(other);
    await comment(page, "From A.");
    await expectStored(page, "From A.");
    await expect(await openRecent(other)).toHaveText([/^Ann – BoEdited · Open in another tab/]);
    await button(other, "Delete Ann – Bo").click();
    await expect(recent(other).getByRole("alert")).toContainText("Another tab");
    await button(other, "Undo deleting").click();
    await button(other, "Close").click();
    await comment(other, "From B.");
    await expectStored(other, "From B.");
    await reload(page);
    await expect(moves(page)).toContainText("From A.");
    await (await openRecent(other)).getByText("Open in another tab").click();
    await expect(moves(other)).toContainText("From A.");
  });

  test("notes that a crash brings back overwrite nothing", async ({ baseURL }, info) => {
    const launch = () =>
      chromium.launchPersistentContext(info.outputPath("profile"), { ...chromiumOptions(), baseURL });
    let context = await launch();
    const page = await context.newPage();
    await open(page);
    await pasteBox(page).fill(gameOf("Ann"));
    await comment(page, "First.");
    const notes = await page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return { ...localStorage };
    });
    expect(Object.keys(notes).join()).toContain("unsaved");
    await comment(page, "Second.");
    await expectStored(page, "Second.");
    await pasteBox(page).fill(gameOf("Cy"));
    await expectStored(page, "Cy");
    await context.close();

    context = await launch();
    const next = await context.newPage();
    await next.addInitScript((notes) => Object.assign(localStorage, notes), notes);
    await open(next);
    await expect(pasteBox(next)).toHaveValue(/Cy/);
    await (await openRecent(next)).getByText("Ann – Bo").click();
    await expect(moves(next)).toContainText("Second.");
    await context.close();
  });

  test("a game whose export is past the limit opens again", async ({ page }) => {
    await open(page);
    await openFiles(page, { "long.pgn": `[White "Ann"]\n\n1. e4 e5 2. Nf3 {${"word ".repeat(1_677_000)}} *` });
    await expect(moves(page)).toContainText("e4");
    await comment(page, "Mine.");
    await expectStored(page, "Mine.");
    await reload(page);
    await expect(moves(page)).toContainText("Mine.");
    await expect(problems(page)).toHaveCount(0);
  });

  test("a sentence after a variation stays in its line", async ({ page }) => {
    await open(page);
    await paste(page, "1. e4 e5 2. Nf3 (2. f4 exf4) {Back in the game.} 2... Nc6");
    await moves(page).getByRole("button", { name: "2. f4", exact: true }).click();
    await page.keyboard.press("Delete");
    await expect(moves(page)).toContainText(/Nf3.*Back in the game\./);
    await expect(moves(page)).not.toContainText("f4");
  });

  for (const way of ["Close", "Escape"]) {
    test(`tags that are filled in are kept on ${way}, and line breaks in the export`, async ({ page }) => {
      await openGame(page, "Ann");
      await comment(page, "One\ntwo");
      await button(page, "Edit tags").click();
      await page.getByLabel("New tag's name").fill("Annotator");
      await page.getByLabel("New tag's value").fill("Di");
      await page.getByLabel("Result", { exact: true }).fill("½-½");
      await (way === "Close" ? button(page, "Close").click() : page.keyboard.press("Escape"));
      const pgn = await copyPgn(page);
      for (const part of ['[Annotator "Di"]', '[Result "1/2-1/2"]', "One\ntwo"]) expect(pgn).toContain(part);
    });
  }
});

test("the way back outlasts a repair, and cancelling or changing nothing returns to the game", async ({ page }) => {
  await open(page);
  await paste(page, "1. e4 f5 2. Qh5+");
  await page.keyboard.press("End");
  for (const name of ["Edit position", "Clear board", "Cancel", "Edit position", "View position"]) {
    await button(page, name).click();
  }
  await expect(currentMove(page)).toContainText("Qh5+");
  await expect(button(page, "Back to the game")).toHaveCount(0);

  for (const name of ["Annotate", "Edit position"]) await button(page, name).click();
  await page.getByRole("radio", { name: "White to move" }).check();
  for (const name of ["View position", "Make it Black to move", "Back to the game"]) await button(page, name).click();
  await expect(currentMove(page)).toContainText("Qh5+");
});

test("a pasted FEN, or a long file without chess, leaves a file open", async ({ page }) => {
  await open(page);
  await openFiles(page, { "club.pgn": TWO });
  await listed(page, 2);
  await fenField(page).focus();
  await paste(page, FEN);
  await expect(fenField(page)).toHaveValue(FEN);
  await listed(page, 2);
  await expectAccessible(page);
  await button(page, "Back to the game").click();
  await openFiles(page, { "log.txt": "12:00 All is well, as ever. Nothing to report.\n".repeat(250_000) });
  await expect(problems(page)).toContainText("log.txt");
  await expect(moves(page)).toContainText("e5");
  await listed(page, 2);
});

test.describe("lists @desktop", () => {
  test.beforeEach(({ page }) => open(page));

  test("a position of an EPD file keeps its place, its operations and its edits", async ({ page }) => {
    const line = (id: string) => `7k/8/8/8/8/8/8/KR6 w - - bm Rb7; id "${id}";\n`;
    await openFiles(page, { "mates.epd": ["one", "two", "three"].map(line).join("") });
    await listed(page, 3);
    await page.keyboard.press("f");
    await page.keyboard.press("n");
    const inspector = page.getByRole("region", { name: "Position", exact: true });
    await expect(inspector).toContainText("two");
    await expect(square(page, "h1").and(page.locator(".ground g:first-child rect:first-child"))).toBeVisible();
    for (const name of ["Edit position", "Clear board", "View position", "Back to the position"]) {
      await button(page, name).click();
    }
    await expect(inspector).toContainText(/Rb7.*two/);
    expect((await download(page)).name).toBe("mates positions.epd");
    await playMove(page, "b1", "b4");
    await expect(page.locator(".heading")).toContainText(/two.*bm Rb7/s);
    await reload(page);
    await listed(page, 3);
    await expect(rows(page).nth(1)).toHaveAttribute("aria-selected", "true");
    await expect(rows(page).nth(1)).toContainText(/two.*Edited/s);
    await page.keyboard.press("n");
    await expect(inspector).toContainText("three");
    await page.keyboard.press("p");
    await expect(moves(page)).toContainText("b4");
    await expect(await openRecent(page)).toContainText([/^mates\.epd/]);
  });

  test("two FENs and a game are one list", async ({ page }) => {
    await paste(page, `${FEN}\n${FEN.replace(" w ", " b ")}\n\n${gameOf("Ann")}`);
    await listed(page, 3);
    await expect(fenField(page)).toHaveValue(FEN);
    await rows(page).last().click();
    await expect(moves(page)).toContainText("Nc6");
  });

  test("edits return whenever a large file opens, and can be reverted; the search outlasts a reload", async ({
    page,
  }) => {
    const files = { "large.pgn": TWO + many(50_000) };
    await openFiles(page, files);
    await listed(page, 50_002);
    await playMove(page, "h2", "h4");
    await page.getByRole("searchbox").fill("ann");
    await reload(page);
    await expect(page.getByRole("searchbox").or(problems(page))).toContainText("large.pgn again");
    await openFiles(page, files);
    await expect(page.getByRole("searchbox")).toHaveValue("ann");
    await expect(whites(page)).toHaveText(["Ann"]);
    await paste(page, "1. c4");
    await reload(page);

    await openFiles(page, files);
    await expect(page.getByText("Your edits are back")).toBeVisible();
    await expect(moves(page)).toContainText("h4");
    await expectAccessible(page);
    await button(page, "Revert game").click();
    await expect(moves(page)).not.toContainText("h4");
    await expect(page.getByText("Your edits are in Recent")).toBeVisible();
  });
});
