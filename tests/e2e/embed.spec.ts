import { button, expect, expectAccessible, moves, open, type Page, problems, test } from "./support";
import { byHand, copied, GAME, share } from "./support/share.ts";

/** Shows a blog post that holds `snippet`, and gives the embedded page. */
async function post(page: Page, snippet: string) {
  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><input autofocus>${snippet}<p style="height:300vh">`;
  await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./post.html");
  return page.frameLocator("iframe");
}

test("the snippet gives a board and moves that fit their frame", async ({ page }) => {
  await open(page, `${byHand(GAME)}&move=2`);
  const frame = await post(page, await copied(page, "Copy embed code"));
  await expect(frame.locator("[aria-current]")).toContainText("c6");
  await frame.getByRole("button", { name: "Next move" }).click();
  await expect(frame.getByRole("gridcell", { name: "d4, white pawn" })).toBeVisible();
  await expect(frame.getByRole("textbox")).toHaveCount(0);
  const overflow = await frame.locator("main").evaluate((main) => main.scrollHeight - innerHeight);
  expect(overflow).toBeLessThanOrEqual(0);
});

test("an embed takes neither the focus nor the wheel, and stores nothing @desktop", async ({ page }) => {
  const frame = await post(page, `<iframe src="./${byHand(GAME)}&embed" width="720" height="460"></iframe>`);
  await frame.getByRole("gridcell", { name: "e2, white pawn" }).waitFor();
  await expect(page.getByRole("textbox")).toBeFocused();

  await page.mouse.move(400, 250);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(frame.getByRole("gridcell", { name: "e2, white pawn" })).toBeVisible();

  await frame.getByRole("button", { name: "Last move" }).click();
  await page.reload();
  await frame.getByRole("gridcell", { name: "e2, white pawn" }).waitFor();
  const stored = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
  ]);
  expect(stored).toEqual([]);
});

test("an embed opens a file of its own origin, in any encoding @desktop", async ({ page }) => {
  await page.route("**/games/*.pgn", (route) => route.fulfill({ body: Buffer.from(GAME, "latin1") }));
  await open(page);
  await (await share(page)).getByLabel("Or embed a file").fill("games/club night.pgn");
  const frame = await post(page, await copied(page, "Copy embed code"));
  await expect(frame.getByRole("heading", { name: "Réti, Richard" })).toBeVisible();

  await open(page, "?embed&src=games/a.pgn&move=2");
  await expect(moves(page).locator("[aria-current]")).toContainText("c6");
  await expectAccessible(page);
  await button(page, "Next move").click();
  await expect(page.getByRole("link", { name: "Open in Plyboard" })).toHaveAttribute("href", /\/#v=1&game=/);
});

test("an embedded file of several games steps from one to the next", async ({ page }) => {
  await page.route("**/two.pgn", (route) => route.fulfill({ body: `${GAME}\n\n[White "Euwe"]\n\n1. c4 g6 *` }));
  await open(page, "?embed&src=two.pgn");
  await button(page, "Next game").click();
  await expect(moves(page).getByRole("button", { name: "g6" })).toBeInViewport();
});

test("an embed names a file that is missing or on another origin @desktop", async ({
  page,
  baseURL,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await open(page, `?embed&src=${encodeURIComponent("<b>lost</b>.pgn")}`);
  await expect(problems(page)).toContainText("“<b>lost</b>.pgn” could not be fetched");

  // This test's own server, under a name that makes it another origin.
  await open(page, `?embed&src=${baseURL?.replace("127.0.0.1", "localhost")}a.pgn`);
  await expect(problems(page)).toContainText("is not on the site that serves this board");
});
