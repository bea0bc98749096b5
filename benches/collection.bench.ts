// Large files: against chessops on the same bytes, and as they grow. `GIGABYTE=0` leaves out the 1 GB file.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import type { Browser, ElementHandle, Page } from "@playwright/test";
import { fileInput, grid } from "../tests/e2e/support/games.ts";
import { DATABASES, type Database, writeDatabase } from "./support/database.ts";
import {
  button,
  expect,
  inTurns,
  median,
  open,
  paste,
  ratio,
  report,
  servePeers,
  test,
  timed,
} from "./support/index.ts";

const SIZES = process.env.GIGABYTE === "0" ? [100] : [100, 1000];

test.afterAll(() => rmSync(DATABASES, { recursive: true, force: true }));

/** The milliseconds from the event `start`, which `act` brings about, until something matches each of `ends` in turn. */
async function between(page: Page, start: string, ends: string[], act: () => Promise<unknown>) {
  const watch = await page.evaluateHandle(
    ([start, ends]) => ({
      elapsed: new Promise<number>((done) => {
        let began = Number.NaN;
        addEventListener(start, () => (began = performance.now()), { capture: true, once: true });
        new MutationObserver((_, observer) => {
          if (document.querySelector(ends[0])) ends.shift();
          if (ends.length) return;
          observer.disconnect();
          done(performance.now() - began);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
    }),
    [start, ends] as [string, string[]],
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

const WORK = ["true", "false"].map((busy) => `[aria-label=Games][aria-busy=${busy}]`);
const MOVES = ['[data-panel="game"]'];

/** Runs `use` on a page that has nothing stored. */
async function fresh<T>(browser: Browser, baseURL: string | undefined, use: (page: Page) => Promise<T>) {
  const context = await browser.newContext({ baseURL, permissions: ["clipboard-write"] });
  const page = await context.newPage();
  await open(page);
  return use(page).finally(() => context.close());
}

async function index(page: Page, { path, games }: Database) {
  const elapsed = await between(page, "change", WORK, () => fileInput(page).setInputFiles(path));
  await expect(grid(page)).toHaveAttribute("aria-rowcount", `${games + 1}`);
  return elapsed;
}

async function work(page: Page, name: string) {
  const target = (await button(page, name).elementHandle()) as ElementHandle;
  return between(page, "click", WORK, () => target.click());
}

/** chessops reads the file as a stream and, if asked, plays each main line. */
async function chessopsTime(page: Page, url: string, { path, games }: Database, plays: boolean) {
  await page.goto(`${url}chessops.html`);
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("input"), { type: "file" })));
  await page.locator("input").setInputFiles(path);
  const { elapsed, count } = await page.locator("input").evaluate(async (input: HTMLInputElement, plays) => {
    const start = performance.now();
    let count = 0;
    const parser = new chessops.pgn.PgnParser((game) => {
      count++;
      if (!plays) return;
      const position = chessops.pgn.startingPosition(game.headers).unwrap();
      for (const { san } of game.moves.mainline()) {
        const move = chessops.san.parseSan(position, san);
        if (!move) break;
        position.play(move);
      }
    });
    const reader = (input.files as FileList)[0].stream().pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read())
      parser.parse(read.value, { stream: true });
    parser.parse("");
    return { elapsed: performance.now() - start, count };
  }, plays);
  expect(count).toBe(games);
  return elapsed;
}

test("listing and playing, against chessops", async ({ browser, baseURL, page }) => {
  const [database, peers] = [writeDatabase(100), await servePeers()];
  const ours = () =>
    fresh(browser, baseURL, async (page) => {
      const listing = await index(page, database);
      await page.keyboard.press("End");
      const search = await work(page, "Find position");
      await button(page, "Stop looking for the position").click();
      return [listing, await work(page, "Check all"), search];
    });
  const theirs = async () => {
    const listing = await chessopsTime(page, peers.url, database, false);
    const playing = await chessopsTime(page, peers.url, database, true);
    return [listing, playing, playing];
  };
  const results = await inTurns([ours, theirs]);
  await peers.close();
  const rows = ["Listing games", "Checking every move", "Finding the first game's last position"].map((job, at) => {
    const [plyboard, peer] = results.map((runs) => median(runs.map((run) => run[at])));
    const speed = (elapsed: number) => (database.megabytes / elapsed) * 1000;
    return { Job: job, "Plyboard, MB/s": speed(plyboard), "chessops, MB/s": speed(peer), Lead: ratio(peer, plyboard) };
  });
  report(`A file of 100 MB, ${database.games.toLocaleString("en")} games`, rows);
});

/** The most megabytes that any one renderer, with its workers, has resident during `act`. */
async function peakMemory(browser: Browser, act: () => Promise<unknown>) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  let peak = 0;
  const sample = () => {
    const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/);
    peak = Math.max(peak, ...kilobytes.map(Number));
  };
  const timer = setInterval(sample, 250);
  await act().finally(() => clearInterval(timer));
  sample();
  return peak / 1000;
}

/** Scrolls from end to end, sorts and types a search. Gives the milliseconds until the sorted and the found rows came. */
async function browse(page: Page) {
  for (let step = 1; step <= 40; step++) {
    await page.evaluate((part) => {
      const list = document.querySelector("[aria-label=Games]") as Element;
      list.scrollTop = list.scrollHeight * part;
      return new Promise(requestAnimationFrame);
    }, step / 40);
  }
  const top = (game: string) => `[aria-rowindex="2"]${game}`;
  const sort = await between(page, "click", [top(':not([data-game="0"])')], () => page.click('[aria-label="White"]'));
  const all = await page.getAttribute("[aria-label=Games]", "aria-rowcount");
  const fewer = `[aria-label=Games]:not([aria-rowcount="${all}"])`;
  const search = await between(page, "input", [fewer], () => page.fill("[type=search]", "er 1"));
  await page.type("[type=search]", " a");
  return { sort, search };
}

test("time, memory and smoothness as files grow", async ({ browser, baseURL }) => {
  const rows = [];
  for (const database of SIZES.map(writeDatabase)) {
    const run = () =>
      fresh(browser, baseURL, async (page) => {
        const figures = {
          listing: 0,
          sort: 0,
          search: 0,
          longest: 0,
          empty: await peakMemory(browser, async () => {}),
        };
        const use = async () => {
          figures.listing = await index(page, database);
          Object.assign(figures, await browse(page));
        };
        const memory = await peakMemory(browser, async () => (figures.longest = (await timed(page, use)).longest));
        return { ...figures, memory };
      });
    const [runs] = await inTurns([run]);
    const typical = (name: keyof (typeof runs)[0]) => median(runs.map((figures) => figures[name]));
    rows.push({
      MB: database.megabytes,
      Games: database.games,
      "Listed, ms": typical("listing"),
      "Sorted, ms": typical("sort"),
      "Searched, ms": typical("search"),
      "Longest task, ms": typical("longest") || "under 50",
      "Peak memory over an empty page, MB": typical("memory") - typical("empty"),
      "Empty page, MB": typical("empty"),
    });
  }
  report("Large files", rows);
});

test("the first game of a file", async ({ browser, baseURL }) => {
  const databases = SIZES.map(writeDatabase);
  const workerStart = () =>
    new Promise<number>((done) => {
      const start = performance.now();
      new Worker("./worker_loader.js", { type: "module" }).onmessage = () => done(performance.now() - start);
    });
  const contenders = [
    (page: Page) => between(page, "paste", MOVES, () => paste(page, databases[0].firstGame)),
    (page: Page) => page.evaluate(workerStart),
    ...databases.map(
      ({ path }) =>
        (page: Page) =>
          between(page, "change", MOVES, () => fileInput(page).setInputFiles(path)),
    ),
  ];
  const [pasted, started, ...opened] = (await inTurns(contenders.map((run) => () => fresh(browser, baseURL, run)))).map(
    median,
  );
  const row = (elapsed: number, at: number) => ({
    MB: SIZES[at],
    "First game, ms": elapsed,
    "Pasted alone": pasted,
    "Worker's start": started,
    Goal: 2 * pasted + started,
  });
  report("The first game of a file", opened.map(row));
});
