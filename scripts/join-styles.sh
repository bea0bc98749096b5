#!/bin/sh
# Trunk's pre-build hook: joins the viewer's style sheets, as one request is quicker than many.
# A later sheet overrides an earlier.
set -eu
mkdir -p target
for sheet in theme widgets page header paste-box controls panel board moves problems player; do
  cat "style/$sheet.css"
done >target/plyboard.css
