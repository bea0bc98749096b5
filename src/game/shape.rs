//! Arrows and circles, as `[%cal]` and `[%csl]` store them.

use std::fmt;

use shakmaty::Square;

use super::comment;

/// The four colours that the commands know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `B`
    Blue,
    /// `Y`
    Yellow,
}

impl Brush {
    /// Every brush.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Its letter in a command.
    pub fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }

    /// Its name, with a capital.
    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "Green",
            Self::Red => "Red",
            Self::Blue => "Blue",
            Self::Yellow => "Yellow",
        }
    }
}

/// An arrow or, where both ends are one square, a circle. It prints as in its command: `Ge2e4`, `Rd4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its colour.
    pub brush: Brush,
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
}

impl Shape {
    /// The command that holds circles.
    pub const CIRCLES: &str = "csl";
    /// The command that holds arrows.
    pub const ARROWS: &str = "cal";

    /// Every shape that these comments draw.
    pub fn each_in(comments: &[String]) -> impl Iterator<Item = Self> {
        let lists = comment::commands(comments, Self::CIRCLES).chain(comment::commands(comments, Self::ARROWS));
        lists.flat_map(|list| list.split(',')).filter_map(|item| Self::read(item.trim().as_bytes()))
    }

    /// Whether this is a circle.
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }

    fn read(item: &[u8]) -> Option<Self> {
        let (&letter, squares) = item.split_first()?;
        // ChessBase has further colours, such as orange and cyan; a shape in the wrong colour beats none.
        let brush = Brush::ALL.into_iter().find(|brush| brush.letter() == char::from(letter)).unwrap_or(Brush::Yellow);
        let (from, to) = squares.split_at_checked(2)?;
        let from = Square::from_ascii(from).ok()?;
        Some(Self { brush, from, to: if to.is_empty() { from } else { Square::from_ascii(to).ok()? } })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.brush.letter(), self.from)?;
        if self.is_circle() { Ok(()) } else { write!(f, "{}", self.to) }
    }
}
