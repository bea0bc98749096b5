//! Into and out of the position editor.

use std::mem;

use shakmaty::EnPassantMode;

use super::{Mode, Workspace, door};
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
        let is_built = (last.can_undo() || last.can_redo()) && last.draft().setup() == draft.setup();
        *self.door.mode_mut() = Mode::Editing(if is_built { last } else { Editor::new(draft) });
        self.door.leave_link();
    }

    /// Leaves the editor with every change undone. Opened again on the same position, it can redo them.
    pub fn cancel_editor(&mut self) {
        let Some(mut editor) = self.close_editor() else { return };
        while editor.can_undo() {
            editor.undo();
        }
        self.last_editor = editor;
    }

    fn close_editor(&mut self) -> Option<Editor> {
        let editor = self.editor()?.clone();
        *self.door.mode_mut() = Mode::Viewing;
        Some(editor)
    }

    /// Leaves the editor, and shows what was built beside the list. An unchanged position is no edit.
    pub fn view_position(&mut self, en_passant: EnPassantMode) {
        let Some(editor) = self.close_editor() else { return };
        let shown = self.shown_draft(en_passant);
        if (editor.draft().setup(), editor.draft().mode()) != (shown.setup(), shown.mode()) {
            let mut built = door::built(&editor);
            built.current_mut().orientation = self.orientation();
            self.replace(|scene| {
                if scene.scratch.is_none() && scene.list.is_empty() {
                    built.key = scene.key();
                    scene.list = built;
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
