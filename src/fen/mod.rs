//! Reading, explaining and writing FEN.
