//! Puts a stored entry back on the page.

use leptos::prelude::*;
use plyboard::{
    editor::Editor,
    store::{Bookmark, View, Work},
};
use shakmaty::Color;

use super::{desk, shelf};
use crate::{
    browser::storage::lock::Lock,
    ui::{
        state::App,
        tools::{editor, games},
    },
};

/// Reopens what a bookmark names, at its place.
pub fn at(app: App, Bookmark { id, view }: Bookmark) -> impl Future<Output = ()> {
    entry(app, id.unwrap_or_default(), Some(view))
}

/// Reopens an entry at `view`, or else where it was left. Anything that opens while it is being read wins.
pub fn entry(app: App, id: String, view: Option<View>) -> impl Future<Output = ()> {
    let sources = desk::source_count(app);
    async move {
        // The lock comes first, so that no other tab can change the entry once it has been read.
        let mut lock = Lock::request(&id);
        let lock = (lock.was_free().await == Some(true)).then_some(lock);
        let Some(record) = shelf::load(app, &id).await.filter(|_| sources == desk::source_count(app)) else { return };
        match record.and_then(|record| Ok((record.work()?, record.entry))) {
            Ok((work, entry)) => {
                let view = view.unwrap_or(entry.view);
                desk::take_up(app, entry, work.games.clone(), lock, || show(app, work, view));
            }
            Err(unreadable) => app.toast.set(unreadable.to_string()),
        }
    }
}

fn show(app: App, work: Work, view: View) {
    let go = |ordinal: u32| {
        let node = app.document.read_untracked().game.at_ordinal(ordinal as usize);
        app.go(node.unwrap_or_default());
    };
    let (source, document) = work.read();
    match work.games {
        Some(kept) => {
            games::restore(app, kept);
            work.own.inspect(|built| app.show(built.read_built()));
        }
        None => app.open(source, document),
    }
    go(view.ordinal);
    if let Some(built) = work.built {
        let aside = (app.document.get_untracked(), app.cursor.read_untracked().node());
        app.show(built.read_built());
        app.aside.set(Some(aside));
        go(view.built_ordinal);
    }
    if let Some(saved) = work.drafts.as_deref().and_then(Editor::restore) {
        editor::open(app);
        app.editor().value.set(saved);
    }
    app.orientation.set(Color::from_black(view.flipped));
}
