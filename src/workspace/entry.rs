//! One game or position of a list, and where the person is in it.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use shakmaty::Color;

use crate::{collection, document::Document, game::NodeId};

/// A number that nothing else in this run of the program has.
pub(crate) fn unique() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A document with its current move and orientation. A copy shares the document until one of them changes it.
#[derive(Clone)]
pub struct Entry {
    /// Stays the same for as long as the entry has all its edits.
    pub(crate) id: u64,
    document: Arc<Document>,
    revision: u64,
    /// The checksum of its text in the source, where the document's own text is no longer that.
    original: Option<u32>,
    /// The current move.
    pub node: NodeId,
    /// The side at the bottom of the board.
    pub orientation: Color,
}

impl Entry {
    /// An entry at its first position, seen from the side that its text asks for.
    pub(crate) fn new(document: Document) -> Self {
        let asked = document.position.as_ref().and_then(|position| position.orientation);
        let orientation = asked.unwrap_or(document.game.tags.orientation());
        let document = Arc::new(document);
        Self { id: unique(), document, revision: unique(), original: None, node: NodeId::ROOT, orientation }
    }

    /// The same entry, as it stands in place of a text with that checksum.
    pub(crate) fn in_place_of(self, checksum: u32) -> Self {
        Self { original: Some(checksum), ..self }
    }

    /// The game or position.
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn document_mut(&mut self) -> &mut Document {
        self.revision = unique();
        Arc::make_mut(&mut self.document)
    }

    /// Differs after every change to the document, and between any two documents.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The checksum of its text as the source has it, by which it is found there again.
    pub(crate) fn checksum(&self) -> u32 {
        self.original.unwrap_or_else(|| collection::checksum(&self.document.text))
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.document.is_edited()
    }

    /// Whether reading it from the source again would give the same. Positions share their orientation.
    pub(super) fn is_untouched(&self) -> bool {
        let document = self.document();
        let is_turned = document.position.is_none() && self.orientation != document.game.tags.orientation();
        !(document.is_edited() || document.history.can_redo() || self.node != NodeId::ROOT || is_turned)
    }
}
