//! What was pasted?
