//! The stored values. The fields of each, in their order, are the stored format.

use serde::{Deserialize, Serialize};

use super::{Snapshot, Unreadable, View, Work, decode, encode};
use crate::checksum::CRC_32;

/// A line of the list of recent things. It is stored apart from its work, so that the list is quick to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The key of the entry and of its work.
    pub id: String,
    /// When it was saved, in milliseconds since 1970.
    pub saved: u64,
    /// What it is called.
    pub title: String,
    /// Whether it holds a person's work, and so is never evicted.
    pub edited: bool,
    /// Where the person was.
    pub view: View,
    /// The size of the work's bytes.
    pub size: u32,
    /// Their CRC-32.
    pub checksum: u32,
}

impl Entry {
    /// How long before `now` it was saved, in words.
    pub fn age(&self, now: u64) -> String {
        let minutes = now.saturating_sub(self.saved) / 60_000;
        let units = [("year", 365 * 1440), ("month", 30 * 1440), ("day", 1440), ("hour", 60), ("minute", 1)];
        match units.into_iter().map(|(unit, length)| (minutes / length, unit)).find(|&(count, _)| count > 0) {
            Some((1, unit)) => format!("1 {unit} ago"),
            Some((count, unit)) => format!("{count} {unit}s ago"),
            None => "Just now".into(),
        }
    }

    /// Adds the entry to a list that has the newest first, unless a later one with its id is there.
    pub fn join(self, list: &mut Vec<Self>) {
        list.retain(|other| other.id != self.id || other.saved > self.saved);
        if list.iter().all(|other| other.id != self.id) {
            list.insert(list.partition_point(|other| other.saved > self.saved), self);
        }
    }
}

/// An entry with its work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The line in the list.
    pub entry: Entry,
    /// The encoded [`Work`].
    pub bytes: Vec<u8>,
}

impl Record {
    /// A snapshot, to be stored under `id`.
    pub fn new(id: &str, now: u64, snapshot: &Snapshot) -> Self {
        let bytes = encode(&snapshot.work);
        let entry = Entry {
            id: id.into(),
            saved: now,
            title: snapshot.title.clone(),
            edited: snapshot.typed || snapshot.work.is_edited(),
            view: snapshot.view,
            size: bytes.len() as u32,
            checksum: CRC_32.checksum(&bytes),
        };
        Self { entry, bytes }
    }

    /// The work.
    ///
    /// # Errors
    ///
    /// If its bytes are of another version, or are not those that were saved.
    pub fn work(&self) -> Result<Work, Unreadable> {
        if CRC_32.checksum(&self.bytes) == self.entry.checksum { decode(&self.bytes) } else { Err(Unreadable) }
    }
}

/// What a tab has open. It is small enough to be written at once, however large the work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The entry, or none for an empty page.
    pub id: Option<String>,
    /// Where the person is in it.
    pub view: View,
}
