//! What has been saved, and what the page says about it.

mod list;
mod notices;

pub use list::Recent;
pub use notices::Notices;
