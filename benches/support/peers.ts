// The peers, each on a bare page of its own that shows whatever is pasted.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { ROOT, type Site, serve } from "../../tests/e2e/support/server.ts";

const FOLDER = `${ROOT}target/peers`;

/** The files that a visitor downloads for each peer, as its makers publish them. */
export const PEER_FILES = {
  lichess: ["min.js", "css"].map((end) => `${ROOT}node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer.${end}`),
  mliebelt: [`${ROOT}node_modules/@mliebelt/pgn-viewer/lib/dist.js`],
};

const page = (head: string, script = "") => `<!doctype html>
<meta charset="utf-8"><link rel="icon" href="data:,">${head}
<main style="width: 1000px"><div id="viewer"></div></main>
<script type="module">${script}</script>`;

const onPaste = (show: string) =>
  `addEventListener("paste", (event) => { const pgn = event.clipboardData.getData("text/plain"); ${show}; });`;

const PAGES = {
  "lichess.html": page(
    '<link rel="stylesheet" href="lichess-pgn-viewer.css">',
    `import view from "./lichess-pgn-viewer.min.js"; ${onPaste('view(document.getElementById("viewer"), { pgn })')}`,
  ),
  "mliebelt.html": page(
    '<script src="dist.js"></script>',
    onPaste('PGNV.pgnView("viewer", { pgn, layout: "left", boardSize: "600px", width: "1000px" })'),
  ),
  "chessops.html": page('<script src="chessops.js"></script>'),
};

declare global {
  /** On `chessops.html` only. */
  const chessops: typeof import("chessops");
}

/** Serves `lichess.html`, `mliebelt.html`, and `chessops.html`, which has the library as the global `chessops`. */
export function servePeers(): Promise<Site> {
  mkdirSync(FOLDER, { recursive: true });
  for (const file of Object.values(PEER_FILES).flat()) cpSync(file, `${FOLDER}/${file.split("/").at(-1)}`);
  for (const [name, html] of Object.entries(PAGES)) writeFileSync(`${FOLDER}/${name}`, html);
  buildSync({
    stdin: { contents: 'export * from "chessops"', resolveDir: ROOT },
    bundle: true,
    minify: true,
    globalName: "chessops",
    outfile: `${FOLDER}/chessops.js`,
  });
  return serve(FOLDER);
}
