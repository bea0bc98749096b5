//! Opens what the address names. A link stays in the address bar for as long as its own content is shown, unedited;
//! the first change moves on to the plain address, so Back returns to the link and Forward to the work.

use std::{cell::RefCell, sync::Arc};

use js_sys::Array;
use leptos::{prelude::*, task::spawn_local};
use plyboard::{
    document::Document,
    link::{self, Content, Link, View},
    problem::{Kind, Problem},
    source::Source,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File};

use crate::{
    browser::{
        address::{self, Entry},
        dom, fetch,
    },
    ui::{
        state::App,
        tools::{games, keep},
        widgets::effect,
    },
};

const LABEL: &str = "Opened from a link";

thread_local! {
    /// The history entry whose link is being shown.
    static VISIT: RefCell<Option<Entry>> = const { RefCell::new(None) };
}

/// Runs once. An empty page opens the link in its address.
pub fn start(app: App, is_empty: bool) {
    dom::listen(&window(), "popstate", move |_: &Event| {
        if !follow(app) && shows_link() {
            keep::resume(app);
        }
    });
    if is_empty {
        follow(app);
    }
    // An embed shares its history with the page around it, and stores nothing.
    if app.embedded {
        return;
    }
    app.on_leave(move || leave(app));
    dom::listen(&window(), "pagehide", move |_: &Event| note_view(app));
    effect(move || {
        if app.document.read().is_edited() | app.editing.get() {
            leave(app);
        }
        if !shows_link() && address::holds_link() {
            address::push_plain();
        }
    });
}

/// Whether the document is that of the link in the address, untouched.
pub fn shows_link() -> bool {
    VISIT.with_borrow(Option::is_some)
}

/// Opens a link that was pasted.
pub fn open_pasted(app: App, address: &str) {
    link::read(address).into_iter().for_each(|link| open(app, link));
}

/// Opens the address's link, and says whether there was one.
fn follow(app: App) -> bool {
    let Some(link) = link::read(&address::current()) else { return false };
    open(app, link);
    if !app.embedded {
        let entry = Entry::current();
        if let Some(note) = entry.as_ref().and_then(Entry::note) {
            look(app, View::read(&note));
        }
        VISIT.set(entry);
    }
    true
}

fn open(app: App, link: Result<Link, Problem>) {
    match link {
        Ok(Link { content: Content::Text(text), view }) => {
            app.open_text(text.into(), Some(LABEL.into()));
            look(app, view);
        }
        Ok(Link { content: Content::File(path), view }) => open_file(app, path, view),
        Err(problem) => refuse(app, problem),
    }
}

fn refuse(app: App, problem: Problem) {
    app.open(Source::labelled(LABEL), Document::refusal(Arc::default(), problem));
}

fn look(app: App, view: View) {
    let node = app.document.read_untracked().game.at_ordinal(view.ordinal);
    app.go(node.unwrap_or_default());
    if let Some(orientation) = view.orientation {
        app.orientation.set(orientation);
    }
}

fn note_view(app: App) {
    VISIT.with_borrow(|visit| {
        // An edited game numbers its moves in another way than the link does.
        if let Some(entry) = visit.as_ref().filter(|_| !app.document.read_untracked().is_edited()) {
            let ordinal = app.document.read_untracked().game.ordinal(app.cursor.read_untracked().node());
            entry.set_note(&View { ordinal, orientation: Some(app.orientation.get_untracked()) }.fields());
        }
    });
}

fn leave(app: App) {
    note_view(app);
    VISIT.set(None);
}

fn open_file(app: App, path: String, view: View) {
    let fail = move |message: String| refuse(app, Problem::error(Kind::Unsupported, 0..0, message));
    if !app.embedded {
        return fail("Only an embedded board opens a file by its address. Add “embed&” before “src”.".into());
    }
    if !fetch::is_own(&path) {
        return fail(format!("“{path}” is not on the site that serves this board, so it was not fetched."));
    }
    app.starting.set(true);
    // The file opens, or is refused, whenever the worker has read it.
    effect(move || {
        let has_ended = app.source.read().label.is_some() | !app.alerts.read().is_empty();
        if has_ended && app.starting.get_untracked() {
            look(app, view);
            app.starting.set(false);
        }
    });
    spawn_local(async move {
        match download(&path).await {
            Some(file) => games::open_files(app, vec![file]),
            None => fail(format!("The file “{path}” could not be fetched.")),
        }
    });
}

async fn download(path: &str) -> Option<File> {
    let blob = JsFuture::from(fetch::get(path).await?.blob().ok()?).await.ok()?;
    File::new_with_blob_sequence(&Array::of1(&blob), path.rsplit('/').next()?).ok()
}
