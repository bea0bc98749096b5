//! What the board reports to whichever feature has it.

use shakmaty::{Piece, Square};
use web_sys::{KeyboardEvent, PointerEvent};

/// What a person does on the board.
#[derive(Clone)]
pub enum Gesture {
    /// Any button or a finger goes down. Unless this is taken, no drag or release follows, and a finger scrolls.
    Press(Square, PointerEvent),
    /// The pointer reaches another square, or leaves the board.
    Drag(Option<Square>),
    /// The pointer is lifted, on a square or off the board. The held piece is cleared afterwards.
    Release(Option<Square>),
    /// The browser took the pointer away.
    Cancel,
    /// A key other than an arrow is pressed on the focused square.
    Key(Square, KeyboardEvent),
}

/// A piece that follows the pointer. Holding one on any press, as on a palette's, starts a drag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub piece: Piece,
    /// The square that it was lifted from.
    pub from: Option<Square>,
}
