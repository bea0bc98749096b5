//! The result of reading one position.

use shakmaty::{Bitboard, CastlingMode, Color, Move, Setup, san::SanPlus};

use super::epd::Operation;
use crate::problem::{Problem, Repair, Span};

/// One of the six fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Where the pieces stand.
    Board,
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The square that a pawn has just passed over.
    EnPassant,
    /// The half-moves since a capture or pawn move.
    Halfmoves,
    /// The number of the next move.
    Fullmoves,
}

impl Field {
    /// The fields in the order in which they are written.
    pub const ALL: [Self; 6] =
        [Self::Board, Self::Turn, Self::Castling, Self::EnPassant, Self::Halfmoves, Self::Fullmoves];

    /// What the field is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "Pieces",
            Self::Turn => "Side to move",
            Self::Castling => "Castling",
            Self::EnPassant => "En passant",
            Self::Halfmoves => "Half-move clock",
            Self::Fullmoves => "Move number",
        }
    }
}

/// Where a field's value came from, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The text gave it.
    Given,
    /// The text left it out.
    Assumed,
    /// The text gave something else, which was put right.
    Repaired,
    /// It was cut off with part of the board.
    Missing,
    /// Only part of it arrived.
    Partial,
    /// The text gave something that could not be read.
    Unreadable,
}

impl Status {
    /// The status in one word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Assumed => "assumed",
            Self::Repaired => "repaired",
            Self::Missing => "missing",
            Self::Partial => "partial",
            Self::Unreadable => "unreadable",
        }
    }
}

/// A position, and what there is to say about the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The position. It may be illegal, but its castling rights and en passant square fit its board.
    pub setup: Setup,
    /// Whether castling follows the rules of Chess960.
    pub mode: CastlingMode,
    /// What was wrong, assumed or mended.
    pub problems: Vec<Problem>,
    /// The squares that did not arrive or could not be read.
    pub unknown: Bitboard,
    /// The EPD operations.
    pub operations: Vec<Operation>,
    /// The side that an address puts at the bottom.
    pub orientation: Option<Color>,
    /// The position's own text, without what stands around it.
    pub span: Span,
    pub(super) statuses: [Status; 6],
    /// What arrived of a FEN whose board is not wholly known.
    pub(super) fragment: Option<String>,
}

impl Reading {
    /// A position that needed no reading.
    pub fn new(setup: Setup, mode: CastlingMode) -> Self {
        Self {
            setup,
            mode,
            problems: Vec::new(),
            unknown: Bitboard::EMPTY,
            operations: Vec::new(),
            orientation: None,
            span: 0..0,
            statuses: [Status::Given; 6],
            fragment: None,
        }
    }

    /// The position as a FEN. A board with unknown squares stays as it arrived, since no FEN could say that.
    pub fn fen(&self) -> String {
        self.fragment.clone().unwrap_or_else(|| super::write(&self.setup))
    }

    /// Whether something could not be read.
    pub fn has_error(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Where a field's value came from.
    pub fn status(&self, field: Field) -> Status {
        self.statuses[field as usize]
    }

    /// The operands of the first EPD operation with that opcode.
    pub fn operands(&self, opcode: &str) -> Option<&str> {
        Some(&self.operations.iter().find(|operation| operation.opcode == opcode)?.operands)
    }

    /// The legal moves that the EPD operation `bm` names.
    pub fn best_moves(&self) -> Vec<Move> {
        let Some(position) = crate::rules::playable(&self.setup, self.mode) else { return Vec::new() };
        let words = self.operands("bm").unwrap_or_default().split([' ', ',']);
        let sans = words.filter_map(|word| word.trim_end_matches(['!', '?']).parse::<SanPlus>().ok());
        sans.filter_map(|written| written.san.to_move(&position).ok()).collect()
    }

    /// The edit of the text that gives the move to the other side, where the board is known.
    pub(super) fn switch_turn(&self) -> Option<Repair> {
        let label = format!("Switch to {} to move", crate::words::side(!self.setup.turn));
        self.unknown.is_empty().then(|| self.rewrite(label, &self.setup.clone().into_swapped_turn()))
    }

    /// The edit of the text that makes it say `setup`.
    pub(super) fn rewrite(&self, label: String, setup: &Setup) -> Repair {
        Repair { label, span: self.span.clone(), text: super::write(setup) }
    }

    pub(super) fn mark(&mut self, field: Field, status: Status) {
        self.statuses[field as usize] = status.max(self.status(field));
    }

    /// Records a problem with a field: an error leaves it unreadable, and a note repaired.
    pub(super) fn report(&mut self, field: Field, problem: Problem) {
        self.mark(field, if problem.is_error() { Status::Unreadable } else { Status::Repaired });
        self.problems.push(problem);
    }
}
