//! Why no game can reach a position, and what would mend it.

use shakmaty::{Bitboard, Board, CastlingMode, Chess, Color, PositionErrorKinds, Role, Setup};

use super::en_passant;
use crate::words;

/// One reason why a position is illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A sentence for a chess player.
    pub message: String,
    /// The squares concerned.
    pub squares: Bitboard,
    /// The obvious way to mend it, if there is one.
    pub remedy: Option<Remedy>,
}

/// A position without one of its faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What was changed, short enough for a button.
    pub label: String,
    /// The changed position.
    pub setup: Setup,
}

impl Fault {
    fn new(message: String, squares: Bitboard) -> Self {
        Self { message, squares, remedy: None }
    }

    fn offer(self, label: impl Into<String>, setup: Setup) -> Self {
        Self { remedy: Some(Remedy { label: label.into(), setup }), ..self }
    }
}

/// Every reason why `setup` is illegal that can be seen without working out its past.
///
/// ```
/// use plyboard::fen::{legality, read};
///
/// let faults = legality::faults(&read("8/8/8/8/8/8/8/K7 w - - 0 1").setup);
/// assert_eq!(faults[0].message, "Black has no king.");
/// ```
pub fn faults(setup: &Setup) -> Vec<Fault> {
    let board = &setup.board;
    let mut faults = Vec::new();
    if board.occupied().is_empty() {
        faults.push(Fault::new("The board is empty: both kings are missing.".into(), Bitboard::EMPTY));
    } else if board.kings().is_empty() {
        faults.push(Fault::new("Both kings are missing.".into(), Bitboard::EMPTY));
    }
    for color in [Color::White, Color::Black] {
        faults.extend(king_count(board, color));
        faults.extend(surplus(board, color));
    }
    faults.extend(stranded_pawns(setup));
    faults.extend(waiting_in_check(setup).or_else(|| impossible_check(setup)));
    faults
}

/// The pieces that attack the king of `color`, if it has just one.
pub fn checkers(board: &Board, color: Color) -> Bitboard {
    board.king_of(color).map_or(Bitboard::EMPTY, |king| board.attacks_to(king, !color, board.occupied()))
}

fn names(squares: Bitboard) -> String {
    words::list(squares.into_iter().map(|square| square.to_string()).collect())
}

fn king_count(board: &Board, color: Color) -> Option<Fault> {
    let (side, kings) = (words::side(color), board.by_piece(color.king()));
    let message = match kings.count() {
        0 if board.kings().any() => format!("{side} has no king."),
        0 | 1 => return None,
        count => format!("{side} has {count} kings, on {}.", names(kings)),
    };
    Some(Fault::new(message, kings))
}

/// More men than eight pawns and their promotions can account for.
fn surplus(board: &Board, color: Color) -> Option<Fault> {
    let of = |role: Role| board.by_piece(role.of(color));
    let bishops = of(Role::Bishop);
    let kinds = [
        (of(Role::Queen), 1),
        (of(Role::Rook), 2),
        (of(Role::Knight), 2),
        (bishops & Bitboard::LIGHT_SQUARES, 1),
        (bishops & Bitboard::DARK_SQUARES, 1),
    ];
    let (mut promoted, mut squares) = (0, Bitboard::EMPTY);
    for (pieces, at_start) in kinds.into_iter().filter(|(pieces, at_start)| pieces.count() > *at_start) {
        promoted += pieces.count() - at_start;
        squares |= pieces;
    }
    let (side, pawns) = (words::side(color), of(Role::Pawn).count());
    if pawns > 8 {
        return Some(Fault::new(format!("{side} has {pawns} pawns; a side starts with 8."), of(Role::Pawn)));
    }
    (pawns + promoted > 8).then(|| {
        let (promotions, gone) = (words::count(promoted, "promotion"), words::count(8 - pawns, "pawn"));
        Fault::new(format!("{side} has too much material: it takes {promotions}, with {gone} missing."), squares)
    })
}

fn stranded_pawns(setup: &Setup) -> Option<Fault> {
    let pawns = Some(setup.board.pawns() & Bitboard::BACKRANKS).filter(|pawns| pawns.any())?;
    let mut mended = setup.clone();
    for square in pawns {
        mended.board.discard_piece_at(square);
    }
    let (noun, verb) = if pawns.more_than_one() { ("pawns", "are") } else { ("pawn", "is") };
    let message = format!("The {noun} on {} {verb} on the first or last rank, where no pawn can stand.", names(pawns));
    Some(Fault::new(message, pawns).offer(format!("Remove the {noun}"), mended))
}

fn waiting_in_check(setup: &Setup) -> Option<Fault> {
    let Setup { board, turn, .. } = setup;
    let attackers = Some(checkers(board, !*turn)).filter(|attackers| attackers.any())?;
    let squares = attackers | board.by_piece((!*turn).king());
    let (mover, waiter) = (words::side(*turn), words::side(!*turn));
    Some(if attackers.intersects(board.kings()) {
        Fault::new(format!("The kings stand next to each other, on {}.", names(board.kings())), board.kings())
    } else if checkers(board, *turn).any() {
        Fault::new("Both kings are in check.".into(), attackers | checkers(board, *turn) | board.kings())
    } else {
        Fault::new(format!("{waiter} is in check from {}, but it is {mover} to move.", names(attackers)), squares)
            .offer(format!("Make it {waiter} to move"), setup.clone().into_swapped_turn())
    })
}

/// Whether no last move can have given the check that the side to move is in.
pub fn is_check_impossible(setup: &Setup) -> bool {
    let refusal = setup.clone().position::<Chess>(CastlingMode::Chess960).err();
    refusal.is_some_and(|refusal| refusal.kinds().contains(PositionErrorKinds::IMPOSSIBLE_CHECK))
}

fn impossible_check(setup: &Setup) -> Option<Fault> {
    let attackers = Some(checkers(&setup.board, setup.turn)).filter(|by| by.any() && is_check_impossible(setup))?;
    let check = format!("{} is in check from {}", words::side(setup.turn), names(attackers));
    let squares = attackers | setup.board.by_piece(setup.turn.king());
    let without = Setup { ep_square: None, ..setup.clone() };
    Some(match setup.ep_square.filter(|_| !is_check_impossible(&without)).map(en_passant::pawn) {
        Some(pawn) => Fault::new(format!("{check}, so the last move cannot have been the pawn's to {pawn}."), squares)
            .offer("No en passant square", without),
        None => Fault::new(format!("{check}, which no single move can bring about."), squares),
    })
}
