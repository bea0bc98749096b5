// The page before its code arrives, and where that cannot run.

import { expect, moves, open, paste, pasteBox, ready, test } from "./support";

test("the frame shows at once, keeps a paste, and does not jump", async ({ page }) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.route("**/plyboard*.wasm", (route) => arrived.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator(".board use")).toHaveCount(32);
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  const before = await page.locator(".board").boundingBox();
  await paste(page, "1. c4 e5");
  arrive();
  await ready(page);
  await expect(moves(page)).toContainText("c4 e5");
  await expect(pasteBox(page)).toHaveValue("1. c4 e5");
  expect(await page.locator(".board").boundingBox()).toEqual(before);
});

test("a browser without WebAssembly gets a sentence @desktop", async ({ page, expectedErrors }) => {
  expectedErrors.push(/WebAssembly/);
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
});

test("a browser without JavaScript gets a sentence @desktop", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto("./");
  await expect(page.locator("noscript p")).toBeVisible();
  await page.close();
});

test("nothing scrolls sideways", async ({ page }) => {
  await open(page);
  await paste(page, `[White "${"Long".repeat(60)}"]\n1. e4 {${"word".repeat(200)}} e5 2. Ke3`);
  await expect(moves(page)).toContainText("e5");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});

test("a server that does not know the type of wasm will do @desktop", async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await open(page);
  await paste(page, "1. c4 e5");
  await expect(moves(page)).toContainText("e5");
});
