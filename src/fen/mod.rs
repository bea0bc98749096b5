//! Positions as text.

use shakmaty::{Bitboard, CastlingMode, Setup, fen::Fen};

use crate::problem::{Kind, Problem, Span};

/// A position, and what there is to say about the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The position, which may be illegal.
    pub setup: Setup,
    /// Whether castling follows the rules of Chess960.
    pub mode: CastlingMode,
    /// What was wrong, assumed or mended.
    pub problems: Vec<Problem>,
    /// The squares of ranks that did not arrive or could not be read.
    pub unknown: Bitboard,
}

impl Reading {
    /// The position as a FEN.
    pub fn fen(&self) -> String {
        write(&self.setup)
    }
}

/// The positions in `text`, or none if it is something else.
pub fn find(text: &str) -> Vec<Span> {
    let mut start = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        start += line.len();
        (start - line.len()..start, line.split_whitespace().next())
    });
    let boards = lines.filter_map(|(span, word)| Some((word?.matches('/').count() == 7).then_some(span)));
    boards.collect::<Option<_>>().unwrap_or_default()
}

/// Reads one position.
pub fn read(text: &str) -> Reading {
    read_as(text, CastlingMode::Standard)
}

/// Reads one position whose castling rules are known.
pub fn read_as(text: &str, mode: CastlingMode) -> Reading {
    let (setup, problems) = match text.trim().parse::<Fen>() {
        Ok(fen) => (fen.into_setup(), Vec::new()),
        Err(error) => (Setup::empty(), vec![Problem::error(Kind::Field, 0..text.len(), error.to_string())]),
    };
    Reading { setup, mode, problems, unknown: Bitboard::EMPTY }
}

/// `setup` as a FEN.
pub fn write(setup: &Setup) -> String {
    Fen::try_from_setup(setup.clone()).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}
