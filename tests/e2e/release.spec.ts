// The packed release, unpacked somewhere else: the three jobs, files and links, in Chromium and in Firefox.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  test as base,
  button,
  currentMove,
  expect,
  fenField,
  moves,
  open,
  paste,
  readClipboard,
  ready,
  reload,
  square,
} from "./support";
import { ROOT, serve } from "./support/server.ts";

const VERSION = readFileSync(`${ROOT}Cargo.toml`, "utf8").match(/^version = "(.*)"/m)?.[1];

const GAME = '[White "Ann"]\n[Black "Bea"]\n\n1. e4 e5 {A calm start.} (1... c5) 2. Nf3 Nc6 *';
const GAME_END = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";

const test = base.extend<{ unpacked: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  unpacked: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("unpacked");
    mkdirSync(folder);
    execFileSync("tar", ["-xzf", `${ROOT}plyboard-${VERSION}.tar.gz`, "--strip-components=1", "-C", folder]);
    await use(folder);
  },
  baseURL: async ({ unpacked }, use) => {
    const site = await serve(unpacked);
    await use(site.url);
    await site.close();
  },
});

test("the archive has the licence and the notices @desktop", ({ unpacked }) => {
  expect(readFileSync(join(unpacked, "LICENSE"), "utf8")).toContain("GNU GENERAL PUBLIC LICENSE");
  const notices = readFileSync(join(unpacked, "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const credit of [/^shakmaty .*GPL/m, /^leptos .*MIT/m, /^encoding_rs /m, /Lucide/, /CC0/]) {
    expect(notices).toMatch(credit);
  }
});

test.describe("@desktop @firefox", () => {
  test.beforeEach(({ page }) => open(page));

  test("a pasted game replays, and is there after a reload", async ({ page }) => {
    await paste(page, GAME);
    await expect(moves(page)).toContainText("A calm start.");
    await page.keyboard.press("ArrowRight");
    await expect(square(page, "e4")).toHaveAccessibleName(/white pawn/);
    await button(page, "Last move").click();
    await expect(fenField(page)).toHaveValue(GAME_END);
    await reload(page);
    await expect(fenField(page)).toHaveValue(GAME_END);
  });

  test("a pasted FEN is shown", async ({ page }) => {
    await paste(page, GAME_END);
    await expect(square(page, "c6")).toHaveAccessibleName(/black knight/);
    await expect(fenField(page)).toHaveValue(GAME_END);
  });

  test("a position is built and its FEN copied", async ({ page }) => {
    for (const name of ["Edit position", "Clear board"]) await button(page, name).click();
    for (const [piece, place] of Object.entries({ "White king": "a1", "Black king": "h8" })) {
      await button(page, piece).click();
      await square(page, place).click();
    }
    await button(page, "Copy FEN").click();
    await expect.poll(() => readClipboard(page)).toBe("7k/8/8/8/8/8/8/K7 w - - 0 1");
  });

  test("a file's games are listed, searched and opened", async ({ page }) => {
    const buffer = Buffer.from(`[White "Réti"]\n\n1. Nf3 1-0\n\n${GAME}\n`, "latin1");
    await page.getByLabel("Open file").setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer });
    const games = page.getByRole("grid", { name: "Games" });
    await expect(games).toContainText("Réti");
    await page.getByRole("searchbox", { name: "Search games" }).fill("Bea");
    await expect(games).not.toContainText("Réti");
    await games.getByText("Ann").click();
    await expect(moves(page)).toContainText("A calm start.");
  });

  test("a link opens the game at its move", async ({ page, context }) => {
    await paste(page, GAME);
    for (const name of ["Last move", "Share", "Copy link"]) await button(page, name).click();
    await expect.poll(() => readClipboard(page)).toContain("#v=");
    const link = await readClipboard(page);
    await page.keyboard.press("Escape");
    await paste(page, "1. d4");

    const visitor = await context.newPage();
    await visitor.goto(link);
    await ready(visitor);
    await expect(currentMove(visitor)).toContainText("c6");
    await expect(moves(visitor)).toContainText("A calm start.");
  });

  // Firefox's driver reports no download, so the file is caught as it is handed to the browser.
  for (const [format, signature] of [
    ["PNG", /^.PNG/],
    ["SVG", /^<svg/],
    ["GIF", /^GIF8/],
  ] as const) {
    test(`a picture is made as ${format}`, async ({ page }) => {
      await paste(page, GAME);
      await button(page, "Share").click();
      const caught = await page.evaluateHandle(() => ({
        start: new Promise<string>((resolve) => {
          URL.createObjectURL = (file) => {
            resolve((file as Blob).slice(0, 4).text());
            return "#";
          };
          HTMLAnchorElement.prototype.click = () => {};
        }),
      }));
      await button(page, `Download ${format}`).click();
      expect(await caught.evaluate(({ start }) => start)).toMatch(signature);
    });
  }
});
