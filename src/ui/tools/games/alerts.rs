//! What a collection adds to the Problems region.

use leptos::prelude::*;
use plyboard::{
    collection::{Fault, Request},
    problem::Severity,
};

use super::{State, link};
use crate::ui::{files, problems::Alert, state::App, widgets::effect};

/// More failures than this, as from a folder of pictures, would push the moves out of sight.
const MOST_FAILURES: usize = 20;

pub fn show(app: App) {
    let State { shelf, listing, failures, browsed, .. } = app.games();
    let errors = Memo::new(move |_| {
        // The open game speaks for itself.
        let open = shelf.read().as_ref().map(|shelf| shelf.open);
        Vec::from_iter(listing.read().errors.iter().filter(|fault| !browsed.get() && Some(fault.game) != open).cloned())
    });
    let mut shown: Vec<String> = Vec::new();
    effect(move || {
        let mut alerts = Vec::from_iter(awaited_file(app));
        alerts.extend(failures.get().into_iter().take(MOST_FAILURES).map(|message| failure(app, message)));
        alerts.extend(errors.get().into_iter().map(|fault| error(app, &fault)));
        let messages = Vec::from_iter(alerts.iter().map(|alert| alert.message.clone()));
        let old = std::mem::replace(&mut shown, messages);
        if !(old.is_empty() && shown.is_empty()) {
            let mut all = app.alerts.write();
            all.retain(|alert| !old.contains(&alert.message));
            all.extend(alerts);
        }
    });
}

fn action(name: &'static str, run: impl Fn() + Send + Sync + 'static) -> Option<(&'static str, Callback<()>)> {
    Some((name, Callback::new(move |()| run())))
}

fn awaited_file(app: App) -> Option<Alert> {
    let shelf = app.games().shelf.read();
    let name = shelf.as_ref().filter(|shelf| shelf.awaits_file())?.name();
    let message = format!(
        "Open {name} again to see all its games. It is too large to keep, so only the open game and the edited ones are here."
    );
    Some(Alert { severity: Severity::Note, message, action: action("Choose the file", files::choose) })
}

fn failure(app: App, message: String) -> Alert {
    let action = action("Try again", move || link::restart(app)).filter(|_| message == link::DIED);
    Alert { severity: Severity::Error, message, action }
}

fn error(app: App, fault: &Fault) -> Alert {
    let game = fault.game;
    let message = format!("In game {}. {}", game + 1, fault.words());
    Alert {
        severity: Severity::Error,
        message,
        action: action("Show the game", move || link::ask_for(app, &Request::Open(game))),
    }
}
