//! The page's components. They show the workspace and give it commands; the chess is in the library.
//!
//! Imports run one way: the page uses the features, a feature uses the widgets and the app, and the app knows none.

mod app;
mod board;
mod editor;
mod games;
mod header;
mod inspector;
mod moves;
mod page;
mod paste;
mod recent;
mod settings;
mod share;
mod study;
mod widgets;

use leptos::prelude::*;

/// Replaces the static frame of `index.html` with the live page.
pub fn mount() {
    console_error_panic_hook::set_once();
    let early = paste::early_text();
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
    mount_to_body(move || view! { <page::Page early /> });
}
