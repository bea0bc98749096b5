#!/usr/bin/env bash
# Runs the steps named as arguments. Each installs one thing, and only if it is missing.
# The Makefile calls this, with the cache's bin/ already on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

TRUNK_VERSION=0.21.14

say() { echo "setup: $*" >&2; }
fail() { say "$*" && exit 1; }
has() { for name; do command -v "$name" >/dev/null && return; done; false; }

# cargo_tool COMMAND CRATE VERSION
cargo_tool() {
  [ "$("$1" --version 2>/dev/null)" != "$1 $3" ] || return 0
  say "building $2 $3 into $PLYBOARD_CACHE (once; it takes a few minutes)"
  # A debug build of these tools is ready in a quarter of the time, and runs nearly as fast.
  cargo install "$2" --version "$3" --locked --debug --force --root "$PLYBOARD_CACHE"
}

system_package() {
  has apt-get || fail "the tests need $1: install it and put it on PATH"
  say "installing $1 with apt-get"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$1"
}

wasm_target() {
  [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || return 0
  has rustup || fail "Rust's wasm32-unknown-unknown target is missing, and there is no rustup to add it"
  say "adding Rust's wasm32-unknown-unknown target"
  rustup target add wasm32-unknown-unknown
}

trunk_tool() { cargo_tool trunk trunk "$TRUNK_VERSION"; }

# The tool must be of exactly the same version as the crate.
wasm_bindgen_tool() {
  cargo_tool wasm-bindgen wasm-bindgen-cli "$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | cut -s -d'"' -f2 | tail -1)"
}

rust_linters() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  say "adding clippy and rustfmt"
  rustup component add clippy rustfmt
}

npm_packages() {
  [ ! node_modules/.package-lock.json -nt package-lock.json ] || return 0
  say "installing the npm packages that the tests use"
  npm ci
}

browsers() {
  [ -n "${CHROMIUM:-}" ] || has chromium chromium-browser google-chrome || system_package chromium
  [ -n "${FIREFOX:-}" ] || has firefox firefox-esr || system_package firefox-esr
}

for step; do "$step"; done
