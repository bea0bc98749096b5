// The page as a person meets it: by role and name, through real keys and the real clipboard.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const pasteBox = (page: Page) => page.getByRole("textbox", { name: "PGN or FEN", exact: true });
export const fenField = (page: Page) => page.getByRole("textbox", { name: "FEN", exact: true });
export const moves = (page: Page) => page.getByRole("region", { name: "Moves", exact: true });
export const currentMove = (page: Page) => moves(page).locator("[aria-current]");
export const problems = (page: Page) => page.getByRole("region", { name: "Problems", exact: true });
export const square = (page: Page, name: string) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** Waits until the app responds. */
export async function ready(page: Page) {
  await page.locator('main:not([aria-busy="true"])').waitFor({ state: "attached", timeout: 60_000 });
}

/** Opens the app. `address` is relative to it, as in `?fen=…` or `#…`. */
export async function open(page: Page, address = "") {
  await page.goto(`./${address}`);
  await ready(page);
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

export const writeClipboard = (page: Page, text: string) =>
  page.evaluate((text) => navigator.clipboard.writeText(text), text);

export const readClipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Pastes with Ctrl+V, wherever the focus is. */
export async function paste(page: Page, text: string) {
  await writeClipboard(page, text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const readFen = (page: Page) => fenField(page).inputValue();

/** Fails on anything that axe-core finds in the page as it is now. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
