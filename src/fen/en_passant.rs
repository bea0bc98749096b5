//! The en passant field.

use shakmaty::{Bitboard, Board, CastlingMode, Color, Position, Rank, Setup, Square};

use crate::rules;

/// The squares that a pawn can just have passed over with `turn` to move, whether or not it can be taken.
pub fn possible(board: &Board, turn: Color) -> Bitboard {
    let back = turn.fold_wb(8, -8);
    let pawns = board.by_piece((!turn).pawn()) & turn.relative_rank(Rank::Fifth);
    pawns.shift(back) & !board.occupied() & !board.occupied().shift(-back)
}

/// Whether a legal move captures on the en passant square.
pub fn can_be_taken(setup: &Setup, mode: CastlingMode) -> bool {
    rules::playable(setup, mode).is_some_and(|position| position.legal_ep_square().is_some())
}

/// The square of the pawn that passed over `square`.
pub fn pawn(square: Square) -> Square {
    square.xor(Square::A2)
}

/// The square's name, or `-`.
pub fn write(square: Option<Square>) -> String {
    square.map_or_else(|| "-".into(), |square| square.to_string())
}
