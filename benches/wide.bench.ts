// Each feature through its own interface: on a small input, on one ten times larger, and on the small one with the
// processor slowed fourfold. A time runs to the frame after the result, and includes a few milliseconds of driving.

import { copied, share } from "../tests/e2e/support/share.ts";
import {
  button,
  expect,
  figure,
  generatedGame,
  instruments,
  inTurns,
  type Locator,
  median,
  moves,
  open,
  type Page,
  paste,
  pasteBox,
  ROUNDS,
  ratio,
  report,
  square,
  test,
  timed,
  writeClipboard,
} from "./support/index.ts";

type Act = () => Promise<unknown>;

interface Feature {
  input: (scale: number) => string;
  /** Gets ready, with the input pasted, and gives what is to be timed. */
  prepare: (page: Page, text: string) => Promise<Act>;
}

const line = (scale: number) => generatedGame({ plies: 100 * scale });
const tree = (scale: number) => generatedGame({ plies: 60, moves: 300 * scale, comments: 30 * scale });
const list = (scale: number) =>
  Array.from({ length: 3000 * scale }, (_, n) => `[White "Player ${(n * 7919) % 30_011}"]\n\n1. e4 e5 2. Nf3 *\n`).join(
    "\n",
  );

async function centre(locator: Locator): Promise<[number, number]> {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** A click that needs no search of the page. */
async function clickOn(locator: Locator): Promise<Act> {
  const point = await centre(locator);
  return () => locator.page().mouse.click(...point);
}

const keys = (page: Page, key: string) => () => page.keyboard.press(key);

/** `act`, and then the wait for a selector to match. */
const until = (page: Page, act: Act, selector: string) => async () => {
  await act();
  await page.waitForFunction((selector) => document.querySelector(selector), selector);
};

/** Drags a knight to the edge, which makes a new variation in most games. */
async function dragKnight(page: Page): Promise<Act> {
  const [from, to] = [await centre(square(page, "g1")), await centre(square(page, "h3"))];
  return async () => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 5 });
    await page.mouse.up();
  };
}

async function comment(page: Page) {
  for (const key of ["ArrowRight", "c"]) await page.keyboard.press(key);
  await expect(page.getByRole("textbox", { name: "Comment", exact: true })).toBeFocused();
}

const download = (name: string) => async (page: Page) => {
  await share(page);
  const click = await clickOn(button(page, name));
  return () => Promise.all([page.waitForEvent("download", { timeout: 0 }), click()]);
};

const indexed = (page: Page) => page.locator('[aria-label="Games"][aria-busy="false"]').waitFor();

/** `act`, and then the wait for the list of games to show something else. */
async function relisting(page: Page, act: Act): Promise<Act> {
  const rows = await page.locator('[role="grid"][aria-label="Games"]').elementHandle();
  const before = await rows?.textContent();
  return async () => {
    await act();
    await page.waitForFunction(({ rows, before }) => rows?.textContent !== before, { rows, before });
  };
}

const FEATURES: Record<string, Feature> = {
  Paste: {
    input: tree,
    async prepare(page, text) {
      await paste(page, "8/8/4k3/8/8/4K3/8/8 w - - 0 1");
      await writeClipboard(page, text);
      return until(page, keys(page, "ControlOrMeta+V"), "[data-move]");
    },
  },
  "A key in the box": {
    input: line,
    async prepare(page) {
      await pasteBox(page).press("ControlOrMeta+End");
      return keys(page, "Space");
    },
  },
  "Jump to the end": { input: line, prepare: async (page) => keys(page, "End") },
  "Drag a move": { input: tree, prepare: dragKnight },
  "A key in a comment, and its saving": {
    input: tree,
    async prepare(page) {
      await comment(page);
      return keys(page, "x");
    },
  },
  Undo: {
    input: tree,
    async prepare(page) {
      await comment(page);
      await page.keyboard.type("x");
      return clickOn(button(page, "Undo"));
    },
  },
  "Reload with edits": {
    input: tree,
    async prepare(page) {
      await comment(page);
      await page.keyboard.type("x");
      return until(page, () => page.reload(), "[data-move]");
    },
  },
  "Open a link": {
    input: tree,
    async prepare(page) {
      const link = await copied(page, "Copy link");
      await page.goto("about:blank");
      return until(page, () => page.goto(link), "[data-move]");
    },
  },
  "Open the editor": {
    input: tree,
    prepare: async (page) => until(page, await clickOn(button(page, "Edit position")), ".editor"),
  },
  "Open Share": {
    input: tree,
    prepare: async (page) => until(page, await clickOn(button(page, "Share")), "dialog[open]"),
  },
  "Download PGN": { input: tree, prepare: download("Download PGN") },
  "Download PNG": { input: tree, prepare: download("Download PNG") },
  "Download GIF": { input: (scale) => generatedGame({ plies: 30 * scale }), prepare: download("Download GIF") },
  "Print to PDF": { input: tree, prepare: async (page) => () => page.pdf() },
  "Sort games": {
    input: list,
    async prepare(page) {
      await indexed(page);
      return relisting(page, await clickOn(page.getByRole("columnheader", { name: "White" }).first()));
    },
  },
  "Search games": {
    input: list,
    async prepare(page) {
      await indexed(page);
      await page.getByRole("searchbox", { name: "Search games" }).focus();
      return relisting(page, () => page.keyboard.insertText("77"));
    },
  },
};

const CASES = [
  { name: "Small", scale: 1, slowdown: 1 },
  { name: "Ten times", scale: 10, slowdown: 1 },
  { name: "Small, slow processor", scale: 1, slowdown: 4 },
];

test("every feature", async ({ newVisitor }) => {
  const chosen = Object.entries(FEATURES).filter(([name]) => new RegExp(process.env.FEATURE ?? "", "i").test(name));
  const rows = [];
  for (const [name, { input, prepare }] of chosen) {
    const runs = await inTurns(
      CASES.map(({ scale, slowdown }) => {
        const text = input(scale);
        return () =>
          newVisitor(async (page) => {
            await open(page);
            await paste(page, text);
            await moves(page).locator("[data-move]").first().waitFor();
            const act = await prepare(page, text);
            await page.waitForTimeout(600);
            await (await instruments(page)).throttle(slowdown);
            return timed(page, act);
          });
      }),
    );
    const times = runs.map((results) => median(results.map(({ elapsed }) => elapsed)));
    const cells = runs.map((results, index) => {
      const longest = median(results.map(({ longest }) => longest));
      return [CASES[index].name, figure(times[index]) + (longest ? ` (${figure(longest)})` : "")];
    });
    rows.push({ Feature: name, ...Object.fromEntries(cells), Growth: ratio(times[1], times[0]) });
  }
  report(`Milliseconds, medians of ${ROUNDS}; in brackets the longest task, where one took 50 ms or more`, rows);
});
