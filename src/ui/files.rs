//! Choosing and dropping files.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::{
    state::App,
    tools::{self, Intent},
};
use crate::browser::files;

const ID: &str = "open-file";

/// Opens the browser's file chooser. A dialog is closed first, since nothing behind it can be used.
pub fn choose() {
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
    if !app.embedded {
        files::on_drop(move |files| tools::send(app, Intent::OpenFiles(files)));
    }
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        tools::send(app, Intent::OpenFiles(files::of(input.files())));
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! { <input id=ID class="unseen" type="file" multiple tabindex="-1" aria-label="Open file" on:change=open /> }
}
