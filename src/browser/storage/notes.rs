//! Small values that are read and written at once, even while the page is closing.

use leptos::prelude::window;
use plyboard::store;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Storage;

/// Other pages of the origin have keys in the same storage.
const PREFIX: &str = "plyboard.";

/// Who sees a note.
#[derive(Clone, Copy)]
pub enum Notes {
    /// This tab, through reloads.
    Tab,
    /// Every tab, now and later.
    Shared,
}

impl Notes {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage(),
            Self::Shared => window().local_storage(),
        }
        .ok()?
    }

    /// The note of that name. One that cannot be read is copied aside, where writing will not destroy it.
    pub fn read<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        let text = self.storage()?.get_item(&[PREFIX, name].concat()).ok()??;
        store::decode_text(&text).inspect_err(|_| _ = self.write_text(&["unreadable.", name].concat(), &text)).ok()
    }

    /// Says whether the note was stored.
    pub fn write(self, name: &str, value: &impl Serialize) -> bool {
        self.write_text(name, &store::encode_text(value))
    }

    fn write_text(self, name: &str, text: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(&[PREFIX, name].concat(), text).is_ok())
    }

    pub fn remove(self, name: &str) {
        self.storage().inspect(|storage| _ = storage.remove_item(&[PREFIX, name].concat()));
    }

    /// Whether there are any.
    pub fn any(self) -> bool {
        !self.names("").is_empty()
    }

    /// The names of the notes that start with `start`.
    pub fn names(self, start: &str) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).filter(|name| name.starts_with(start)).map(String::from))
            .collect()
    }
}
