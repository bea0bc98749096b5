// Public games that are tested where they are present, but never committed.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { ROOT } from "./server.ts";

const CORPUS = join(ROOT, "../shared/corpus");

export const hasCorpus = existsSync(CORPUS);

/** The path of a corpus file. Without the corpus, the calling test is skipped and says why. */
export function corpusPath(file: string): string {
  test.skip(!hasCorpus, "../shared/corpus is not present");
  return join(CORPUS, file);
}

/** The games of a corpus file, each from its first tag. */
export function corpusGames(file: string, encoding: BufferEncoding = "utf8"): string[] {
  const text = readFileSync(corpusPath(file), encoding);
  return text.slice(text.indexOf("[")).split(/(?<=\n\s*\n)(?=\[\w+ ")/);
}

/** The second opinion on each game of a corpus file. */
export function corpusExpected(file: string) {
  return readFileSync(corpusPath("expected.tsv"), "utf8")
    .split("\n")
    .map((row) => row.split("\t"))
    .filter(([name]) => name === file)
    .map(([, , plies, , placement, , errors]) => ({ plies: Number(plies), placement, faulty: !!errors }));
}
