//! The board editor: what the rest of the page asks of it, and its keys.

mod controls;
mod gestures;
mod legality;
mod palette;
mod tools;

pub use gestures::gesture;
use icondata_lu::LuArrowLeft;
use leptos::prelude::*;
pub use palette::Palette;
use plyboard::{
    editor::{Draft, Edit, Editor, Hand},
    fen,
    game::Game,
    problem::Problem,
};
use shakmaty::Bitboard;
pub use tools::Tools;

use super::Built;
use crate::ui::{
    keys,
    state::App,
    widgets::{Face, button, when},
};

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The position being built, with its history.
    pub value: RwSignal<Editor>,
    hand: RwSignal<Hand>,
    /// What was typed in the FEN field since the last other edit.
    typed: RwSignal<Option<Typed>>,
    /// What a screen reader hears about the last edit by key.
    spoken: RwSignal<String>,
}

#[derive(Clone)]
struct Typed {
    text: String,
    problems: Vec<Problem>,
    /// Whether the field shows `text` rather than the position's FEN.
    is_shown: bool,
}

impl State {
    /// Something about the position being built. Reactive.
    fn look<T>(self, at: impl FnOnce(&Draft) -> T) -> T {
        at(self.value.read().draft())
    }

    /// Changes the position other than through the FEN field, and drops any gesture.
    fn change(self, change: impl FnOnce(&mut Editor)) {
        self.typed.set(None);
        self.hand.update(|hand| *hand = Hand::new(hand.tool()));
        self.value.update(change);
    }

    fn apply(self, edit: Edit) {
        self.change(|editor| editor.apply(edit));
    }
}

/// Binds the editor's keys.
pub fn start(app: App) {
    let bind = |keys, meaning, step: fn(&mut Editor)| {
        keys::bind(app, keys, meaning, move |_| {
            app.editing.get_untracked().then(|| app.editor().change(step)).is_some()
        });
    };
    bind("Ctrl+z", "Undo in the editor", Editor::undo);
    bind("Ctrl+y Ctrl+Shift+z", "Redo in the editor", Editor::redo);
}

/// Starts editing from the shown position. Coming back to the position that was built keeps its history.
pub fn open(app: App) {
    let game = &app.document.read_untracked().game;
    let setup = app.cursor.read_untracked().setup(game, app.settings.get_untracked().en_passant());
    let is_built = app.editor().value.with_untracked(|editor| editor.can_undo() && *editor.draft().setup() == setup);
    if !is_built {
        app.editor().change(|editor| *editor = Editor::new(Draft::new(setup, game.mode())));
    }
    app.editor().hand.set(Hand::default());
    app.editor().typed.set(None);
    app.pause();
    app.lit.set(Bitboard::EMPTY);
    app.editing.set(true);
}

/// Shows what was built.
pub fn close(app: App) {
    app.view_position(&untrack(|| app.fen()));
}

/// The button back to the game, while a built position is viewed in its place.
pub fn way_back(app: App) -> AnyView {
    let back = move || button("Back to the game", Face::Both(LuArrowLeft), "outlined", move || app.back_to_game());
    when(move || app.aside.read().is_some(), back)
}

/// The position being built. Reactive.
pub fn built(app: App) -> Built {
    let (diagram, fen, mode) = app.editor().look(|draft| (draft.diagram(), draft.fen(), draft.mode()));
    let field = app.editor().typed.get().filter(|typed| typed.is_shown).map_or_else(|| fen.clone(), |typed| typed.text);
    Built { diagram, fen, mode, field }
}

/// It as a game without moves.
pub fn game(app: App) -> Game {
    untrack(|| app.editor().look(Draft::game))
}

/// The FEN field was typed in. The board follows as long as the text can be read.
pub fn type_fen(app: App, text: &str) {
    let mode = untrack(|| app.editor().look(Draft::mode));
    let reading = if mode.is_chess960() { fen::read_as(text, mode) } else { fen::read(text) };
    if !reading.has_error() {
        app.editor().value.write().extend(Edit::Load(reading.setup, reading.mode));
    }
    app.editor().typed.set(Some(Typed { text: text.into(), problems: reading.problems, is_shown: true }));
}

/// The FEN field lost the focus. Text that could not be read stays in it, to be mended.
pub fn leave_field(app: App) {
    app.editor().value.write_untracked().end_step();
    if let Some(typed) = &mut *app.editor().typed.write() {
        typed.is_shown = typed.problems.iter().any(Problem::is_error);
    }
}
