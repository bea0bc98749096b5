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
    folded: Arena,
    /// Each name with its hash, so that growing the table need not visit the text.
    table: HashTable<(u32, Name)>,
    hasher: DefaultHashBuilder,
}

impl Default for Names {
    fn default() -> Self {
        Self { written: Arena::new(), folded: Arena::new(), table: HashTable::new(), hasher: Default::default() }
    }
}

impl Names {
    /// One more than the highest [`Name::index`].
    pub fn count(&self) -> usize {
        self.written.bounds.len() - 1
    }

    pub fn add(&mut self, value: &str) -> Name {
        let value = &value[..value.floor_char_boundary(MAX_BYTES)];
        let hash = self.hasher.hash_one(value) as u32;
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(known, name): &(u32, Name)| known == hash && self.written(name) == value;
        if let Some(&(_, name)) = self.table.find(spread(hash), same) {
            return name;
        }
        let name = Name(self.count() as u32);
        self.written.push(value);
        self.folded.push(&fold(value));
        self.table.insert_unique(spread(hash), (hash, name), |&(hash, _)| spread(hash));
        name
    }

    pub fn written(&self, name: Name) -> &str {
        self.written.get(name)
    }

    /// The value as [`fold`] gives it.
    pub fn folded(&self, name: Name) -> &str {
        self.folded.get(name)
    }
}

/// A text without case or accents, and in Latin letters, for searching and sorting.
pub fn fold(text: &str) -> String {
    deunicode::deunicode_with_tofu_cow(text, "?").to_ascii_lowercase()
}

/// Strings end to end.
struct Arena {
    text: String,
    bounds: Vec<usize>,
}

impl Arena {
    /// An arena that holds only [`Name::NONE`].
    fn new() -> Self {
        Self { text: String::new(), bounds: vec![0, 0] }
    }

    fn push(&mut self, value: &str) {
        self.text.push_str(value);
        self.bounds.push(self.text.len());
    }

    fn get(&self, name: Name) -> &str {
        &self.text[self.bounds[name.index()]..self.bounds[name.index() + 1]]
    }
}
