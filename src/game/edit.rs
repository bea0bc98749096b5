//! Changes to a game, each of which can be undone.
