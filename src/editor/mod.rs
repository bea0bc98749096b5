//! A position being built, with undo.
