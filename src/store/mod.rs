//! What is kept between visits, and the rules for saving it. Where the bytes go is a [`Storage`]'s business.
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
mod format_1;
mod notes;
mod outbox;
mod recent;
mod record;
mod saver;
mod snapshot;
mod storage;
mod tree;
mod view;
mod work;

pub use eviction::{MOST_BYTES, MOST_ENTRIES, evictable, room_beside};
pub use format::{Unreadable, VERSION};
pub use recent::{OpenIn, Recent};
pub use record::{RecentEntry, Record};
pub use saver::Saver;
pub use snapshot::{Snapshot, title};
pub use storage::{Change, Refused, Scope, Storage};
pub use view::View;
pub use work::Work;

pub use crate::workspace::Scene;
