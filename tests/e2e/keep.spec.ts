// Work comes back after a reload, a closed tab or a crash, and stays within reach in Recent.

import {
  button,
  currentMove,
  expect,
  expectAccessible,
  fenField,
  moves,
  open,
  paste,
  pasteBox,
  readFen,
  ready,
  reload,
  START_FEN,
  square,
  test,
} from "./support";
import { expectStored, gameOf, openGame, openRecent, playMove, recent, storedValues } from "./support/keep.ts";

test("an immediate reload keeps the text, the edits, the move and the side @firefox", async ({ page }) => {
  await openGame(page, "Ann");
  await playMove(page, "d2", "d4");
  await button(page, "Flip board").click();
  await reload(page);
  await expect(pasteBox(page)).toHaveValue(gameOf("Ann"));
  await expect(currentMove(page)).toContainText("d4");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/^h1/);

  await playMove(page, "h7", "h6");
  await reload(page);
  await expect(currentMove(page)).toContainText("h6");
  await expect(await openRecent(page)).toHaveCount(1);
});

test.describe("@desktop", () => {
  test("a closed tab's work opens in the next @firefox", async ({ page, context }) => {
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
    await page.close();
    const next = await context.newPage();
    await open(next);
    await expect(currentMove(next)).toContainText("d4");
  });

  test("a crash loses nothing that had a moment to be saved", async ({ page, context }) => {
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
    await expectStored(page, "d4");
    const session = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
    const next = await context.newPage();
    await open(next);
    await expect(moves(next)).toContainText("d4");
  });

  test("the editor's position comes back, and so does the game behind it", async ({ page }) => {
    await openGame(page, "Ann");
    for (const name of ["Next move", "Edit position", "Clear board", "White queen"]) await button(page, name).click();
    await square(page, "d5").click();
    const built = await readFen(page);
    expect(built).toMatch(/^8\/8\/8\/3Q4\//);
    await reload(page);
    await expect(fenField(page)).toHaveValue(built);
    await button(page, "View position").click();
    await reload(page);
    await expect(fenField(page)).toHaveValue(built);
    await page.getByRole("button", { name: /^Back to/ }).click();
    await expect(currentMove(page)).toContainText("e4");
    await expect(await openRecent(page)).toContainText(["Position 8/8/8/3Q4"]);
  });

  test("a position built over a list of games does not cost the list its edits", async ({ page }) => {
    await open(page);
    await paste(page, `${gameOf("Ann")}\n\n${gameOf("Cy")}`);
    await playMove(page, "d2", "d4");
    await page.getByRole("grid", { name: "Games" }).getByText("Cy").click();
    await expect(moves(page)).not.toContainText("d4");
    for (const name of ["Edit position", "Clear board", "View position"]) await button(page, name).click();
    await reload(page);
    await expect(fenField(page)).toHaveValue(/^8\/8\/8\/8/);
    await reload(page);
    await page.getByRole("grid", { name: "Games" }).getByText("Ann").click();
    await expect(moves(page)).toContainText("d4");
  });

  for (const [rival, address] of [
    ["saved work", ""],
    ["a link", "?pgn=1.+b4"],
  ]) {
    test(`a paste made before the app arrives wins over ${rival}, and costs nothing`, async ({ page }) => {
      await openGame(page, "Ann");
      await playMove(page, "d2", "d4");
      // The service worker may have the wasm already, so it is held back inside the page.
      await page.addInitScript(() => {
        const { instantiateStreaming } = WebAssembly;
        const pasted = new Promise((resolve) => addEventListener("paste", resolve));
        WebAssembly.instantiateStreaming = (...given) => pasted.then(() => instantiateStreaming(...given));
      });
      await page.goto(`./${address}`, { waitUntil: "commit" });
      await page.locator("#frame ~ script").waitFor({ state: "attached" });
      await paste(page, "1. c4 g6");
      await ready(page);
      await expect(moves(page)).toContainText("g6");
      await expect(page).toHaveURL(/\/$/);
      await expect(await openRecent(page)).toHaveText([/^1\. c4 g6/, /^Ann – BoEdited/]);
    });
  }

  test("an emptied box stays empty, and its game stays in Recent", async ({ page }) => {
    await openGame(page, "Ann");
    await reload(page);
    await pasteBox(page).fill("");
    await reload(page);
    await expect(pasteBox(page)).toHaveValue("");
    await expect(await openRecent(page)).toContainText(["Ann – Bo"]);
  });

  test("a run of typing is one entry", async ({ page }) => {
    await open(page);
    await pasteBox(page).pressSequentially("1. e4 e5 2. Nf3", { delay: 60 });
    await reload(page);
    await expect(pasteBox(page)).toHaveValue("1. e4 e5 2. Nf3");
    await expect(await openRecent(page)).toHaveText([/^1\. e4 e5 2\. Nf3Edited/]);
  });

  test("one key in the box does not destroy the annotations", async ({ page }) => {
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
    await pasteBox(page).press("Backspace");
    await expect(moves(page)).not.toContainText("d4");
    await button(page, "Reopen").click();
    await expect(moves(page)).toContainText("d4");
  });

  test("settings come back", async ({ page }) => {
    await open(page);
    await button(page, "More").click();
    await page.getByRole("radio", { name: "Dark" }).check();
    await reload(page);
    await expect(page.locator("html")).toHaveAttribute("data-appearance", "Dark");
  });

  test("two tabs that edit one game each keep their own @firefox", async ({ page, context }) => {
    await openGame(page, "Ann");
    await expectStored(page, "Ann");
    const other = await context.newPage();
    await open(other);
    await playMove(other, "h2", "h4");
    await playMove(page, "a2", "a4");
    for (const [tab, own, theirs] of [
      [page, "a4", "h4"],
      [other, "h4", "a4"],
    ] as const) {
      await reload(tab);
      await expect(moves(tab)).toContainText(own);
      await expect(moves(tab)).not.toContainText(theirs);
    }
    await expect(await openRecent(page)).toHaveCount(2);
  });

  test("a link shows its own content, and Back returns to the work", async ({ page }) => {
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
    await open(page, "?pgn=1.+c4+e5");
    await expect(moves(page)).toContainText("c4");
    await page.goBack();
    await ready(page);
    await expect(currentMove(page)).toContainText("d4");
  });

  test("Back and Forward move between a link and the edits made to it", async ({ page }) => {
    await open(page, "?pgn=1.+c4+e5");
    await button(page, "First move").click();
    await playMove(page, "d2", "d4");
    await page.goBack();
    await expect(moves(page)).not.toContainText("d4");
    await page.goForward();
    await expect(currentMove(page)).toContainText("d4");
  });

  test("a large file's open and edited games come back, and the page asks for the file", async ({ page }) => {
    const games = Array.from({ length: 90_000 }, (_, number) => gameOf(`Player ${number}`));
    await open(page);
    const file = { name: "big.pgn", mimeType: "text/plain", buffer: Buffer.from(games.join("\n\n")) };
    await page.getByLabel("Open file").setInputFiles(file);
    const grid = page.getByRole("grid", { name: "Games" });
    await expect(grid).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
    await playMove(page, "d2", "d4");
    await grid.getByText("Player 2", { exact: true }).click();
    await expect(moves(page)).not.toContainText("d4");
    await button(page, "Last move").click();
    await reload(page);
    await expect(currentMove(page)).toContainText("Nc6");
    await expect(page.getByRole("main")).toContainText(/big\.pgn.* again/);
    await grid.getByText("Player 0", { exact: true }).click();
    await expect(moves(page)).toContainText("d4");
    await expect(await openRecent(page)).toHaveText([/^big\.pgnEdited/]);
  });

  test("many pastes evict old entries, but never an edited one", async ({ page }) => {
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
    for (let number = 0; number < 35; number++) await pasteBox(page).fill(gameOf(`Guest ${number}`));
    await expectStored(page, "Guest 34");
    await expect.poll(async () => (await storedValues(page, "entries")).length).toBe(31);
    await (await openRecent(page)).getByText("Ann – Bo").click();
    await expect(moves(page)).toContainText("d4");
  });
});

test("replacing an edited game shelves it, one click away", async ({ page }) => {
  await openGame(page, "Ann");
  await playMove(page, "d2", "d4");
  await paste(page, "1. c4");
  await expect(page.getByText("Your edits are in Recent")).toContainText("Ann – Bo");
  await expectAccessible(page);
  await button(page, "Reopen").click();
  await expect(currentMove(page)).toContainText("d4");
  await expect(pasteBox(page)).toHaveValue(gameOf("Ann"));
  await expect(button(page, "Reopen")).toBeHidden();
});

test("Recent reopens, deletes, undoes and forgets, and shows markup as text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await openGame(page, markup);
  for (const white of ["Ann", "Cy", "Ann"]) await pasteBox(page).fill(gameOf(white));
  const rows = await openRecent(page);
  await expect(rows).toHaveText([/^Ann – BoOpen now/, /^Cy – Bo/, `${markup} – BoJust now`]);
  await expectAccessible(page);

  await button(page, "Delete Cy – Bo").click();
  await expect(rows).toHaveCount(2);
  await button(page, "Undo deleting").click();
  await rows.getByText("Cy – Bo").click();
  await expect(pasteBox(page)).toHaveValue(gameOf("Cy"));

  await openRecent(page);
  await button(page, "Forget everything").click();
  await expect(recent(page)).toContainText("What you open is listed here");
  await reload(page);
  await expect(fenField(page)).toHaveValue(START_FEN);
  await expect(pasteBox(page)).toHaveValue("");
  expect(await storedValues(page, "works")).toEqual([]);
});
