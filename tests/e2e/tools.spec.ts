// The viewer before its tools arrive, and where they do not.

import {
  button,
  currentMove,
  expect,
  fenField,
  moves,
  type Page,
  paste,
  pasteBox,
  problems,
  ready,
  reload,
  square,
  test,
} from "./support";
import { fileInput, grid } from "./support/games.ts";
import { expectStored, gameOf, openGame, openRecent, playMove } from "./support/keep.ts";

const TOOLS = "**/*after_opening.wasm";

/** Opens the page without its tools, and gives the way to let them arrive. */
async function openViewer(page: Page, address = "") {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.route(TOOLS, (route) => arrived.then(() => route.continue()));
  await page.goto(`./${address}`);
  await button(page, "Edit position").waitFor();
  return arrive;
}

test("games, positions and problems show without the tools, and the board stays put", async ({ page }) => {
  const arrive = await openViewer(page);
  await ready(page);
  await paste(page, "8/8/4k3/8/8/4K3/8/8 b - - 0 1");
  await expect(square(page, "e6")).toHaveAccessibleName("e6, black king");
  await paste(page, "1. e4 e5 2. Ke3");
  await expect(problems(page)).toContainText("Ke3");
  await paste(page, gameOf("Ann"));
  await page.keyboard.press("ArrowRight");
  await expect(fenField(page)).toHaveValue(/4P3.* b KQkq/);
  const before = await page.locator(".board").boundingBox();

  arrive();
  await expectStored(page, "Ann");
  await expect(currentMove(page)).toContainText("e4");
  expect(await page.locator(".board").boundingBox()).toEqual(before);
});

test.describe("@desktop", () => {
  test("an impatient second click still opens the editor", async ({ page }) => {
    const arrive = await openViewer(page);
    await button(page, "Edit position").dblclick();
    arrive();
    await expect(button(page, "Clear board")).toBeVisible();
  });

  test("a click made meanwhile acts on the saved game", async ({ page }) => {
    await openGame(page, "Ann");
    await page.keyboard.press("End");
    await expectStored(page, "Ann");
    const arrive = await openViewer(page);
    for (const name of ["Open", "More", "Edit position"]) await button(page, name).click();
    arrive();
    await expect(button(page, "Clear board")).toBeVisible();
    await expect(square(page, "c6")).toHaveAccessibleName("c6, black knight");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a file that was chosen meanwhile opens, in place of the saved game", async ({ page }) => {
    await openGame(page, "Eve");
    await expectStored(page, "Eve");
    const arrive = await openViewer(page);
    const buffer = Buffer.from(`${gameOf("Ann")}\n\n${gameOf("Cy")}`);
    await fileInput(page).setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer });
    await button(page, "More").click();
    arrive();
    await expect(grid(page)).toContainText("Cy");
  });

  test("a repair that was asked for meanwhile is not made to a later paste", async ({ page }) => {
    const arrive = await openViewer(page);
    await paste(page, "4k3/8/8/8/8/8/8/4K3");
    await problems(page).getByRole("button", { name: /Black/ }).click();
    await paste(page, "1. c4");
    arrive();
    await expectStored(page, "c4");
    await expect(pasteBox(page)).toHaveValue("1. c4");
  });

  for (const [rival, address] of [
    ["saved work", ""],
    ["a link", "?pgn=1.+b4"],
  ]) {
    test(`a paste made meanwhile wins over ${rival}, and costs nothing`, async ({ page }) => {
      await openGame(page, "Ann");
      await playMove(page, "d2", "d4");
      await expectStored(page, "d4");
      const arrive = await openViewer(page, address);
      await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
      await paste(page, gameOf("Cy"));
      arrive();
      await expectStored(page, "Cy");
      await reload(page);
      await expect(pasteBox(page)).toHaveValue(/Cy/);
      await (await openRecent(page)).getByText("Ann").click();
      await expect(moves(page)).toContainText("d4");
    });
  }

  test("tools that fail to load are said, and can be tried again", async ({ page, expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED|Failed to fetch/);
    await page.route(TOOLS, (route) => route.abort(), { times: 1 });
    await page.goto("./?pgn=1.+b4");
    await expect(page.getByRole("alert")).toContainText("did not load");
    await ready(page);
    await button(page, "Try again").click();
    await expect(moves(page)).toContainText("b4");
    await expect(page.getByRole("alert")).toBeHidden();
  });

  test("a server that does not know the type of wasm will do", async ({ page }) => {
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
    );
    await openGame(page, "Ann");
    await playMove(page, "d2", "d4");
  });
});
