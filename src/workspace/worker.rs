//! The workspace's side of the worker that indexes and searches a list of several entries.

use std::{
    collections::{HashMap, VecDeque},
    mem,
    ops::Range,
};

use super::{Entry, Order, Workspace, entry::unique, files::Candidate};
use crate::{
    collection::{self, Job, Listing, Opened, Query, Reply, Request, summary},
    document::Document,
    problem::Place,
};

/// What the worker has been told, and what it has said.
#[derive(Default)]
pub struct Worker {
    pub id: Option<u64>,
    /// Until then it is told nothing.
    pub has_started: bool,
    pub listing: Listing,
    /// The rows that are in view.
    pub window: Option<Range<u32>>,
    /// Where it has only the saved entries of a large file, their numbers in that file.
    pub numbers: Vec<u32>,
    /// The revision of each edited entry that it has.
    pub edits: HashMap<u32, u64>,
    /// Whether the person has asked it for an entry. It also sends some unasked, which must displace nothing.
    pub is_asked: bool,
    /// Whether another entry has been chosen, so that the list's marks stand in for alerts about the others.
    pub is_browsed: bool,
    /// The entry whose own text is wanted in place of its edits.
    pub reverting: Option<u32>,
    /// It is comparing the first of these with the file.
    pub candidates: VecDeque<Candidate>,
}

impl Workspace {
    /// The rows that are in view, and how the worker's jobs stand.
    pub fn listing(&self) -> &Listing {
        &self.worker.listing
    }

    /// Whether the worker with this id is still needed.
    pub fn uses_worker(&self, id: u64) -> bool {
        self.worker.id == Some(id) || self.opening.as_ref().is_some_and(|opening| opening.worker == id)
    }

    /// Has the list's source indexed, if it holds several entries. The old rows stay in view until the new ones come.
    pub(super) fn list_source(&mut self) {
        let Worker { listing, window, .. } = mem::take(&mut self.worker);
        let list = &self.door.scene().list;
        if !list.source().is_several() {
            return;
        }
        let (id, mut text, mut numbers) = (unique(), list.source().text.clone(), Vec::new());
        if text.is_empty() {
            numbers.extend(list.entries().map(|entry| entry.document().number));
            // The others are in order already.
            let place = numbers[1..].partition_point(|&number| number < list.number());
            numbers[..=place].rotate_left(1);
            let saved = numbers.iter().filter_map(|&number| list.get(number));
            text = String::from_iter(saved.map(|entry| entry.document().export() + "\n")).into();
        }
        self.worker = Worker { id: Some(id), listing, window, numbers, ..Worker::default() };
        self.orders.push(Order::StartWorker(id, text));
    }

    /// Tells a worker that has just started, or started again, how things stand.
    pub fn worker_started(&mut self, id: u64) {
        if self.worker.id != Some(id) {
            return;
        }
        self.worker.has_started = true;
        self.worker.edits.clear();
        self.worker.is_asked = false;
        self.worker.listing.work = Some((Job::Index, 0));
        self.ask(Request::Open(self.row_of(self.scene().list.number())));
        self.ask(Request::List(Box::new(self.scene().query.clone())));
        if let Some(window) = self.worker.window.clone() {
            self.show_rows(window);
        }
        self.compare_next();
    }

    /// Takes a reply of the worker with this id.
    pub fn hear(&mut self, id: u64, reply: Reply) {
        if self.worker.id != Some(id) {
            return self.hear_opening(id, reply);
        }
        match reply {
            Reply::Listing(listing) => self.worker.listing = listing,
            Reply::Game(opened) if self.worker.is_asked => self.show_entry(&opened),
            Reply::Whole(text) if self.scene().list.source().text.is_empty() && !self.awaits_file() => {
                self.door.list_source_mut().text = text.into();
            }
            Reply::Compared(is_same) => self.hear_comparison(is_same),
            Reply::Failed(message) => self.fail(message),
            Reply::Game(_) | Reply::Whole(_) | Reply::Piece(_) | Reply::Downloaded { .. } => {}
        }
    }

    /// Sends the worker a request, after any edits that it lacks.
    pub fn ask(&mut self, request: Request) {
        self.send_edits();
        self.send(request);
    }

    fn send(&mut self, request: Request) {
        if let Some(id) = self.worker.id.filter(|_| self.worker.has_started) {
            self.orders.push(Order::Ask(id, request));
        }
    }

    /// Tells the worker of the edits that it lacks. That costs an export, so it is for a pause and not for each key.
    pub fn send_edits(&mut self) {
        if !self.worker.has_started {
            return;
        }
        let list = &self.door.scene().list;
        let (mut known, mut edits) = (mem::take(&mut self.worker.edits), Vec::new());
        for entry in list.edited() {
            let number = entry.document().number;
            self.worker.edits.insert(number, entry.revision());
            if known.remove(&number) != Some(entry.revision()) {
                edits.push((number, Some(entry.document().export())));
            }
        }
        // The rest are no longer edited.
        edits.extend(known.into_keys().map(|number| (number, None)));
        for (number, text) in edits {
            self.send(Request::Edit(self.row_of(number), text));
        }
    }

    /// Changes which entries are listed, or their order.
    pub fn change_query(&mut self, change: impl FnOnce(&mut Query)) {
        change(self.door.query_mut());
        self.ask(Request::List(Box::new(self.scene().query.clone())));
    }

    /// Says which places of the list are in view.
    pub fn show_rows(&mut self, window: Range<u32>) {
        self.send(Request::Window { first: window.start, count: window.len() as u32 });
        self.worker.window = Some(window);
    }

    /// Shows the entry that the worker knows by this number.
    pub fn open_row(&mut self, row: u32) {
        self.worker.is_asked = true;
        self.ask(Request::Open(row));
    }

    /// Shows the entry that is listed so many rows on, and says whether there is a list to do that in.
    pub fn step_rows(&mut self, rows: i32) -> bool {
        let is_listed = self.listing().games > 1 && self.editor().is_none();
        if is_listed {
            self.worker.is_asked = true;
            self.ask(Request::Step(rows));
        }
        is_listed
    }

    /// Whether an entry is listed after the current one.
    pub fn has_next_row(&self) -> bool {
        self.listing().open.map_or(0, |place| place + 1) < self.listing().listed
    }

    /// Whether only the saved entries of a large file are here, until it is opened again.
    pub fn awaits_file(&self) -> bool {
        !self.worker.numbers.is_empty()
    }

    /// The number in the file of the entry that the worker knows by `row`.
    pub fn number_of(&self, row: u32) -> u32 {
        self.worker.numbers.get(row as usize).copied().unwrap_or(row)
    }

    pub(super) fn row_of(&self, number: u32) -> u32 {
        self.worker.numbers.binary_search(&number).map_or(number, |row| row as u32)
    }

    /// The name for a download of the list. Part of a file does not pass for the whole.
    pub fn download_name(&self, only_positions: bool) -> String {
        let mut name = summary::download_name(self.scene().list.source().label.as_deref().unwrap_or_default());
        if only_positions {
            name = format!("{}positions.epd", name.trim_end_matches("games.pgn"));
        }
        if self.awaits_file() { format!("{} saved from {name}", self.listing().listed) } else { name }
    }

    /// Shows an entry that the worker has sent, as it was left: where a position is looked for, at that position.
    fn show_entry(&mut self, opened: &Opened) {
        let (number, list) = (self.number_of(opened.game), &self.door.scene().list);
        let is_reverted = self.worker.reverting.take_if(|wanted| *wanted == number).is_some();
        if number != list.number() || self.scene().scratch.is_some() || is_reverted {
            let read = (is_reverted || list.get(number).is_none()).then(|| self.read_entry(opened));
            let (guess, is_partial) = (self.guess().filter(|_| self.scene().scratch.is_none()), self.awaits_file());
            self.replace(|scene| {
                scene.scratch = None;
                if let Some(entry) = read {
                    scene.list.insert(entry);
                }
                scene.list.turn_to(number);
                if !is_partial {
                    scene.list.forget_untouched();
                }
            });
            self.worker.is_browsed = true;
            if let Some(guess) = guess {
                return self.guess_on(guess);
            }
        }
        if let Some(node) = collection::first_reaching(self.game(), &self.scene().query.position) {
            self.go(node);
        }
    }

    /// One position after another is seen from the same side.
    fn read_entry(&self, opened: &Opened) -> Entry {
        let list = &self.scene().list;
        let offset = list.source().is_editable().then_some(opened.offset as usize);
        let mut entry = Entry::new(Document { offset, ..document_of(opened) });
        if opened.is_position && list.current().document().position.is_some() {
            entry.orientation = list.current().orientation;
        }
        entry
    }
}

pub fn document_of(opened: &Opened) -> Document {
    let place = Place { line: opened.line as usize, column: opened.column as usize };
    Document { number: opened.game, place, ..Document::read(opened.text.as_str().into(), opened.is_position) }
}
