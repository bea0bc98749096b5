# Each target installs what it needs first: see scripts/setup.sh.

PORT ?= 8080
export PLYBOARD_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/plyboard
export PATH := $(PLYBOARD_CACHE)/bin:$(PATH)
# Without a shell named here, some makes would look for commands on the old PATH.
SHELL := bash

CLIPPY := cargo clippy --locked
WASM := --target wasm32-unknown-unknown

.PHONY: run test lint dist bench build-tools test-tools
.NOTPARALLEL:

# Serves the release build, and prints its address once it is ready.
run: build-tools
	trunk serve --release --locked --no-autoreload --port $(PORT)

test: lint dist
	cargo test --locked
	scripts/check-library.sh
	npx playwright test

lint: build-tools test-tools
	cargo fmt --check
	$(CLIPPY) --all-targets -- -D warnings
	$(CLIPPY) $(WASM) -- -D warnings
	$(CLIPPY) $(WASM) --no-default-features -- -D warnings
	npx biome ci
	npx tsc

# Leaves the release build in dist/, and packs it with its licence and notices.
dist: build-tools
	trunk build --release --locked
	node scripts/pack.js

# `make bench ONLY="peers size"` runs just those files of benches/.
bench: test-tools dist
	npx playwright test --config benches $(ONLY)

build-tools:
	@scripts/setup.sh wasm_target trunk_tool wasm_bindgen_tool

test-tools:
	@scripts/setup.sh rust_linters npm_packages browsers
