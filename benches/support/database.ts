// Large files of games, made when they are needed.

import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { corpusGames, hasCorpus } from "../../tests/e2e/support/corpus.ts";
import { ROOT } from "../../tests/e2e/support/server.ts";
import { generatedGame } from "./games.ts";

export const DATABASES = `${ROOT}target/databases`;

export interface Database {
  path: string;
  megabytes: number;
  games: number;
  firstGame: string;
}

const seedGames = () =>
  hasCorpus
    ? ["twic1389", "lichess_db_1000k"].flatMap((name) => corpusGames(`bulk/${name}.pgn`))
    : Array.from({ length: 300 }, (_, seed) => generatedGame({ plies: 130, seed: seed + 1 }));

/** Writes a file of about that size. Each time round the seed games, their players and events get new names. */
export function writeDatabase(megabytes: number): Database {
  mkdirSync(DATABASES, { recursive: true });
  const seeds = seedGames().map((game) => `${game.trimEnd()}\n\n`);
  const path = `${DATABASES}/${megabytes}.pgn`;
  const file = openSync(path, "w");
  let [bytes, games] = [0, 0];
  const next = () => {
    const suffix = Math.floor(games / seeds.length).toString(36);
    return seeds[games++ % seeds.length].replace(/^\[(White|Black|Event) "[^"]*/gm, `$& ${suffix}`);
  };
  const firstGame = next();
  bytes += writeSync(file, firstGame);
  while (bytes < megabytes * 1e6) bytes += writeSync(file, Array.from({ length: 500 }, next).join(""));
  closeSync(file);
  return { path, megabytes: bytes / 1e6, games, firstGame };
}
