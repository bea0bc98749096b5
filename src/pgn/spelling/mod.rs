//! The words of a game in every spelling that people use. Nothing here knows a position.

pub(super) mod blank;
pub(super) mod brace;
pub(super) mod content;
mod entity;
pub(super) mod language;
pub(super) mod lexer;
mod mark;
pub(super) mod notation;
pub(super) mod quirk;
pub(super) mod result;
pub(super) mod stream;
pub(super) mod tag;
pub(super) mod word;
