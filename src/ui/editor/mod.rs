//! The board editor, and the FEN field, which is typed in while that is open.

mod controls;
mod fen_bar;
mod gestures;
mod legality;
mod palette;
mod panel;

pub use fen_bar::FenBar;
use leptos::prelude::*;
pub use palette::Palette;
pub use panel::EditorPanel;
use plyboard::{
    diagram::Diagram,
    editor::{Draft, Edit, Editor, Pointer},
    fen,
    problem::Problem,
};

use super::app::{App, Watch, keys};

#[derive(Clone, Copy)]
pub struct State {
    app: App,
    /// The position being built.
    draft: Memo<Draft>,
    pointer: RwSignal<Pointer>,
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
    pub fn provide(app: App) -> Self {
        let draft = Memo::new(move |_| app.watch(Watch::Mode).editor().map(Editor::draft).cloned().unwrap_or_default());
        let (pointer, typed, spoken) = Default::default();
        let state = Self { app, draft, pointer, typed, spoken };
        provide_context(state);
        Effect::new(move || {
            app.is_editing.track();
            state.pointer.set(Pointer::default());
            state.typed.set(None);
        });
        let is_editing = move || app.is_editing.get();
        keys::bind_if(app, "Ctrl+z", "Undo in the editor", is_editing, move || state.change(Editor::undo));
        keys::bind_if(app, "Ctrl+y Ctrl+Shift+z", "Redo in the editor", is_editing, move || state.change(Editor::redo));
        state
    }

    fn get() -> Self {
        expect_context()
    }

    /// What the board draws. Reactive.
    pub fn diagram(self) -> Diagram {
        Diagram { lit: self.pointer.read().chosen().into_iter().collect(), ..self.app.watch(Watch::Board).diagram() }
    }

    fn with_editor(self, change: impl FnOnce(&mut Editor)) {
        self.app.update(|workspace| workspace.editor_mut().map(change));
    }

    /// Changes the position other than through the FEN field, and drops any gesture.
    fn change(self, change: impl FnOnce(&mut Editor)) {
        self.typed.set(None);
        self.pointer.update(|pointer| *pointer = Pointer::new(pointer.tool()));
        self.with_editor(change);
    }

    fn apply(self, edit: Edit) {
        self.change(|editor| editor.apply(edit));
    }

    /// The FEN field was typed in. The board follows as long as the text can be read.
    fn type_fen(self, text: &str) {
        let mode = self.draft.read_untracked().mode();
        let reading = if mode.is_chess960() { fen::read_as(text, mode) } else { fen::read(text) };
        if !reading.has_error() {
            self.with_editor(|editor| editor.extend(Edit::Load(reading.setup, reading.mode)));
        }
        self.typed.set(Some(Typed { text: text.into(), problems: reading.problems, is_shown: true }));
    }

    /// The FEN field lost the focus. Text that could not be read stays in it, to be mended.
    fn leave_field(self) {
        self.with_editor(Editor::end_step);
        if let Some(typed) = &mut *self.typed.write() {
            typed.is_shown = typed.problems.iter().any(Problem::is_error);
        }
    }
}
