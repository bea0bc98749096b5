//! The legal moves behind a gesture on the board.

use shakmaty::{Bitboard, Chess, Move, Position, Square};

use crate::diagram;

/// Where the piece on `from` can be put down. A king castles on its new square or on its rook.
pub fn targets(position: &Chess, from: Square) -> Bitboard {
    let own = position.legal_moves().into_iter().filter(|played| played.from() == Some(from));
    own.flat_map(|played| [played.to(), landing(played)]).collect::<Bitboard>().without(from)
}

/// The moves that a piece taken from one square to another could mean: none, one, or the four promotions.
///
/// In Chess960 a king may reach one square by a step and by castling. That is the step; castling is on the rook.
pub fn moves(position: &Chess, from: Square, to: Square) -> Vec<Move> {
    let mut own = position.legal_moves();
    own.retain(|played| played.from() == Some(from) && from != to);
    let direct = own.iter().any(|played| played.to() == to);
    own.into_iter().filter(|&played| to == if direct { played.to() } else { landing(played) }).collect()
}

fn landing(played: Move) -> Square {
    diagram::ends(played).map_or(played.to(), |(_, to)| to)
}
