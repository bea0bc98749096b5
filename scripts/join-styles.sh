#!/bin/sh
# Trunk's pre-build hook: joins the style sheets, as one request is quicker than twenty. A later sheet overrides an earlier.
set -eu
mkdir -p target
for sheet in theme widgets page header paste-box controls panel board moves \
  problems inspector editor study study-tools games games-grid games-layout keep share embed print; do
  cat "style/$sheet.css"
done >target/plyboard.css
