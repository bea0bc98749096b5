// Packs dist/ into an archive, with the licence and the notices of everything that is compiled into it.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

const TARGET = "wasm32-unknown-unknown";
const RULE = `\n\n${"=".repeat(79)}\n\n`;

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** Plyboard, and then the crates that it links. @returns {Crate[]} */
function linkedCrates() {
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));
  const tree = cargo(`tree --edges normal,no-proc-macro --prefix none --target ${TARGET}`);
  const [own, ...others] = new Set(tree.match(/^\S+ v\S+/gm));
  return [own, ...others.sort()].map((line) =>
    packages.find((/** @type {Crate} */ { name, version }) => line === `${name} v${version}`),
  );
}

/** @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
}

/** A list of the crates, and then each licence text once, under the crates that ship it. @param {Crate[]} crates */
function crateNotices(crates) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const crate of crates) {
    for (const text of licenceTexts(crate)) users.set(text, [...(users.get(text) ?? []), crate.name]);
  }
  const list = crates.map(({ name, version, license, authors }) =>
    `${name} ${version} (${license}) ${authors.join(", ")}`.trim(),
  );
  const texts = [...users].map(([text, names]) => `For ${names.join(", ")}:\n\n${text}`);
  return [`Rust crates, whose sources are on crates.io:\n\n${list.join("\n")}`, ...texts];
}

const [own, ...crates] = linkedCrates();
const name = `${own.name}-${own.version}`;
const folder = join("target", name);
const notices = [readFileSync("assets/notices.txt", "utf8").trim(), ...crateNotices(crates)];

rmSync(folder, { recursive: true, force: true });
cpSync("dist", folder, { recursive: true });
cpSync("LICENSE", join(folder, "LICENSE"));
writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), `${notices.join(RULE)}\n`);
execFileSync("tar", ["-czf", `${name}.tar.gz`, "-C", "target", name]);
console.log(`The release is in dist/, and packed in ${name}.tar.gz`);
