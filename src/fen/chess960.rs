//! The 960 starting positions, in Scharnagl's numbering.

use shakmaty::{Board, CastlingMode, Color, File, Role, Setup, Square};

use super::castling;

/// How many there are.
pub const STARTS: u32 = 960;

/// The start with that number, from 0 to 959.
///
/// ```
/// assert_eq!(plyboard::fen::chess960::start(518), Some(shakmaty::Setup::initial()));
/// ```
pub fn start(number: u32) -> Option<Setup> {
    let mut board = Board::new();
    for (file, role) in back_rank(number)? {
        for color in Color::ALL {
            board.set_piece_at(Square::from_coords(file, color.backrank()), role.of(color));
        }
    }
    Some(Setup { castling_rights: castling::possible(&board, CastlingMode::Chess960), board, ..Setup::empty() })
}

/// The number of the start that `board` shows, if it shows one.
pub fn number(board: &Board) -> Option<u32> {
    let usual = Board::new();
    if board.occupied() != usual.occupied() || board.pawns() != usual.pawns() {
        return None;
    }
    (0..STARTS).find(|&number| start(number).is_some_and(|start| start.board == *board))
}

/// The number's digits, in mixed bases, place the bishops, the queen and the knights; the king is between the rooks.
fn back_rank(number: u32) -> Option<[(File, Role); 8]> {
    let number = number as usize;
    let (light, dark, queen) = (number % 4 * 2 + 1, number / 4 % 4 * 2, number / 16 % 6);
    let (left, right) = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right))).nth(number / 96)?;
    let mut free = File::ALL.to_vec();
    // Of two pieces the right one is placed first, so that the left one's index still holds.
    let order = [
        (light.max(dark), Role::Bishop),
        (light.min(dark), Role::Bishop),
        (queen, Role::Queen),
        (right, Role::Knight),
        (left, Role::Knight),
        (0, Role::Rook),
        (0, Role::King),
        (0, Role::Rook),
    ];
    Some(order.map(|(index, role)| (free.remove(index), role)))
}
