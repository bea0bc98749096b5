//! The page's components. They show state and send intents; the chess is in the library.

mod board;
mod controls;
mod editor;
mod examples;
mod fen_bar;
mod games;
mod header;
mod heading;
mod inspector;
mod keep;
mod keys;
mod moves;
mod now;
mod page;
mod paste_box;
mod problems;
mod settings;
mod share;
mod state;
mod study;
mod widgets;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Replaces the static frame of `index.html` with the live page.
pub fn mount() {
    console_error_panic_hook::set_once();
    let early = paste_box::early_text();
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
    mount_to_body(move || view! { <page::Page early /> });
    request_animation_frame(|| _ = Timeout::new(0, examples::warm_up).forget());
}
