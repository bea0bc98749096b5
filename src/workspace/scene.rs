//! All that one tab has open, as a value.

use super::{Entry, Guessing, List};
use crate::{collection::Query, document::Document, editor::Editor, game::NodeId, source::Source};

/// What the board is being used for.
#[derive(Clone, Default)]
pub enum Mode {
    /// Replaying and annotating the shown entry.
    #[default]
    Viewing,
    /// Building a position, which leaves the shown entry as it is.
    Editing(Editor),
    /// Finding the hidden moves of the shown entry.
    Guessing(Guessing),
}

/// A list, a scratch entry beside it, and the mode. Copies are cheap, as they share their texts and documents.
#[derive(Clone, Default)]
pub struct Scene {
    /// What was pasted or opened.
    pub list: List,
    /// A side trip, which is shown in place of the list until it is closed.
    pub scratch: Option<List>,
    /// What the board is being used for.
    pub mode: Mode,
    /// Which entries of the list are listed, and in what order.
    pub query: Query,
    /// Whether it is the link in the address bar, untouched.
    pub is_link: bool,
}

impl Scene {
    /// A source, with one of its documents shown at `node`.
    pub fn new(source: &Source, document: &Document, node: NodeId) -> Self {
        let mut list = List::new(source.clone(), document.clone());
        list.current_mut().node = node;
        Self::of(list)
    }

    pub(crate) fn of(list: List) -> Self {
        Self { list, scratch: None, mode: Mode::Viewing, query: Query::default(), is_link: false }
    }

    /// Names this opening of the list. Whatever is done to it is saved under one name.
    pub fn key(&self) -> u64 {
        self.list.key
    }

    /// The scratch entry's list of one, or else the list.
    pub fn shown_list(&self) -> &List {
        self.scratch.as_ref().unwrap_or(&self.list)
    }

    pub(super) fn shown_list_mut(&mut self) -> &mut List {
        self.scratch.as_mut().unwrap_or(&mut self.list)
    }

    /// The entry on the board.
    pub fn shown(&self) -> &Entry {
        self.shown_list().current()
    }

    /// The editor, while it is open.
    pub fn editor(&self) -> Option<&Editor> {
        if let Mode::Editing(editor) = &self.mode { Some(editor) } else { None }
    }

    /// The list and the scratch entry.
    pub fn lists(&self) -> impl Iterator<Item = &List> {
        [&self.list].into_iter().chain(&self.scratch)
    }

    /// Whether a game or position in it was changed on the board.
    pub fn has_edits(&self) -> bool {
        self.lists().any(|list| list.edited().next().is_some()) || self.editor().is_some_and(Editor::can_undo)
    }

    /// Whether it holds anything that exists nowhere else.
    pub(crate) fn is_work(&self) -> bool {
        self.has_edits() || self.lists().any(List::is_work)
    }

    /// Whether there is nothing in it to keep.
    pub(crate) fn is_empty(&self) -> bool {
        self.lists().all(List::is_empty) && self.editor().is_none()
    }
}
