//! The records on their way to the database, and the one rule by which they get in.
//!
//! A record replaces only a version that it includes. Where both hold work, it is stored beside the other, under its
//! writer's name. So no tab, and no note that a crash has brought back, can overwrite anything.

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::HashMap,
    rc::Rc,
};

use super::{
    Change, MOST_BYTES, RecentEntry, Record, Refused, Scope, Storage, Unreadable, evictable,
    format::Stored,
    notes::{self, UNSAVED, Unsaved},
    record::Version,
    room_beside,
};

/// Where the database refuses them, records stay within reach here.
pub struct Outbox<S> {
    pub storage: S,
    /// One for each id.
    records: RefCell<Vec<Rc<Record>>>,
    /// Each writer whose record had to take another id, with that id.
    moved: RefCell<Vec<(String, String)>>,
    /// The version that the database was last seen to have, by id.
    seen: RefCell<HashMap<String, Version>>,
    has_news: Cell<bool>,
    is_sending: Cell<bool>,
    pub is_failing: Cell<bool>,
}

/// The id that a record tries next.
fn next_id(entry: &RecentEntry) -> String {
    if entry.id.starts_with(&entry.writer) { format!("{}+", entry.id) } else { entry.writer.clone() }
}

fn sort_newest_first(entries: &mut [RecentEntry]) {
    entries.sort_unstable_by_key(|entry| Reverse(entry.saved));
}

/// Whether one of the names that tabs hold is for this id.
pub fn is_held(names: &[String], id: &str) -> bool {
    names.iter().any(|name| name.split(' ').next() == Some(id))
}

impl<S: Storage> Outbox<S> {
    pub fn new(storage: S) -> Self {
        let (records, moved, seen, has_news, is_sending, is_failing) = Default::default();
        Self { storage, records, moved, seen, has_news, is_sending, is_failing }
    }

    /// Takes a record for the next [`Self::send`].
    pub fn add(&self, mut record: Record) {
        while let Some(other) = self.waiting(&record.entry.id) {
            if record.entry.version.includes(&other.entry.version) {
                break;
            } else if other.entry.version.includes(&record.entry.version) {
                return;
            }
            self.move_aside(&mut record.entry);
        }
        // What is not edited does not pile up behind a refusal.
        let stays =
            |other: &Record| other.entry.id != record.entry.id && (other.entry.edited || !self.is_failing.get());
        let mut records = self.records.borrow_mut();
        records.retain(|other| stays(other));
        records.push(Rc::new(record));
        self.has_news.set(true);
    }

    fn waiting(&self, id: &str) -> Option<Rc<Record>> {
        self.records.borrow().iter().find(|record| record.entry.id == id).cloned()
    }

    fn move_aside(&self, entry: &mut RecentEntry) {
        entry.id = next_id(entry);
        self.moved.borrow_mut().push((entry.writer.clone(), entry.id.clone()));
    }

    pub fn take_moved(&self) -> Vec<(String, String)> {
        self.moved.take()
    }

    /// Writes all that waits, unless that is under way already.
    pub async fn send(&self) {
        if self.is_sending.replace(true) {
            return;
        }
        while self.has_news.take() {
            let records = self.records.borrow().clone();
            // Edits that leave a record go into a new one. So new ones come first, and the rest wait for them.
            let is_safe = records.len() == 1 || self.store_all(&records, false).await;
            if is_safe && !self.has_news.get() {
                self.store_all(&records, true).await;
            }
            if !self.has_news.get() {
                self.is_failing.set(!self.records.borrow().is_empty());
                self.evict(None).await;
            }
        }
        self.is_sending.set(false);
    }

    /// Says whether storage has refused nothing that is edited. Where it is full, unedited entries give way.
    async fn store_all(&self, records: &[Rc<Record>], may_overwrite: bool) -> bool {
        let mut has_all = true;
        for record in records {
            if self.put(record, may_overwrite).await.is_err() {
                self.evict(Some(&record.entry)).await;
                has_all &= self.put(record, may_overwrite).await.is_ok() || !record.entry.edited;
            }
        }
        has_all
    }

    async fn put(&self, record: &Rc<Record>, may_overwrite: bool) -> Result<(), Refused> {
        let Record { entry, bytes } = &**record;
        loop {
            let old = self.storage.entry(&entry.id).await?;
            if !self.waiting(&entry.id).is_some_and(|waiting| Rc::ptr_eq(&waiting, record)) {
                return Ok(());
            }
            let work = match old.as_deref().map(RecentEntry::decode) {
                None => Some(&**bytes),
                Some(Ok(stored)) if stored.version == entry.version && stored.saved < entry.saved => {
                    (stored.checksum != entry.checksum).then_some(&**bytes)
                }
                Some(Ok(stored)) if stored.version.includes(&entry.version) => break,
                Some(Ok(stored)) if entry.version.includes(&stored.version) => {
                    if stored.edited && !may_overwrite {
                        return Ok(());
                    }
                    Some(&**bytes)
                }
                Some(_) => {
                    self.put_aside(record);
                    return Ok(());
                }
            };
            if self.storage.swap(&entry.id, old.as_deref(), Change::Put { entry: &entry.encode(), work }).await? {
                break;
            }
        }
        self.records.borrow_mut().retain(|other| !Rc::ptr_eq(other, record));
        self.see(entry);
        self.remove_notes(|noted| noted.writer == entry.writer && entry.version.includes(&noted.version));
        Ok(())
    }

    fn see(&self, entry: &RecentEntry) {
        self.seen.borrow_mut().insert(entry.id.clone(), entry.version.clone());
    }

    /// Stops relying on what the database was seen to have, as something has been deleted.
    pub fn doubt(&self) {
        self.seen.take();
    }

    /// Gives a record another id.
    fn put_aside(&self, record: &Rc<Record>) {
        let mut moved = Record::clone(record);
        self.move_aside(&mut moved.entry);
        while self.waiting(&moved.entry.id).is_some() {
            self.move_aside(&mut moved.entry);
        }
        if let Some(place) = self.records.borrow_mut().iter_mut().find(|other| Rc::ptr_eq(other, record)) {
            *place = Rc::new(moved);
        }
        self.has_news.set(true);
    }

    /// Deletes unedited entries that no tab has open, until the rest are within the limits, or leave room for `refused`.
    async fn evict(&self, refused: Option<&RecentEntry>) {
        let (entries, _) = self.stored().await;
        let room = refused.and_then(|refused| room_beside(&entries, refused)).unwrap_or(MOST_BYTES);
        let spare = evictable(&entries, room);
        if spare.is_empty() {
            return;
        }
        let held = self.storage.held().await.unwrap_or_default();
        for entry in spare.into_iter().filter(|entry| !is_held(&held, &entry.id)) {
            // It may have been edited since it was listed.
            self.delete_if(&entry.id, |stored| stored == entry).await;
        }
    }

    /// Copies what waits to the notes, as a closing page cannot wait for the database.
    /// Says whether the page can close without losing work, or anything that could still be saved.
    pub fn rescue(&self) -> bool {
        let is_stored = |entry: &RecentEntry| self.seen.borrow().get(&entry.id) == Some(&entry.version);
        let name = |entry: &RecentEntry| format!("{UNSAVED}{}{}", entry.writer, entry.saved);
        let (records, mut is_safe) = (self.records.borrow(), true);
        for record in records.iter().filter(|record| !is_stored(&record.entry)) {
            if notes::write(&self.storage, Scope::Shared, &name(&record.entry), &Unsaved::of(record)).is_ok() {
                continue;
            }
            if record.entry.edited {
                // Its edits may have come out of one of the others, whose stored state is then their only copy.
                self.remove_notes(|noted| records.iter().any(|record| record.entry.writer == noted.writer));
                return false;
            }
            is_safe &= self.is_failing.get();
        }
        is_safe
    }

    /// Takes over what closing pages have left in the notes.
    pub fn recover(&self) {
        for (_, record) in self.noted() {
            self.add(record);
        }
    }

    fn noted(&self) -> Vec<(String, Record)> {
        let names = self.storage.note_names().into_iter().filter(|name| name.starts_with(UNSAVED));
        let read = |name: &str| notes::read::<Unsaved>(&self.storage, Scope::Shared, name)?.record();
        names.filter_map(|name| read(&name).map(|record| (name, record))).collect()
    }

    fn remove_notes(&self, is_done: impl Fn(&RecentEntry) -> bool) {
        for (name, _) in self.noted().into_iter().filter(|(_, record)| is_done(&record.entry)) {
            let _ = self.storage.set_note(Scope::Shared, &name, None);
        }
    }

    async fn stored(&self) -> (Vec<RecentEntry>, usize) {
        let values = self.storage.entries().await.unwrap_or_default();
        let mut entries = Vec::from_iter(values.iter().filter_map(|value| RecentEntry::decode(value).ok()));
        sort_newest_first(&mut entries);
        let unreadable = values.len() - entries.len();
        (entries, unreadable)
    }

    /// The stored and the waiting entries, newest first, and how many more cannot be read.
    pub async fn entries(&self) -> (Vec<RecentEntry>, usize) {
        let waiting = self.records.borrow().clone();
        let (mut entries, unreadable) = self.stored().await;
        for Record { entry, .. } in waiting.iter().map(|record| &**record) {
            if !entries.iter().any(|stored| stored.supersedes(entry)) {
                entries.retain(|stored| stored.id != entry.id);
                entries.push(entry.clone());
            }
        }
        sort_newest_first(&mut entries);
        (entries, unreadable)
    }

    /// The record with that id, if there is one.
    pub async fn load(&self, id: &str) -> Result<Option<Record>, Unreadable> {
        let waiting = self.waiting(id).map(|record| Record::clone(&record));
        let Ok(Some((entry, bytes))) = self.storage.record(id).await else { return Ok(waiting) };
        let entry = RecentEntry::decode(&entry)?;
        self.see(&entry);
        Ok(waiting.filter(|waiting| !entry.supersedes(&waiting.entry)).or(Some(Record { entry, bytes })))
    }

    /// Deletes a record, unless it has changed since it was loaded.
    pub async fn delete(&self, entry: &RecentEntry) {
        let is_meant = |other: &RecentEntry| other.id == entry.id && entry.version.includes(&other.version);
        self.records.borrow_mut().retain(|record| !is_meant(&record.entry));
        self.remove_notes(is_meant);
        self.delete_if(&entry.id, is_meant).await;
    }

    async fn delete_if(&self, id: &str, is_meant: impl Fn(&RecentEntry) -> bool) {
        let Ok(Some(old)) = self.storage.entry(id).await else { return };
        if RecentEntry::decode(&old).is_ok_and(|stored| is_meant(&stored)) {
            self.seen.borrow_mut().remove(id);
            let _ = self.storage.swap(id, Some(&old), Change::Delete).await;
        }
    }

    /// Deletes all that is stored, also what cannot be read.
    pub async fn clear(&self) {
        self.records.take();
        self.doubt();
        self.remove_notes(|_| true);
        let _ = self.storage.clear().await;
    }
}
