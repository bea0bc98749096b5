// Several games: the list, and what can be done with it.

import { download, game, grid, listed, many, openFiles, rows, whites } from "./support/games.ts";
import {
  button,
  currentMove,
  expect,
  expectAccessible,
  moves,
  open,
  paste,
  pasteBox,
  problems,
  reload,
  square,
  test,
} from "./support/index.ts";
import { openRecent, playMove } from "./support/keep.ts";

const GAMES = [
  game("Réti|2600|Tartakower|2550|1910.03.01|Wien|B15", "1. d4 Nf6 2. c4 e6 3. Nc3 1-0"),
  game("Carlsen|2882|Đurić|980|2014.05.01|Baku|C65", "1. e4 e5 2. Bc4 1/2-1/2"),
  game("Anand|2790|Carlsen|2800|2021.03.15|Online|A00", "1. c4 e6 2. d4 Nf6 3. g3 0-1"),
];

test.beforeEach(({ page }) => open(page));

test("a paste of several games lets one choose among them", async ({ page }) => {
  await paste(page, GAMES.join(""));
  await expect(moves(page)).toContainText("Nc3");
  await listed(page, 3);
  await expect(rows(page).nth(1)).toHaveText(/Carlsen.*2882.*Đurić.*980.*½-½.*2014.05.01.*Baku.*C65/);
  await expectAccessible(page);

  await rows(page).nth(2).click();
  await expect(moves(page)).toContainText("g3");
  await expect(square(page, "e4")).toBeInViewport();
  await expect(pasteBox(page)).toHaveValue(GAMES.join(""));
  for (const [key, move] of Object.entries({ p: "Bc4", PageUp: "Nc3", n: "Bc4", PageDown: "g3" })) {
    await page.keyboard.press(key);
    await expect(moves(page)).toContainText(move);
  }
  await button(page, "Previous game").click();
  await expect(rows(page).nth(1)).toHaveAttribute("aria-selected", "true");

  await paste(page, "1. h4");
  await expect(grid(page)).toHaveCount(0);
});

test("the bar at the bottom leads to the list @phone", async ({ page }) => {
  await paste(page, GAMES.join(""));
  await button(page, "3 games").tap();
  await expect(rows(page).nth(2)).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("search, filters and sorting change the list and the download @desktop", async ({ page }) => {
  await openFiles(page, { "club.pgn": GAMES.join("") });
  const search = page.getByRole("searchbox", { name: "Search games" });
  await search.pressSequentially("DURIC");
  await expect(whites(page)).toHaveText(["Carlsen"]);
  await search.fill("nobody");
  await expect(page.getByText("No game matches.")).toBeVisible();
  await search.clear();

  await button(page, "White").click();
  await expect(whites(page)).toHaveText(["Anand", "Carlsen", "Réti"]);
  await button(page, "Black Elo").click();
  await expect(whites(page)).toHaveText(["Carlsen", "Réti", "Anand"]);
  await button(page, "Black Elo").click();
  await expect(page.getByRole("columnheader", { name: "Black Elo" })).toHaveAttribute("aria-sort", "descending");

  await button(page, "Filters").click();
  await page.getByRole("textbox", { name: "Player" }).fill("carlsen");
  await expect(whites(page)).toHaveText(["Anand", "Carlsen"]);
  expect(await download(page)).toEqual({ name: "club games.pgn", text: GAMES[2] + GAMES[1] });
  await page.getByRole("combobox", { name: "Colour" }).selectOption("White");
  await expect(whites(page)).toHaveText(["Carlsen"]);
  await expectAccessible(page);

  await button(page, "Reset").click();
  await page.getByRole("textbox", { name: "Min rating" }).fill("2500");
  await expect(whites(page)).toHaveText(["Anand", "Réti"]);
  await page.getByRole("textbox", { name: "To date" }).fill("2020");
  await expect(whites(page)).toHaveText(["Réti"]);
  await page.getByRole("combobox", { name: "Result" }).selectOption("0-1");
  await listed(page, 0);
});

test("the position on the board is found, with what was played", async ({ page }) => {
  await paste(page, GAMES.join(""));
  await listed(page, 3);
  for (let ply = 0; ply < 4; ply++) await page.keyboard.press("ArrowRight");
  await button(page, "Find position").click();
  await expect(whites(page)).toHaveText(["Réti", "Anand"]);
  await expect(button(page, "Nc3: 1 game, White won 100%, drawn 0%, Black won 0%")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: /^g3: 1 game/ }).click();
  await expect(whites(page)).toHaveText(["Anand"]);
  await rows(page).click();
  await expect(currentMove(page)).toContainText("Nf6");
  await button(page, "Stop looking for the position").click();
  await listed(page, 3);
});

test("a problem in a later game of a paste shows unasked, with its line", async ({ page }) => {
  await paste(page, GAMES[0] + game("Careless", "1. e4 e5 2. Ke3 *") + GAMES[1]);
  await expect(problems(page)).toContainText(/game 2.*Line 13.*Ke3/);
  await expect(rows(page).nth(1)).toContainText(/Line 13.*Ke3/);
  await expectAccessible(page);
  await button(page, "Show the game").click();
  await expect(problems(page)).toContainText("Line 13, column 13");
});

test("a large file is checked and searched on request, on every core @desktop", async ({ page }) => {
  const text = many(40_000) + game("Careless", "1. d4 e5 2. Ke3 *") + many(10_000);
  await openFiles(page, { "large.pgn": text });
  await listed(page, 50_001);
  await button(page, "Check all").click();
  await listed(page, 1);
  const line = text.slice(0, text.indexOf("Ke3")).split("\n").length;
  await expect(rows(page)).toContainText(`Line ${line}:`);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  expect(page.workers().length).toBe(Math.min(cores, 6));

  await button(page, "Check all (1)").click();
  await page.keyboard.press("ArrowRight");
  await button(page, "Find position").click();
  await listed(page, 50_000);
});

test("every row of a list taller than an element can be is reached @desktop", async ({ page }) => {
  await openFiles(page, { "long.pgn": `${'[White "A"]\n*\n\n'.repeat(400_000)}${GAMES[0]}` });
  await listed(page, 400_001);
  await grid(page).hover();
  await page.mouse.wheel(0, 440);
  await expect(grid(page).locator('[aria-rowindex="13"]')).toBeInViewport();
  await grid(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(rows(page).last()).toContainText("Réti");
  await expect(rows(page).last()).toBeInViewport({ ratio: 0.9 });
  expect(await rows(page).count()).toBeLessThan(60);
});

test.describe("edits @desktop", () => {
  const playH4 = async (page: Parameters<typeof square>[0]) => {
    await square(page, "h2").click();
    await square(page, "h4").click();
    await expect(currentMove(page)).toContainText("h4");
  };

  test("survive a change of game with their undo, and are in the download", async ({ page }) => {
    await openFiles(page, { "club.pgn": GAMES.join("") });
    await listed(page, 3);
    await playH4(page);
    await rows(page).nth(1).click();
    await expect(moves(page)).toContainText("Bc4");
    const { text } = await download(page);
    expect(text).toMatch(/1\. d4 \( ?1\. h4 ?\)/);
    expect(text.endsWith(GAMES[1] + GAMES[2])).toBe(true);

    await page.keyboard.press("p");
    await expect(moves(page)).toContainText("h4");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(moves(page)).not.toContainText("h4");
    expect((await download(page)).text).toBe(GAMES.join(""));
  });

  test("survive typing in another game", async ({ page }) => {
    await paste(page, GAMES.join(""));
    await listed(page, 3);
    await playH4(page);
    await pasteBox(page).press("ControlOrMeta+End");
    await pasteBox(page).pressSequentially("1. b3 *");
    await listed(page, 4);
    await expect(moves(page)).toContainText("b3");
    await rows(page).first().click();
    await expect(moves(page)).toContainText("h4");
  });

  test("to a small file come back after a reload, with all its games", async ({ page }) => {
    await openFiles(page, { "club.pgn": GAMES.join("") });
    await listed(page, 3);
    await playH4(page);
    await rows(page).nth(2).click();
    await expect(moves(page)).toContainText("g3");
    await reload(page);
    await expect(moves(page)).toContainText("g3");
    await listed(page, 3);
    await rows(page).first().click();
    await expect(moves(page)).toContainText("h4");
  });

  test("to a large file come back after a reload, and return to it when it is opened again", async ({ page }) => {
    const files = { "large.pgn": many(1) + GAMES.join("") + many(50_000) };
    await openFiles(page, files);
    await listed(page, 50_004);
    await rows(page).nth(2).click();
    await expect(moves(page)).toContainText("Bc4");
    await playH4(page);
    await rows(page).nth(3).click();
    await expect(moves(page)).toContainText("g3");
    await reload(page);
    await expect(problems(page)).toContainText("Open large.pgn again");
    await expect(whites(page)).toHaveText(["Carlsen", "Anand"]);

    await openFiles(page, files);
    await listed(page, 50_004);
    await expect(problems(page)).toHaveCount(0);
    await expect(moves(page)).toContainText("g3");
    await rows(page).nth(2).click();
    await expect(moves(page)).toContainText("h4");
  });
});

const BEFORE = many(2) + game("Ann", "1. e4 e5 2. Bc4 *");
const SAME_SIZE = {
  "has another game in its place": BEFORE.replace("Bc4", "Be2"),
  "has fewer games": many(2).padEnd(BEFORE.length),
};
for (const [change, after] of Object.entries(SAME_SIZE)) {
  test(`an edit is not put into a file of the same name and size that ${change} @desktop`, async ({ page }) => {
    await openFiles(page, { "club.pgn": BEFORE });
    await rows(page).nth(2).click();
    await expect(moves(page)).toContainText("Bc4");
    await playMove(page, "a2", "a3");
    await openFiles(page, { "club.pgn": after });
    await expect(page.getByText("Your edits are in Recent")).toBeVisible();
    await rows(page).last().click();
    await expect(moves(page)).toContainText("e4");
    await expect(moves(page)).not.toContainText("a3");
  });
}

test("a position built from a listed game survives a reload, and its row leads back @desktop", async ({ page }) => {
  await paste(page, GAMES.join(""));
  await listed(page, 3);
  for (const name of ["Edit position", "Mirror files", "View position"]) await button(page, name).click();
  await playMove(page, "a2", "a3");
  await reload(page);
  await listed(page, 3);
  await expect(square(page, "e1")).toHaveAccessibleName("e1, white queen");
  await rows(page).first().click();
  await expect(moves(page)).toContainText("Nc3");
});

test("a filled box shows the start of its text, and does not grow", async ({ page }) => {
  await pasteBox(page).fill(GAMES[0]);
  await expect(moves(page)).toContainText("Nc3");
  const height = await pasteBox(page).evaluate((box) => box.clientHeight);
  await pasteBox(page).fill(GAMES[1]);
  await expect(moves(page)).toContainText("Bc4");
  expect(await pasteBox(page).evaluate((box) => [box.scrollTop, box.clientHeight])).toEqual([0, height]);
});

test("a short phone shows the board and the comment above the list's bar @desktop", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await paste(page, game("Ann", "1. e4 {Best by test.} *") + GAMES[0]);
  await listed(page, 2);
  await page.keyboard.press("ArrowRight");
  const comment = await page.locator(".now .comment").boundingBox();
  const bar = await button(page, "2 games").boundingBox();
  expect(comment && bar && bar.y - comment.y - comment.height).toBeGreaterThan(-2);
});

test("a phone on its side shows the comment, and the list's bar is clear of the board @desktop", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await paste(page, game("Ann", "1. e4 {Best by test.} *") + GAMES[0]);
  await listed(page, 2);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".now .comment")).toBeInViewport({ ratio: 1 });
  const corner = await square(page, "h1").boundingBox();
  const bar = await button(page, "2 games").boundingBox();
  expect(corner && bar && bar.x - corner.x - corner.width).toBeGreaterThan(0);
});

test("typing after a list with edits keeps them, in one entry of Recent @desktop", async ({ page }) => {
  await paste(page, GAMES.join(""));
  await listed(page, 3);
  await playMove(page, "a2", "a3");
  await pasteBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("1. g3");
  await listed(page, 4);
  await reload(page);
  await rows(page).first().click();
  await expect(moves(page)).toContainText("a3");
  await expect(await openRecent(page)).toHaveCount(1);
});
