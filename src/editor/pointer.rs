//! What pressing, dragging and releasing do to the board, whether by mouse, finger or key.

use shakmaty::{Bitboard, Piece, Square, attacks};

use super::{Edit, Editor};

/// What is chosen in the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Moves pieces, by a drag or by two taps.
    #[default]
    Move,
    /// Paints a piece, or with `None` empties squares.
    Paint(Option<Piece>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Gesture {
    #[default]
    Idle,
    /// A piece was tapped, and goes where the next tap is.
    Chosen(Square),
    Dragging(Square),
    /// Down on the tool's own piece: a tap removes it, and a drag paints on.
    Undecided(Square),
    /// The square that was painted last, while the pointer is on the board.
    Painting(Option<Square>),
}

/// The chosen tool, and the gesture that is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    tool: Tool,
    gesture: Gesture,
}

impl Pointer {
    /// An idle pointer with that tool.
    pub fn new(tool: Tool) -> Self {
        Self { tool, gesture: Gesture::Idle }
    }

    /// The chosen tool.
    pub fn tool(self) -> Tool {
        self.tool
    }

    /// The square of the piece that was tapped and waits for its destination.
    pub fn chosen(self) -> Option<Square> {
        if let Gesture::Chosen(square) = self.gesture { Some(square) } else { None }
    }

    /// Goes down on a square, and gives the piece that this lifts.
    pub fn press(&mut self, editor: &mut Editor, square: Square) -> Option<Piece> {
        let occupant = editor.draft().setup().board.piece_at(square);
        editor.end_step();
        self.gesture = match (self.tool, self.chosen()) {
            (Tool::Move, Some(from)) => {
                editor.apply(Edit::Move(from, square));
                Gesture::Idle
            }
            (Tool::Move, None) if occupant.is_some() => Gesture::Dragging(square),
            (Tool::Move, None) => Gesture::Idle,
            (Tool::Paint(paint), _) if paint == occupant => Gesture::Undecided(square),
            (Tool::Paint(paint), _) => {
                editor.extend(Edit::Put(square, paint));
                Gesture::Painting(Some(square))
            }
        };
        if self.gesture == Gesture::Dragging(square) { occupant } else { None }
    }

    /// Reaches another square, or leaves the board. A quick stroke paints the squares that it skipped as well.
    pub fn drag(&mut self, editor: &mut Editor, to: Option<Square>) {
        let (paint, from) = match (self.tool, self.gesture) {
            (Tool::Paint(paint), Gesture::Undecided(from)) => (paint, Some(from)),
            (Tool::Paint(paint), Gesture::Painting(from)) => (paint, from),
            _ => return,
        };
        let skipped = from.zip(to).map_or(Bitboard::EMPTY, |(from, to)| attacks::between(from, to));
        for square in skipped.into_iter().chain(to) {
            editor.extend(Edit::Put(square, paint));
        }
        self.gesture = Gesture::Painting(to);
    }

    /// Lets go, on a square or off the board.
    pub fn release(&mut self, editor: &mut Editor, at: Option<Square>) {
        match (std::mem::take(&mut self.gesture), at) {
            (Gesture::Dragging(from), Some(to)) if from == to => self.gesture = Gesture::Chosen(from),
            (Gesture::Dragging(from), Some(to)) => editor.apply(Edit::Move(from, to)),
            (Gesture::Dragging(square), None) | (Gesture::Undecided(square), _) => {
                editor.apply(Edit::Put(square, None))
            }
            _ => editor.end_step(),
        }
    }

    /// Swaps the colour of the piece on a square or, where there is none, of the tool.
    pub fn swap_color(&mut self, editor: &mut Editor, square: Square) {
        let swapped = |piece: Piece| Some(piece.role.of(!piece.color));
        match (editor.draft().setup().board.piece_at(square), self.tool) {
            (Some(piece), _) => editor.apply(Edit::Put(square, swapped(piece))),
            (None, Tool::Paint(Some(piece))) => self.tool = Tool::Paint(swapped(piece)),
            (None, _) => {}
        }
    }
}
