// What a first visit downloads before it can show a pasted game.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../tests/e2e/support/server.ts";
import { expect, moves, open, PEER_FILES, paste, report, test } from "./support/index.ts";

const BUDGET_KB = 250;
const LATE = /worker|opening/;

function weigh(name: string, paths: string[]) {
  const contents = paths.map((path) => readFileSync(path));
  const total = (pack: (content: Buffer) => Buffer) =>
    contents.reduce((sum, content) => sum + pack(content).length, 0) / 1000;
  return { File: name, KB: total((content) => content), "KB with brotli": total(brotliCompressSync) };
}

test("first load", async ({ page, site }) => {
  const asked = new Set<string>();
  page.on("request", (request) => {
    if (request.url().startsWith(site.url)) asked.add(request.url().slice(site.url.length) || "index.html");
  });
  await open(page);
  await paste(page, "1. e4 e5 2. Nf3");
  await expect(moves(page)).toContainText("f3");

  const rows = [...asked].filter((file) => !LATE.test(file)).map((file) => weigh(file, [`${DIST}/${file}`]));
  const sum = (column: "KB" | "KB with brotli") => rows.reduce((total, row) => total + row[column], 0);
  report(`First load: the budget is ${BUDGET_KB} KB with brotli`, [
    ...rows,
    { File: "Plyboard in all", KB: sum("KB"), "KB with brotli": sum("KB with brotli") },
    ...Object.entries(PEER_FILES).map(([peer, paths]) => weigh(`The ${peer} viewer`, paths)),
  ]);
  expect(sum("KB with brotli")).toBeLessThanOrEqual(BUDGET_KB);
});
