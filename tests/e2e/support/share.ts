// What the tests of links, exports and embeds have in common.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, readClipboard, writeClipboard } from "./page.ts";

export const GAME = `[Event "Club night"]
[Date "1910.03.??"]
[White "Réti, Richard"]
[Black "Tartakower, Savielly"]
[Result "*"]

1. e4 {[%clk 0:05:00]} c6 $1 {Solid. [#] [%cal Rd7d5]} (1... e5 2. Nf3 (2. f4)) 2. d4 *`;

export const AFTER_C6 = "rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
export const ENDING = "8/8/8/8/8/1k6/8/K6R b - - 3 60";

export const byHand = (pgn: string) => `?pgn=${encodeURIComponent(pgn)}`;
export const shareDialog = (page: Page) => page.getByRole("dialog", { name: "Share" });

export async function share(page: Page) {
  if (!(await shareDialog(page).isVisible())) await button(page, "Share").click();
  return shareDialog(page);
}

/** What a button of the Share dialog puts on the clipboard. */
export async function copied(page: Page, name: string) {
  await writeClipboard(page, "");
  await share(page);
  await button(page, name).click();
  await page.waitForFunction(() => navigator.clipboard.readText());
  return readClipboard(page);
}

/** The file that a button of the Share dialog saves. */
export async function downloaded(page: Page, name: string) {
  await share(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
