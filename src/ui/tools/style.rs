//! The tools' style sheets, which travel with their code.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::CssStyleSheet;

/// A later sheet overrides an earlier, and all of them the viewer's.
const SHEETS: &str = concat!(
    include_str!("../../../style/tools/dialog.css"),
    include_str!("../../../style/tools/examples.css"),
    include_str!("../../../style/tools/inspector.css"),
    include_str!("../../../style/tools/editor.css"),
    include_str!("../../../style/tools/study.css"),
    include_str!("../../../style/tools/study-tools.css"),
    include_str!("../../../style/tools/games.css"),
    include_str!("../../../style/tools/games-grid.css"),
    include_str!("../../../style/tools/games-layout.css"),
    include_str!("../../../style/tools/keep.css"),
    include_str!("../../../style/tools/share.css"),
    include_str!("../../../style/tools/embed.css"),
    include_str!("../../../style/tools/print.css"),
);

pub fn adopt() {
    let sheet = CssStyleSheet::new().unwrap_throw();
    sheet.replace_sync(SHEETS).unwrap_throw();
    document().set_adopted_style_sheets(&Array::of1(&sheet));
}
