// What a first visit downloads.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../tests/e2e/support/server.ts";
import { expect, PEER_FILES, report, test } from "./support/index.ts";

const CEILING_KB = 600;
const WORKERS = /^(gif_)?worker/;

function weigh(name: string, paths: string[]) {
  const contents = paths.map((path) => readFileSync(path));
  const total = (pack: (content: Buffer) => Buffer) =>
    contents.reduce((sum, content) => sum + pack(content).length, 0) / 1000;
  return { File: name, KB: total((content) => content), "KB with brotli": total(brotliCompressSync) };
}

test("first visit", () => {
  const files = readdirSync(DIST).map((file) => join(DIST, file));
  const workers = files.filter((path) => WORKERS.test(basename(path)));
  const page = files.filter((path) => !workers.includes(path));
  const isSheet = (path: string) => path.endsWith(".css");
  const all = weigh("The page in all", page);
  report(`A first visit: the ceiling for the page is ${CEILING_KB} KB with brotli`, [
    ...page.filter((path) => !isSheet(path)).map((path) => weigh(basename(path), [path])),
    weigh("Style sheets", page.filter(isSheet)),
    all,
    weigh("The two workers", workers),
    ...Object.entries(PEER_FILES).map(([peer, paths]) => weigh(`The ${peer} viewer`, paths)),
  ]);
  expect(all["KB with brotli"]).toBeLessThanOrEqual(CEILING_KB);
});
