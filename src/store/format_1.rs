//! Reads format 1. Its encoding has no field names, so these types must stay exactly as they are.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    RecentEntry,
    notes::{self, Choices, Unsaved},
    record::Version,
    tree::Tree,
    view::EntryView,
    work::{StoredEntry, StoredList},
};
use crate::{
    collection,
    game::Game,
    pgn,
    settings::{self, Setting},
    source::{FileName, Source},
};

#[derive(Deserialize)]
pub struct Entry {
    id: String,
    saved: u64,
    title: String,
    edited: bool,
    view: View,
    size: u32,
    checksum: u32,
}

#[derive(Deserialize)]
pub struct Record {
    entry: Entry,
    bytes: Vec<u8>,
}

#[derive(Deserialize)]
pub struct Bookmark {
    id: Option<String>,
    view: View,
}

#[derive(Deserialize)]
struct View {
    ordinal: u32,
    built_ordinal: u32,
    flipped: bool,
}

/// The index of the choice for each setting.
#[derive(Deserialize)]
pub struct Settings(Vec<u8>);

#[derive(Deserialize)]
pub struct Work {
    text: Arc<str>,
    label: Option<String>,
    /// Where the open game or position starts in `text`.
    offset: u32,
    games: Option<Games>,
    /// The open game as it was edited, or a position that was built in its place.
    own: Option<Text>,
    /// A position that was built beside that.
    built: Option<Text>,
    /// The position in the editor, which `drafts` has too.
    _editor: Option<Text>,
    drafts: Option<String>,
}

/// A PGN or a FEN.
#[derive(Deserialize)]
struct Text {
    text: Arc<str>,
    edited: bool,
}

#[derive(Deserialize)]
struct Games {
    name: String,
    size: u64,
    text: Option<Arc<str>>,
    open: u32,
    games: Vec<ListedGame>,
}

#[derive(Deserialize)]
struct ListedGame {
    number: u32,
    text: Arc<str>,
    edited: bool,
    /// The checksum of its text in the file.
    original: u32,
}

impl From<View> for super::View {
    fn from(View { ordinal, built_ordinal, flipped }: View) -> Self {
        let (current, scratch) = (EntryView { ordinal, flipped }, EntryView { ordinal: built_ordinal, flipped });
        Self { current, scratch, ..Self::default() }
    }
}

impl From<Entry> for RecentEntry {
    fn from(Entry { id, saved, title, edited, view, size, checksum }: Entry) -> Self {
        let (mut version, writer) = (Version::default(), format!("{id}.{saved}"));
        version.0.insert(id.clone(), saved);
        Self { id, saved, title, edited, view: view.into(), size, checksum, version, writer, ..Self::default() }
    }
}

impl From<Record> for Unsaved {
    fn from(Record { entry, bytes }: Record) -> Self {
        Self::of(&super::Record { entry: entry.into(), bytes })
    }
}

impl From<Bookmark> for notes::Bookmark {
    fn from(Bookmark { id, view }: Bookmark) -> Self {
        Self { id, view: view.into(), ..Self::default() }
    }
}

impl From<Settings> for Choices {
    fn from(Settings(choices): Settings) -> Self {
        let mut settings = settings::Settings::default();
        for (setting, choice) in Setting::ALL.into_iter().zip(choices) {
            settings.set(setting, choice.into());
        }
        Self::of(settings)
    }
}

impl From<Work> for super::Work {
    fn from(Work { text, label, offset, games, mut own, built, drafts, .. }: Work) -> Self {
        let list = match games {
            Some(games) => games.into(),
            None if text.trim().is_empty() => StoredList { label, ..list_of(Vec::from_iter(own.take())) },
            None => with_own(StoredList { text, label, ..StoredList::default() }, offset, &mut own),
        };
        let beside = Vec::from_iter(own.into_iter().chain(built));
        Self { list, scratch: (!beside.is_empty()).then(|| list_of(beside)), editor: drafts }
    }
}

impl From<Games> for StoredList {
    fn from(Games { name, size, text, open, games }: Games) -> Self {
        let label = Some(name).filter(|name| !name.is_empty());
        let entry = |ListedGame { number, text, edited, original }| {
            let game = edited.then(|| Tree::of(&game_of(&text)));
            StoredEntry { number, checksum: original, line: 1, column: 1, text: Some(text), is_position: false, game }
        };
        Self {
            entries: games.into_iter().filter(|game| game.edited || text.is_none()).map(entry).collect(),
            text: text.unwrap_or_default(),
            file: label.clone().map(|name| FileName { name, size }),
            label,
            is_handmade: false,
            is_several: true,
            current: open,
        }
    }
}

/// Takes `own` as the edits of the entry at `offset`, unless it starts from another position.
fn with_own(mut list: StoredList, offset: u32, own: &mut Option<Text>) -> StoredList {
    let (source, open) = Source::read_at(list.text.clone(), offset as usize + 1);
    (list.is_several, list.current) = (source.is_several(), open.number);
    if let Some(game) = own.as_ref().map(|own| game_of(&own.text)).filter(|game| game.start() == open.game.start()) {
        let game = own.take().filter(|own| own.edited).map(|_| Tree::of(&game));
        list.entries.push(StoredEntry {
            number: open.number,
            checksum: collection::checksum(&open.text),
            line: open.place.line,
            column: open.place.column,
            text: source.is_several().then_some(open.text),
            is_position: open.position.is_some(),
            game,
        });
    }
    list
}

/// Texts as one list, with the last of them current.
fn list_of(texts: Vec<Text>) -> StoredList {
    StoredList {
        text: Vec::from_iter(texts.iter().map(|text| &*text.text)).join("\n\n").into(),
        is_handmade: texts.iter().any(|text| text.edited),
        is_several: texts.len() > 1,
        current: texts.len().saturating_sub(1) as u32,
        ..StoredList::default()
    }
}

/// An export can be larger than the text that it was read from, and so than the reader's limit.
fn game_of(text: &Arc<str>) -> Game {
    if text.len() > pgn::MAX_GAME_BYTES { pgn::read_unlimited(text).game } else { Source::read(text.clone()).1.game }
}
