//! A board as a value, and the one renderer behind the viewer, the editor, pictures and print.

pub mod geometry;
pub mod motion;
pub mod svg;

use shakmaty::{Bitboard, Board, Color, Move, Position, Square};

use crate::game::{Cursor, Game, glyph, shape::Shape};

/// Everything that a picture of a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The pieces.
    pub board: Board,
    /// The side at the bottom.
    pub orientation: Color,
    /// The side to move.
    pub turn: Color,
    /// Where the last move started and ended.
    pub last_move: Option<(Square, Square)>,
    /// The king that is in check.
    pub check: Option<Square>,
    /// The glyph that judges the last move.
    pub glyph: Option<u8>,
    /// Arrows and circles.
    pub shapes: Vec<Shape>,
    /// The continuations at a fork, drawn faintly.
    pub choices: Vec<(Square, Square)>,
    /// The one of `choices` that would be played next.
    pub chosen: Option<(Square, Square)>,
    /// Squares that are being pointed at, or hold the selected piece.
    pub lit: Bitboard,
    /// Where the selected piece can go.
    pub targets: Bitboard,
    /// Squares whose content is not known, as in a FEN that was cut off.
    pub unknown: Bitboard,
}

impl Diagram {
    /// A board with nothing marked, seen from White's side.
    pub fn new(board: Board, turn: Color) -> Self {
        Self {
            board,
            orientation: Color::White,
            turn,
            last_move: None,
            check: None,
            glyph: None,
            shapes: Vec::new(),
            choices: Vec::new(),
            chosen: None,
            lit: Bitboard::EMPTY,
            targets: Bitboard::EMPTY,
            unknown: Bitboard::EMPTY,
        }
    }

    /// The cursor's position with its last move, check, glyph and shapes.
    pub fn at(game: &Game, cursor: &Cursor, orientation: Color) -> Self {
        let node = &game[cursor.node()];
        let position = cursor.position();
        let (board, turn) = position.map_or((&game.start().board, game.start().turn), |at| (at.board(), at.turn()));
        Self {
            orientation,
            last_move: node.played.and_then(ends),
            check: position.filter(|position| position.is_check()).and_then(|_| board.king_of(turn)),
            glyph: node.annotation().glyphs.iter().copied().find(|glyph| glyph::OF_MOVE.contains(glyph)),
            shapes: node.annotation().shown_shapes(),
            ..Self::new(board.clone(), turn)
        }
    }
}

/// Where a move starts and ends. Castling ends on the king's new square, where shakmaty names the rook's old one.
pub fn ends(played: Move) -> Option<(Square, Square)> {
    let from = played.from()?;
    let castled = played.castling_side().map(|side| Square::from_coords(side.king_to_file(), from.rank()));
    Some((from, castled.unwrap_or(played.to())))
}

/// The colours of the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// What the settings call it.
    pub name: &'static str,
    /// The light squares, as a CSS colour.
    pub light: &'static str,
    /// The dark squares.
    pub dark: &'static str,
}

impl Theme {
    /// Every theme, the default first.
    pub const ALL: [Self; 4] = [
        Self { name: "Walnut", light: "#eedfc4", dark: "#b48c68" },
        Self { name: "Moss", light: "#ecedd5", dark: "#7f9d6a" },
        Self { name: "Slate", light: "#e0e6eb", dark: "#859db0" },
        Self { name: "Paper", light: "#f7f6f3", dark: "#b9b6b0" },
    ];
}
