//! Keeping work between visits.

mod desk;
mod notices;
mod preferences;
mod recent;
mod reopen;
mod shelf;

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
pub use notices::Notices;
pub use recent::Recent;

use crate::browser::{address, storage};
use crate::ui::state::App;

/// Storage that gives no answer in this many milliseconds no longer holds up the start.
const PATIENCE: u32 = 3000;

/// The app's files are stored this long after the start, so that they do not compete with the first paste.
const OFFLINE_DELAY: u32 = 1000;

#[derive(Clone, Copy)]
pub struct State {
    desk: StoredValue<desk::Desk, LocalStorage>,
    outbox: StoredValue<shelf::Outbox, LocalStorage>,
    /// Whether the browser refused what was last saved.
    is_failing: RwSignal<bool>,
    shelved: RwSignal<Option<notices::Shelved>>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            desk: StoredValue::new_local(desk::Desk::default()),
            outbox: StoredValue::new_local(shelf::Outbox::default()),
            is_failing: RwSignal::default(),
            shelved: RwSignal::default(),
        }
    }
}

/// Runs once. An empty page goes back to what was open. An embed keeps nothing.
pub fn start(app: App, is_empty: bool) {
    if app.embedded {
        return;
    }
    preferences::start(app);
    shelf::recover(app);
    desk::watch(app);
    Timeout::new(OFFLINE_DELAY, storage::work_offline).forget();

    let bookmark = desk::bookmark();
    if is_empty && bookmark.id.is_some() && !address::holds_link() {
        app.starting.set(true);
        let impatience = Timeout::new(PATIENCE, move || app.starting.set(false));
        let reopening = reopen::at(app, bookmark);
        spawn_local(async move {
            reopening.await;
            drop(impatience);
            app.starting.set(false);
        });
    }
}

/// Goes back from a link to what this tab had open, or else to the empty page.
pub fn resume(app: App) {
    match desk::bookmark() {
        bookmark if bookmark.id.is_some() => spawn_local(reopen::at(app, bookmark)),
        _ => app.open_text("".into(), None),
    }
}
