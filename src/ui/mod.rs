//! The page's components. They show state and send intents; the chess is in the library.

mod board;
mod controls;
mod fen_bar;
mod files;
mod header;
mod heading;
mod keys;
mod moves;
mod now;
mod page;
mod parts;
mod paste_box;
mod player;
mod problems;
mod state;
mod tools;
mod widgets;

use leptos::prelude::*;

/// Replaces the static frame of `assets/index.html` with the live page.
pub fn mount() {
    let early = paste_box::early_text();
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
    mount_to_body(move || view! { <page::Page early /> });
}
