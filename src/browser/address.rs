//! The page's address and history.
