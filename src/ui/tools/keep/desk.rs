//! Follows what this tab has open, and decides when it is saved and under which entry.
//!
//! An entry follows one source. A tab writes only to an entry whose lock it holds, and otherwise starts a new one.

use std::mem;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use plyboard::{
    collection::Kept,
    store::{Bookmark, Entry, Record, Scene, Snapshot},
};
use web_sys::Event;

use super::{notices, shelf};
use crate::{
    browser::{
        dom,
        storage::{self, lock::Lock, notes::Notes},
    },
    ui::{
        state::App,
        tools::{games, share},
        widgets::{count, effect},
    },
};

/// A change is saved this many milliseconds later, together with those that follow it, and never inside its own frame.
const DELAY: u32 = 250;

const BOOKMARK: &str = "open";

/// When an entry is written. Where it is not, the bookmark still notes the current move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// Its work has changed.
    Changed,
    /// Its work or its view has.
    Moved,
    /// In any case, which puts it first in Recent.
    Always,
}

#[derive(Default)]
pub struct Desk {
    held: Held,
    /// Counts the sources that have been open.
    sources: Option<Memo<u32>>,
    left: Option<Left>,
    is_reopening: bool,
    /// Whether more than the view may have changed since the last save.
    is_touched: bool,
    is_scheduled: bool,
    marked: Bookmark,
}

/// What was there just before the document was replaced.
struct Left {
    snapshot: Snapshot,
    source_count: u32,
    was_link: bool,
}

/// The entry of the open source.
#[derive(Default)]
struct Held {
    /// None until there is something to save.
    id: Option<String>,
    /// None where another tab has the entry open.
    lock: Option<Lock>,
    saved: Snapshot,
    /// The source's list of games, which the page no longer reports while it shows a built position.
    games: Option<Kept>,
}

pub fn watch(app: App) {
    let desk = app.keep().desk;
    desk.write_value().sources = Some(count(move || app.source.track()));
    app.on_leave(move || {
        if !desk.read_value().is_reopening {
            settle(app);
            let left = Left { snapshot: snapshot(app), source_count: source_count(app), was_link: share::shows_link() };
            desk.write_value().left = Some(left);
        }
    });
    effect(move || {
        app.source.track();
        app.document.track();
        games::track(app);
        app.editing.track();
        app.editor().value.track();
        desk.write_value().is_touched = true;
        untrack(|| settle(app));
        schedule(app);
    });
    effect(move || {
        app.cursor.track();
        app.orientation.track();
        schedule(app);
    });
    // A phone may end a hidden page without another word.
    for name in ["visibilitychange", "pagehide", "beforeunload"] {
        dom::listen(&window(), name, move |event: &Event| {
            // A move or two is not worth asking the person to stay for.
            let can_ask = name == "beforeunload";
            save(app, if can_ask { When::Changed } else { When::Moved });
            if !shelf::rescue(app) && can_ask {
                event.prevent_default();
            }
        });
    }
}

/// What this tab had open or, in a new tab, what was last open in any.
pub fn bookmark() -> Bookmark {
    Notes::Tab.read(BOOKMARK).or_else(|| Notes::Shared.read(BOOKMARK)).unwrap_or_default()
}

pub fn source_count(app: App) -> u32 {
    app.keep().desk.read_value().sources.map_or(0, |sources| sources.get_untracked())
}

pub fn holds(app: App, id: &str) -> bool {
    app.keep().desk.read_value().held.id.as_deref() == Some(id)
}

fn with_scene<T>(app: App, games: Option<Kept>, read: fn(&Scene) -> T) -> T {
    let (aside, editor) = (app.aside.read_untracked(), app.editor().value.read_untracked());
    read(&Scene {
        source: &app.source.read_untracked(),
        shown: (&app.document.read_untracked(), app.cursor.read_untracked().node()),
        aside: aside.as_ref().map(|(document, node)| (document, *node)),
        orientation: app.orientation.get_untracked(),
        editor: app.editing.get_untracked().then_some(&editor),
        games,
    })
}

fn snapshot(app: App) -> Snapshot {
    let games = games::kept(app).or_else(|| app.keep().desk.read_value().held.games.clone());
    with_scene(app, games, Snapshot::of)
}

/// Once the new document is there, puts away whatever it has displaced.
fn settle(app: App) {
    let Some(Left { snapshot: left, source_count: before, was_link }) = app.keep().desk.write_value().left.take()
    else {
        return;
    };
    let source = app.source.get_untracked();
    let is_same_source = before == source_count(app);
    if !(is_same_source || source.continues && left.work.survives_typing(&source.text)) {
        let bookmark = put_away(app, left);
        if share::shows_link() && !was_link && bookmark.id.is_some() {
            write_bookmark(app, bookmark);
        }
        return;
    }
    app.keep().desk.write_value().held.games = left.work.games.clone().filter(|_| is_same_source);
    if left.work.is_edited() {
        for part in left.work.dropped_by(&snapshot(app).work) {
            let (id, snapshot) = (storage::new_id(), Snapshot::of_part(part));
            shelf::add(app, Record::new(&id, storage::now(), &snapshot));
            if part.is_game() {
                notices::announce(app, id, snapshot.title);
            }
        }
    }
}

/// Saves the last state of a source, lets go of its entry, and says where that was left.
fn put_away(app: App, snapshot: Snapshot) -> Bookmark {
    let view = snapshot.view;
    store(app, snapshot, When::Always);
    let Held { id, saved, .. } = mem::take(&mut app.keep().desk.write_value().held);
    match &id {
        Some(id) if saved.work.is_edited() => notices::announce(app, id.clone(), saved.title),
        Some(_) => app.keep().shelved.maybe_update(|shelved| shelved.take().is_some()),
        None => {}
    }
    Bookmark { id, view }
}

/// Hands a snapshot to the shelf, if it is due.
fn store(app: App, mut snapshot: Snapshot, when: When) {
    let held = &mut app.keep().desk.write_value().held;
    if snapshot.work.is_empty() {
        return *held = Held::default();
    }
    let is_changed = snapshot.work != held.saved.work;
    if is_changed && held.lock.is_none() {
        held.lock = Some(Lock::request(held.id.insert(storage::new_id())));
    }
    let is_due = is_changed || when == When::Always || when == When::Moved && snapshot.view != held.saved.view;
    if let Some(id) = held.id.as_ref().filter(|_| is_due && held.lock.is_some()) {
        snapshot.typed |= held.saved.typed;
        shelf::add(app, Record::new(id, storage::now(), &snapshot));
        held.saved = snapshot;
    }
}

fn schedule(app: App) {
    if !mem::replace(&mut app.keep().desk.write_value().is_scheduled, true) {
        let due = move || {
            app.keep().desk.write_value().is_scheduled = false;
            save(app, When::Changed);
        };
        Timeout::new(DELAY, due).forget();
    }
}

/// Saves what is open.
pub fn save(app: App, when: When) {
    let is_leaving = when != When::Changed;
    settle(app);
    if mem::take(&mut app.keep().desk.write_value().is_touched) || is_leaving {
        store(app, snapshot(app), when);
    }
    shelf::send(app);
    mark(app, is_leaving);
}

/// Notes where this tab is; `again` even if it has not moved, as another tab may have left its mark since.
/// A link is its own bookmark, and leaves the tab's for Back.
fn mark(app: App, again: bool) {
    let id = app.keep().desk.read_value().held.id.clone();
    let view = id.as_ref().map(|_| with_scene(app, None, |scene| scene.view())).unwrap_or_default();
    let bookmark = Bookmark { id, view };
    let is_due = again && bookmark.id.is_some() || bookmark != app.keep().desk.read_value().marked;
    if is_due && !share::shows_link() {
        write_bookmark(app, bookmark);
    }
}

fn write_bookmark(app: App, bookmark: Bookmark) {
    if !(Notes::Tab.write(BOOKMARK, &bookmark) & Notes::Shared.write(BOOKMARK, &bookmark)) {
        app.keep().is_failing.set(true);
    }
    app.keep().desk.write_value().marked = bookmark;
}

/// Puts away what is open, has `show` open a stored entry, and goes on saving to that entry if `lock` is its own.
pub fn take_up(app: App, entry: Entry, games: Option<Kept>, lock: Option<Lock>, show: impl FnOnce()) {
    let desk = app.keep().desk;
    settle(app);
    put_away(app, snapshot(app));
    app.keep().shelved.maybe_update(|shelved| shelved.take_if(|shelved| shelved.id == entry.id).is_some());
    // Should this entry crash the page, the next start is an empty one.
    Notes::Tab.write(BOOKMARK, &Bookmark::default());
    desk.update_value(|desk| (desk.is_reopening, desk.marked) = (true, Bookmark::default()));
    show();
    desk.update_value(|desk| (desk.is_reopening, desk.held.games) = (false, games));
    let saved = Snapshot { typed: entry.edited, view: entry.view, ..snapshot(app) };
    desk.update_value(|Desk { held, .. }| (held.id, held.lock, held.saved) = (Some(entry.id), lock, saved));
}

/// Stops saving what is open, until it is changed again.
pub fn let_go(app: App) {
    app.keep().desk.update_value(|Desk { held, .. }| (held.id, held.lock) = (None, None));
    mark(app, false);
}

/// Goes on saving what is open to its entry, after [`let_go`].
pub fn take_back(app: App, id: String) {
    app.keep().desk.update_value(|Desk { held, .. }| (held.lock, held.id) = (Some(Lock::request(&id)), Some(id)));
    mark(app, false);
}
