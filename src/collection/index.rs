//! Where each game or position lies, and its tags in columns: about 60 bytes a game.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Column, Fault, Opened,
    blocks::Blocks,
    entry::Entry,
    error::Error,
    names::{Name, Names},
};
use crate::{
    fen,
    pgn::{Outline, Scanner},
};

/// The tags that fill each column. Of several for one column, the first here that is known counts.
const TAGS: [(&str, Column); 12] = [
    ("ChapterName", Column::Event),
    ("Event", Column::Event),
    ("Site", Column::Site),
    ("Date", Column::Date),
    ("White", Column::White),
    ("Black", Column::Black),
    ("WhiteElo", Column::WhiteElo),
    ("BlackElo", Column::BlackElo),
    ("ECO", Column::Eco),
    ("Opening", Column::Opening),
    ("UTCDate", Column::Date),
    ("EventDate", Column::Date),
];

#[derive(Default)]
pub struct Index {
    pub blocks: Blocks,
    pub names: Names,
    places: Vec<Place>,
    /// Which entries are positions in their files.
    is_position: Vec<bool>,
    /// How many of them there are.
    positions: u32,
    columns: [Vec<Name>; Column::COUNT],
    /// The first game of each file, with the file's name.
    files: Vec<(u32, Rc<str>)>,
    edits: BTreeMap<u32, Entry>,
}

/// Where a game lies in the text of [`Blocks`], and in its file.
pub struct Place {
    pub start: u64,
    pub size: u32,
    pub line: u32,
    pub column: u32,
}

impl Index {
    pub fn count(&self) -> u32 {
        self.places.len() as u32
    }

    /// Says that the next games are from this file.
    pub fn begin_file(&mut self, name: Rc<str>) {
        self.files.push((self.count(), name));
    }

    /// Adds a game or, without an outline, a position.
    pub fn push(&mut self, place: Place, outline: Option<&Outline>, text: &str) {
        let game = self.count();
        let names = match (self.edits.get(&game), outline) {
            (Some(edited), _) => names_of_entry(edited, outline.is_none().then_some(text), &mut self.names),
            (None, Some(outline)) => names_of_game(outline, text, &mut self.names),
            (None, None) => names_of_position(text, &mut self.names),
        };
        self.columns.iter_mut().zip(names).for_each(|(column, name)| column.push(name));
        self.places.push(place);
        self.is_position.push(outline.is_none());
        self.positions += u32::from(outline.is_none());
    }

    /// How many entries are positions in their files.
    pub fn positions(&self) -> u32 {
        self.positions
    }

    /// Whether an entry is a position now.
    pub fn is_position(&self, game: u32) -> bool {
        self.edits.get(&game).map_or(self.is_position[game as usize], |edited| edited.is_position)
    }

    /// Which entries are positions in their files.
    pub fn original_kinds(&self) -> &[bool] {
        &self.is_position
    }

    pub fn name(&self, game: u32, column: Column) -> Name {
        self.columns[column as usize][game as usize]
    }

    pub fn value(&self, game: u32, column: Column) -> &str {
        self.names.written(self.name(game, column))
    }

    pub fn size(&self, game: u32) -> u64 {
        self.places[game as usize].size.into()
    }

    /// How many bytes lie between a game and a later one.
    pub fn distance(&self, earlier: u32, later: u32) -> u64 {
        self.places[later as usize].start - self.places[earlier as usize].start - self.size(earlier)
    }

    /// Whether `next` comes straight after `game` in one file.
    pub fn follows(&self, game: u32, next: u32) -> bool {
        game + 1 == next && self.file(next).0 <= game
    }

    /// An entry as its file has it.
    pub fn original(&mut self, game: u32) -> Result<Entry, Error> {
        let start = self.places[game as usize].start;
        let text = self.blocks.read(start..start + self.size(game))?;
        Ok(Entry { text, is_position: self.is_position[game as usize] })
    }

    /// An entry as it is now.
    pub fn current(&mut self, game: u32) -> Result<Entry, Error> {
        match self.edits.get(&game) {
            Some(edited) => Ok(edited.clone()),
            None => self.original(game),
        }
    }

    pub fn is_edited(&self, game: u32) -> bool {
        self.edits.contains_key(&game)
    }

    /// Replaces or restores the text of a game, which need not have been found yet. Says whether a column changed.
    pub fn edit(&mut self, game: u32, text: Option<String>) -> Result<bool, Error> {
        match text {
            Some(text) => self.edits.insert(game, Entry::new(text)),
            None => self.edits.remove(&game),
        };
        if game >= self.count() {
            return Ok(false);
        }
        let position = if self.is_position[game as usize] { Some(self.original(game)?.text) } else { None };
        let names = names_of_entry(&self.current(game)?, position.as_deref(), &mut self.names);
        let mut changed = false;
        for (column, name) in self.columns.iter_mut().zip(names) {
            changed |= std::mem::replace(&mut column[game as usize], name) != name;
        }
        Ok(changed)
    }

    pub fn opened(&mut self, game: u32) -> Result<Opened, Error> {
        let Place { start: offset, line, column, .. } = self.places[game as usize];
        let Entry { text, is_position } = self.original(game)?;
        Ok(Opened { game, text, is_position, line, column, offset, only: false })
    }

    /// Turns a fault's place in its game into its place in its file.
    pub fn locate(&self, fault: Fault) -> Fault {
        let line = fault.line.saturating_add(self.places[fault.game as usize].line);
        Fault {
            line,
            file: if self.files.len() > 1 { self.file(fault.game).1.to_string() } else { String::new() },
            ..fault
        }
    }

    fn file(&self, game: u32) -> &(u32, Rc<str>) {
        &self.files[self.files.partition_point(|&(first, _)| first <= game) - 1]
    }
}

/// An entry that its file has as the position `original` keeps that name when moves are played in it.
fn names_of_entry(entry: &Entry, original: Option<&str>, names: &mut Names) -> [Name; Column::COUNT] {
    let Entry { text, is_position } = entry;
    if *is_position {
        return names_of_position(text, names);
    }
    let mut row =
        Scanner::default().game(text, false).map(|outline| names_of_game(outline, text, names)).unwrap_or_default();
    if let (Name::NONE, Some(original)) = (row[Column::Event as usize], original) {
        row[Column::Event as usize] = names_of_position(original, names)[Column::Event as usize];
    }
    row
}

/// A position has no tags, so its EPD `id` or else its FEN stands for the event.
fn names_of_position(text: &str, names: &mut Names) -> [Name; Column::COUNT] {
    let position = fen::read(text);
    let mut row = [Name::NONE; Column::COUNT];
    row[Column::Event as usize] = match position.operands("id") {
        Some(id) if !id.is_empty() => names.add(id),
        _ => names.add(&position.fen()),
    };
    row
}

fn names_of_game(outline: &Outline, text: &str, names: &mut Names) -> [Name; Column::COUNT] {
    let mut found = [None; TAGS.len()];
    for tag in &outline.tags {
        let name = tag.name(text);
        if let Some(known) = TAGS.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            found[known].get_or_insert(tag);
        }
    }
    let mut row = [Name::NONE; Column::COUNT];
    row[Column::Result as usize] = names.add(outline.outcome(text));
    for ((_, column), tag) in TAGS.into_iter().zip(found) {
        if let (Name::NONE, Some(tag)) = (row[column as usize], tag) {
            row[column as usize] = listed(column, &tag.value(text)).map_or(Name::NONE, |value| names.add(value));
        }
    }
    row
}

/// A tag's value, unless it says nothing. An address is left out too: nobody looks for one, and each would be new.
fn listed(column: Column, value: &str) -> Option<&str> {
    let value = value.trim();
    let is_unknown = value.bytes().all(|byte| matches!(byte, b'?' | b'.' | b'-' | b'*' | b'0'));
    let is_address = column == Column::Site && value.starts_with("http");
    if is_unknown || is_address { None } else { Some(value) }
}
