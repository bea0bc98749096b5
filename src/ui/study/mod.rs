//! Studying a game: the players, graphs, moving pieces, annotating and guessing.

use leptos::prelude::*;
use plyboard::{diagram::Diagram, words};

use super::{board::Gesture, state::App, widgets::text};

#[derive(Clone, Copy, Default)]
pub struct State {}

/// Takes a gesture on the viewer's board, or leaves it.
pub fn gesture(_app: App, _gesture: Gesture) -> bool {
    false
}

/// Adds the selected piece, its targets and the arrow being drawn. Reactive.
pub fn mark(_app: App, _diagram: &mut Diagram) {}

/// The bar above or below the board.
#[component]
pub fn Player(app: App, top: bool) -> impl IntoView {
    let side = move || app.orientation.get() ^ top;
    let name = move || {
        let side = words::side(side());
        app.document.read().game.tags.known(side).unwrap_or(side).to_owned()
    };
    let moves = move || app.diagram().turn == side();
    view! {
        <div class="player" class:moves-next=moves>
            <i class:black=move || side().is_black() />
            <b>{text(name)}</b>
            <span class="turn">{text(move || format!("{} to move", words::side(side())))}</span>
        </div>
    }
}

/// What lies on or beside the board: the evaluation bar and the choice of promotion.
#[component]
pub fn OverBoard(app: App) -> impl IntoView {
    let _ = app;
}

/// The last line of the heading.
#[component]
pub fn Opening(app: App) -> impl IntoView {
    let _ = app;
}

/// The content of the dialog "Tags".
#[component]
pub fn Tags(app: App) -> impl IntoView {
    let _ = app;
}

/// What stands under the move list.
#[component]
pub fn Graphs(app: App) -> impl IntoView {
    let _ = app;
}

/// The foot of the side panel, for a game, a position or the empty page.
#[component]
pub fn Tools(app: App) -> impl IntoView {
    let _ = app;
}
