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

/// A scene of a file with the open one's name and size, which may be the same file.
pub struct Candidate {
    scene: Scene,
    /// Whether it was open until just now, so that its place is to be kept.
    was_open: bool,
}

impl Candidate {
    /// The number of each of its entries, with the checksum that the file must have there.
    fn originals(&self) -> Vec<(u32, u32)> {
        self.scene.list.entries().map(|entry| (entry.document().number, entry.checksum())).collect()
    }
}

impl Workspace {
    /// Starts opening files, and gives the id of the worker that is to read them.
    pub fn open_files(&mut self, file: FileName) -> u64 {
        let worker = unique();
        self.opening = Some(Opening { worker, file });
        self.failures.clear();
        self.are_refusals = false;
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
            Reply::Listing(Listing { work: None, games: 0, .. }) => (self.opening, self.are_refusals) = (None, true),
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

    /// If what has just opened is a file, carries on from `old` where that was the same one, and from saved edits.
    pub(super) fn look_for_edits(&mut self, old: Scene) {
        let Some(file) = self.scene().list.source().file.clone() else { return };
        let was_open = old.list.source().file.as_ref() == Some(&file) && old.list.source().is_several();
        if !was_open || old.list.edited().next().is_none() {
            self.orders.push(Order::FindEdits(file));
        }
        if was_open {
            self.consider(Candidate { scene: old, was_open });
        }
    }

    /// Takes saved scenes with edits to a file. The first whose games the open file still has gives it its edits.
    pub fn offer_edits(&mut self, saved: Vec<Scene>) {
        for scene in saved {
            let open = self.scene().list.source();
            if open.file.is_some() && open.file == scene.list.source().file && !open.is_handmade {
                self.consider(Candidate { scene, was_open: false });
            }
        }
    }

    fn consider(&mut self, candidate: Candidate) {
        let list = &self.scene().list;
        if list.source().is_several() {
            self.worker.candidates.push_back(candidate);
            if self.worker.candidates.len() == 1 {
                self.compare_next();
            }
        } else if !list.has_edited(0) && candidate.originals() == [(0, list.current().checksum())] {
            self.adopt(candidate);
        }
    }

    pub(super) fn compare_next(&mut self) {
        if let Some(candidate) = self.worker.candidates.front() {
            self.ask(Request::Compare(candidate.originals()));
        }
    }

    pub(super) fn hear_comparison(&mut self, is_same_file: bool) {
        match self.worker.candidates.pop_front() {
            Some(candidate) if is_same_file => self.adopt(candidate),
            _ => self.compare_next(),
        }
    }

    /// Goes on with a saved scene, now that its file is here. What was done meanwhile stays as it is.
    fn adopt(&mut self, Candidate { scene: mut saved, was_open }: Candidate) {
        self.stop_guessing();
        let (open, restored) = (self.scene().clone(), saved.list.edited().count());
        let keeps_place = !was_open || self.worker.is_browsed;
        *saved.list.source_mut() = open.list.source().clone();
        self.replace(|scene| *scene = saved);
        self.notice = (restored > 0).then_some(Notice::Restored(restored));
        // A second pass, so that whatever of the saved scene this displaces is kept.
        self.replace(|scene| {
            for entry in open.list.entries() {
                let number = entry.document().number;
                let is_news = scene.list.get(number).is_none() || !entry.is_untouched();
                if entry.is_edited() || is_news && !scene.list.has_edited(number) {
                    scene.list.insert(entry.clone());
                }
            }
            if keeps_place {
                scene.list.turn_to(open.list.number());
                scene.query = open.query;
            }
            (scene.scratch, scene.mode) = (open.scratch, open.mode);
        });
        if restored > 0 {
            self.worker.candidates.clear();
        }
        if let Some(id) = self.worker.id {
            self.worker_started(id);
        }
    }

    /// The worker's number for the next edited entry of the list, going round, where there is one beside the current.
    pub fn next_edited_row(&self) -> Option<u32> {
        let list = &self.scene().list;
        let others = list.edited().map(|entry| entry.document().number).filter(|&number| number != list.number());
        others.min_by_key(|&number| (number < list.number(), number)).map(|number| self.row_of(number))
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
