//! Every tag value that is listed, held once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

/// The standard's limit on a tag's value. It bounds the memory that a game takes.
const MAX_BYTES: usize = 255;

/// Stands for one value of [`Names`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Name(u32);

impl Name {
    /// The empty value, which stands for "unknown".
    pub const NONE: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Names {
    written: Arena,
    /// Each name with its hash, so that growing the table need not visit the text.
    table: HashTable<(u32, Name)>,
    hasher: DefaultHashBuilder,
}

impl Default for Names {
    fn default() -> Self {
        let mut written = Arena::default();
        written.push("");
        Self { written, table: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }
}

impl Names {
    /// One more than the highest [`Name::index`].
    pub fn count(&self) -> usize {
        self.written.ends.len()
    }

    pub fn add(&mut self, value: &str) -> Name {
        let value = &value[..value.floor_char_boundary(MAX_BYTES)];
        let hash = self.hasher.hash_one(value) as u32;
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(known, name): &(u32, Name)| known == hash && self.written(name) == value;
        if let Some(&(_, name)) = self.table.find(spread(hash), same) {
            return name;
        }
        let name = Name(self.written.push(value));
        self.table.insert_unique(spread(hash), (hash, name), |&(hash, _)| spread(hash));
        name
    }

    pub fn written(&self, name: Name) -> &str {
        self.written.get(name.0)
    }
}

/// A text without case or accents, and in Latin letters, for searching and sorting. It is put in `buffer`.
pub fn fold<'a>(text: &str, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    buffer.push_str(&deunicode::deunicode_with_tofu_cow(text, "?"));
    buffer.make_ascii_lowercase();
    buffer
}

/// Strings end to end, numbered from 0.
#[derive(Default)]
pub struct Arena {
    text: String,
    ends: Vec<usize>,
}

impl Arena {
    pub fn push(&mut self, value: &str) -> u32 {
        self.text.push_str(value);
        self.ends.push(self.text.len());
        self.ends.len() as u32 - 1
    }

    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[number as usize]]
    }
}
