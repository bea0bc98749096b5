//! Links, pictures, print and embedding.

mod address;
mod dialog;
mod links;
mod pictures;

pub use address::{follow_history, open_address};
pub use dialog::Share;
use leptos::{html, prelude::*};
use plyboard::picture::{file_name, handout};
use web_sys::Event;

use super::app::App;
use crate::browser::dom;

fn shown_name(app: App, extension: &str) -> String {
    app.with_game(|game, _| file_name(game, extension))
}

fn has_moves(app: App) -> bool {
    app.with_game(|game, _| game.main_line().next().is_some())
}

/// What is printed in place of the page. It is filled only while the browser prints, however that was asked for.
#[component]
pub fn Handout() -> impl IntoView {
    let (app, sheet) = (App::get(), NodeRef::<html::Article>::new());
    let fill = move |html: &str| {
        if let Some(sheet) = sheet.get_untracked() {
            sheet.set_inner_html(html);
        }
    };
    dom::listen(&window(), "beforeprint", move |_: &Event| {
        let (orientation, figurines) = (app.orientation.get_untracked(), app.settings.get_untracked().figurines());
        fill(&app.with_game(|game, _| handout::html(game, orientation, figurines)));
    });
    dom::listen(&window(), "afterprint", move |_: &Event| fill(""));
    view! { <article class="handout" node_ref=sheet /> }
}
