//! Reads, explains, edits and draws chess games and positions. There is no browser in it.
//!
//! | To | Start at |
//! |---|---|
//! | Read whatever was pasted | [`source::Source::read`], which gives a [`document::Document`] |
//! | Read or write one format | [`pgn`], [`fen`], [`link`], [`mod@file`] |
//! | Learn what was wrong, and where | [`problem`] |
//! | Walk or change a game | [`game`], [`study`], [`opening`] |
//! | Build a position | [`editor`] |
//! | Draw a board or set the moves | [`diagram`], [`picture`], [`sheet`] |
//! | Index and search many games | [`collection`] |
//! | Do all that the page does, and keep it | [`workspace`], [`store`] |
//!
//! ```
//! use plyboard::pgn::{self, Keep};
//!
//! let reading = pgn::read("1.e4 e5 2.♘f3 ♞c6 3.♗b5 ½–½");
//! assert!(reading.problems.iter().all(|problem| !problem.is_error()));
//! assert!(pgn::write(&reading.game, Keep::ALL).contains("1. e4 e5 2. Nf3 Nc6 3. Bb5 1/2-1/2"));
//! ```

#![warn(missing_docs)]

mod checksum;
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
pub mod workspace;
