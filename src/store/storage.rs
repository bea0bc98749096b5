//! What saving needs from the outside world.

/// Storage is full, forbidden or broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Who sees a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// This tab, through reloads.
    Tab,
    /// Every tab, now and later.
    Shared,
}

/// What happens to the values of one id.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    /// They are replaced.
    Put {
        /// The new entry.
        entry: &'a [u8],
        /// The new work, unless it stays.
        work: Option<&'a [u8]>,
    },
    /// Both go.
    Delete,
}

/// One tab's access to a clock, to notes, to a database and to locks.
///
/// Notes are small and written at once, even by a closing page, but a crash may bring back older ones. The database
/// holds two values for each id, an entry and its work, and keeps whatever it has confirmed.
#[allow(async_fn_in_trait, reason = "a page has one thread")]
pub trait Storage {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// The note of that name.
    fn note(&self, scope: Scope, name: &str) -> Option<String>;

    /// Writes a note, or with `None` removes it.
    fn set_note(&self, scope: Scope, name: &str, text: Option<&str>) -> Result<(), Refused>;

    /// The names of the shared notes.
    fn note_names(&self) -> Vec<String>;

    /// Every entry.
    async fn entries(&self) -> Result<Vec<Vec<u8>>, Refused>;

    /// The entry with that id.
    async fn entry(&self, id: &str) -> Result<Option<Vec<u8>>, Refused>;

    /// The entry with that id and its work, as they were at one moment.
    async fn record(&self, id: &str) -> Result<Option<(Vec<u8>, Vec<u8>)>, Refused>;

    /// In one step, makes a change if the entry with that id is still `old`. Says whether it was.
    async fn swap(&self, id: &str, old: Option<&[u8]>, change: Change<'_>) -> Result<bool, Refused>;

    /// Deletes every entry and work.
    async fn clear(&self) -> Result<(), Refused>;

    /// Holds this name in place of the last one, until the tab closes or crashes.
    fn hold(&self, name: Option<&str>);

    /// The names that other tabs hold.
    async fn held(&self) -> Result<Vec<String>, Refused>;
}
