//! An open collection: it takes requests, works in steps, and replies.

use std::{
    collections::VecDeque,
    ops::{ControlFlow, Range},
    rc::Rc,
};

use super::{
    Batch, File, Findings, Job, Limits, Listing, Opened, Reply, Request, SMALL_BYTES, SMALL_POSITIONS_BYTES, Scratch,
    batch::Task,
    checksum,
    download::{self, Download},
    error::Error,
    examination::Examination,
    index::Index,
    indexer::Indexer,
    listing::List,
};
use crate::paste;

/// How many errors a [`Listing`] names.
const ERRORS_NAMED: usize = 3;

/// The games and positions of some files.
///
/// ```
/// use std::rc::Rc;
///
/// use plyboard::collection::{Collection, File, Limits, MemoryScratch, Query, Request};
///
/// let pgn = "[White \"Réti\"]\n1. Nf3 1-0\n\n[White \"Tal\"]\n1. e4 1-0\n";
/// let files = vec![File::new("games.pgn", pgn.as_bytes().to_vec())];
/// let mut collection = Collection::new(files, Rc::new(MemoryScratch::default()), Limits::default());
/// collection.ask(Request::List(Box::new(Query { search: "reti".into(), ..Query::default() })));
/// while collection.step() {}
///
/// let listing = collection.listing();
/// assert_eq!((listing.listed, listing.games), (1, 2));
/// assert_eq!(listing.rows[0].cells[0], "Réti");
/// ```
pub struct Collection {
    indexer: Option<Indexer>,
    index: Index,
    list: List,
    window: Range<usize>,
    /// The game that is open, or will be once it is found.
    open: u32,
    download: Option<Download>,
    /// The requests to compare that wait for their entries, the oldest first.
    comparisons: VecDeque<Vec<(u32, u32)>>,
    /// Whether the search for games was cancelled.
    partial: bool,
    replies: Vec<Reply>,
}

impl Collection {
    /// Reads nothing yet: [`Self::step`] does.
    pub fn new(files: Vec<File>, scratch: Rc<dyn Scratch>, limits: Limits) -> Self {
        Self {
            indexer: Some(Indexer::new(files, scratch, limits)),
            index: Index::default(),
            list: List::default(),
            window: 0..50,
            open: 0,
            download: None,
            comparisons: VecDeque::new(),
            partial: false,
            replies: Vec::new(),
        }
    }

    /// Takes a request. Its effects show in [`Self::replies`] and [`Self::listing`], some only after more steps.
    pub fn ask(&mut self, request: Request) {
        self.index.blocks.forget();
        match request {
            Request::List(query) => self.list.ask(*query),
            Request::Window { first, count } => self.window = first as usize..first.saturating_add(count) as usize,
            Request::Open(game) => self.open(game),
            Request::Step(rows) => self.open_neighbour(rows),
            Request::Edit(game, text) => self.edit(game, text),
            Request::Compare(checksums) => self.comparisons.push_back(checksums),
            Request::Download => self.download = Some(Download::default()),
            Request::Cancel => self.cancel(),
        }
        self.answer_comparisons();
    }

    /// Does a few milliseconds of work, and says whether there was any to do.
    pub fn step(&mut self) -> bool {
        if let Some(batch) = self.batch() {
            self.accept(batch.examine());
        } else {
            match self.work() {
                Some((Job::Index, _)) => self.index_more(),
                Some((Job::Download, _)) => self.download_more(),
                _ => return false,
            }
        }
        true
    }

    /// Work that another thread can take off [`Self::step`]. Its findings must come back to [`Self::accept`].
    pub fn batch(&mut self) -> Option<Batch> {
        let Self { index, indexer, list: List { search, check, filter, .. }, .. } = self;
        let batch = if let Some(search) = search
            && search.has_batch(index)
        {
            search.batch(index, |index, game| filter.admits(index, game))
        } else if let Some(check) = check
            && indexer.is_none()
            && check.has_batch(index)
        {
            check.batch(index, |_, _| true)
        } else {
            return None;
        };
        self.or_fail(batch)
    }

    /// Takes what was found in a [`Self::batch`].
    pub fn accept(&mut self, findings: Findings) {
        let examination = if findings.task == Task::Check { &mut self.list.check } else { &mut self.list.search };
        if let Some(examination) = examination.as_mut().filter(|examination| examination.task == findings.task) {
            examination.accept(&self.index, findings);
            self.list.stale = true;
        }
    }

    /// Whether the text is long enough to be worth sharing among threads.
    pub fn is_large(&self) -> bool {
        self.index.blocks.end() > SMALL_BYTES
    }

    /// What there is to say since the last call, apart from the listing.
    pub fn replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    /// The work in hand, and how many thousandths of it are done. A download waits until the list is complete.
    pub fn work(&self) -> Option<(Job, u32)> {
        let progress = |examination: &Option<Examination>| examination.as_ref()?.progress(&self.index);
        let jobs = [
            (Job::Index, self.indexer.as_ref().map(Indexer::progress)),
            (Job::Search, progress(&self.list.search)),
            (Job::Check, progress(&self.list.check)),
            (Job::Download, self.download.as_ref().map(Download::progress)),
        ];
        jobs.into_iter()
            .find_map(|(job, progress)| progress.map(|(done, all)| (job, (1000 * done / all.max(1)) as u32)))
    }

    /// How things stand. After a change this goes over every game, so it is not for every step.
    pub fn listing(&mut self) -> Listing {
        self.list.refresh(&self.index);
        let Self { index, list, window, .. } = &*self;
        let first = window.start.min(list.games.len().saturating_sub(window.len()));
        let was_stopped =
            |examination: &Option<Examination>| examination.as_ref().is_some_and(|examination| examination.stopped);
        let stopped = if was_stopped(&list.search) {
            Some(Job::Search)
        } else if was_stopped(&list.check) && list.query.faulty {
            Some(Job::Check)
        } else if self.partial {
            Some(Job::Index)
        } else {
            None
        };
        let faults = list.check.iter().flat_map(|check| check.faults.values());
        Listing {
            games: index.count(),
            positions: index.positions(),
            listed: list.games.len() as u32,
            first: first as u32,
            rows: list.rows(index, first..window.end.min(list.games.len())),
            open_game: self.open,
            open: list.place_of(self.open).map(|place| place as u32),
            work: self.work(),
            stopped,
            faulty: list.check.as_ref().map_or(0, |check| check.faults.len() as u32),
            errors: faults
                .filter(|fault| fault.error && !index.is_edited(fault.game))
                .take(ERRORS_NAMED)
                .cloned()
                .collect(),
            continuations: list.continuations.clone(),
        }
    }

    fn index_more(&mut self) {
        let Some(indexer) = &mut self.indexer else { return };
        let before = self.index.count();
        if !indexer.step(&mut self.index, &mut self.replies) {
            self.indexer = None;
        }
        self.list.stale = true;
        if (before..self.index.count()).contains(&self.open) {
            self.open(self.open);
        }
        self.answer_comparisons();
        if self.indexer.is_none() && self.index.count() > 1 {
            if !self.is_large() {
                self.list.check.get_or_insert_default();
            }
            self.send_whole();
        }
    }

    fn send_whole(&mut self) {
        let only_positions = !self.index.original_kinds().contains(&false);
        if self.index.blocks.end() > if only_positions { SMALL_POSITIONS_BYTES } else { SMALL_BYTES } {
            return;
        }
        let whole = download::whole(&mut self.index);
        let Some(whole) = self.or_fail(whole) else { return };
        // Kept edits go by number, so the text is of use only if it parts into the same entries.
        if paste::items(&whole).map(|item| item.is_position).eq(self.index.original_kinds().iter().copied()) {
            self.replies.push(Reply::Whole(whole));
        }
    }

    fn answer_comparisons(&mut self) {
        let (count, has_ended) = (self.index.count(), self.indexer.is_none());
        let is_ready = |checksums: &mut Vec<(u32, u32)>| has_ended || checksums.iter().all(|&(game, _)| game < count);
        while let Some(checksums) = self.comparisons.pop_front_if(is_ready) {
            let is_same = checksums.into_iter().all(|(game, expected)| self.checksum_of(game) == Some(expected));
            self.replies.push(Reply::Compared(is_same));
        }
    }

    fn checksum_of(&mut self, game: u32) -> Option<u32> {
        if game >= self.index.count() {
            return None;
        }
        let original = self.index.original(game);
        Some(checksum(&self.or_fail(original)?.text))
    }

    fn download_more(&mut self) {
        self.list.refresh(&self.index);
        let Some(download) = &mut self.download else { return };
        let step = download.step(&mut self.index, &self.list.games);
        match self.or_fail(step) {
            Some(ControlFlow::Continue(piece)) => self.replies.extend(piece.map(Reply::Piece)),
            outcome => self.end_download(outcome.is_some()),
        }
    }

    fn end_download(&mut self, is_complete: bool) {
        if let Some(Download { only_positions, .. }) = self.download.take() {
            self.replies.push(Reply::Downloaded { is_complete, only_positions });
        }
    }

    fn open(&mut self, game: u32) {
        if game >= self.index.count() {
            self.open = game;
            return;
        }
        let opened = self.index.opened(game);
        if let Some(opened) = self.or_fail(opened) {
            self.open = game;
            let only = self.indexer.is_none() && self.index.count() == 1;
            self.replies.push(Reply::Game(Opened { only, ..opened }));
        }
    }

    /// Where the open game is not listed, any step leads to the first that is.
    fn open_neighbour(&mut self, rows: i32) {
        self.list.refresh(&self.index);
        let place = self.list.place_of(self.open).map_or(Some(0), |place| place.checked_add_signed(rows as isize));
        if let Some(&game) = place.and_then(|place| self.list.games.get(place)) {
            self.open(game);
        }
    }

    fn edit(&mut self, game: u32, text: Option<String>) {
        let retagged = self.index.edit(game, text);
        if self.or_fail(retagged) == Some(true) {
            self.list.unsort();
        }
        if let Some(search) = &mut self.list.search
            && game < self.index.count()
        {
            let redone = search.redo(&mut self.index, game);
            self.or_fail(redone);
            self.list.stale = true;
        }
    }

    fn cancel(&mut self) {
        self.partial |= self.indexer.take().is_some();
        for examination in self.list.search.iter_mut().chain(&mut self.list.check) {
            examination.stopped |= examination.progress(&self.index).is_some();
        }
        self.end_download(false);
    }

    fn or_fail<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        outcome.map_err(|error| self.replies.push(Reply::Failed(error.to_string()))).ok()
    }
}
