//! Mending a problem in the text, which keeps the annotations and can be undone.

use std::mem;

use super::{Entry, List, Workspace};
use crate::{
    document::Document,
    game::{self, Game, NodeId},
    problem::Repair,
    source::Source,
};

impl Workspace {
    /// Makes a repair that the shown document offers: in the source's text or, for a game of a file, in its own.
    pub fn repair(&mut self, repair: &Repair) {
        self.stop_guessing();
        let mut before = mem::take(&mut self.before_repairs);
        before.push(self.scene().clone());
        let (source, old) = (self.source(), self.scene().shown());
        let Document { text, number, place, offset, position, .. } = old.document();
        if let Some(offset) = offset.filter(|_| source.is_editable()) {
            let (new, document) = Source::read_at(repair.applied(&source.text, offset).into(), offset + 1);
            let source = Source { text: new.text, contents: new.contents, is_handmade: true, ..source.clone() };
            self.rewrite(List::of_entry(source, with_edits_of(old, document)));
        } else {
            let document = Document::read(repair.applied(text, 0).into(), position.is_some());
            let document = Document { number: *number, place: *place, amended: true, ..document };
            let entry = with_edits_of(old, document).in_place_of(old.checksum());
            self.replace(|scene| scene.shown_list_mut().insert(entry));
        }
        self.before_repairs = before;
    }

    /// Whether the last thing that was done is a repair.
    pub fn can_undo_repair(&self) -> bool {
        !self.before_repairs.is_empty() && !self.document().history.can_undo() && self.editor().is_none()
    }

    /// Goes back to how things were before the last repair.
    pub fn undo_repair(&mut self) {
        if !self.can_undo_repair() {
            return;
        }
        let mut before = mem::take(&mut self.before_repairs);
        let Some(mut old) = before.pop() else { return };
        let is_rewritten = old.list.source_revision() != self.scene().list.source_revision();
        old.query = self.scene().query.clone();
        self.replace(|scene| *scene = old);
        if is_rewritten && self.scene().list.source().is_editable() {
            self.list_source();
        }
        self.before_repairs = before;
    }
}

/// The entry for a repaired document. It counts as the old entry only if it has every edit that the old one had.
fn with_edits_of(old: &Entry, mut repaired: Document) -> Entry {
    let edited = old.document();
    let mut has_all = true;
    if edited.is_edited() {
        let original = Document::read(edited.text.clone(), edited.position.is_some());
        has_all = game::carry_edits(&original.game, &edited.game, &mut repaired.game);
        repaired.amended = true;
    }
    let mut entry = Entry::new(repaired);
    entry.orientation = old.orientation;
    entry.node = same_place(&edited.game, old.node, &entry.document().game);
    if has_all {
        entry.id = old.id;
    }
    entry
}

/// How far the moves that lead to `node` in `old` can be followed in `new`.
fn same_place(old: &Game, node: NodeId, new: &Game) -> NodeId {
    let mut reached = NodeId::ROOT;
    for id in Vec::from_iter(old.ancestors(node)).into_iter().rev().skip(1) {
        let Some(next) = new.children(reached).find(|&child| new[child].played == old[id].played) else { break };
        reached = next;
    }
    reached
}
