// Trunk's pre-build hook: builds the page's wasm and splits the tools off, which Trunk cannot do.
// It leaves the files in target/app/, in a folder named after their content, and their tags in target/app.html.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const WORK = "target/split";

/** @param {string} command @param {string[]} paths */
function run(command, ...paths) {
  const [program, ...flags] = command.split(" ");
  return execFileSync(program, [...flags, ...paths], { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

const profile = process.env.TRUNK_PROFILE === "release" ? "release" : "dev";
// The splitter follows the relocations to see what each function needs.
const report = run(
  `cargo rustc --locked --bin plyboard --target ${TARGET} --profile ${profile} --message-format json-render-diagnostics -- -Clink-arg=--emit-relocs`,
);
const artifacts = report
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const { executable } = artifacts.find((artifact) => artifact.executable);

for (const folder of [WORK, "target/app"]) rmSync(folder, { recursive: true, force: true });
run("wasm-split-cli --out-name plyboard", executable, WORK);
run(`wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir ${WORK} ${WORK}/plyboard.wasm`);
rmSync(`${WORK}/plyboard.wasm`);

// Streaming fails on a server that does not know the type of wasm, and the splitter's loader has no other way.
const loader = readFileSync(`${WORK}/__wasm_split.js`, "utf8");
writeFileSync(
  `${WORK}/__wasm_split.js`,
  loader.replace("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"),
);

const folder = `app/${createHash("sha256").update(readFileSync(executable)).digest("hex").slice(0, 16)}`;
mkdirSync("target/app");
renameSync(WORK, `target/${folder}`);
writeFileSync(
  "target/app.html",
  `<link rel="preload" href="${folder}/plyboard_bg.wasm" as="fetch" type="application/wasm" crossorigin>
<link rel="modulepreload" href="${folder}/plyboard.js">
<link rel="modulepreload" href="${folder}/__wasm_split.js">
<script type="module">import start from "./${folder}/plyboard.js"; await start();</script>`,
);
