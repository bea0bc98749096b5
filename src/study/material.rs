//! Who has won what.

use std::iter;

use shakmaty::{Board, Color, Piece, Role};

/// The pieces that can be taken, the most valuable first, with their worth in pawns.
const WORTH: [(Role, isize); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];

/// What one side is up. Even trades cancel out, and a promotion counts as a pawn traded for a piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Material {
    /// The opponent's pieces that this side has taken without giving the same in return.
    pub captured: Vec<Piece>,
    /// The lead in pawns. It is 0 for the side that is behind.
    pub lead: usize,
}

impl Material {
    /// What `side` is up on `board`, in a game that began with `start`.
    pub fn of(start: &Board, board: &Board, side: Color) -> Self {
        let edge = |board: &Board, role: Role| {
            board.by_piece(role.of(side)).count() as isize - board.by_piece(role.of(!side)).count() as isize
        };
        let won = |role: Role| iter::repeat_n(role.of(!side), (edge(board, role) - edge(start, role)).max(0) as usize);
        Self {
            captured: WORTH.iter().flat_map(|&(role, _)| won(role)).collect(),
            lead: WORTH.iter().map(|&(role, worth)| edge(board, role) * worth).sum::<isize>().max(0) as usize,
        }
    }
}
