//! Reads, explains, edits and draws chess games and positions. There is no browser in it.

#![warn(missing_docs)]

pub mod diagram;
pub mod game;
pub mod problem;
pub mod rules;
pub mod words;
