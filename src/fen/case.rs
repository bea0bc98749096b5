//! A FEN tells colours by case, which phones and web addresses change unasked. That is never undone silently.

use shakmaty::{Board, Color, Square};

use super::plain::Plain;
use super::{Field, Reading, Status, legality};
use crate::problem::{Kind, Problem, Span};

/// The note for a board, at `span`, whose faults a change of case would explain.
pub fn suspicion(plain: &Plain, span: Span, reading: &Reading) -> Option<Problem> {
    if is_one_sided(&reading.setup.board) {
        let message = "Every letter is in the same case, so the colours are lost: a FEN has capitals for White only.";
        return Some(Problem::note(Kind::Spelling, plain.source_span(span), message));
    }
    let first = span.start..span.start + 1;
    let letter = plain.source_span(first.clone());
    let lower = plain.text[first].to_ascii_lowercase();
    is_capitalised(reading).then(|| {
        let message = "The first letter may have been made a capital, as phones do, which turns a black piece white.";
        let problem = Problem::note(Kind::Spelling, letter.clone(), message).on(Square::A8.into());
        problem.repair(format!("Make it “{lower}”"), letter, lower)
    })
}

fn is_one_sided(board: &Board) -> bool {
    board.kings().count() == 2 && (board.white().is_empty() || board.black().is_empty())
}

/// Whether a black piece in place of the white one on a8 would make the position legal, or let Black castle long.
fn is_capitalised(reading: &Reading) -> bool {
    let setup = &reading.setup;
    let Some(piece) = setup.board.piece_at(Square::A8).filter(|piece| piece.color.is_white()) else { return false };
    let mut mended = setup.clone();
    mended.board.set_piece_at(Square::A8, piece.role.of(Color::Black));
    let lost_right = reading.status(Field::Castling) == Status::Repaired
        && piece == Color::White.rook()
        && setup.board.king_of(Color::Black) == Some(Square::E8);
    // With the other side to move a check from a8 is legal, and that is the likelier slip.
    let is_illegal =
        [setup.clone(), setup.clone().into_swapped_turn()].iter().all(|it| !legality::faults(it).is_empty());
    (lost_right || is_illegal) && legality::faults(&mended).is_empty()
}
