//! Reads PGN however it was pasted, and writes it as the standard wants.
//!
//! Every byte is read, or is named in a problem. `scan` finds each game's parts. `spelling` cuts its moves into
//! tokens. `play` respells those for pgn-reader and plays what it delivers. `read` chooses the language and the first
//! position in which they play best.

mod line_break;
mod play;
mod read;
mod report;
mod scan;
mod spelling;
mod unread;
mod write;

pub use play::read_move;
pub use read::{Reading, Visit, check, read, read_unlimited, replay};

pub(crate) use scan::opening::find as find_game;
pub use scan::{Outline, Scanner};
pub use spelling::tag::Tag;
pub use unread::unread_text;
pub use write::{Keep, write};

use crate::problem::Span;

/// The size of the largest game that is read.
pub const MAX_GAME_BYTES: usize = 8 * 1024 * 1024;

/// The most moves that a game may have, counting each side's and those of its variations.
pub const MAX_MOVES: usize = 500_000;

/// How deep variations may be nested.
pub const MAX_DEPTH: usize = 1_000;

/// How many words of a stretch without moves are read. Junk is slow to read, and may be of any length.
pub const MAX_PROSE_WORDS: usize = 20_000;

/// The seven tags that every export starts with.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// The tags that are recognised in any case, as they are properly written.
const KNOWN_TAGS: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"];

/// The standard form of a result in any spelling that the reader knows.
///
/// ```
/// assert_eq!(plyboard::pgn::read_result("½–½"), Some("1/2-1/2"));
/// assert_eq!(plyboard::pgn::read_result("2-0"), None);
/// ```
pub fn read_result(text: &str) -> Option<&'static str> {
    let result = spelling::result::of_tag(text);
    (result != spelling::result::UNKNOWN || text.trim() == result).then_some(result)
}

/// The games of a text, found one by one. Together they cover it.
///
/// ```
/// let text = "1. e4 e5 1-0\n1. d4 d5 0-1";
/// assert!(plyboard::pgn::games(text).map(|span| &text[span]).eq(["1. e4 e5 1-0\n", "1. d4 d5 0-1"]));
/// ```
pub fn games(text: &str) -> impl Iterator<Item = Span> {
    let mut scanner = Scanner::default();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        end += scanner.game(&text[start..], false)?.end;
        Some(start..end)
    })
}
