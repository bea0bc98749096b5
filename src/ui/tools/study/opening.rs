//! The opening's name.

use std::mem;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use plyboard::opening::{Book, Trail};
use shakmaty::Setup;

use super::settle;
use crate::{
    browser::fetch,
    ui::{
        state::App,
        widgets::{count, effect, text},
    },
};

/// The names are not asked for until the first game has had this long to be painted.
const PAINT_MS: u32 = 100;

/// The last line of the heading.
#[component]
pub fn Opening(app: App) -> impl IntoView {
    let (book, is_asked) = (RwSignal::new(Book::default()), StoredValue::new(false));
    let load = move || async move {
        TimeoutFuture::new(PAINT_MS).await;
        match fetch::text("openings.txt").await {
            Some(names) => book.set(Book(names)),
            None => is_asked.set_value(false),
        }
    };
    effect(move || {
        if app.document.read().game.main_line().next().is_some() && !is_asked.get_value() {
            is_asked.set_value(true);
            spawn_local(load());
        }
    });
    // The line keeps its room while it is empty, unless the game is set up and so most likely has no opening.
    let is_usual = move || *app.document.read().game.start() == Setup::initial();
    let name = RwSignal::new(String::new());
    let editions = count(move || (app.document.track(), book.track()).0);
    let (mut trail, mut edition) = (Trail::default(), 0);
    effect(move || {
        if mem::replace(&mut edition, editions.get()) != edition {
            trail = Trail::default();
        }
        settle(name, trail.follow(&book.read(), &app.cursor.read()).into());
    });
    view! { <p class="opening" class:usual=is_usual title=move || name.get()>{text(move || name.get())}</p> }
}
