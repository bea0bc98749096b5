// The service worker, the manifest and the content security policy.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, button, expect, moves, open, type Page, paste, readFen, reload } from "./support";
import { DIST, ROOT, type Site, serve } from "./support/server.ts";

interface Host extends Site {
  folder: string;
  /** Makes the folder another release, which names itself in its page and at the end of a file that loads late. */
  publish(name: string): void;
}

const LATE_FILE = "worker_loader.js";

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    const publish = (name: string) => {
      cpSync(DIST, folder, { recursive: true });
      appendFileSync(join(folder, "index.html"), `<meta name="release" content="${name}">`);
      appendFileSync(join(folder, LATE_FILE), `\n//${name}`);
      execFileSync(process.execPath, [`${ROOT}scripts/seal.js`], { env: { TRUNK_STAGING_DIR: folder } });
    };
    publish("first");
    const site = await serve(folder);
    await use({ ...site, folder, publish });
    await site.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

async function install(page: Page) {
  await open(page);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Has the browser look for a release now, as it does after each visit, and says how that ended. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const found = registration.installing ?? registration.waiting ?? registration.active;
    while (found && found.state !== "activated" && found.state !== "redundant") {
      await new Promise((changed) => found.addEventListener("statechange", changed));
    }
    return found?.state;
  });

/** The release that the page is of, and the release of a file that it loads now. */
const releases = (page: Page) =>
  page.evaluate(
    async (file) => [
      document.querySelector("meta[name=release]")?.getAttribute("content"),
      (await (await fetch(file)).text()).split("//").at(-1),
    ],
    LATE_FILE,
  );

const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

test("after one visit the app works without its server @desktop", async ({ page, host }) => {
  await install(page);
  await host.close();
  await reload(page);
  await page.getByLabel("Open file").setInputFiles({
    name: "two.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from('[White "Ann"]\n\n1. e4 1-0\n\n[White "Bea"]\n\n1. d4 0-1\n'),
  });
  await expect(page.getByRole("grid", { name: "Games" })).toContainText("Bea");
  await paste(page, "1. c4 e5");
  await button(page, "Last move").click();
  await expect(moves(page)).toContainText("e5");

  await open(page, "index.html?fen=8/8/4k3/8/8/4K3/8/8_w_-_-_0_1");
  expect(await readFen(page)).toBe("8/8/4k3/8/8/4K3/8/8 w - - 0 1");
});

test("a new release replaces the old whole, and an open tab keeps its own @desktop", async ({
  page,
  context,
  host,
}) => {
  await install(page);
  await paste(page, "1. c4 e5");
  host.publish("second");
  expect(await update(page)).toBe("activated");

  const newer = await context.newPage();
  await open(newer);
  await host.close();
  expect(await releases(newer)).toEqual(["second", "second"]);
  expect(await releases(page)).toEqual(["first", "first"]);

  await reload(page);
  expect(await releases(page)).toEqual(["second", "second"]);
  await expect(moves(page)).toContainText("c4");
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("a release that is only half uploaded is not taken @desktop", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/integrity|Failed to fetch|SRI/);
  await install(page);
  const stale = readFileSync(join(host.folder, LATE_FILE));
  host.publish("second");
  writeFileSync(join(host.folder, LATE_FILE), stale);
  expect(await update(page)).toBe("redundant");
  await reload(page);
  expect(await releases(page)).toEqual(["first", "first"]);
});

test("other files beside the app are never cached @desktop", async ({ page, host }) => {
  await install(page);
  for (const text of ["1. e4", "1. d4"]) {
    writeFileSync(join(host.folder, "game.pgn"), text);
    expect(await page.evaluate(async () => (await fetch("game.pgn")).text())).toBe(text);
  }
});

test("an embed stores nothing @desktop", async ({ page }) => {
  await page.clock.install();
  await open(page, "?embed&pgn=1.+e4+e5");
  await button(page, "Next move").click();
  await page.clock.runFor(10_000);
  await reload(page);
  const stored = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  expect(stored).toEqual([]);
});

test("the app can be installed @desktop", async ({ page, context, host }) => {
  await install(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = JSON.parse(data ?? "").icons.map((icon: { src: string }) => icon.src);
  expect(readdirSync(host.folder)).toEqual(expect.arrayContaining(icons));
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the policy names no host and stops inline script @desktop", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await open(page);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toMatch(/^default-src 'self';/);
  const sources = policy?.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  const allowed = /^('self'|'none'|'wasm-unsafe-eval'|'sha256-[\w+/=]+'|blob:|data:)$/;
  expect(sources?.filter((source) => !allowed.test(source))).toEqual([]);

  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: 'document.title = "ran"' }));
  });
  expect(await page.title()).not.toBe("ran");
});
