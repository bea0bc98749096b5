//! The names of openings, by position.
