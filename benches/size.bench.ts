// What a first visit downloads before it can show a pasted game or position, and what follows.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../tests/e2e/support/server.ts";
import { expect, moves, PEER_FILES, paste, ready, report, square, test } from "./support/index.ts";

const BUDGET_KB = 250;
const LATE = /worker|opening/;

function weigh(name: string, paths: string[]) {
  const contents = paths.map((path) => readFileSync(path));
  const total = (pack: (content: Buffer) => Buffer) =>
    contents.reduce((sum, content) => sum + pack(content).length, 0) / 1000;
  return { File: name, KB: total((content) => content), "KB with brotli": total(brotliCompressSync) };
}

test("first load", async ({ page }) => {
  // The late files never arrive, which shows that these pastes need none of them.
  await page.route(LATE, () => {});
  await page.goto("./");
  await ready(page);
  await paste(page, "8/8/4k3/8/8/4K3/8/8 w - - 0 1");
  await expect(square(page, "e6")).toHaveAccessibleName(/king/);
  await paste(page, "1. e4 e5 2. Nf3");
  await expect(moves(page)).toContainText("f3");

  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" })
    .map((file) => join(DIST, file))
    .filter((path) => statSync(path).isFile());
  const [first, late] = [false, true].map((isLate) => files.filter((path) => LATE.test(basename(path)) === isLate));
  const each = (paths: string[]) => paths.map((path) => weigh(basename(path), [path]));
  const all = weigh("Plyboard in all", first);
  report(`First load: the budget is ${BUDGET_KB} KB with brotli`, [
    ...each(first),
    all,
    ...Object.entries(PEER_FILES).map(([peer, paths]) => weigh(`The ${peer} viewer`, paths)),
  ]);
  report("Loaded later", each(late));
  expect(all["KB with brotli"]).toBeLessThanOrEqual(BUDGET_KB);
});
