//! What the page and a collection say to each other.
//!
//! Its entries are numbered from 0, in the order of the files. A position counts as a game, unless the two are named.

use serde::{Deserialize, Serialize};

use super::Query;

/// What a [`super::Collection`] is asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// List the games that fit.
    List(Box<Query>),
    /// Report this part of the list from now on.
    Window {
        /// The place in the list of the first row.
        first: u32,
        /// How many rows.
        count: u32,
    },
    /// Open a game, as soon as it has been found. The first game is opened unasked.
    Open(u32),
    /// Open the game that is listed this many rows after the open one.
    Step(i32),
    /// Use this PGN, FEN or EPD in place of an entry's text, or with `None` its own text again.
    Edit(u32, Option<String>),
    /// Say whether the entries with these numbers have, in the files, these [`super::checksum`]s.
    Compare(Vec<(u32, u32)>),
    /// Send the listed entries as PGN or, if all are positions, as their own lines.
    Download,
    /// Stop the work in hand, and keep what it has found.
    Cancel,
}

/// What a [`super::Collection`] says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// How things stand.
    Listing(Listing),
    /// The game to show.
    Game(Opened),
    /// The answer to [`Request::Compare`], once those entries are found or the files have ended.
    Compared(bool),
    /// The text of a whole small collection, once it is all read.
    Whole(String),
    /// The next piece of a download.
    Piece(String),
    /// The end of a download, which is the pieces since the last such reply.
    Downloaded {
        /// If not, they are to be thrown away.
        is_complete: bool,
        /// Whether they are lines of FEN or EPD rather than PGN.
        only_positions: bool,
    },
    /// Why a file, or the rest of it, was not read.
    Failed(String),
}

/// A game or position to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    /// Its number.
    pub game: u32,
    /// Its text in the file.
    pub text: String,
    /// Whether that text is for [`crate::fen::read`] rather than [`crate::pgn::read`].
    pub is_position: bool,
    /// The line of the file on which the text starts.
    pub line: u32,
    /// The column in that line.
    pub column: u32,
    /// The byte at which it starts in the text of all the files.
    pub offset: u64,
    /// Whether the files hold no other game.
    pub only: bool,
}

/// Work that takes a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Finding the games.
    Index,
    /// Looking for a position.
    Search,
    /// Looking for problems.
    Check,
    /// Gathering the listed games.
    Download,
}

/// The state of a collection, with the rows that are in view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// How many entries have been found.
    pub games: u32,
    /// How many of them are positions in their files.
    pub positions: u32,
    /// How many of them are listed.
    pub listed: u32,
    /// The place in the list of the first of `rows`.
    pub first: u32,
    /// The rows of the window.
    pub rows: Vec<Row>,
    /// The number of the open game.
    pub open_game: u32,
    /// Its place in the list.
    pub open: Option<u32>,
    /// The work in hand, and how many thousandths of it are done.
    pub work: Option<(Job, u32)>,
    /// Work that was cancelled or failed, so that the list lacks games.
    pub stopped: Option<Job>,
    /// How many games are known to have a problem.
    pub faulty: u32,
    /// The first few errors that were found.
    pub errors: Vec<Fault>,
    /// What was played in the position that is looked for, the commonest first.
    pub continuations: Vec<Continuation>,
}

/// A game in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The game's number.
    pub game: u32,
    /// Its values for [`super::Column::SHOWN`], empty where unknown.
    pub cells: Vec<String>,
    /// Whether it is a position in its file.
    pub is_position: bool,
    /// Whether it has been edited.
    pub edited: bool,
    /// Its worst problem, if it has been checked and has one.
    pub fault: Option<Fault>,
}

/// A game's first error or, if it has none, its first note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The game's number.
    pub game: u32,
    /// The line in the file.
    pub line: u32,
    /// Whether it is an error.
    pub error: bool,
    /// The file's name where several are open, and otherwise empty.
    pub file: String,
    /// What is wrong.
    pub message: String,
}

/// A move that was played in a position, and how those games ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    /// The move in standard notation, or `End` for the games that go no further.
    pub name: String,
    /// How many games it was played in.
    pub games: u32,
    /// How many of them White won, were drawn, and Black won.
    pub results: [u32; 3],
}
