//! The board editor.

use leptos::prelude::*;
use plyboard::{diagram::Diagram, game::Game};
use shakmaty::{Board, Color};

use super::{board::Gesture, state::App};

#[derive(Clone, Copy, Default)]
pub struct State {}

/// Starts editing from the shown position.
pub fn open(app: App) {
    app.editing.set(true);
}

/// Shows what was built.
pub fn close(app: App) {
    app.view_position(&untrack(|| fen(app)));
}

/// Takes a gesture on the editor's board, or leaves it.
pub fn gesture(_app: App, _gesture: Gesture) -> bool {
    false
}

/// The position being built. Reactive.
pub fn diagram(_app: App) -> Diagram {
    Diagram::new(Board::new(), Color::White)
}

/// Its FEN. Reactive.
pub fn fen(_app: App) -> String {
    String::new()
}

/// It as a game without moves.
pub fn game(_app: App) -> Game {
    Game::default()
}

/// What the FEN field holds: the FEN, or what is being typed there. Reactive.
pub fn field_text(app: App) -> String {
    fen(app)
}

/// The FEN field was typed in.
pub fn type_fen(_app: App, _text: &str) {}

/// The FEN field lost the focus.
pub fn leave_field(_app: App) {}

/// The pieces above or below the board.
#[component]
pub fn Palette(app: App, top: bool) -> impl IntoView {
    let _ = (app, top);
}

/// The side panel.
#[component]
pub fn Tools(app: App) -> impl IntoView {
    let _ = app;
}
