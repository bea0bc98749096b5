//! A game: its tags, its first position and a tree of annotated moves.

mod annotation;
mod carry;
pub mod comment;
mod cursor;
pub mod edit;
pub mod glyph;
mod heading;
pub mod shape;
mod tags;
mod travel;
mod tree;
mod walk;

pub use annotation::Annotation;
pub use carry::carry_edits;
pub use cursor::Cursor;
pub use heading::Heading;
pub use tags::Tags;
pub use travel::Travel;
pub use tree::{Game, MoveNumber, Node, NodeId};
pub use walk::{Step, Walk};
