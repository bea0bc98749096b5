//! An open collection: it takes requests, works in steps, and replies.

use std::{
    ops::{ControlFlow, Range},
    rc::Rc,
};

use super::{
    Batch, File, Findings, Job, Limits, Listing, Opened, Reply, Request, SMALL_BYTES, Scratch,
    download::{self, Download},
    error::Error,
    examine::Task,
    index::Index,
    intake::Intake,
    listing::List,
    sweep::Sweep,
};

use crate::pgn;

/// How many errors a [`Listing`] names.
const ERRORS_NAMED: usize = 3;

/// The games of some files.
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
    intake: Option<Intake>,
    index: Index,
    list: List,
    window: Range<usize>,
    /// The game that is open, or will be once it is found.
    open: u32,
    download: Option<Download>,
    /// Whether the search for games was cancelled.
    partial: bool,
    replies: Vec<Reply>,
}

impl Collection {
    /// Reads nothing yet: [`Self::step`] does.
    pub fn new(files: Vec<File>, scratch: Rc<dyn Scratch>, limits: Limits) -> Self {
        Self {
            intake: Some(Intake::new(files, scratch, limits)),
            index: Index::default(),
            list: List::default(),
            window: 0..50,
            open: 0,
            download: None,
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
            Request::Download => self.download = Some(Download::default()),
            Request::Cancel => self.cancel(),
        }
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
        let Self { index, intake, list: List { search, check, filter, .. }, .. } = self;
        let batch = match search.as_mut().filter(|search| search.has_batch(index)) {
            Some(search) => search.batch(index, |index, game| filter.admits(index, game)),
            None => {
                check.as_mut().filter(|check| intake.is_none() && check.has_batch(index))?.batch(index, |_, _| true)
            }
        };
        self.or_fail(batch)
    }

    /// Takes what was found in a [`Self::batch`].
    pub fn accept(&mut self, findings: Findings) {
        let sweep = if findings.task == Task::Check { &mut self.list.check } else { &mut self.list.search };
        if let Some(sweep) = sweep.as_mut().filter(|sweep| sweep.task == findings.task) {
            sweep.accept(&self.index, findings);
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
        let swept = |sweep: &Option<Sweep>| sweep.as_ref()?.progress(&self.index);
        let jobs = [
            (Job::Index, self.intake.as_ref().map(Intake::progress)),
            (Job::Search, swept(&self.list.search)),
            (Job::Check, swept(&self.list.check)),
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
        let stopped = |sweep: &Option<Sweep>| sweep.as_ref().is_some_and(|sweep| sweep.stopped);
        let jobs = [
            (Job::Search, stopped(&list.search)),
            (Job::Check, stopped(&list.check) && list.query.faulty),
            (Job::Index, self.partial),
        ];
        let faults = list.check.iter().flat_map(|check| check.faults.values());
        Listing {
            games: index.count(),
            listed: list.games.len() as u32,
            first: first as u32,
            rows: list.rows(index, first..window.end.min(list.games.len())),
            open_game: self.open,
            open: list.place_of(self.open).map(|place| place as u32),
            work: self.work(),
            stopped: jobs.into_iter().find_map(|(job, stopped)| stopped.then_some(job)),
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
        let Some(intake) = &mut self.intake else { return };
        let before = self.index.count();
        if !intake.step(&mut self.index, &mut self.replies) {
            self.intake = None;
        }
        self.list.stale = true;
        if (before..self.index.count()).contains(&self.open) {
            self.open(self.open);
        }
        if self.intake.is_none() {
            self.finish_small();
        }
    }

    fn finish_small(&mut self) {
        if !self.is_large() && self.index.count() > 1 {
            self.list.check.get_or_insert_default();
            let whole = download::whole(&mut self.index);
            // Kept edits go by number, so the text is of use only if it parts into the same games.
            let whole = self.or_fail(whole).filter(|whole| pgn::games(whole).count() == self.index.count() as usize);
            self.replies.extend(whole.map(Reply::Whole));
        }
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

    fn end_download(&mut self, complete: bool) {
        self.replies.extend(self.download.take().map(|_| Reply::Downloaded(complete)));
    }

    fn open(&mut self, game: u32) {
        if game >= self.index.count() {
            self.open = game;
            return;
        }
        let opened = self.index.opened(game);
        if let Some(opened) = self.or_fail(opened) {
            self.open = game;
            let only = self.intake.is_none() && self.index.count() == 1;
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
        if let Some(search) = self.list.search.as_mut().filter(|_| game < self.index.count()) {
            let redone = search.redo(&mut self.index, game);
            self.or_fail(redone);
            self.list.stale = true;
        }
    }

    fn cancel(&mut self) {
        self.partial |= self.intake.take().is_some();
        for sweep in self.list.search.iter_mut().chain(&mut self.list.check) {
            sweep.stopped |= sweep.progress(&self.index).is_some();
        }
        self.end_download(false);
    }

    fn or_fail<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        outcome.map_err(|error| self.replies.push(Reply::Failed(error.to_string()))).ok()
    }
}
