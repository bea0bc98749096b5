//! What was pasted?

use crate::{
    fen,
    problem::{Problem, Span},
};

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Only white space.
    Nothing,
    /// FEN or EPD, for [`fen::read`].
    Positions(Vec<Span>),
    /// PGN, for [`crate::pgn::games`].
    Games,
    /// Something else.
    Refused(Problem),
}

/// Says what a text holds.
pub fn recognise(text: &str) -> Pasted {
    if text.trim().is_empty() {
        return Pasted::Nothing;
    }
    let positions = if text.trim_start().starts_with('[') { Vec::new() } else { fen::find(text) };
    if positions.is_empty() { Pasted::Games } else { Pasted::Positions(positions) }
}
