//! Who has won what.

use std::iter;

use shakmaty::{Board, Color, Piece, Role};

/// The pieces that can be taken, the most valuable first, with their worth in pawns.
const WORTH: [(Role, usize); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];

/// What one side is up. Even trades cancel out, so the count holds after a promotion and from any first position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Material {
    /// The opponent's pieces that this side has taken without giving the same in return.
    pub captured: Vec<Piece>,
    /// The lead in pawns. It is 0 for the side that is behind.
    pub lead: usize,
}

impl Material {
    /// What `side` is up on this board.
    pub fn of(board: &Board, side: Color) -> Self {
        let count = |color, role: Role| board.by_piece(role.of(color)).count();
        let worth = |color| WORTH.iter().map(|&(role, worth)| count(color, role) * worth).sum::<usize>();
        let surplus = |role: Role| iter::repeat_n(role.of(!side), count(side, role).saturating_sub(count(!side, role)));
        Self {
            captured: WORTH.iter().flat_map(|&(role, _)| surplus(role)).collect(),
            lead: worth(side).saturating_sub(worth(!side)),
        }
    }
}
