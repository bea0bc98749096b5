//! What is written around a move.

use super::shape::Shape;

/// The glyphs and comments of one move, or of the first position.
///
/// A comment is the text between its braces, `[%commands]` included; [`super::comment`] takes it apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// Numeric annotation glyphs: 1 is `!`.
    pub glyphs: Vec<u8>,
    /// Comments before the move, as at the start of a variation.
    pub before: Vec<String>,
    /// Comments after the move. On the root, those before the game's first move.
    pub after: Vec<String>,
    /// Comments after the closing bracket of the variation that this move opens. They belong to the line around it.
    pub trailing: Vec<String>,
    /// The text's move numbers jumped at this move, so moves may have been lost.
    pub numbers_jump: bool,
}

impl Annotation {
    /// The glyphs that are shown and spoken. A text may pile up any number, and the export keeps them all.
    pub fn shown_glyphs(&self) -> &[u8] {
        &self.glyphs[..self.glyphs.len().min(16)]
    }

    /// The arrows and circles that are drawn and spoken, likewise.
    pub fn shown_shapes(&self) -> Vec<Shape> {
        Shape::each_in(&self.after).take(256).collect()
    }

    pub(super) const NONE: &'static Self =
        &Self { glyphs: Vec::new(), before: Vec::new(), after: Vec::new(), trailing: Vec::new(), numbers_jump: false };
}
