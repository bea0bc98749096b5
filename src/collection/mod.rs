//! Many games and positions, read where they lie: their index, and the ways to list, search, check and download them.
//!
//! A [`Collection`] works in short steps, so that whoever drives it can answer [`Request`]s in between.

mod archive;
mod batch;
mod blocks;
pub mod date;
mod download;
mod entry;
mod error;
mod examination;
mod filter;
mod index;
mod indexer;
mod listing;
mod names;
mod order;
mod position;
mod protocol;
mod query;
mod source;
mod state;
mod stream;
pub mod summary;
mod viewport;

pub use archive::is_packed;
pub use batch::{Batch, Findings};
pub use entry::checksum;
pub use position::{first_reaching, position_of};
pub use protocol::{Continuation, Fault, Job, Listing, Opened, Reply, Request, Row};
pub use query::{Column, Query, Sort};
pub use source::{File, MemoryScratch, Scratch, Source};
pub use state::Collection;
pub use viewport::Viewport;

/// How much a collection may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The size of all its files together, unpacked.
    pub bytes: u64,
    /// The number of games and positions.
    pub games: u32,
    /// How many bytes are read in one step.
    pub slice: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: 4 << 30, games: 5_000_000, slice: 256 << 10 }
    }
}

/// A collection of up to this many bytes is checked unasked, and is kept whole across a reload.
pub const SMALL_BYTES: u64 = 4 << 20;

/// A collection of nothing but positions is kept whole up to this many bytes.
pub const SMALL_POSITIONS_BYTES: u64 = 8 << 20;

/// The directory of the browser's private storage in which archives are unpacked.
pub const SCRATCH_DIRECTORY: &str = "unpacked";
