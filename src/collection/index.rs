//! Where each game lies, and its tags in columns: about 60 bytes a game.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Column, Fault, Opened,
    blocks::Blocks,
    error::Error,
    names::{Name, Names},
};
use crate::pgn::{Outline, Scanner};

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
    columns: [Vec<Name>; Column::COUNT],
    /// The first game of each file, with the file's name.
    files: Vec<(u32, Rc<str>)>,
    edits: BTreeMap<u32, String>,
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

    pub fn push(&mut self, place: Place, outline: &Outline, text: &str) {
        let edited = self.edits.get(&self.count()).map(|text| names_in(text, &mut self.names));
        let names = edited.unwrap_or_else(|| names_of(outline, text, &mut self.names));
        self.columns.iter_mut().zip(names).for_each(|(column, name)| column.push(name));
        self.places.push(place);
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

    /// A game's text in its file.
    pub fn text(&mut self, game: u32) -> Result<String, Error> {
        let start = self.places[game as usize].start;
        self.blocks.read(start..start + self.size(game))
    }

    /// A game's text as it is now.
    pub fn edited_text(&mut self, game: u32) -> Result<String, Error> {
        self.edits.get(&game).cloned().map_or_else(|| self.text(game), Ok)
    }

    pub fn is_edited(&self, game: u32) -> bool {
        self.edits.contains_key(&game)
    }

    /// Replaces or restores the text of a game, which need not have been found yet. Says whether a column changed.
    pub fn edit(&mut self, game: u32, text: Option<String>) -> Result<bool, Error> {
        self.edits.remove(&game);
        self.edits.extend(text.map(|text| (game, text)));
        let mut changed = false;
        if game < self.count() {
            let names = names_in(&self.edited_text(game)?, &mut self.names);
            for (column, name) in self.columns.iter_mut().zip(names) {
                changed |= std::mem::replace(&mut column[game as usize], name) != name;
            }
        }
        Ok(changed)
    }

    pub fn opened(&mut self, game: u32) -> Result<Opened, Error> {
        let Place { start: offset, line, column, .. } = self.places[game as usize];
        Ok(Opened { game, text: self.text(game)?, line, column, offset, only: false })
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

fn names_in(text: &str, names: &mut Names) -> [Name; Column::COUNT] {
    Scanner::default().game(text, false).map(|outline| names_of(outline, text, names)).unwrap_or_default()
}

fn names_of(outline: &Outline, text: &str, names: &mut Names) -> [Name; Column::COUNT] {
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
    (!(is_unknown || column == Column::Site && value.starts_with("http"))).then_some(value)
}
