//! Into and out of the position editor.

use std::mem;

use shakmaty::EnPassantMode;

use super::{List, Mode, Workspace, door};
use crate::editor::{Draft, Editor};

impl Workspace {
    /// The editor, while it is open.
    pub fn editor(&self) -> Option<&Editor> {
        self.scene().editor()
    }

    /// The editor, to build in.
    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Mode::Editing(editor) = self.door.mode_mut() { Some(editor) } else { None }
    }

    /// Starts building from the shown position. Coming back to the position that was built keeps its history.
    pub fn open_editor(&mut self, en_passant: EnPassantMode) {
        if self.editor().is_some() {
            return;
        }
        self.stop_guessing();
        let draft = self.shown_draft(en_passant);
        let last = mem::take(&mut self.last_editor);
        let is_built = last.can_undo() && last.draft().setup() == draft.setup();
        *self.door.mode_mut() = Mode::Editing(if is_built { last } else { Editor::new(draft) });
        self.door.leave_link();
    }

    /// Leaves the editor, and throws away what was built.
    pub fn cancel_editor(&mut self) {
        if self.editor().is_some() {
            *self.door.mode_mut() = Mode::Viewing;
        }
    }

    /// Leaves the editor, and shows what was built beside the list. An unchanged position is no edit.
    pub fn view_position(&mut self, en_passant: EnPassantMode) {
        let Some(editor) = self.editor().cloned() else { return };
        self.cancel_editor();
        let shown = self.shown_draft(en_passant);
        if (editor.draft().setup(), editor.draft().mode()) != (shown.setup(), shown.mode()) {
            let mut built = door::built(&editor);
            built.current_mut().orientation = self.orientation();
            self.replace(|scene| {
                let shown = scene.shown_list_mut();
                if is_sketch(shown) {
                    built.key = shown.key;
                    *shown = built;
                } else {
                    scene.scratch = Some(built);
                }
            });
        }
        self.last_editor = editor;
    }

    fn shown_draft(&self, en_passant: EnPassantMode) -> Draft {
        Draft::new(self.cursor.setup(self.game(), en_passant), self.game().mode())
    }
}

/// Whether a list is empty, or only a position made by hand, so that the editor's position is its next state.
fn is_sketch(list: &List) -> bool {
    let (source, document) = (list.source(), list.current().document());
    let is_plain_fen = document.position.as_ref().is_some_and(|position| position.fen() == source.text.trim());
    list.is_empty() || source.is_handmade && is_plain_fen && !document.is_edited()
}
