//! A FEN's fields in plain words.

use shakmaty::{Bitboard, CastlingMode, CastlingSide, Color, Position, Rank, Setup};

use super::{Field, Reading, Status, castling, chess960, en_passant, legality};
use crate::rules::{self, Ending};
use crate::words;

/// A piece of a field's text that can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldPart {
    /// As the FEN has it.
    pub text: String,
    /// What it says.
    pub meaning: String,
    /// The squares that it is about.
    pub squares: Bitboard,
}

/// A field's text, cut into its ranks or castling letters.
pub fn parts(reading: &Reading, field: Field) -> Vec<FieldPart> {
    let setup = &reading.setup;
    let text = super::write(setup).split(' ').nth(field as usize).unwrap_or_default().to_owned();
    match field {
        Field::Board => {
            text.split('/').zip(Rank::ALL.into_iter().rev()).map(|(text, at)| rank(reading, text, at)).collect()
        }
        _ if is_lost(reading, field) => {
            vec![FieldPart { text: "?".into(), meaning: sentence(reading, field), squares: Bitboard::EMPTY }]
        }
        Field::Castling if setup.castling_rights.any() => rights(setup, &text),
        _ => {
            let passed = setup.ep_square.filter(|_| field == Field::EnPassant);
            vec![FieldPart { text, meaning: sentence(reading, field), squares: passed.into_iter().collect() }]
        }
    }
}

/// Whether a field went missing with part of the board, or depends on a part that did.
fn is_lost(reading: &Reading, field: Field) -> bool {
    reading.status(field) == Status::Missing
        || field == Field::Castling && reading.unknown.intersects(Bitboard::BACKRANKS)
}

fn rank(reading: &Reading, text: &str, rank: Rank) -> FieldPart {
    let squares = Bitboard::from_rank(rank);
    let men = squares.into_iter().filter_map(|square| {
        Some(format!("{} {square}", words::piece(reading.setup.board.piece_at(square)?).to_ascii_lowercase()))
    });
    let men = men.collect::<Vec<_>>().join(", ");
    let (text, content) = match (reading.unknown.intersects(squares), men.is_empty()) {
        (true, _) => ("?", "not known"),
        (false, true) => (text, "empty"),
        (false, false) => (text, men.as_str()),
    };
    FieldPart { text: text.into(), meaning: format!("Rank {rank}: {content}"), squares }
}

fn rights(setup: &Setup, letters: &str) -> Vec<FieldPart> {
    let held = castling::WINGS
        .into_iter()
        .filter_map(|(color, side)| Some((color, side, castling::held(setup, color, side)?)));
    let parts = held.zip(letters.chars()).map(|((color, side, rook), letter)| FieldPart {
        text: letter.into(),
        meaning: format!("{} may castle {}, with the rook on {rook}", words::side(color), castling::wing_name(side)),
        squares: setup.board.by_piece(color.king()).with(rook),
    });
    parts.collect()
}

/// What a field says.
///
/// ```
/// use plyboard::fen::{Field, explain, read};
///
/// let reading = read("4k3/8/8/8/8/8/8/4K2R b K - 3 24");
/// assert_eq!(explain::sentence(&reading, Field::Castling), "White may castle kingside only. Black may not castle");
/// ```
pub fn sentence(reading: &Reading, field: Field) -> String {
    let setup = &reading.setup;
    match field {
        Field::Board => pieces(reading),
        Field::Turn => format!("{} to move", words::side(setup.turn)),
        _ if is_lost(reading, field) => "Not known".into(),
        Field::Castling if setup.castling_rights.is_empty() => "Neither side may castle".into(),
        Field::Castling => {
            let rules = if reading.mode.is_chess960() { " (Chess960)" } else { "" };
            format!("{}. {}{rules}", may_castle(setup, Color::White), may_castle(setup, Color::Black))
        }
        Field::EnPassant => passing(setup, reading.mode),
        Field::Halfmoves => {
            let claim = if setup.halfmoves < 100 { "at 100" } else { "now" };
            let count = words::count(setup.halfmoves as usize, "half-move");
            format!("{count} since a capture or pawn move; a draw can be claimed {claim}")
        }
        Field::Fullmoves => format!("Move {} of the game", setup.fullmoves),
    }
}

fn pieces(reading: &Reading) -> String {
    let board = &reading.setup.board;
    if reading.unknown.any() {
        let known = Rank::ALL.into_iter().filter(|&rank| !reading.unknown.intersects(rank)).count();
        return format!("A partial board: {known} of 8 ranks are known");
    }
    match chess960::number(board) {
        Some(518) => "The starting position".into(),
        Some(number) => format!("Chess960 starting position {number}"),
        None => {
            format!("White has {}, Black has {}", words::count(board.white().count(), "piece"), board.black().count())
        }
    }
}

fn may_castle(setup: &Setup, color: Color) -> String {
    let holds = |side: &_| castling::held(setup, color, *side).is_some();
    let wings: Vec<_> = CastlingSide::ALL.into_iter().filter(holds).collect();
    let side = words::side(color);
    match wings[..] {
        [] => format!("{side} may not castle"),
        [wing] => format!("{side} may castle {} only", castling::wing_name(wing)),
        _ => format!("{side} may castle on both sides"),
    }
}

fn passing(setup: &Setup, mode: CastlingMode) -> String {
    let Some(square) = setup.ep_square else { return "No en passant capture".into() };
    let pawn = en_passant::pawn(square);
    if en_passant::can_be_taken(setup, mode) {
        format!("{} may take the pawn on {pawn} en passant, on {square}", words::side(setup.turn))
    } else {
        format!("The pawn on {pawn} has just passed over {square}, but cannot be taken en passant")
    }
}

/// How a position stands as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Some of its squares are not known.
    Partial,
    /// It has [faults](legality::faults) that leave it without moves.
    Illegal,
    /// No game can reach it, but moves can be played in it.
    Composed,
    /// The game is over, or can be claimed a draw.
    Ended(Ending),
    /// That side is in check, and can get out of it.
    Check(Color),
    /// None of those.
    Legal,
}

impl Verdict {
    /// The verdict on a position that was read.
    pub fn of(reading: &Reading) -> Self {
        if reading.unknown.any() {
            return Self::Partial;
        }
        let Some(position) = rules::playable(&reading.setup, reading.mode) else { return Self::Illegal };
        let ongoing = match legality::faults(&reading.setup).is_empty() {
            false => Self::Composed,
            true if position.is_check() => Self::Check(position.turn()),
            true => Self::Legal,
        };
        Ending::of(&position).map_or(ongoing, Self::Ended)
    }

    /// The verdict in a few words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Partial => "Partial position",
            Self::Illegal => "Illegal position",
            Self::Composed => "Illegal in a game, but playable",
            Self::Ended(ending) => ending.words(),
            Self::Check(color) => color.fold_wb("White is in check", "Black is in check"),
            Self::Legal => "Legal position",
        }
    }
}
