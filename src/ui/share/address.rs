//! Opens what the address names. A link stays in the address bar for as long as its own content is shown, unedited;
//! the first change moves on to the plain address, so Back returns to the link and Forward to the work.

use gloo_file::File;
use leptos::{prelude::*, task::spawn_local};
use plyboard::{
    link::{self, Content, Link, View},
    problem::{Kind, Problem},
};
use web_sys::Event;

use crate::{
    browser::{address, dom, fetch},
    ui::app::{App, Watch},
};

/// Keeps the page and the tab's history in step.
pub fn follow_history(app: App) {
    dom::listen(&window(), "popstate", move |_: &Event| {
        if !open_address(app) && app.peek().scene().is_link {
            app.resume();
        }
    });
    // An embed shares its history with the page around it, and stores nothing.
    if app.is_embedded {
        return;
    }
    let is_link = Memo::new(move |_| app.watch(Watch::Command).scene().is_link);
    Effect::new(move || {
        if is_link.get() {
            let workspace = app.watch(Watch::Board);
            address::set_note(
                &View { ordinal: workspace.node().index(), orientation: Some(workspace.orientation()) }.fields(),
            );
        } else if address::holds_link() {
            address::push_plain();
        }
    });
}

/// Opens the address's link where it was left, and says whether there was one.
pub fn open_address(app: App) -> bool {
    match link::read(&address::current()) {
        Some(Ok(Link { content: Content::File(path), view })) if app.is_embedded => open_file(app, path, view),
        Some(link) => app.update(|workspace| {
            workspace.open_link(link, true);
            if let Some(View { ordinal, orientation: Some(side) }) = address::note().map(|note| View::read(&note)) {
                workspace.go(workspace.game().node_id(ordinal).unwrap_or_default());
                workspace.orient(side);
            }
        }),
        None => return false,
    }
    true
}

fn open_file(app: App, path: String, view: View) {
    let fail = move |message: String| {
        app.update(|workspace| workspace.open_link(Err(Problem::error(Kind::Unsupported, 0..0, message)), true));
    };
    if !fetch::is_own(&path) {
        return fail(format!("“{path}” is not on the site that serves this board, so it was not fetched."));
    }
    app.is_starting.set(true);
    // The file opens, or is refused, whenever the worker has read it.
    Effect::new(move || {
        let has_ended = app.watch(Watch::Command).source().label.is_some() || !app.peek().alerts().is_empty();
        if has_ended && app.is_starting.get_untracked() {
            app.is_starting.set(false);
            app.update(|workspace| workspace.look(view));
        }
    });
    spawn_local(async move {
        match async { fetch::get(&path).await?.binary().await.ok() }.await {
            Some(bytes) => app.open_files(vec![File::new(path.rsplit('/').next().unwrap_or_default(), &*bytes)]),
            None => fail(format!("The file “{path}” could not be fetched.")),
        }
    });
}
