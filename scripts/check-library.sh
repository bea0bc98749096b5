#!/usr/bin/env bash
# Builds and runs a new crate that has the last commit as a git dependency, and checks that no browser crate comes along.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! -e .git ]; then
  echo "skipped: the library is tried as a git dependency only in a git checkout"
  exit
fi

export CARGO_TARGET_DIR=$PWD/target/dependent
repository=$PWD
crate=$(mktemp -d)
trap 'rm -rf "$crate"' EXIT

cargo init --quiet --vcs none --name dependent "$crate"
echo "plyboard = { git = \"file://${repository// /%20}\", rev = \"$(git rev-parse HEAD)\" }" >>"$crate/Cargo.toml"
cd "$crate"
cat >src/main.rs <<'RUST'
use plyboard::pgn;

fn main() {
    let game = pgn::read("1.e4 e5 2.Nf3").game;
    assert!(pgn::write(&game, pgn::Keep::ALL).ends_with("1. e4 e5 2. Nf3 *\n"));
}
RUST

cargo run --quiet
crates=$(cargo tree --quiet --prefix none)
if grep -E '^(leptos|wasm-bindgen|web-sys|js-sys|gloo)' <<<"$crates"; then
  echo "The library brings in these browser crates." >&2
  exit 1
fi
echo "The library builds as a git dependency, with no browser crates."
