//! Choosing files.

use icondata_lu::LuFileUp;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::open_files;
use crate::{
    browser::files,
    ui::{
        state::App,
        widgets::{Face, button},
    },
};

const ID: &str = "open-file";

/// Opens the browser's file chooser. A dialog is closed first, since nothing behind it can be used.
pub fn choose_files(_: App) {
    if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close();
    }
    if let Some(input) = document().get_element_by_id(ID) {
        input.unchecked_ref::<HtmlElement>().click();
    }
}

/// The input "Open file", always in the header. It takes any file, as phones do not know what a PGN file is.
#[component]
pub fn FileInput(app: App) -> impl IntoView {
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        open_files(app, files::of(input.files()));
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! { <input id=ID class="unseen" type="file" multiple tabindex="-1" aria-label="Open file" on:change=open /> }
}

/// The top of the dialog "Open".
#[component]
pub fn ChooseFiles(app: App) -> impl IntoView {
    view! {
        <div class="choose-files">
            {button("Choose files", Face::Both(LuFileUp), "primary", move || choose_files(app))}
            <p class="hint">"Or drop them anywhere: PGN, FEN or EPD, also in .zip, .gz or .zst, up to 4 GB. Nothing is uploaded."</p>
        </div>
    }
}
