//! One stored scene: its line in Recent, and its work.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Snapshot, Unreadable, View, Work, format::Stored, format_1};
use crate::{checksum::CRC_32, source::FileName};

/// How many changes each writer has made to a record, as a version vector.
///
/// Of two versions, either one includes the other and can take its place, or both hold work that the other lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Version(pub BTreeMap<String, u64>);

impl Version {
    pub fn advance(&mut self, writer: &str) {
        *self.0.entry(writer.into()).or_default() += 1;
    }

    pub fn absorb(&mut self, other: &Self) {
        for (writer, &count) in &other.0 {
            let own = self.0.entry(writer.clone()).or_default();
            *own = count.max(*own);
        }
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, count)| self.0.get(writer) >= Some(count))
    }
}

/// A line of Recent. It is stored apart from its work, so that the list is quick to read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecentEntry {
    /// The key of the entry and of its work.
    pub id: String,
    /// When it was saved, in milliseconds since 1970.
    pub saved: u64,
    /// What it is called.
    pub title: String,
    /// Whether it holds a person's work, and so is never evicted.
    pub edited: bool,
    /// The file that it is of, if any.
    pub file: Option<FileName>,
    /// Where the person was.
    pub view: View,
    /// The size of the work's bytes.
    pub size: u32,
    /// Their CRC-32.
    pub checksum: u32,
    /// An untouched link is listed, but no new tab starts with it.
    pub(super) is_link: bool,
    pub(super) version: Version,
    /// Who saved it last: the name of a tab, a dot, and the key of a scene in that tab.
    pub(super) writer: String,
}

impl Stored for RecentEntry {
    type Format1 = format_1::Entry;
}

impl RecentEntry {
    /// Whether this is a later version of `other`.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        self.id == other.id && self.version != other.version && self.version.includes(&other.version)
    }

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
}

/// An entry with its work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line in Recent.
    pub entry: RecentEntry,
    /// The encoded [`Work`].
    pub bytes: Vec<u8>,
}

impl Record {
    /// A snapshot, to be stored under `id`.
    pub fn new(id: &str, now: u64, snapshot: &Snapshot) -> Self {
        let bytes = snapshot.work.encode();
        let entry = RecentEntry {
            id: id.into(),
            saved: now,
            title: snapshot.title.clone(),
            edited: snapshot.is_work,
            file: snapshot.file.clone(),
            view: snapshot.view.clone(),
            size: bytes.len() as u32,
            checksum: CRC_32.checksum(&bytes),
            is_link: snapshot.is_link,
            ..RecentEntry::default()
        };
        Self { entry, bytes }
    }

    /// The work.
    ///
    /// # Errors
    ///
    /// If its bytes are of a later version, or are not those that were saved.
    pub fn work(&self) -> Result<Work, Unreadable> {
        if CRC_32.checksum(&self.bytes) == self.entry.checksum { Work::decode(&self.bytes) } else { Err(Unreadable) }
    }
}
