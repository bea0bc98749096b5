//! The workers that hold collections, and what the page does with their replies.

use js_sys::Array;
use leptos::prelude::*;
use plyboard::{
    collection::{Job, Listing, Opened, Query, Reply, Request, Shelf, summary},
    source::{Contents, Source},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use super::{State, note_edits, position};
use crate::{
    browser::{dom, download, files, worker::Worker},
    ui::state::App,
};

pub const DIED: &str = "The background worker that reads games has stopped, or could not start. Your edits are safe.";

#[derive(Default)]
pub struct Links {
    open: Option<Link>,
    /// Files replace what is open only once they have given a game, so that a wrong file costs nothing.
    opening: Option<(Link, Shelf)>,
    /// How many workers have been started, which names the next.
    started: u32,
}

struct Link {
    id: u32,
    worker: Option<Worker<Request>>,
    files: Array,
}

impl Link {
    fn start(app: App, files: Array, first_game: u32) -> Self {
        let id = app.games().links.try_update_value(|links| links.next_id()).unwrap_or_default();
        let hear = move |reply, attached| hear(app, id, reply, attached);
        let worker = Worker::spawn("./worker_loader.js", hear, move || fail(app, DIED.into()));
        match &worker {
            Some(worker) => worker.send_with(&Request::Open(first_game), &files),
            None => fail(app, DIED.into()),
        }
        Self { id, worker, files }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker = None;
        files::clear_unpacked();
    }
}

impl Links {
    fn next_id(&mut self) -> u32 {
        self.started += 1;
        self.started
    }
}

pub fn send(app: App, request: &Request) {
    if let Some(Link { worker: Some(worker), .. }) = &app.games().links.read_value().open {
        worker.send(request);
    }
}

/// Asks for a game, by [`Request::Open`] or [`Request::Step`], on the person's behalf.
pub fn ask_for(app: App, game: &Request) {
    app.games().has_asked.set_value(true);
    send(app, game);
}

/// Opens chosen or dropped files.
pub fn open_files(app: App, files: Vec<File>) {
    let Some(first) = files.first() else { return };
    let size = files.iter().map(|file| file.size() as u64).sum();
    let shelf = Shelf::of_files(summary::files_label(&first.name(), files.len() as u32), size);
    app.games().failures.write().clear();
    let link = Link::start(app, files.iter().collect(), 0);
    app.games().links.write_value().opening = Some((link, shelf));
    dom::blur();
}

/// Lists the shelf's games from a text.
pub fn list_text(app: App, text: &str) {
    list(app, Array::of1(&files::from_text(text)));
}

fn list(app: App, files: Array) {
    let open = app.games().shelf.read_untracked().as_ref().map_or(0, |shelf| shelf.open);
    connect(app, Link::start(app, files, open));
}

/// Starts the worker again with the same files.
pub fn restart(app: App) {
    let mut links = app.games().links.write_value();
    let files = links.opening.take().map(|(link, _)| link.files.clone());
    let open = links.open.as_ref().map(|link| link.files.clone());
    drop(links);
    app.games().failures.write().clear();
    match (files, open) {
        (Some(files), _) => open_files(app, files.iter().map(JsCast::unchecked_into).collect()),
        (None, Some(files)) => list(app, files),
        (None, None) => {}
    }
}

/// Ends the workers. While a text is only being changed, its list stays in view until the new one comes.
pub fn close(app: App, continues: bool) {
    let State { shelf, listing, query, failures, browsed, links, .. } = app.games();
    let is_several = app.source.read_untracked().contents == Contents::Games;
    links.update_value(|links| (links.open, links.opening) = (None, None));
    shelf.set(None);
    browsed.set(false);
    failures.write().clear();
    if !(continues && is_several) {
        listing.set(Listing::default());
        query.set(Query::default());
    }
}

/// Makes a worker the open collection's, and tells it how things stand.
fn connect(app: App, link: Link) {
    let State { shelf, listing, query, links, has_asked, .. } = app.games();
    links.write_value().open = Some(link);
    has_asked.set_value(false);
    listing.write().work = Some((Job::Index, 0));
    let requests = Vec::from_iter(shelf.read_untracked().iter().flat_map(Shelf::requests));
    requests.iter().for_each(|request| send(app, request));
    send(app, &Request::List(Box::new(query.get_untracked())));
}

fn fail(app: App, message: String) {
    let State { listing, failures, .. } = app.games();
    let mut failures = failures.write();
    if message == DIED {
        listing.write().work = None;
    }
    if !failures.contains(&message) {
        failures.push(message);
    }
}

fn hear(app: App, id: u32, reply: Reply, attached: JsValue) {
    let State { shelf, listing, links, .. } = app.games();
    let is_opening = links.read_value().opening.as_ref().is_some_and(|(link, _)| link.id == id);
    match reply {
        Reply::Failed(message) => fail(app, message),
        Reply::Positions(text) => replace(app, Found::Text(text)),
        Reply::Game(opened) if is_opening && opened.only => replace(app, Found::Text(opened.text)),
        Reply::Game(opened) if is_opening => compare(app, opened),
        Reply::Game(opened) => show(app, &opened),
        Reply::Listing(Listing { work: None, games: 0, .. }) if is_opening => links.write_value().opening = None,
        // The files end before a game that was to be compared.
        Reply::Listing(Listing { work: None, games, open_game, .. }) if is_opening && open_game >= games => {
            ask_opening(app, &|new| Some(new.start_afresh()));
        }
        Reply::Listing(_) if is_opening => {}
        Reply::Listing(new) => listing.set(new),
        Reply::Whole(text) => shelf.write().iter_mut().for_each(|shelf| shelf.hold(&text)),
        Reply::Downloaded(true) => {
            let name = shelf.read_untracked().as_ref().map(|shelf| summary::download_name(shelf.name()));
            download::save(&name.unwrap_or_default(), &download::blob(&attached, "application/x-chess-pgn"));
        }
        Reply::Downloaded(false) | Reply::Piece(_) => {}
    }
}

/// Sends the files that are being opened a request, if `request` gives one, and says whether it did.
fn ask_opening(app: App, request: &dyn Fn(&mut Shelf) -> Option<Request>) -> bool {
    let Some((Link { worker: Some(worker), .. }, new)) = &mut app.games().links.write_value().opening else {
        return false;
    };
    request(new).inspect(|request| worker.send(request)).is_some()
}

/// Takes a game of the files that are being opened. If they may be the open ones again, more games must tell.
fn compare(app: App, opened: Opened) {
    note_edits(app);
    if !ask_opening(app, &|new| new.compare(app.games().shelf.read_untracked().as_ref()?, &opened)) {
        replace(app, Found::First(opened));
    } else if app.games().shelf.read_untracked().as_ref().is_some_and(Shelf::awaits_file) {
        app.toast.set("Looking for your games in the file".into());
    }
}

enum Found {
    /// All that the files hold: one game, or positions.
    Text(String),
    /// The first game of several.
    First(Opened),
}

/// Puts the files that were being opened in place of what is open.
fn replace(app: App, found: Found) {
    let State { shelf, failures, links, .. } = app.games();
    let Some((link, mut new)) = links.write_value().opening.take() else { return };
    let (failed, is_several) = (failures.get_untracked(), matches!(found, Found::First(_)));
    note_edits(app);
    let resumed = shelf.write().take_if(|old| is_several && new.resumes(old));
    match (found, resumed) {
        (_, Some(old)) => new.resume(old),
        (Found::First(opened), None) => {
            new.turn_to(&opened);
            app.open(new.source.clone(), new.document(&opened));
        }
        (Found::Text(text), None) => {
            let (source, document) = Source::read(text.into());
            new.source = Source { label: new.source.label, ..source };
            app.open(new.source.clone(), document);
        }
    }
    close(app, false);
    failures.set(failed);
    shelf.set(Some(new));
    if is_several {
        connect(app, link);
    }
}

/// Shows a game of the open collection: where a position is looked for, at that position.
fn show(app: App, opened: &Opened) {
    // A new worker sends the open game unasked, which must not displace a position that was built from it.
    let is_open = app.games().shelf.read_untracked().as_ref().is_some_and(|shelf| shelf.open == opened.game);
    if is_open && !app.games().has_asked.get_value() {
        return;
    }
    let is_shown = super::with_shelf(app, |shelf, _| shelf.open == opened.game) == Some(true);
    if !is_shown {
        note_edits(app);
        let Some(document) = app.games().shelf.read_untracked().as_ref().map(|shelf| shelf.document(opened)) else {
            return;
        };
        app.show(document);
        app.games().browsed.set(true);
        app.games().shelf.write().iter_mut().for_each(|shelf| shelf.turn_to(opened));
    }
    position::go_to_sought(app);
}
