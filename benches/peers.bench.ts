// Showing a game and stepping through it, beside the peers. Every viewer gets the same paste and the same keys.

import type { Page } from "@playwright/test";
import {
  expect,
  figure,
  GAMES,
  instruments,
  inTurns,
  KINDS,
  median,
  paste,
  ROUNDS,
  ratio,
  ready,
  report,
  servePeers,
  test,
} from "./support/index.ts";

interface Viewer {
  name: string;
  /** Its page among the peers', or none for ours. */
  page?: string;
  /** Selectors: a piece on the board, a move in the list, the current move, and what takes the keys. */
  piece: string;
  move: string;
  current: string;
  keys: string;
}

const VIEWERS: Viewer[] = [
  {
    name: "Plyboard",
    piece: '[role="gridcell"][aria-label$="king"]',
    move: '[aria-label="Moves"] [data-move]',
    current: '[aria-label="Moves"] [aria-current]',
    keys: "body",
  },
  {
    name: "Lichess",
    page: "lichess.html",
    piece: "piece",
    move: ".lpv__moves .move",
    current: ".current",
    keys: ".lpv",
  },
  { name: "mliebelt", page: "mliebelt.html", piece: "piece", move: "san", current: "san.yellow", keys: "#viewer" },
];

const MOST_STEPS = 150;
const EMPTY_FRAMES = 60;
/** A slow viewer makes fewer steps, and one that shows nothing in this time has failed. */
const STEPPING_MS = 4000;
const SHOWING_MS = 60_000;

/** From the paste event to just after the first painted frame that has the board and the moves. */
async function show(page: Page, viewer: Viewer, text: string): Promise<number> {
  const clock = await page.evaluateHandle(
    ({ piece, move, limit }) => ({
      shown: new Promise<number>((resolve) => {
        const pasted = () => {
          const start = performance.now();
          const painted = () => resolve(performance.now() - start);
          const frame = () => {
            const there = document.querySelector(piece) && document.querySelector(move);
            if (there) scheduler.postTask(painted, { priority: "user-blocking" });
            else if (performance.now() - start > limit) resolve(Number.NaN);
            else requestAnimationFrame(frame);
          };
          requestAnimationFrame(frame);
        };
        addEventListener("error", () => resolve(Number.NaN));
        addEventListener("bench-paste", pasted);
      }),
    }),
    { ...viewer, limit: SHOWING_MS },
  );
  await expect(page.locator(viewer.move), "no move is there before the paste").toHaveCount(0);
  await page.waitForTimeout(300);
  await paste(page, text);
  return clock.evaluate(({ shown }) => shown);
}

/** Runs frames, pressing the right arrow in each if `keys` says where, and gives how many it ran. */
const runFrames = (page: Page, count: number, keys?: string) =>
  page.evaluate(
    async ({ count, keys, limit }) => {
      const target = keys ? document.querySelector(keys) : null;
      const key = { key: "ArrowRight", code: "ArrowRight", keyCode: 39, which: 39, bubbles: true, cancelable: true };
      const end = performance.now() + limit;
      let frames = 0;
      for (; frames < count && performance.now() < end; frames++) {
        await new Promise(requestAnimationFrame);
        for (const type of ["keydown", "keyup"]) target?.dispatchEvent(new KeyboardEvent(type, key));
      }
      await new Promise(requestAnimationFrame);
      return frames;
    },
    { count, keys, limit: STEPPING_MS },
  );

/** The main-thread time that a move adds to an empty frame, at one move a frame. */
async function step(page: Page, viewer: Viewer, line: string[]): Promise<number[]> {
  const { busy } = await instruments(page);
  await page.waitForTimeout(700);
  const empty = await busy(() => runFrames(page, EMPTY_FRAMES));
  let steps = 0;
  const stepping = await busy(async () => {
    steps = await runFrames(page, Math.min(line.length, MOST_STEPS), viewer.keys);
    return steps;
  });
  // Piece letters may be drawn as figurines, so the move is known by its square.
  const reached = line[steps - 1].match(/[a-h][1-8]|O-O/g)?.at(-1) ?? "";
  await expect(page.locator(viewer.current), `${viewer.name} made every step`).toContainText(reached, {
    timeout: 1000,
  });
  return stepping.map((time, kind) => time - empty[kind]);
}

/** chessops has no board: this is only its reading and replaying of every move, which a viewer would add to. */
const readWithChessops = (page: Page, text: string) =>
  page.evaluate((text) => {
    const start = performance.now();
    const [game] = chessops.pgn.parsePgn(text);
    chessops.pgn.walk(game.moves, chessops.pgn.startingPosition(game.headers).unwrap(), (position, node) => {
      const move = chessops.san.parseSan(position, node.san);
      if (move) position.play(move);
      return !!move;
    });
    return performance.now() - start;
  }, text);

/** What any viewer pays for a step: this page with its key taken away, so that only the list's highlight moves. */
async function highlightOnly(page: Page, text: string) {
  await paste(page, text);
  await page.waitForTimeout(700);
  const line = await page.locator(VIEWERS[0].move).evaluateAll((moves) => {
    let steps = 0;
    const highlight = (event: Event) => {
      event.stopPropagation();
      moves[steps - 1]?.removeAttribute("aria-current");
      moves[steps++].setAttribute("aria-current", "true");
      if (steps % 16 === 0) moves[steps - 1].scrollIntoView();
    };
    addEventListener("keydown", highlight, true);
    return moves.map((move) => move.textContent);
  });
  return step(page, VIEWERS[0], line);
}

const { longest, ...COMPARED } = GAMES;

for (const [kind, load] of Object.entries(COMPARED)) {
  test(`show and step: ${kind}`, async ({ newVisitor, site }) => {
    const game = load();
    const peers = await servePeers();

    const visit = (url: string, act: (page: Page) => Promise<number[]>) =>
      newVisitor(async (page) => {
        // Added before any of the page's own listeners, so that the clock starts first.
        await page.addInitScript(() => addEventListener("paste", () => dispatchEvent(new Event("bench-paste")), true));
        await page.goto(url);
        await ready(page);
        return act(page);
      });

    const runs = await inTurns([
      ...VIEWERS.map(
        (viewer) => () =>
          visit(viewer.page ? peers.url + viewer.page : site.url, async (page) => {
            const shown = await show(page, viewer, game.text);
            return [
              shown,
              ...(Number.isNaN(shown) ? Object.keys(KINDS).map(() => shown) : await step(page, viewer, game.line)),
            ];
          }),
      ),
      () => visit(`${peers.url}chessops.html`, async (page) => [await readWithChessops(page, game.text)]),
      () => visit(site.url, async (page) => [0, ...(await highlightOnly(page, game.text))]),
    ]);
    await peers.close();

    const rows = ["Show", ...Object.keys(KINDS)].map((measure, index) => {
      const medians = VIEWERS.map((_, viewer) => median(runs[viewer].map((run) => run[index])));
      const [ours, ...theirs] = medians;
      return {
        ms: measure,
        ...Object.fromEntries(VIEWERS.map(({ name }, viewer) => [name, medians[viewer]])),
        "Against the faster peer": index < 2 ? ratio(Math.min(...theirs.filter(Number.isFinite)), ours) : "-",
        "chessops, reading only": index === 0 ? figure(median(runs[VIEWERS.length].flat())) : "-",
        "Highlight only": index === 0 ? "-" : figure(median(runs[VIEWERS.length + 1].map((run) => run[index]))),
      };
    });
    report(`${game.name}: medians of ${ROUNDS}`, rows);
  });
}

test("a step late in the longest game, and in a short one", async ({ newVisitor, site }) => {
  const games = [GAMES.short(), longest()];
  const count = games[0].line.length;
  const lastSteps =
    ({ text, line }: (typeof games)[0]) =>
    () =>
      newVisitor(async (page) => {
        await page.goto(site.url);
        await ready(page);
        await paste(page, text);
        for (const key of ["End", ...Array(count).fill("ArrowLeft")]) await page.keyboard.press(key);
        return (await step(page, VIEWERS[0], line.slice(-count)))[0];
      });
  const runs = await inTurns(games.map(lastSteps));
  report(
    `The last ${count} steps: medians of ${ROUNDS}`,
    games.map(({ name }, index) => ({ Game: name, ms: median(runs[index]) })),
  );
});
