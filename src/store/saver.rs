//! One tab's saving: what is saved when, under which id, and what the next start opens.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use super::{
    RecentEntry, Record, Scene, Scope, Snapshot, Storage, Unreadable, View,
    notes::{self, BOOKMARK, Bookmark, Choices, SETTINGS},
    outbox::Outbox,
    record::Version,
    work,
};
use crate::{editor::Editor, settings::Settings};

/// Saves the scenes of one tab to a [`Storage`].
pub struct Saver<S> {
    pub(super) outbox: Outbox<S>,
    /// A name that no other tab, and no reload of this one, has.
    tab: String,
    /// By the key of each scene that has been open.
    pub(super) saved: RefCell<BTreeMap<u64, Saved>>,
    /// The scenes that have left the page since the last save.
    left: RefCell<Vec<Scene>>,
    /// The key of the open scene.
    pub(super) open: Cell<u64>,
    bookmark: RefCell<Bookmark>,
    clock: Cell<u64>,
}

/// How a scene was last saved or loaded.
#[derive(Clone, Default)]
pub(super) struct Saved {
    pub id: String,
    pub version: Version,
    stamp: Stamp,
    /// Another tab had the record open first, so a change goes into a new one.
    is_borrowed: bool,
    /// It was deleted in this tab, and stays so until it is changed.
    pub is_forgotten: bool,
    /// The record must be written even if the work is unchanged.
    pub is_due: bool,
}

/// Tells cheaply whether the work of a scene has changed.
#[derive(Clone, Default, PartialEq)]
struct Stamp {
    revisions: Vec<u64>,
    editor: Option<Editor>,
}

impl Stamp {
    fn of(scene: &Scene) -> Self {
        let mut revisions = Vec::new();
        for list in scene.lists() {
            revisions.push(list.source_revision());
            revisions.extend(work::stored_entries(list).map(|entry| entry.revision()));
        }
        revisions.sort_unstable();
        Self { revisions, editor: scene.editor().cloned() }
    }
}

impl<S: Storage> Saver<S> {
    /// `tab` is a random name without dots or spaces.
    pub fn new(storage: S, tab: String) -> Self {
        let (saved, left, open, bookmark, clock) = Default::default();
        let saver = Self { outbox: Outbox::new(storage), tab, saved, left, open, bookmark, clock };
        saver.outbox.recover();
        saver
    }

    /// Takes a scene that has left the page, for the next [`Self::save`].
    pub fn keep(&self, scene: Scene) {
        self.left.borrow_mut().push(scene);
    }

    /// Prepares the records of what has left the page and of the `open` scene, for the next [`Self::send`].
    pub fn save(&self, open: &Scene) {
        self.follow_moves();
        for scene in self.left.take() {
            self.prepare(&scene, true);
            // A link is its own bookmark, and leaves the tab's for Back.
            if open.is_link && !scene.is_link {
                self.mark(&scene, true);
            }
        }
        let is_new = self.open.replace(open.key()) != open.key();
        self.prepare(open, is_new);
        self.follow_moves();
        if !open.is_link {
            self.mark(open, false);
        }
    }

    /// Writes the records that wait to the database.
    pub async fn send(&self) {
        self.outbox.send().await;
        self.follow_moves();
    }

    /// Saves at once, as the page may be about to close. Says whether it can do so without a loss.
    pub fn rescue(&self, open: &Scene) -> bool {
        self.save(open);
        // Another tab may have left its mark since.
        if !open.is_link && !open.is_empty() {
            self.mark(open, true);
        }
        self.outbox.rescue()
    }

    /// Whether storage refused what was last sent.
    pub fn is_failing(&self) -> bool {
        self.outbox.is_failing.get()
    }

    fn writer(&self, key: u64) -> String {
        format!("{}.{key}.", self.tab)
    }

    /// The time, which is never the same twice, so that it puts this tab's records in order.
    pub(super) fn tick(&self) -> u64 {
        self.clock.set(self.outbox.storage.now().max(self.clock.get() + 1));
        self.clock.get()
    }

    /// Hands the outbox a scene's record if its work has changed, or if it `comes_first` in Recent now.
    fn prepare(&self, scene: &Scene, comes_first: bool) {
        let (writer, stamp) = (self.writer(scene.key()), Stamp::of(scene));
        let mut all = self.saved.borrow_mut();
        if scene.is_empty() && !all.contains_key(&scene.key()) {
            return;
        }
        let saved = all.entry(scene.key()).or_insert_with(|| Saved { id: writer.clone(), ..Saved::default() });
        if saved.stamp != stamp {
            if saved.is_borrowed {
                saved.id = writer.clone();
            }
            saved.version.advance(&writer);
            (saved.stamp, saved.is_borrowed, saved.is_forgotten) = (stamp, false, false);
        } else if saved.is_forgotten || !(comes_first || saved.is_due) {
            return;
        }
        saved.is_due = false;
        let mut record = Record::new(&saved.id, self.tick(), &Snapshot::of(scene));
        (record.entry.version, record.entry.writer) = (saved.version.clone(), writer);
        self.outbox.add(record);
    }

    /// Goes on with any new id that a record had to take, and tells other tabs which record is open here.
    pub(super) fn follow_moves(&self) {
        let mut all = self.saved.borrow_mut();
        for (writer, id) in self.outbox.take_moved() {
            if let Some((_, saved)) = all.iter_mut().find(|(key, _)| self.writer(**key) == writer) {
                (saved.id, saved.is_borrowed) = (id, false);
            }
        }
        let open = all.get(&self.open.get()).filter(|saved| !saved.is_forgotten);
        let name =
            open.map(|saved| if saved.is_borrowed { format!("{} borrowed", saved.id) } else { saved.id.clone() });
        self.outbox.storage.hold(name.as_deref());
    }

    /// Notes where this tab is, if that has changed or in any case if `again`.
    fn mark(&self, scene: &Scene, again: bool) {
        let all = self.saved.borrow();
        let mut bookmark = match all.get(&scene.key()).filter(|saved| !saved.is_forgotten && !scene.is_empty()) {
            Some(Saved { id, .. }) => {
                Bookmark { id: Some(id.clone()), view: View::of(scene), writer: self.writer(scene.key()), time: None }
            }
            None if all.is_empty() => return,
            None => Bookmark { writer: self.writer(0), ..Bookmark::default() },
        };
        if self.bookmark.replace(bookmark.clone()) != bookmark || again {
            bookmark.time = Some(self.tick());
            for scope in [Scope::Tab, Scope::Shared] {
                let _ = notes::write(&self.outbox.storage, scope, BOOKMARK, &bookmark);
            }
        }
    }

    /// Whether an earlier visit has left anything, so that [`Self::resume`] is worth waiting for.
    pub fn has_past(&self) -> bool {
        !self.outbox.storage.note_names().is_empty()
    }

    /// What this tab had open or, in a new tab, what was last open in any.
    ///
    /// # Errors
    ///
    /// If that cannot be read.
    pub async fn resume(&self) -> Result<Option<Scene>, Unreadable> {
        let storage = &self.outbox.storage;
        let own: Option<Bookmark> = notes::read(storage, Scope::Tab, BOOKMARK);
        let tab = own.as_ref().and_then(|own| own.writer.split_inclusive('.').next()).unwrap_or_default().to_owned();
        let first_visit = || Bookmark { time: Some(0), ..Bookmark::default() };
        let bookmark = own.or_else(|| notes::read(storage, Scope::Shared, BOOKMARK)).unwrap_or_else(first_visit);
        self.send().await;
        let (entries, _) = self.outbox.entries().await;
        // Notes reach the disk late, so after a crash the database may know of later work than the bookmark does.
        let is_later = |entry: &&RecentEntry| {
            let is_newer = bookmark.time.is_some_and(|time| time < entry.saved);
            is_newer && entry.writer.starts_with(&tab) && !entry.is_link && !entry.title.is_empty()
        };
        let moved = entries.iter().find(|entry| entry.writer == bookmark.writer).map(|entry| &entry.id);
        let (id, view) = match (entries.iter().find(is_later), &bookmark.id) {
            (Some(later), _) => (&later.id, None),
            (None, Some(id)) => (moved.unwrap_or(id), Some(&bookmark.view)),
            (None, None) => return Ok(None),
        };
        let Some((record, is_borrowed)) = self.fetch(id).await? else { return Ok(None) };
        // Should this record crash the page, the next start is an empty one.
        let _ = notes::write(storage, Scope::Tab, BOOKMARK, &Bookmark::default());
        self.bookmark.take();
        let scene = self.read(record, is_borrowed, view)?;
        self.open.set(scene.key());
        self.follow_moves();
        Ok(Some(scene))
    }

    /// The scene of the record with that id, as it was left.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub async fn load(&self, id: &str) -> Result<Option<Scene>, Unreadable> {
        self.fetch(id).await?.map(|(record, is_borrowed)| self.read(record, is_borrowed, None)).transpose()
    }

    /// A record, and whether another tab may be writing to it. Where there are no locks, any may.
    async fn fetch(&self, id: &str) -> Result<Option<(Record, bool)>, Unreadable> {
        let is_borrowed = self.outbox.storage.held().await.ok().is_none_or(|held| held.iter().any(|name| name == id));
        Ok(self.outbox.load(id).await?.map(|record| (record, is_borrowed)))
    }

    fn read(&self, record: Record, is_borrowed: bool, view: Option<&View>) -> Result<Scene, Unreadable> {
        let mut scene = record.work()?.scene(view.unwrap_or(&record.entry.view))?;
        // Format 1 says only in the entry that a text was typed or repaired.
        if record.entry.edited && !scene.is_work() {
            scene.list.source_mut().is_handmade = true;
        }
        let RecentEntry { id, version, .. } = record.entry;
        let saved = Saved { id, version, stamp: Stamp::of(&scene), is_borrowed, ..Saved::default() };
        self.saved.borrow_mut().insert(scene.key(), saved);
        Ok(scene)
    }

    /// The settings that were last chosen in any tab.
    pub fn settings(&self) -> Settings {
        let choices: Option<Choices> = notes::read(&self.outbox.storage, Scope::Shared, SETTINGS);
        choices.map(|choices| choices.settings()).unwrap_or_default()
    }

    /// Keeps the settings for every tab.
    pub fn save_settings(&self, settings: Settings) {
        if settings != self.settings() {
            let _ = notes::write(&self.outbox.storage, Scope::Shared, SETTINGS, &Choices::of(settings));
        }
    }
}
