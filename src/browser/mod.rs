//! The browser's services, in the shapes that the page needs.

pub mod address;
pub mod clipboard;
pub mod dom;
pub mod download;
pub mod fetch;
pub mod files;
pub mod storage;
pub mod worker;
