//! Which piece went where, found by comparing two boards, so that castling and jumps need no special case.

use shakmaty::{Bitboard, Board, Piece, Role, Square};

/// What happened to one piece between two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// It moved from the first square to the second.
    Glide(Square, Square),
    /// It is new on this square.
    Appear(Square, Piece),
    /// It is gone from this square.
    Vanish(Square),
}

/// The changes that turn `before` into `after`. Each arrival comes from the nearest like piece that left.
///
/// ```
/// use plyboard::diagram::motion::{Motion, between};
/// use shakmaty::{Board, Square};
///
/// let after = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR".parse().unwrap();
/// assert_eq!(between(&Board::new(), &after), [Motion::Glide(Square::E2, Square::E4)]);
/// ```
pub fn between(before: &Board, after: &Board) -> Vec<Motion> {
    let changed = changed(before, after);
    let mut left = changed & before.occupied();
    let mut motions = Vec::new();
    for (to, piece) in changed.into_iter().filter_map(|square| Some((square, after.piece_at(square)?))) {
        match (left & before.by_piece(piece)).into_iter().min_by_key(|from| from.distance(to)) {
            Some(from) => {
                left.discard(from);
                motions.push(Motion::Glide(from, to));
            }
            None => motions.push(Motion::Appear(to, piece)),
        }
    }
    motions.extend(left.into_iter().map(Motion::Vanish));
    motions
}

/// The squares that differ between two boards.
pub fn changed(before: &Board, after: &Board) -> Bitboard {
    Role::ALL
        .into_iter()
        .fold(before.white() ^ after.white(), |changed, role| changed | (before.by_role(role) ^ after.by_role(role)))
}
