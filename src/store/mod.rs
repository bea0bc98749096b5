//! What is kept between visits, as values and as bytes. Where the bytes go is the page's business.
//!
//! ```
//! use plyboard::{game::NodeId, source::Source, store::{Scene, Snapshot, Record}};
//!
//! let (source, document) = Source::read("1. e4 e5".into());
//! let snapshot = Snapshot::of(&Scene::new(&source, &document, NodeId::ROOT));
//! let record = Record::new("an id", 0, &snapshot);
//! assert_eq!(record.entry.title, "1. e4 e5");
//! assert_eq!(record.work().unwrap().read().1.game.main_line().count(), 2);
//! ```

mod eviction;
mod format;
mod record;
mod snapshot;
mod work;

pub use eviction::{MOST_BYTES, MOST_ENTRIES, evictable, room_beside};
pub use format::{Unreadable, VERSION, decode, decode_text, encode, encode_text};
pub use record::{Bookmark, Entry, Record};
pub use snapshot::{Scene, Snapshot, View};
pub use work::{Part, Work};
