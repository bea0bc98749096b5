//! The index and queries of many games.
