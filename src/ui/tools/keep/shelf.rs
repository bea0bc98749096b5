//! Every entry: those in the database, and those still on their way to it.

use std::{mem, rc::Rc};

use leptos::{prelude::*, task::spawn_local};
use plyboard::store::{self, Entry, Record, Unreadable};

use crate::{
    browser::storage::{database, lock::Lock, notes::Notes},
    ui::state::App,
};

/// The start of the name of a record that a closing page left as a note.
const RESCUED: &str = "unsaved.";

/// The records that the database does not have yet. Where it refuses them, they stay within reach here.
#[derive(Default)]
pub struct Outbox {
    records: Vec<Rc<Record>>,
    /// The ids of those that came from the notes, whose tab may still be at work.
    recovered: Vec<String>,
    has_news: bool,
    is_sending: bool,
}

fn note_name(id: &str) -> String {
    [RESCUED, id].concat()
}

/// The outbox, less any recovered record that its own tab has since stored or replaced.
fn waiting(app: App) -> Vec<Rc<Record>> {
    let Outbox { records, recovered, .. } = &mut *app.keep().outbox.write_value();
    records.retain(|record| {
        let id = &record.entry.id;
        !recovered.contains(id) || Notes::Shared.read::<Record>(&note_name(id)).as_ref() == Some(record)
    });
    records.clone()
}

/// Takes a record in place of any with its id, for the next [`send`].
pub fn add(app: App, record: Record) {
    let outbox = &mut *app.keep().outbox.write_value();
    let is_failing = app.keep().is_failing.get_untracked();
    // What is not edited does not pile up behind a refusal.
    outbox.records.retain(|other| other.entry.id != record.entry.id && (other.entry.edited || !is_failing));
    outbox.recovered.retain(|id| *id != record.entry.id);
    outbox.records.push(Rc::new(record));
    outbox.has_news = true;
}

/// Starts writing what has been added.
pub fn send(app: App) {
    let outbox = app.keep().outbox;
    if !outbox.read_value().has_news || mem::replace(&mut outbox.write_value().is_sending, true) {
        return;
    }
    spawn_local(async move {
        while mem::take(&mut outbox.write_value().has_news) {
            let mut is_failing = false;
            for record in waiting(app) {
                is_failing |= !write(app, &record).await;
            }
            app.keep().is_failing.set(is_failing);
            evict(None).await;
        }
        outbox.write_value().is_sending = false;
    });
}

/// Says whether the record was stored. Where storage is full, unedited entries give way to it.
async fn write(app: App, record: &Rc<Record>) -> bool {
    let is_waiting = || waiting(app).iter().any(|other| Rc::ptr_eq(other, record));
    if is_waiting() && database::put(record).await.is_err() {
        evict(Some(&record.entry)).await;
        if database::put(record).await.is_err() {
            return false;
        }
    }
    if is_waiting() {
        withdraw(app, Some(&record.entry.id));
    }
    true
}

/// Takes the record with that id, or with none every record, out of the outbox and the notes.
fn withdraw(app: App, id: Option<&str>) {
    app.keep().outbox.write_value().records.retain(|record| id.is_some_and(|id| id != record.entry.id));
    Notes::Shared.names(&note_name(id.unwrap_or_default())).iter().for_each(|name| Notes::Shared.remove(name));
}

/// Deletes unedited entries that no tab has open, until the rest are within the limits, or leave room for `refused`.
async fn evict(refused: Option<&Entry>) {
    let (entries, _) = stored().await;
    let room = refused.and_then(|refused| store::room_beside(&entries, refused)).unwrap_or(store::MOST_BYTES);
    for entry in store::evictable(&entries, room) {
        let mut lock = Lock::request(&entry.id);
        if lock.was_free().await.unwrap_or(refused.is_none()) {
            let _ = database::delete(Some(&entry.id)).await;
        }
    }
}

/// Copies the outbox to the notes, as a closing page cannot wait for the database.
/// Says whether the page can close without losing work, or anything that could still be saved.
pub fn rescue(app: App) -> bool {
    let is_failing = app.keep().is_failing.get_untracked();
    let is_lost = |record: &&Rc<Record>| {
        !Notes::Shared.write(&note_name(&record.entry.id), &**record) && (record.entry.edited || !is_failing)
    };
    waiting(app).iter().filter(is_lost).count() == 0
}

/// Takes over what closing pages have left in the notes.
pub fn recover(app: App) {
    for record in Notes::Shared.names(RESCUED).iter().filter_map(|name| Notes::Shared.read::<Record>(name)) {
        let id = record.entry.id.clone();
        add(app, record);
        app.keep().outbox.write_value().recovered.push(id);
    }
}

async fn stored() -> (Vec<Entry>, usize) {
    let (entries, unreadable) = database::entries().await.unwrap_or_default();
    let mut list = Vec::new();
    entries.into_iter().for_each(|entry| entry.join(&mut list));
    (list, unreadable)
}

/// The entries, newest first, and how many more there are that cannot be read.
pub async fn list(app: App) -> (Vec<Entry>, usize) {
    let unsent = waiting(app);
    let (mut list, unreadable) = stored().await;
    unsent.iter().for_each(|record| record.entry.clone().join(&mut list));
    let spare = Vec::from_iter(store::evictable(&list, u64::MAX).into_iter().cloned());
    list.retain(|entry| !spare.contains(entry));
    (list, unreadable)
}

/// The record with that id, if there is one.
pub async fn load(app: App, id: &str) -> Option<Result<Record, Unreadable>> {
    match waiting(app).into_iter().find(|record| record.entry.id == id) {
        Some(record) => Some(Ok(Record::clone(&record))),
        None => database::record(id).await.ok()?,
    }
}

/// Deletes the record with that id, or with none, every record.
pub async fn delete(app: App, id: Option<&str>) {
    withdraw(app, id);
    let _ = database::delete(id).await;
}
