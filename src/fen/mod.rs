//! Positions as text: FEN and its dialects, EPD and piece lists, however they were mangled on their way.
//!
//! Text goes through `plain` (what it said before it was escaped and typeset), `locate` (where the board is),
//! `ranks`, `fields` and `epd` (what they hold), and [`legality`] (whether a game could reach it).

mod address;
mod case;
pub mod castling;
pub mod chess960;
pub mod en_passant;
pub mod epd;
pub mod explain;
mod fields;
mod find;
pub mod legality;
mod locate;
pub mod pieces;
mod plain;
mod ranks;
mod read;
mod reading;
mod tokens;

use shakmaty::Setup;

pub use find::find;
pub(crate) use find::{Leading, has_tag, leading, looks_like_game, starts_with_numbered_move};
pub use read::{read, read_as};
pub use reading::{Field, Reading, Status};

/// `setup` as a FEN that [`read`] gives back unchanged.
///
/// ```
/// let fen = plyboard::fen::write(&shakmaty::Setup::initial());
/// assert_eq!(fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
/// ```
pub fn write(setup: &Setup) -> String {
    let Setup { board, turn, halfmoves, fullmoves, .. } = setup;
    let rights = castling::write(board, setup.castling_rights);
    format!("{board} {} {rights} {} {halfmoves} {fullmoves}", turn.char(), en_passant::write(setup.ep_square))
}
