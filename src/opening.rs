//! The names of openings, by position.
//!
//! The names are those of [lichess-org/chess-openings](https://github.com/lichess-org/chess-openings) (CC0).
//! `assets/openings.txt` has one a line, after its position's [`key`] and its ECO code. The lines are sorted, so the
//! text is searched as it is and costs nothing to load. `examples/openings.rs` writes it.

use std::cmp::Ordering;

use shakmaty::{Bitboard, Chess, Position, Role};

use crate::game::{Cursor, NodeId};

/// Names are looked for among this many half-moves. The longest named line has 36; a transposition may dawdle.
const DEPTH: usize = 50;

/// An opening's ECO code and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<'a> {
    /// Such as `C60`.
    pub eco: &'a str,
    /// Such as `Ruy Lopez`.
    pub name: &'a str,
}

/// The text of `assets/openings.txt`.
///
/// ```
/// use plyboard::{game::Cursor, opening::{Book, Trail}, pgn};
///
/// let book = Book(std::fs::read_to_string("assets/openings.txt").unwrap());
/// let game = pgn::read("1. Nf3 Nc6 2. e4 e5 3. Bb5").game;
/// let mut cursor = Cursor::new(&game);
/// cursor.go(&game, game.main_line().last().unwrap());
/// assert_eq!(Trail::default().follow(&book, &cursor), "C60 Ruy Lopez");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Book(pub String);

impl Book {
    /// The name of exactly this position.
    pub fn named(&self, position: &Chess) -> Option<Opening<'_>> {
        let key = key(position);
        let mut lines = self.0.as_str();
        while !lines.is_empty() {
            let start = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]).map_or(0, |end| end + 1);
            let (line, after) = lines[start..].split_once('\n')?;
            let (found, entry) = line.split_once(' ')?;
            match key.as_str().cmp(found) {
                Ordering::Less => lines = &lines[..start],
                Ordering::Greater => lines = after,
                Ordering::Equal => return entry.trim_end().split_once(' ').map(|(eco, name)| Opening { eco, name }),
            }
        }
        None
    }
}

/// The names on a cursor's way through one game, kept so that a step looks up one position at most.
#[derive(Clone, Debug, Default)]
pub struct Trail(Vec<(NodeId, String)>);

impl Trail {
    /// The code and name of the last named position on the way to the cursor. It is empty where there is none.
    pub fn follow(&mut self, book: &Book, cursor: &Cursor) -> &str {
        let way = cursor.path().iter().take(DEPTH);
        let shared = way.clone().zip(&self.0).take_while(|((node, _), (known, _))| node == known).count();
        self.0.truncate(shared);
        for (node, position) in way.skip(shared) {
            let name =
                book.named(position).map_or_else(|| self.last().into(), |Opening { eco, name }| [eco, name].join(" "));
            self.0.push((*node, name));
        }
        self.last()
    }

    fn last(&self) -> &str {
        self.0.last().map_or("", |(_, name)| name)
    }
}

/// A hash of all that makes a position. Zobrist's tables would add kilobytes to the page.
pub fn key(position: &Chess) -> String {
    let board = position.board();
    let sets = Role::ALL.map(|role| board.by_role(role));
    let rights = position.legal_ep_square().into_iter().collect::<Bitboard>() | position.castles().castling_rights();
    let sets = sets.into_iter().chain([board.white(), rights]);
    let hash = sets.fold(u64::from(position.turn().is_white()), |hash, set| stir(stir(hash ^ set.0)));
    format!("{:011x}", hash >> 20)
}

/// Lets every bit change many others: the factor is 2⁶⁴ over the golden ratio.
fn stir(bits: u64) -> u64 {
    (bits ^ (bits >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
