//! Files, and lists of games.

mod alerts;
mod filters;
mod grid;
mod link;
mod panel;
mod position;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
pub use link::open_files;
pub use panel::{Games, list};
use plyboard::{
    collection::{Kept, Listing, Query, Request, Shelf},
    document::Document,
    source::Contents,
};

use crate::browser::files;
use crate::ui::{keys, state::App, widgets::effect};

/// How long typing or editing must pause before the worker hears of it, in milliseconds.
const PAUSE: u32 = 300;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// Set while files, or a text with several games, are open.
    shelf: RwSignal<Option<Shelf>>,
    listing: RwSignal<Listing>,
    query: RwSignal<Query>,
    /// Why files, or parts of them, were not read.
    failures: RwSignal<Vec<String>>,
    /// Whether a game has been chosen from the list, whose marks then stand in for alerts about other games.
    browsed: RwSignal<bool>,
    /// Whether the person has asked the present worker for a game.
    has_asked: StoredValue<bool>,
    /// Whether the list shows more than its head.
    unfolded: RwSignal<bool>,
    links: StoredValue<link::Links, LocalStorage>,
}

/// Runs once.
pub fn start(app: App) {
    app.on_leave(move || note_edits(app));
    follow_source(app);
    alerts::show(app);
    let mut pause = None;
    effect(move || {
        let is_edited = app.document.read().is_edited();
        let was_edited = pause.take().is_some();
        pause = (is_edited || was_edited).then(|| Timeout::new(PAUSE, move || note_edits(app)));
    });
    keys::bind(app, "n PageDown", "Next game", move |_| step(app, 1));
    keys::bind(app, "p PageUp", "Previous game", move |_| step(app, -1));
    if !app.embedded {
        files::clear_unpacked();
    }
}

/// Lists a pasted text with several games, and closes the list when anything else is opened.
fn follow_source(app: App) {
    let State { shelf, .. } = app.games();
    let mut pause = None;
    effect(move || {
        let source = app.source.get();
        if let Some(shelf) = shelf.write().as_mut().filter(|shelf| shelf.is_for(&source)) {
            return shelf.source = source;
        }
        let old = shelf.write().take();
        link::close(app, source.continues);
        pause.take();
        if source.contents == Contents::Games {
            let (text, wait) = (source.text.clone(), if source.continues { PAUSE } else { 0 });
            let mut new = Shelf::of_text(source, &app.document.read_untracked());
            old.into_iter().for_each(|old| new.inherit(old));
            new.edited(new.open).into_iter().for_each(|document| app.show(document));
            shelf.set(Some(new));
            pause = Some(Timeout::new(wait, move || link::list_text(app, &text)));
        }
    });
}

/// Runs `use_shelf` if the document is a game of the open collection.
fn with_shelf<T>(app: App, use_shelf: impl FnOnce(&mut Shelf, &Document) -> T) -> Option<T> {
    let State { shelf, .. } = app.games();
    let (mut shelf, document) = (shelf.write_untracked(), app.document.read_untracked());
    let shelf = shelf.as_mut().filter(|shelf| shelf.is_for(&app.source.read_untracked()))?;
    (shelf.source.contents == Contents::Games && document.position.is_none()).then(|| use_shelf(shelf, &document))
}

fn note_edits(app: App) {
    if let Some(edit) = with_shelf(app, |shelf, document| shelf.put(shelf.open, document)).flatten() {
        link::send(app, &edit);
    }
}

fn step(app: App, rows: i32) -> bool {
    let is_listed = app.games().listing.read_untracked().games > 1 && !app.editing.get_untracked();
    if is_listed {
        link::ask_for(app, &Request::Step(rows));
    }
    is_listed
}

/// Whether a game is listed after the open one. Reactive.
pub fn has_next(app: App) -> bool {
    let listing = app.games().listing.read();
    listing.open.map_or(0, |place| place + 1) < listing.listed
}

pub fn open_next(app: App) {
    step(app, 1);
}

/// What to keep of the open collection, if one of its games is shown.
pub fn kept(app: App) -> Option<Kept> {
    note_edits(app);
    with_shelf(app, |shelf, document| shelf.kept(document))
}

/// Subscribes to whatever changes [`kept`], apart from the document and its source.
pub fn track(app: App) {
    app.games().shelf.track();
}

/// Opens what was [`kept`]. Its open game is the document on return.
pub fn restore(app: App, kept: Kept) {
    let (shelf, document, listed) = Shelf::restore(kept);
    app.open(shelf.source.clone(), document);
    link::close(app, false);
    app.games().shelf.set(Some(shelf));
    link::list_text(app, &listed);
}
