//! The page's side of a collection: which game is open, and the games that have been edited.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Opened, Request, SMALL_BYTES};
use crate::{
    checksum::CRC_32,
    document::Document,
    pgn::{self, Keep},
    problem::Place,
    source::{Contents, Source},
};

/// What is kept of a collection across a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// The label of its files or of a large paste, or empty for a text that is shown in the box.
    pub name: String,
    /// Its size in bytes. Files of the same name and size may be the same files again.
    pub size: u64,
    /// Its whole text, if that is small.
    pub text: Option<String>,
    /// The number of the open game.
    pub open: u32,
    /// The open game and every edited one, in order.
    pub games: Vec<KeptGame>,
}

/// One game of a [`Kept`] collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    /// Its number in the collection, from 0.
    pub number: u32,
    /// Its PGN, with any edits.
    pub text: String,
    /// Whether it differs from the file's.
    pub edited: bool,
    /// The CRC-32 of its text in the file, which tells whether a file still has it.
    pub original: u32,
}

impl Kept {
    /// Whether it holds work that is in no file.
    pub fn is_edited(&self) -> bool {
        self.games.iter().any(|game| game.edited)
    }

    /// Whether `text`, which is this collection's after a small change, [inherits](Shelf::inherit) every edit.
    pub fn edits_fit(&self, text: &str) -> bool {
        let (mut has, is_list) = (finder(text), pgn::games(text).nth(1).is_some());
        self.games.iter().all(|game| !game.edited || is_list && has(game.number, game.original))
    }
}

/// The edited games of a collection, each with its history, so that leaving a game loses nothing.
#[derive(Default)]
pub struct Shelf {
    /// The source that the games are from. Its text is empty for files.
    pub source: Source,
    /// The size of the text or the files.
    pub size: u64,
    /// The text of small files.
    whole: Option<String>,
    /// The number of the open game.
    pub open: u32,
    /// The checksum of its text in the file.
    original: u32,
    /// Whether the files have proved not to be those that were open before.
    is_changed: bool,
    /// Where only the kept games of a large file are listed, their numbers in it.
    numbers: Vec<u32>,
    edited: Vec<Edited>,
}

struct Edited {
    number: u32,
    document: Document,
    text: String,
    original: u32,
}

fn checksum(game: &str) -> u32 {
    CRC_32.checksum(game.trim().as_bytes())
}

/// Tells, for rising numbers, whether that game of `text` has that checksum.
fn finder(text: &str) -> impl FnMut(u32, u32) -> bool {
    let mut spans = (0..).zip(pgn::games(text));
    move |wanted, original| {
        spans.find(|&(number, _)| number == wanted).is_some_and(|(_, span)| checksum(&text[span]) == original)
    }
}

impl Shelf {
    /// A shelf for files, whose text the page does not hold.
    pub fn of_files(name: String, size: u64) -> Self {
        // A text of its own lets `is_for` tell this source from every other that is empty.
        let source = Source { text: "".into(), contents: Contents::Games, ..Source::labelled(name) };
        Self { source, size, ..Self::default() }
    }

    /// A shelf for a pasted text, of which `shown` is a game.
    pub fn of_text(source: Source, shown: &Document) -> Self {
        let found = (0..).zip(pgn::games(&source.text)).find(|(_, span)| Some(span.start) >= shown.offset);
        let (open, span) = found.unwrap_or_default();
        Self { size: source.text.len() as u64, open, original: checksum(&source.text[span]), source, ..Self::default() }
    }

    /// Brings back what was kept: the shelf, the open game, and the PGN to list.
    pub fn restore(kept: Kept) -> (Self, Document, Arc<str>) {
        let mut shelf = Self::of_files(kept.name, kept.size);
        shelf.source.label.take_if(|label| label.is_empty());
        let mut listed = String::new();
        let (mut open, mut open_original) = (Document::default(), 0);
        for (place, KeptGame { number, text, edited, original }) in (0..).zip(kept.games) {
            let listed_as = if kept.text.is_some() { number } else { place };
            let document = Document { amended: edited, ..Document::game(text.as_str().into()) };
            shelf.original = original;
            shelf.put(listed_as, &document);
            if number == kept.open {
                (shelf.open, open, open_original) = (listed_as, document, original);
            }
            shelf.numbers.push(number);
            listed = listed + text.trim_end() + "\n\n";
        }
        shelf.original = open_original;
        let Some(text) = kept.text else { return (shelf, open, listed.into()) };
        shelf.numbers.clear();
        shelf.source.text = text.into();
        if let Some(span) = pgn::games(&shelf.source.text).nth(kept.open as usize).filter(|_| !open.amended) {
            open = Document::part_of(&shelf.source.text, span, Document::game);
        }
        let listed = shelf.source.text.clone();
        (shelf, open, listed)
    }

    /// What to keep, where `shown` is the open game and has been [`put`](Self::put).
    pub fn kept(&self, shown: &Document) -> Kept {
        let games = self.kept_games(&shown.text);
        let pasted = (1..=SMALL_BYTES).contains(&(self.source.text.len() as u64)).then(|| self.source.text.to_string());
        let text = pasted.or_else(|| self.whole.clone());
        Kept { name: self.name().into(), size: self.size, text, open: self.number(self.open), games }
    }

    fn kept_games(&self, open_text: &str) -> Vec<KeptGame> {
        let kept = |number, text: &str, edited, original| KeptGame {
            number: self.number(number),
            text: text.into(),
            edited,
            original,
        };
        let mut games: Vec<_> =
            self.edited.iter().map(|game| kept(game.number, &game.text, true, game.original)).collect();
        if let Err(place) = self.find(self.open) {
            games.insert(place, kept(self.open, open_text, false, self.original));
        }
        games
    }

    /// The label of the files or the paste, if there is one.
    pub fn name(&self) -> &str {
        self.source.label.as_deref().unwrap_or_default()
    }

    /// Whether `source` is the very one that the games are from.
    pub fn is_for(&self, source: &Source) -> bool {
        Arc::ptr_eq(&self.source.text, &source.text)
    }

    /// Whether only the kept games of a large file are listed, until it is opened again.
    pub fn awaits_file(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// The number in the file of a listed game.
    pub fn number(&self, listed: u32) -> u32 {
        self.numbers.get(listed as usize).copied().unwrap_or(listed)
    }

    /// Keeps the whole text of small files. A text that the page gave the worker is held already.
    pub fn hold(&mut self, whole: &str) {
        self.whole = (self.source.text.is_empty() && !self.awaits_file()).then(|| whole.into());
    }

    /// Whether, for all that is known, these are the files of `old` again, which awaits them or has edits to them.
    pub fn resumes(&self, old: &Self) -> bool {
        let has_use =
            old.awaits_file() || !old.edited.is_empty() && self.source.label.is_some() && !self.source.continues;
        has_use && !self.is_changed && (self.name(), self.size) == (old.name(), old.size)
    }

    /// Files [resume](Self::resumes) `old` only if they still have its open and edited games. Starting from the first
    /// game, this compares one that the worker has sent, and gives what to ask for next, until the matter is settled.
    pub fn compare(&mut self, old: &Self, opened: &Opened) -> Option<Request> {
        let originals = self.resumes(old).then(|| old.originals())?;
        if originals.iter().any(|&(number, original)| number == opened.game && original != checksum(&opened.text)) {
            return Some(self.start_afresh());
        }
        originals.into_iter().find(|&(number, _)| number > opened.game).map(|(number, _)| Request::Open(number))
    }

    /// Gives up on resuming, and asks for the first game.
    pub fn start_afresh(&mut self) -> Request {
        self.is_changed = true;
        Request::Open(0)
    }

    /// The numbers in the file of the open and the edited games, in order, with their checksums.
    fn originals(&self) -> Vec<(u32, u32)> {
        Vec::from_iter(self.kept_games("").into_iter().map(|game| (game.number, game.original)))
    }

    /// Carries on from the open game of `old`, which this [resumes](Self::resumes).
    pub fn resume(&mut self, old: Self) {
        (self.source, self.open, self.original) = (old.source.clone(), old.number(old.open), old.original);
        self.take_edits(old);
    }

    fn take_edits(&mut self, old: Self) {
        let numbers: Vec<_> = old.edited.iter().map(|game| old.number(game.number)).collect();
        self.edited = old.edited.into_iter().zip(numbers).map(|(game, number)| Edited { number, ..game }).collect();
    }

    /// For a pasted text, takes the edits of `old` that still apply: all of them where it is the same text again and,
    /// after a small change, those to games whose text is as it was.
    pub fn inherit(&mut self, old: Self) {
        let text = self.source.text.clone();
        let mut has = finder(&text);
        if self.source.continues {
            self.edited = old.edited.into_iter().filter(|game| has(game.number, game.original)).collect();
        } else if self.resumes(&old) && old.originals().into_iter().all(|(number, original)| has(number, original)) {
            self.take_edits(old);
        }
    }

    /// Notes how a game stands. Gives what the worker must be told, if anything.
    pub fn put(&mut self, number: u32, document: &Document) -> Option<Request> {
        let found = self.find(number);
        let old = found.ok().map(|place| self.edited.remove(place));
        let original = old.as_ref().map_or(self.original, |old| old.original);
        let text = document.is_edited().then(|| pgn::write(&document.game, Keep::ALL));
        if let (Some(text), Ok(place) | Err(place)) = (text.clone(), found) {
            self.edited.insert(place, Edited { number, document: document.clone(), text, original });
        }
        (text != old.map(|old| old.text)).then_some(Request::Edit(number, text))
    }

    /// What a new worker must be told.
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        let edits = self.edited.iter().map(|game| Request::Edit(game.number, Some(game.text.clone())));
        edits.chain([Request::Open(self.open)])
    }

    /// Makes a game that the worker has sent the open one.
    pub fn turn_to(&mut self, opened: &Opened) {
        (self.open, self.original) = (opened.game, checksum(&opened.text));
    }

    /// A game that the worker has sent, as it was left.
    pub fn document(&self, opened: &Opened) -> Document {
        let document = self.edited(opened.game).unwrap_or_else(|| Document::game(opened.text.as_str().into()));
        let is_in_box = !self.source.text.is_empty() && !document.amended;
        let place = Place { line: opened.line as usize, column: opened.column as usize };
        Document { place, offset: is_in_box.then_some(opened.offset as usize), ..document }
    }

    /// A game as it was left, if it has been edited.
    pub fn edited(&self, number: u32) -> Option<Document> {
        self.find(number).ok().map(|place| self.edited[place].document.clone())
    }

    fn find(&self, number: u32) -> Result<usize, usize> {
        self.edited.binary_search_by_key(&number, |game| game.number)
    }
}
