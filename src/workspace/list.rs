//! A source, and those of its entries that have been read.

use std::collections::BTreeMap;

use super::entry::{Entry, unique};
use crate::{
    collection,
    document::Document,
    paste,
    pgn::{self, Keep, MAX_GAME_BYTES, Scanner},
    problem::Place,
    source::{Contents, Source},
};

/// Typed text up to this length is worth keeping only if it holds a move or a position.
pub(super) const A_FEW_WORDS: usize = 20;

/// One or more games and positions. Only the current entry and those that a person has touched are held.
#[derive(Clone)]
pub struct List {
    /// Stays the same through typing and repairs, and differs once something else is opened.
    pub(crate) key: u64,
    source: Source,
    source_revision: u64,
    current: Entry,
    /// By their numbers in the source.
    others: BTreeMap<u32, Entry>,
}

impl Default for List {
    fn default() -> Self {
        Self::new(Source::default(), Document::default())
    }
}

impl List {
    pub(crate) fn new(source: Source, current: Document) -> Self {
        Self::of_entry(source, Entry::new(current))
    }

    pub(crate) fn of_entry(source: Source, current: Entry) -> Self {
        Self { key: unique(), source, source_revision: unique(), current, others: BTreeMap::new() }
    }

    /// An entry that has left its list, as a list of its own.
    pub(super) fn of_single(mut entry: Entry) -> Self {
        let document = entry.document_mut();
        (document.number, document.place, document.offset) = (0, Place::START, Some(0));
        let source = Source { text: document.text.clone(), contents: Contents::One, ..Source::default() };
        let checksum = collection::checksum(&source.text);
        Self::of_entry(source, entry.in_place_of(checksum))
    }

    /// The text or file that the entries are from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    pub(crate) fn source_mut(&mut self) -> &mut Source {
        self.source_revision = unique();
        &mut self.source
    }

    /// Differs after every change to the source, and between any two sources.
    pub fn source_revision(&self) -> u64 {
        self.source_revision
    }

    /// The entry that was last chosen.
    pub fn current(&self) -> &Entry {
        &self.current
    }

    pub(crate) fn current_mut(&mut self) -> &mut Entry {
        &mut self.current
    }

    /// The number of the current entry.
    pub fn number(&self) -> u32 {
        self.current.document().number
    }

    /// The entries that are held, the current one first and then the others in order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        [&self.current].into_iter().chain(self.others.values())
    }

    pub(crate) fn edited(&self) -> impl Iterator<Item = &Entry> {
        self.entries().filter(|entry| entry.is_edited())
    }

    pub(crate) fn get(&self, number: u32) -> Option<&Entry> {
        if number == self.number() { Some(&self.current) } else { self.others.get(&number) }
    }

    pub(crate) fn has_edited(&self, number: u32) -> bool {
        self.get(number).is_some_and(Entry::is_edited)
    }

    /// Makes it another opening than the list that it is a copy of.
    pub(crate) fn renew_key(&mut self) {
        self.key = unique();
    }

    /// Holds an entry in place of any with its number.
    pub(crate) fn insert(&mut self, entry: Entry) {
        if entry.document().number == self.number() {
            self.current = entry;
        } else {
            self.others.insert(entry.document().number, entry);
        }
    }

    /// Makes the held entry with that number the current one.
    pub(crate) fn turn_to(&mut self, number: u32) {
        if let Some(entry) = self.others.remove(&number) {
            let left = std::mem::replace(&mut self.current, entry);
            self.others.insert(left.document().number, left);
        }
    }

    pub(super) fn forget_untouched(&mut self) {
        self.others.retain(|_, entry| !entry.is_untouched());
    }

    /// Takes over entries of an earlier state of the text, wherever their own text now stands.
    /// Gives back those that it no longer has.
    pub(crate) fn inherit(&mut self, entries: Vec<Entry>) -> Vec<Entry> {
        if entries.is_empty() {
            return entries;
        }
        let text = self.source.text.clone();
        let items = Vec::from_iter(paste::items(&text));
        let mut unclaimed =
            Vec::from_iter(items.iter().map(|item| Some(collection::checksum(&text[item.span.clone()]))));
        let mut homeless = Vec::new();
        for mut entry in entries {
            let (checksum, old) = (Some(entry.checksum()), entry.document().number as usize);
            let is_unmoved = unclaimed.get(old).is_some_and(|&here| {
                here == checksum || here.is_some() && is_same_game(entry.document(), &text[items[old].span.clone()])
            });
            let found = if is_unmoved { Some(old) } else { unclaimed.iter().position(|&other| other == checksum) };
            let Some(number) = found else {
                homeless.push(entry);
                continue;
            };
            entry = entry.in_place_of(unclaimed[number].take().unwrap_or_default());
            let document = entry.document_mut();
            document.number = number as u32;
            if self.source.is_editable() {
                let Document { game, history, amended, .. } = std::mem::take(document);
                *document =
                    Document { game, history, amended, ..Document::of_item(&text, number as u32, &items[number]) };
            }
            self.insert(entry);
        }
        homeless
    }

    /// Whether the whole text is here, and is small enough to be saved.
    pub(crate) fn is_whole(&self) -> bool {
        (1..=MAX_GAME_BYTES).contains(&self.source.text.len())
    }

    /// Whether there is nothing in it to keep.
    pub(crate) fn is_empty(&self) -> bool {
        let has_text = self.source.is_several() || self.is_whole() && self.source.contents != Contents::Nothing;
        !has_text && !self.current.is_edited()
    }

    /// Whether it holds anything that exists nowhere else.
    pub(crate) fn is_work(&self) -> bool {
        let document = self.current.document();
        let has_substance =
            self.source.text.len() > A_FEW_WORDS || document.game.node_count() > 1 || document.position.is_some();
        self.source.is_handmade && has_substance || self.edited().next().is_some()
    }
}

/// Whether `text` differs from a game's own only after the result, and to no effect, as when the next game is begun.
fn is_same_game(document: &Document, text: &str) -> bool {
    let export = |text| pgn::write(&pgn::read(text).game, Keep::ALL);
    let result = Scanner::default().game(&document.text, false).and_then(|outline| outline.result.clone());
    result.is_some_and(|(span, _)| text.starts_with(&document.text[..span.end]))
        && export(&document.text) == export(text)
}
