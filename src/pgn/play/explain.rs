//! Why a move cannot be played, as a coach would say it.

use shakmaty::{
    Bitboard, CastlingSide, Chess, Move, Position, Role, Square, attacks,
    san::{San, SanPlus},
};

use crate::{
    pgn::spelling::{language::Language, notation::Written},
    words,
};

/// A sentence on the move called `label`, which none or several of the legal moves fit.
pub fn unplayable(position: &Chess, label: &str, written: Written, language: Language, fits: &[Move]) -> String {
    if let [others @ .., last] = fits {
        let others: Vec<_> = others.iter().map(|&played| spell(position, played, language)).collect();
        return format!("{label} could be {} or {}.", others.join(", "), spell(position, *last, language));
    }
    match (written, language.respell(written)) {
        (_, Some(san)) => format!("{label} is illegal: {}.", why_illegal(position, written, san)),
        (Written::Drop, _) => format!("{label} is a piece drop, as in crazyhouse, which is not standard chess."),
        (Written::Normal(normal), _) => {
            let unknown = normal.piece_letter().filter(|&letter| language.role(letter).is_none()).or(normal.promotion);
            format!("{label} cannot be read: {} is no piece in {}.", unknown.unwrap_or('?'), language.name)
        }
        _ => format!("{label} is descriptive notation, which is not supported. Write the moves as in 1. e4 e5 2. Nf3."),
    }
}

/// A legal move in a language's letters.
pub fn spell(position: &Chess, played: Move, language: Language) -> String {
    language.spell(SanPlus::from_move(position.clone(), played))
}

fn why_illegal(position: &Chess, written: Written, san: San) -> String {
    if position.legal_moves().is_empty() {
        return format!("the game has ended in {}", if position.is_check() { "checkmate" } else { "stalemate" });
    }
    match (written, san) {
        (_, San::Castle(side)) => why_not_castle(position, side),
        (Written::Normal(normal), _) if normal.to_rank.is_none() => "no pawn can make that capture".into(),
        (Written::Normal(normal), San::Normal { role, file, rank, capture, to, promotion }) => {
            let from = Bitboard::from_iter(Square::ALL.into_iter().filter(|from| {
                file.is_none_or(|file| from.file() == file) && rank.is_none_or(|rank| from.rank() == rank)
            }));
            let standing = from.single_square().filter(|_| normal.piece_letter().is_none());
            let role = standing.and_then(|square| position.board().role_at(square)).unwrap_or(role);
            let capture = capture || file.is_some_and(|file| file != to.file());
            why_not_move(position, &Attempt { role, from, to, capture, promotion })
        }
        _ => "a player who is in check cannot pass".into(),
    }
}

fn why_not_castle(position: &Chess, side: CastlingSide) -> String {
    let (us, board) = (position.turn(), position.board());
    let blocker = (position.castles().path(us, side) & board.occupied()).first();
    if !position.castles().has(us, side) {
        let wing = if side.is_king_side() { "kingside" } else { "queenside" };
        format!("{} no longer has the right to castle {wing}", words::side(us))
    } else if let Some(square) = blocker {
        in_the_way(position, square)
    } else if position.is_check() {
        "the king is in check".into()
    } else {
        "the king would cross or land on an attacked square".into()
    }
}

/// What a move asks for.
struct Attempt {
    role: Role,
    from: Bitboard,
    to: Square,
    capture: bool,
    promotion: Option<Role>,
}

fn why_not_move(position: &Chess, attempt: &Attempt) -> String {
    let Attempt { role, to, .. } = *attempt;
    let (side, piece) = (words::side(position.turn()), words::role(role));
    let occupied = position.board().occupied();
    let ours = position.our(role) & attempt.from;
    let aimed = |occupied| ours.into_iter().find(|&from| reach(position, attempt, from, occupied).contains(to));
    if let Some(promotion @ (Role::King | Role::Pawn)) = attempt.promotion {
        format!("a pawn cannot promote to a {}", words::role(promotion))
    } else if position.our(role).is_empty() {
        format!("{side} has no {piece}")
    } else if ours.is_empty() {
        let place =
            attempt.from.single_square().map_or_else(|| "there to move".into(), |square| format!("on {square}"));
        format!("{side} has no {piece} {place}")
    } else if let Some(own) = position.board().role_at(to)
        && position.us().contains(to)
    {
        format!("{side}’s own {} is on {to}", words::role(own))
    } else if let Some(from) = aimed(occupied) {
        why_forbidden(position, attempt, from)
    } else if let Some(from) = aimed(Bitboard::EMPTY) {
        in_the_way(position, (attacks::between(from, to) & occupied).first().unwrap_or(to))
    } else if role == Role::King {
        format!("{side}’s king cannot reach {to}")
    } else {
        format!("no {} {piece} can reach {to}", side.to_ascii_lowercase())
    }
}

/// The squares that a piece could go to, if its king's safety did not matter.
fn reach(position: &Chess, attempt: &Attempt, from: Square, occupied: Bitboard) -> Bitboard {
    let us = position.turn();
    if attempt.role != Role::Pawn || attempt.capture {
        return attacks::attacks(from, attempt.role.of(us), occupied);
    }
    let steps = if from.rank() == us.relative_rank(shakmaty::Rank::Second) { 2 } else { 1 };
    let ahead = (1..=steps).filter_map(|step| from.offset(step * us.fold_wb(8, -8)));
    ahead.take_while(|&square| !occupied.contains(square)).collect()
}

/// Why a piece that reaches its square still may not go there.
fn why_forbidden(position: &Chess, attempt: &Attempt, from: Square) -> String {
    let Attempt { role, to, .. } = *attempt;
    let is_en_passant = position.maybe_ep_square() == Some(to);
    if role == Role::Pawn && attempt.capture && !position.them().contains(to) && !is_en_passant {
        format!("there is nothing to capture on {to}")
    } else if !position.san_candidates(role, to).iter().all(|played| played.from() != Some(from)) {
        "the pawn must become a queen, rook, bishop or knight".into()
    } else if role == Role::King {
        format!("the king would be in check on {to}")
    } else if position.is_check() {
        "the king is in check".into()
    } else {
        format!("the {} on {from} is pinned to the king", words::role(role))
    }
}

fn in_the_way(position: &Chess, square: Square) -> String {
    format!("the {} on {square} is in the way", position.board().role_at(square).map_or("piece", words::role))
}
