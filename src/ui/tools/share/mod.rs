//! Links, pictures, print and embedding.

mod arrival;
mod dialog;
mod links;
mod pictures;

pub use arrival::{open_pasted, shows_link, start};
pub use dialog::Share;
use leptos::{html, prelude::*};
use plyboard::{
    game::{Cursor, Game},
    pgn::{self, Keep},
    picture::{file_name, handout},
};
use web_sys::Event;

use crate::browser::dom;
use crate::ui::{state::App, tools::editor};

/// The open game at its current move, or the position in the editor. Not reactive.
fn with_shown<T>(app: App, read: impl FnOnce(&Game, &Cursor) -> T) -> T {
    if app.editing.get_untracked() {
        let game = editor::game(app);
        read(&game, &Cursor::new(&game))
    } else {
        read(&app.document.read_untracked().game, &app.cursor.read_untracked())
    }
}

/// The open game, or the position in the editor, as PGN.
pub fn shown_pgn(app: App, keep: Keep) -> String {
    with_shown(app, |game, _| pgn::write(game, keep))
}

fn shown_name(app: App, extension: &str) -> String {
    with_shown(app, |game, _| file_name(game, extension))
}

/// What is printed in place of the page. It is filled only while the browser prints, however that was asked for.
#[component]
pub fn Handout(app: App) -> impl IntoView {
    let sheet = NodeRef::<html::Article>::new();
    let fill = move |html: &str| sheet.get_untracked().iter().for_each(|sheet| sheet.set_inner_html(html));
    dom::listen(&window(), "beforeprint", move |_: &Event| {
        let (orientation, figurines) = (app.orientation.get_untracked(), app.settings.get_untracked().figurines());
        fill(&with_shown(app, |game, _| handout::html(game, orientation, figurines)));
    });
    dom::listen(&window(), "afterprint", move |_: &Event| fill(""));
    view! { <article class="handout" node_ref=sheet /> }
}
