//! The opening's name.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use plyboard::opening::{Book, Trail};
use shakmaty::Setup;

use crate::{
    browser::fetch,
    ui::app::{App, Watch},
};

/// The names are not asked for until the first game has had this long to be painted.
const PAINT_MS: u32 = 100;

/// The last line of the heading.
#[component]
pub fn Opening() -> impl IntoView {
    let (app, book, is_asked) = (App::get(), RwSignal::new(Book::default()), StoredValue::new(false));
    let load = move || async move {
        TimeoutFuture::new(PAINT_MS).await;
        match async { fetch::get("openings.txt").await?.text().await.ok() }.await {
            Some(names) => book.set(Book(names)),
            None => is_asked.set_value(false),
        }
    };
    Effect::new(move || {
        if app.watch(Watch::Document).game().main_line().next().is_some() && !is_asked.get_value() {
            is_asked.set_value(true);
            spawn_local(load());
        }
    });
    // The trail stands for one state of the game and of the book.
    let trail = StoredValue::new(((0, 0), Trail::default()));
    let name = Memo::new(move |_| {
        let (workspace, book, mut trail) = (app.watch(Watch::Board), book.read(), trail.write_value());
        let state = (workspace.scene().shown().revision(), book.0.len());
        if trail.0 != state {
            *trail = (state, Trail::default());
        }
        trail.1.follow(&book, workspace.cursor()).to_owned()
    });
    // The line keeps its room while it is empty, unless the game is set up and so most likely has no opening.
    let is_usual = move || *app.watch(Watch::Entry).game().start() == Setup::initial();
    view! { <p class="opening" class:usual=is_usual title=name>{name}</p> }
}
