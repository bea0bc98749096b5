//! A browser's storage in memory. Every call to its database takes a turn, so that tabs interleave.

use std::{cell::RefCell, collections::BTreeMap, future::poll_fn, rc::Rc, task::Poll};

use plyboard::store::{Change, Refused, Scope, Storage};

pub type Notes = BTreeMap<String, String>;

#[derive(Default)]
pub struct Disk {
    pub records: BTreeMap<String, (Vec<u8>, Vec<u8>)>,
    pub notes: Notes,
    /// The notes as a crash would leave them.
    pub flushed_notes: Notes,
    /// While set, no record or note may be written that is larger than this and than what it replaces.
    pub room: Option<usize>,
    pub locks: BTreeMap<String, String>,
    pub clock: u64,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Disk>>);

impl Browser {
    pub fn crash(&self) {
        let disk = &mut *self.0.borrow_mut();
        disk.notes = disk.flushed_notes.clone();
        disk.locks.clear();
    }

    pub fn flush_notes(&self) {
        let disk = &mut *self.0.borrow_mut();
        disk.flushed_notes = disk.notes.clone();
    }

    /// All that the database holds, as text.
    pub fn stored(&self) -> String {
        self.0.borrow().records.values().map(|(_, work)| String::from_utf8_lossy(work)).collect()
    }
}

/// One page's access.
pub struct Memory {
    pub browser: Browser,
    pub session: Rc<RefCell<Notes>>,
    pub tab: String,
}

async fn turn() {
    let mut has_waited = false;
    poll_fn(|_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

impl Storage for Memory {
    fn now(&self) -> u64 {
        let disk = &mut *self.browser.0.borrow_mut();
        disk.clock += 1;
        disk.clock
    }

    fn note(&self, scope: Scope, name: &str) -> Option<String> {
        match scope {
            Scope::Tab => self.session.borrow().get(name).cloned(),
            Scope::Shared => self.browser.0.borrow().notes.get(name).cloned(),
        }
    }

    fn set_note(&self, scope: Scope, name: &str, text: Option<&str>) -> Result<(), Refused> {
        let (disk, session) = (&mut *self.browser.0.borrow_mut(), &mut *self.session.borrow_mut());
        let notes = if scope == Scope::Tab { session } else { &mut disk.notes };
        match text {
            Some(text) if disk.room.is_some_and(|room| text.len() > 2 * room) => return Err(Refused),
            Some(text) => notes.insert(name.into(), text.into()),
            None => notes.remove(name),
        };
        Ok(())
    }

    fn note_names(&self) -> Vec<String> {
        self.browser.0.borrow().notes.keys().cloned().collect()
    }

    async fn entries(&self) -> Result<Vec<Vec<u8>>, Refused> {
        turn().await;
        Ok(self.browser.0.borrow().records.values().map(|(entry, _)| entry.clone()).collect())
    }

    async fn entry(&self, id: &str) -> Result<Option<Vec<u8>>, Refused> {
        Ok(self.record(id).await?.map(|(entry, _)| entry))
    }

    async fn record(&self, id: &str) -> Result<Option<(Vec<u8>, Vec<u8>)>, Refused> {
        turn().await;
        let record = self.browser.0.borrow().records.get(id).cloned();
        turn().await;
        Ok(record)
    }

    async fn swap(&self, id: &str, old: Option<&[u8]>, change: Change<'_>) -> Result<bool, Refused> {
        turn().await;
        {
            let disk = &mut *self.browser.0.borrow_mut();
            let stored = disk.records.get(id).cloned();
            if stored.as_ref().map(|(entry, _)| &**entry) != old {
                return Ok(false);
            }
            let old_work = stored.map(|(_, work)| work).unwrap_or_default();
            match change {
                Change::Put { work: Some(work), .. }
                    if disk.room.is_some_and(|room| work.len() > room.max(old_work.len())) =>
                {
                    return Err(Refused);
                }
                Change::Put { entry, work } => {
                    disk.records.insert(id.into(), (entry.into(), work.map_or(old_work, Vec::from)))
                }
                Change::Delete => disk.records.remove(id),
            };
        }
        turn().await;
        Ok(true)
    }

    async fn clear(&self) -> Result<(), Refused> {
        turn().await;
        self.browser.0.borrow_mut().records.clear();
        Ok(())
    }

    fn hold(&self, name: Option<&str>) {
        let locks = &mut self.browser.0.borrow_mut().locks;
        locks.remove(&self.tab);
        locks.extend(name.map(|name| (self.tab.clone(), name.into())));
    }

    async fn held(&self) -> Result<Vec<String>, Refused> {
        turn().await;
        let disk = self.browser.0.borrow();
        Ok(disk.locks.iter().filter(|(tab, _)| **tab != self.tab).map(|(_, name)| name.clone()).collect())
    }
}
