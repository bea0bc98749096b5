//! The move that standard notation names, found without listing moves.
//!
//! shakmaty's own search fills and copies a list with room for every move, which in WebAssembly takes longer than
//! all the rest of reading. It still decides whatever is not a plain move of one piece.

use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, Square, attacks, san::San};

/// The one legal move that `san` names exactly.
#[inline]
pub fn find(position: &Chess, san: San) -> Option<Move> {
    plain(position, san).or_else(|| san.to_move(position).ok())
}

#[inline]
fn plain(position: &Chess, san: San) -> Option<Move> {
    let San::Normal { role, file, rank, capture, to, promotion: None } = san else { return None };
    let (us, board) = (position.turn(), position.board());
    let occupied = board.occupied();
    if position.us().contains(to) || occupied.contains(to) != capture {
        return None;
    }
    let origins = match role {
        Role::Pawn if Bitboard::BACKRANKS.contains(to) => return None,
        Role::Pawn if !capture => {
            let step = us.fold_wb(-8, 8);
            let behind = to.offset(step)?;
            let is_leap = to.rank() == us.relative_rank(Rank::Fourth) && !occupied.contains(behind);
            if is_leap { behind.offset(step)? } else { behind }.into()
        }
        _ => attacks::attacks(to, role.of(!us), occupied),
    };
    let named = file.map_or(Bitboard::FULL, Bitboard::from_file) & rank.map_or(Bitboard::FULL, Bitboard::from_rank);
    let from = (origins & named & position.our(role)).single_square()?;
    let king: Square = if role == Role::King { to } else { board.king_of(us)? };
    let attackers = position.king_attackers(king, !us, occupied.without(from).with(to)).without(to);
    attackers.is_empty().then(|| Move::Normal { role, from, capture: board.role_at(to), to, promotion: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_shakmaty_on_every_move_that_could_be_written() {
        let mut position = Chess::default();
        for ply in 0..400 {
            for (to, role) in Square::ALL.into_iter().flat_map(|to| Role::ALL.map(|role| (to, role))) {
                for (file, capture) in [(None, false), (None, true), (to.file().offset(1), true)] {
                    let san = San::Normal { role, file, rank: None, capture, to, promotion: None };
                    assert_eq!(find(&position, san), san.to_move(&position).ok(), "{san} at {ply}");
                }
            }
            let legal = position.legal_moves();
            match legal.get(ply * 7919 % legal.len().max(1)).filter(|_| ply % 200 != 199) {
                Some(&played) => position.play_unchecked(played),
                None => position = Chess::default(),
            }
        }
    }
}
