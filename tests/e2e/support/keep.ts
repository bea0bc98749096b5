// What the tests of keeping work have in common.

import { expect, type Page } from "@playwright/test";
import { button, moves, open, paste, square } from "./page.ts";

export const gameOf = (white: string) => `[White "${white}"]\n[Black "Bo"]\n\n1. e4 e5 (1... c5) 2. Nf3 Nc6 *`;

export async function openGame(page: Page, white: string) {
  await open(page);
  await paste(page, gameOf(white));
  await expect(moves(page)).toContainText("Nc6");
}

/** Edits the game by playing a move on the board. */
export async function playMove(page: Page, from: string, to: string) {
  await square(page, from).click();
  await square(page, to).click();
  await expect(moves(page)).toContainText(to);
}

export const recent = (page: Page) => page.getByRole("region", { name: "Recent" });

export async function openRecent(page: Page) {
  await button(page, "Open").click();
  await recent(page).getByRole("list").waitFor({ state: "attached" });
  return recent(page).getByRole("listitem");
}

/** The values in one store of the database, as text. */
export const storedValues = (page: Page, store: "entries" | "works") =>
  page.evaluate(async (store) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    const database = await result(indexedDB.open("plyboard"));
    const values = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return values.map((value) => new TextDecoder().decode(value));
  }, store);

export const expectStored = (page: Page, text: string) =>
  expect.poll(async () => (await storedValues(page, "works")).join()).toContain(text);
