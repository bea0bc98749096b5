//! The small values that are written at once: the bookmark, the settings, and what a closing page could not store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    RecentEntry, Record, Refused, Scope, Storage, View,
    format::{self, Stored},
    format_1,
};
use crate::settings::{Setting, Settings};

pub const BOOKMARK: &str = "open";
pub const SETTINGS: &str = "settings";
/// Changes whenever a tab deletes from Recent.
pub const DELETED: &str = "deleted";
/// The start of the name of an [`Unsaved`] record.
pub const UNSAVED: &str = "unsaved.";

/// The note of that name. One that cannot be read is copied aside, where writing will not destroy it.
pub fn read<T: Stored>(storage: &impl Storage, scope: Scope, name: &str) -> Option<T> {
    let text = storage.note(scope, name)?;
    let value = format::from_text(&text).and_then(|bytes| T::decode(&bytes));
    if value.is_err() {
        let _ = storage.set_note(scope, &format!("unreadable.{name}"), Some(&text));
    }
    value.ok()
}

pub fn write(storage: &impl Storage, scope: Scope, name: &str, value: &impl Stored) -> Result<(), Refused> {
    storage.set_note(scope, name, Some(&format::to_text(&value.encode())))
}

/// What a tab has open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The entry, or none for an empty page.
    pub id: Option<String>,
    pub view: View,
    /// As in [`RecentEntry`].
    pub writer: String,
    /// When it was written, by which one that a crash has brought back is known. Without it, it is trusted.
    pub time: Option<u64>,
}

impl Stored for Bookmark {
    type Format1 = format_1::Bookmark;
}

/// A record that a closing page left as a note, as it could not wait for the database.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    entry: RecentEntry,
    work: String,
}

impl Stored for Unsaved {
    type Format1 = format_1::Record;
}

impl Unsaved {
    pub fn of(Record { entry, bytes }: &Record) -> Self {
        Self { entry: entry.clone(), work: format::to_text(bytes) }
    }

    pub fn record(self) -> Option<Record> {
        Some(Record { bytes: format::from_text(&self.work).ok()?, entry: self.entry })
    }
}

/// The name of each setting with that of its choice.
#[derive(Serialize, Deserialize)]
pub struct Choices(BTreeMap<String, String>);

impl Stored for Choices {
    type Format1 = format_1::Settings;
}

impl Choices {
    pub fn of(settings: Settings) -> Self {
        let mut choices = BTreeMap::new();
        for setting in Setting::ALL {
            choices.insert(setting.name().into(), setting.choices()[settings.get(setting)].into());
        }
        Self(choices)
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for setting in Setting::ALL {
            let chosen = self.0.get(setting.name()).map(String::as_str);
            settings.set(setting, setting.choices().iter().position(|&name| Some(name) == chosen).unwrap_or(0));
        }
        settings
    }
}
