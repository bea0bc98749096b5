// Files: how they get in, and what happens when they or the worker go wrong.

import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { download, fileInput, game, grid, listed, many, openFiles, rows, whites } from "./support/games.ts";
import { button, expect, fenField, moves, open, paste, pasteBox, problems, test } from "./support/index.ts";

const TWO = game("Müller", "1. e4 e5 *") + game("Ångström", "1. d4 d5 *");

const unpackedFiles = (page: Page) =>
  page.evaluate(async () => {
    const directory = await (await navigator.storage.getDirectory()).getDirectoryHandle("unpacked").catch(() => null);
    let count = 0;
    for await (const _ of directory?.keys() ?? []) count++;
    return count;
  });

test.describe("files @desktop", () => {
  test.beforeEach(({ page }) => open(page));

  test("several are chosen, each in its own encoding", async ({ page }) => {
    await button(page, "Open").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
    const buffers = [Buffer.from(TWO, "latin1"), Buffer.from(`\ufeff${TWO}`, "utf16le")];
    await chooser.setFiles(buffers.map((buffer, at) => ({ name: `${at}.pgn`, mimeType: "", buffer })));
    await expect(whites(page)).toHaveText(["Müller", "Ångström", "Müller", "Ångström"]);
    await expect(pasteBox(page)).toHaveAttribute("placeholder", "0.pgn and 1 more");
    expect((await download(page)).text).toBe(TWO + TWO);
  });

  test("a dropped one opens, and its markup stays text", async ({ page }) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "<b>.pgn"));
      return data;
    }, game("<img src=x>", "1. c4 *") + TWO);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await expect(whites(page).first()).toHaveText("<img src=x>");
  });

  test("one with a single game or position needs no list", async ({ page }) => {
    await openFiles(page, { "one.pgn": many(1) });
    await expect(moves(page)).toContainText("Bb5");
    await expect(grid(page)).toHaveCount(0);
    await openFiles(page, { "mates.epd": '8/8/8/8/8/1k6/7q/K7 b - - bm Qh1; id "one";\n' });
    await expect(fenField(page)).toHaveValue(/^8\/8\/8\/8\/8\/1k6\/7q\/K7 b/);
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test("a wrong one is named, and what was open stays", async ({ page }) => {
    await paste(page, TWO);
    await listed(page, 2);
    await openFiles(page, { "book.pdf": "%PDF-1.7" });
    await expect(problems(page)).toContainText(/book\.pdf.*PDF/);
    await rows(page).last().click();
    await expect(moves(page)).toContainText("d5");
    await paste(page, "1. h4");
    await expect(problems(page)).toHaveCount(0);
  });

  test("an archive is unpacked into private storage, which another tab leaves alone, and cleared", async ({ page }) => {
    await openFiles(page, { "games.pgn.gz": gzipSync(TWO) });
    await listed(page, 2);
    const other = await page.context().newPage();
    await open(other);
    await other.waitForTimeout(500);
    await other.close();
    expect(await unpackedFiles(page)).toBe(1);
    expect((await download(page)).text).toBe(TWO);
    await paste(page, "1. h4");
    await expect.poll(() => unpackedFiles(page), { timeout: 15_000 }).toBe(0);
  });

  test("a large paste never sits in the box", async ({ page }) => {
    await paste(page, many(20_000));
    await expect(moves(page)).toContainText("Bb5");
    await listed(page, 20_000);
    await expect(pasteBox(page)).toHaveValue("");
  });

  test("the first game is playable while the rest are read, which can be cancelled", async ({ page }, info) => {
    const path = info.outputPath("long.pgn");
    writeFileSync(path, many(1) + '[White "A"]\n*\n\n'.repeat(4_900_000));
    // From outside the page, a quick machine would be done before the click came.
    const cancelling = page.waitForFunction(() => {
      const cancel = document.querySelector<HTMLElement>('progress[aria-label="Reading games"] + button');
      cancel?.click();
      return cancel?.textContent?.trim();
    });
    await fileInput(page).setInputFiles(path);
    expect(await (await cancelling).jsonValue()).toBe("Cancel");
    await expect(moves(page)).toContainText("Bb5");
    await expect(page.getByText("Reading games was stopped")).toBeVisible();
    await expect(grid(page)).toHaveAttribute("aria-busy", "false");
    expect(Number(await grid(page).getAttribute("aria-rowcount"))).toBeLessThan(4_900_000);
    rmSync(path);
  });

  test("one past the limit is refused", async ({ page }, info) => {
    const path = info.outputPath("huge.pgn");
    writeFileSync(path, TWO);
    truncateSync(path, 4 * 2 ** 30 + 1);
    await fileInput(page).setInputFiles(path);
    await expect(problems(page)).toContainText("limit of 4 GB");
    rmSync(path);
  });

  const mishaps = { changes: (path: string) => writeFileSync(path, many(3)), vanishes: rmSync };
  for (const [mishap, befall] of Object.entries(mishaps)) {
    test(`one that ${mishap} while open says so`, async ({ page }, info) => {
      const path = info.outputPath("club.pgn");
      writeFileSync(path, TWO);
      await fileInput(page).setInputFiles(path);
      await listed(page, 2);
      // Browsers compare the time of the last change to the second.
      await page.waitForTimeout(1100);
      befall(path);
      await rows(page).last().click();
      await expect(problems(page)).toContainText("club.pgn was changed, moved or deleted");
      await expect(moves(page)).toContainText("e5");
    });
  }

  test("a worker that dies says so, and can be started again", async ({ page }) => {
    await openFiles(page, { "club.pgn": TWO });
    await listed(page, 2);
    await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
    await expect(problems(page)).toContainText("worker that reads games has stopped");
    await button(page, "Try again").click();
    await rows(page).last().click();
    await expect(moves(page)).toContainText("d5");
    await expect(problems(page)).toHaveCount(0);
  });

  test("a worker that cannot be loaded says so", async ({ page, expectedErrors }) => {
    expectedErrors.push(/worker|fetch/i);
    await page.context().route("**/worker_bg.wasm", (route) => route.abort());
    await openFiles(page, { "club.pgn": TWO });
    await expect(problems(page)).toContainText("could not start");
  });
});
