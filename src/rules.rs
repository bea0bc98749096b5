//! The few rules that shakmaty leaves to its callers.

use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Move, Position, PositionError, Setup};

/// The position in which moves can be played, or `None` where `setup` can only be drawn.
///
/// Composed positions may have more material, or stranger checks, than a game allows; they are playable.
pub fn playable(setup: &Setup, mode: CastlingMode) -> Option<Chess> {
    setup
        .clone()
        .position(mode)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check)
        .ok()
}

/// The position after a null move, which counts like any quiet move, or `None` where the mover is in check.
pub fn pass(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Always).into_swapped_turn();
    setup.halfmoves = setup.halfmoves.saturating_add(1);
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.is_white().into());
    playable(&setup, position.castles().mode())
}

/// Plays a legal move, where `None` is a null move.
pub fn play(position: &mut Chess, played: Option<Move>) {
    match played {
        Some(played) => position.play_unchecked(played),
        None => *position = pass(position).unwrap_or_else(|| position.clone()),
    }
}

/// A way in which a game is over, or can be claimed a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The side to move is mated.
    Checkmate {
        /// The side that gave mate.
        winner: Color,
    },
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side can ever mate.
    InsufficientMaterial,
    /// The position has stood three times.
    Repetition,
    /// A hundred half-moves have passed without a capture or pawn move.
    FiftyMoves,
}

impl Ending {
    /// The ending that `position` shows by itself, which a repetition never does.
    pub fn of(position: &Chess) -> Option<Self> {
        if position.legal_moves().is_empty() {
            Some(if position.is_check() { Self::Checkmate { winner: !position.turn() } } else { Self::Stalemate })
        } else if position.is_insufficient_material() {
            Some(Self::InsufficientMaterial)
        } else {
            (position.halfmoves() >= 100).then_some(Self::FiftyMoves)
        }
    }

    /// The ending in a few words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Checkmate { winner: Color::White } => "Checkmate, White wins",
            Self::Checkmate { winner: Color::Black } => "Checkmate, Black wins",
            Self::Stalemate => "Stalemate",
            Self::InsufficientMaterial => "Draw by insufficient material",
            Self::Repetition => "Threefold repetition",
            Self::FiftyMoves => "Fifty-move rule: a draw can be claimed",
        }
    }
}
