//! What a file holds, and its bytes as text.
