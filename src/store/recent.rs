//! Recent: listing what is stored, deleting from it and undoing that, and finding the edits to a file.

use super::{RecentEntry, Record, Saver, Scene, Scope, Storage, evictable, notes::DELETED, outbox::is_held};
use crate::source::FileName;

/// Where an entry of Recent is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenIn {
    /// Here, as it is stored.
    ThisTab,
    /// Elsewhere. That tab saves it again if it is deleted.
    AnotherTab,
    /// It is only stored.
    NoTab,
}

/// All that can be opened again.
#[derive(Clone, Debug, Default)]
pub struct Recent {
    /// Newest first.
    pub entries: Vec<(RecentEntry, OpenIn)>,
    /// How many more cannot be read by this release.
    pub unreadable: usize,
}

impl<S: Storage> Saver<S> {
    /// What has been saved, also what storage has refused.
    pub async fn recent(&self) -> Recent {
        let (entries, unreadable) = self.outbox.entries().await;
        let held = self.outbox.storage.held().await.unwrap_or_default();
        let place = |entry: &RecentEntry| {
            let saved = self.saved.borrow();
            if saved.get(&self.open.get()).is_some_and(|open| open.id == entry.id && open.version == entry.version) {
                OpenIn::ThisTab
            } else if is_held(&held, &entry.id) {
                OpenIn::AnotherTab
            } else {
                OpenIn::NoTab
            }
        };
        let spare = evictable(&entries, u64::MAX);
        let listed = entries.iter().filter(|entry| !spare.contains(entry));
        Recent { entries: listed.map(|entry| (entry.clone(), place(entry))).collect(), unreadable }
    }

    /// Deletes the record with that id, or with `None` all that is stored.
    /// Gives what [`Self::undelete`] needs, and how many of the records another tab has open.
    pub async fn delete(&self, id: Option<&str>) -> (Vec<Record>, usize) {
        let (entries, _) = self.outbox.entries().await;
        let mut deleted = Vec::new();
        for entry in entries.iter().filter(|entry| id.is_none_or(|id| id == entry.id)) {
            if let Ok(Some(record)) = self.outbox.load(&entry.id).await {
                self.set_forgotten(&entry.id, true);
                self.outbox.delete(&record.entry).await;
                deleted.push(record);
            }
        }
        if id.is_none() {
            self.outbox.clear().await;
        }
        let _ = self.outbox.storage.set_note(Scope::Shared, DELETED, Some(&self.tick().to_string()));
        let held = self.outbox.storage.held().await.unwrap_or_default();
        let elsewhere = deleted.iter().filter(|record| is_held(&held, &record.entry.id)).count();
        (deleted, elsewhere)
    }

    /// Brings back deleted records, with the next [`Self::send`].
    pub fn undelete(&self, records: Vec<Record>) {
        for record in records {
            self.set_forgotten(&record.entry.id, false);
            self.outbox.add(record);
        }
    }

    fn set_forgotten(&self, id: &str, is_forgotten: bool) {
        for saved in self.saved.borrow_mut().values_mut().filter(|saved| saved.id == id) {
            saved.is_forgotten = is_forgotten;
        }
    }

    /// Takes word that another tab has changed a note. Says whether the open scene has to be saved again.
    pub fn note_changed(&self, name: &str) -> bool {
        let mut saved = self.saved.borrow_mut();
        let Some(open) = saved.get_mut(&self.open.get()).filter(|_| name == DELETED) else { return false };
        open.is_due = true;
        self.outbox.doubt();
        true
    }

    /// The scenes with edits to a file of this name and size, newest first.
    /// Where there are several, as from two tabs, one that has the edits of them all comes before them.
    pub async fn edits_to(&self, file: &FileName) -> Vec<Scene> {
        let (entries, _) = self.outbox.entries().await;
        // Format 1 names a file only in the title.
        let is_of_file = |entry: &RecentEntry| entry.file.as_ref().map_or(entry.title == file.name, |own| own == file);
        let entries = Vec::from_iter(entries.iter().filter(|entry| is_of_file(entry)));
        let mut scenes = Vec::new();
        for entry in entries.iter().filter(|entry| entry.edited) {
            // What a later version has taken in, and perhaps reverted since, does not come back.
            if entries.iter().any(|other| other.id != entry.id && other.version.includes(&entry.version)) {
                continue;
            }
            if let Ok(Some(scene)) = self.load(&entry.id).await
                && scene.list.source().file.as_ref() == Some(file)
                && scene.list.edited().next().is_some()
            {
                scenes.push(scene);
            }
        }
        if scenes.len() > 1 {
            scenes.insert(0, self.merged(&scenes));
        }
        scenes
    }

    /// The first scene as a new opening of its record, with the games that only the others have edited.
    fn merged(&self, scenes: &[Scene]) -> Scene {
        let mut all = self.saved.borrow_mut();
        let (mut merged, mut saved) = (scenes[0].clone(), all[&scenes[0].key()].clone());
        for other in &scenes[1..] {
            saved.version.absorb(&all[&other.key()].version);
            for entry in other.list.edited() {
                if !merged.list.has_edited(entry.document().number) {
                    merged.list.insert(entry.clone());
                }
            }
        }
        merged.list.renew_key();
        all.insert(merged.key(), saved);
        merged
    }
}
