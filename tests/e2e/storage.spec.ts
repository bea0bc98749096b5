// Storage that is full, forbidden, silent, damaged, or of an earlier format.

import { randomBytes } from "node:crypto";
import format1 from "../fixtures/store-format-1.json" with { type: "json" };
import {
  button,
  currentMove,
  expect,
  expectAccessible,
  moves,
  open,
  type Page,
  paste,
  pasteBox,
  reload,
  test,
} from "./support";
import { expectStored, gameOf, openGame, openRecent, playMove, recent, storedValues } from "./support/keep.ts";

const notSaving = (page: Page) => page.getByText(/^Not saving/);

/** Whether closing the tab would be questioned. */
const asksToStay = (page: Page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** A game of about that many bytes, which do not compress. */
const heavyGame = (white: string, bytes: number) =>
  `${gameOf(white).slice(0, -1)}{${randomBytes(bytes / 2).toString("hex")}} *`;

async function limitStorage(page: Page, quotaSize: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
}

test.describe("@desktop", () => {
  test("full storage is said, costs no saved work, and ends when there is room", async ({ page }) => {
    await open(page);
    await limitStorage(page, 200_000);
    await paste(page, gameOf("Ann"));
    await playMove(page, "d2", "d4");
    await expectStored(page, "d4");
    await paste(page, heavyGame("Heavy", 600_000));
    await expect(notSaving(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Next move").click();
    await expect(currentMove(page)).toContainText("e4");

    await limitStorage(page, 100_000_000);
    await paste(page, gameOf("Cy"));
    await expect(notSaving(page)).toBeHidden();
    await expectStored(page, "d4");
  });

  test("forbidden storage is said, and edited work stays within reach", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
      navigator.locks.request = navigator.storage.getDirectory = navigator.storage.persist = async () => get();
    });
    await openGame(page, "Ann");
    await expect(notSaving(page)).toBeVisible();
    expect(await asksToStay(page)).toBe(false);
    await playMove(page, "d2", "d4");
    await paste(page, gameOf("Cy"));
    await button(page, "Reopen").click();
    await expect(currentMove(page)).toContainText("d4");

    expect(await asksToStay(page)).toBe(true);
  });

  test("storage that never answers does not stop the start", async ({ page }) => {
    await openGame(page, "Ann");
    await expectStored(page, "Ann");
    await page.addInitScript(() => Object.assign(indexedDB, { open: () => ({}) }));
    await reload(page);
    await paste(page, "1. c4");
    await expect(moves(page)).toContainText("c4");
  });

  test("data that cannot be read is kept, and the app starts", async ({ page }) => {
    await openGame(page, "Ann");
    await expectStored(page, "Ann");
    await page.evaluate(async () => {
      localStorage.setItem("plyboard.settings", "rubbish");
      const opening = indexedDB.open("plyboard", 7);
      await new Promise((opened) => opening.addEventListener("success", opened));
      const change = opening.result.transaction(["entries", "works"], "readwrite");
      const bytes = (text: string) => new TextEncoder().encode(text);
      change.objectStore("entries").put(bytes("\x02from the future"), "later");
      const works = change.objectStore("works").openCursor();
      works.onsuccess = () => works.result?.update(bytes("damaged"));
      await new Promise((done) => change.addEventListener("complete", done));
    });
    await reload(page);
    await expect(page.getByRole("status").filter({ hasText: "cannot be opened" })).toBeAttached();
    await paste(page, gameOf("Cy"));
    await expectStored(page, "Cy");
    await openRecent(page);
    await expect(recent(page)).toContainText("1 more cannot be read");
    expect(await storedValues(page, "works")).toContain("damaged");
    expect(await storedValues(page, "entries")).toContain("\x02from the future");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain("rubbish");
  });

  test("what format 1 stored opens", async ({ page }) => {
    await open(page);
    await page.evaluate(({ game, file, bookmark, settings }) => {
      const notes = { "unsaved.game": game, "unsaved.file": file, open: bookmark, settings };
      for (const [name, value] of Object.entries(notes)) localStorage.setItem(`plyboard.${name}`, value);
    }, format1);
    await reload(page);
    await expectStored(page, "Mine.");
    await reload(page);
    await expect(pasteBox(page)).toHaveValue(/Réti/);
    await expect(moves(page)).toContainText("Mine.");
    await expect(currentMove(page)).toContainText("f3");
    await expect(page.locator("html")).toHaveAttribute("data-appearance", "Dark");
    await (await openRecent(page)).getByText("big.pgn").click();
    await expect(button(page, "View position")).toBeVisible();
  });
});
