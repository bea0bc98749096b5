//! Choosing and dropping files.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::{browser::files, ui::app::App};

/// The input "Open file", always in the header. It takes any file, as phones do not know what a PGN file is.
#[component]
pub fn FileInput() -> impl IntoView {
    let app = App::get();
    if !app.is_embedded {
        files::on_drop(move |files| app.open_files(files));
    }
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        app.open_files(files::of(input.files()));
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! { <input id=files::INPUT class="unseen" type="file" multiple tabindex="-1" aria-label="Open file" on:change=open /> }
}
