//! Reads, explains, edits and draws chess games and positions. There is no browser in it.

#![warn(missing_docs)]

pub mod collection;
pub mod diagram;
pub mod document;
pub mod editor;
pub mod fen;
pub mod file;
pub mod game;
pub mod link;
pub mod opening;
pub mod paste;
pub mod pgn;
pub mod picture;
pub mod problem;
pub mod rules;
pub mod settings;
pub mod sheet;
pub mod source;
pub mod store;
pub mod study;
pub mod typing;
pub mod words;
