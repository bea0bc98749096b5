// Files of games, and the list that shows them.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button } from "./page.ts";

const TAGS = ["White", "WhiteElo", "Black", "BlackElo", "Date", "Event", "ECO"];

/** A game with `White|WhiteElo|Black|BlackElo|Date|Event|ECO` as its tags, of which the last may be left out. */
export function game(tags: string, moves: string): string {
  const lines = tags.split("|").map((value, at) => `[${TAGS[at]} "${value}"]\n`);
  return `${lines.join("")}\n${moves}\n\n`;
}

/** So many short games, each with players of its own. */
export const many = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    game(`White ${at}|2000|Black ${at}`, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0"),
  ).join("");

export const grid = (page: Page) => page.getByRole("grid", { name: "Games", exact: true });
export const rows = (page: Page) => grid(page).getByRole("rowgroup").getByRole("row");
export const whites = (page: Page) => rows(page).locator("> :first-child");
export const fileInput = (page: Page) => page.getByLabel("Open file", { exact: true });

export const openFiles = (page: Page, files: Record<string, string | Buffer>) =>
  fileInput(page).setInputFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
  );

/** Waits until the work is done and so many games are listed. The row of headings counts as a row too. */
export const listed = (page: Page, count: number) =>
  expect(grid(page).and(page.locator(`[aria-busy="false"][aria-rowcount="${count + 1}"]`))).toBeVisible({
    timeout: 90_000,
  });

export async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}
