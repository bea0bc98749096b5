//! How text and files get in, and what is said about them.

mod examples;
mod files;
mod problems;
mod text_box;

pub use examples::{Examples, Welcome};
pub use files::FileInput;
pub use problems::Problems;
pub use text_box::{PasteBox, early_text, paste};
