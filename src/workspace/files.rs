//! Opening files, and giving a file the edits that were made to it before.

use std::mem;

use super::{Entry, List, Notice, Order, Scene, Workspace, entry::unique, worker};
use crate::{
    collection::{Listing, Opened, Reply, Request},
    source::{Contents, FileName, Source},
};

/// Files replace what is open only once they have given a game, so that a wrong file costs nothing.
pub struct Opening {
    pub worker: u64,
    file: FileName,
}

impl Workspace {
    /// Starts opening files, and gives the id of the worker that is to read them.
    pub fn open_files(&mut self, file: FileName) -> u64 {
        let worker = unique();
        self.opening = Some(Opening { worker, file });
        self.failures.clear();
        worker
    }

    /// Whether files are being read that have given no game yet.
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub(super) fn hear_opening(&mut self, id: u64, reply: Reply) {
        let Some(opening) = self.opening.as_ref().filter(|opening| opening.worker == id) else { return };
        match reply {
            Reply::Game(first) => self.show_file(id, opening.file.clone(), &first),
            Reply::Failed(message) => self.fail(message),
            Reply::Listing(Listing { work: None, games: 0, .. }) => self.opening = None,
            _ => {}
        }
    }

    fn show_file(&mut self, worker: u64, file: FileName, first: &Opened) {
        let (source, document) = if first.only {
            Source::read(first.text.as_str().into())
        } else {
            (Source { contents: Contents::Games, ..Source::default() }, worker::document_of(first))
        };
        let failures = mem::take(&mut self.failures);
        let old = self.replace_scene(Scene::of(List::new(source.named(file), document)));
        self.failures = failures;
        if self.source().is_several() {
            self.worker.id = Some(worker);
            self.worker_started(worker);
        }
        self.look_for_edits(old);
    }

    /// If what has just opened is a file, carries on from `old` where that was the same one, or else from saved edits.
    pub(super) fn look_for_edits(&mut self, old: Scene) {
        let Some(file) = self.scene().list.source().file.clone() else { return };
        if old.list.source().file.as_ref() == Some(&file) && old.list.source().is_several() {
            self.compare(old, true);
        } else {
            self.orders.push(Order::FindEdits(file));
        }
    }

    /// Takes a saved scene with edits to a file. They return if the open file has the games that they were made to.
    pub fn offer_edits(&mut self, saved: Scene) {
        let (open, file) = (self.scene().list.source(), &saved.list.source().file);
        if file.is_some() && open.file == *file && !open.is_handmade && saved.list.edited().next().is_some() {
            self.compare(saved, false);
        }
    }

    fn compare(&mut self, saved: Scene, was_open: bool) {
        let originals = Vec::from_iter(saved.list.entries().map(|entry| (entry.document().number, entry.checksum())));
        self.worker.candidate = Some((saved, was_open));
        if self.scene().list.source().is_several() {
            self.ask(Request::Compare(originals));
        } else {
            self.take_candidate(originals == [(0, self.scene().list.current().checksum())]);
        }
    }

    /// Goes on with the saved scene, now that its file is here. What was done meanwhile stays as it is.
    pub(super) fn take_candidate(&mut self, is_same_file: bool) {
        let Some((mut saved, was_open)) = self.worker.candidate.take().filter(|_| is_same_file) else { return };
        self.stop_guessing();
        let open = self.scene().clone();
        let is_clash = |entry: &Entry| saved.list.get(entry.document().number).is_some_and(Entry::is_edited);
        if open.scratch.is_some() || open.editor().is_some() || open.list.edited().any(is_clash) {
            return;
        }
        let restored = saved.list.edited().count();
        *saved.list.source_mut() = open.list.source().clone();
        for entry in open.list.entries() {
            if !saved.list.get(entry.document().number).is_some_and(Entry::is_edited) {
                saved.list.insert(entry.clone());
            }
        }
        if !was_open || self.worker.is_browsed {
            saved.list.turn_to(open.list.number());
            saved.query = open.query;
        }
        self.replace(|scene| *scene = saved);
        self.close_scratch();
        self.notice = (restored > 0).then_some(Notice::Restored(restored));
        if let Some(id) = self.worker.id {
            self.worker_started(id);
        }
    }

    /// Whether the shown entry is an edited one of a list or a file whose own text is at hand.
    pub fn can_revert(&self) -> bool {
        let Scene { list, scratch, .. } = self.scene();
        let has_original = if list.source().is_several() { !self.awaits_file() } else { list.source().file.is_some() };
        has_original && scratch.is_none() && list.current().is_edited() && self.may_edit()
    }

    /// Shows the current entry as its file has it. The edited one is saved by itself.
    pub fn revert(&mut self) {
        if !self.can_revert() {
            return;
        }
        let list = &self.scene().list;
        if list.source().is_several() {
            let number = list.number();
            self.worker.reverting = Some(number);
            self.open_row(number);
        } else {
            let original = Entry::new(Source::read(list.source().text.clone()).1);
            self.replace(|scene| scene.list.insert(original));
        }
    }
}
