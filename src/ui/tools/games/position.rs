//! Looking for the position on the board, and what was played in it.

use icondata_lu::LuX;
use leptos::prelude::*;
use plyboard::collection::{self, Continuation, summary};

use super::{State, note_edits};
use crate::ui::{
    state::App,
    widgets::{Face, button, dynamic},
};

pub fn seek(app: App) {
    let fen = untrack(|| app.fen());
    if collection::position_of(&fen).is_none() {
        return app.toast.set("No game can reach this position, as it is not legal.".into());
    }
    note_edits(app);
    set(app, fen);
}

fn set(app: App, fen: String) {
    app.games().query.update(|query| (query.position, query.continuation) = (fen, String::new()));
}

/// Goes to where the open game reaches the position that is looked for, if it does.
pub fn go_to_sought(app: App) {
    let node =
        collection::first_reaching(&app.document.read_untracked().game, &app.games().query.read_untracked().position);
    node.into_iter().for_each(|node| app.go(node));
}

pub fn statistics(app: App) -> AnyView {
    let State { listing, .. } = app.games();
    let continuations = Memo::new(move |_| listing.read().continuations.clone());
    view! {
        <div class="sought">
            <h3 class="caption">"Played in this position"</h3>
            {button("Stop looking for the position", Face::Icon(LuX), "", move || set(app, String::new()))}
            <ul>{dynamic(move || continuations.read().iter().map(|continuation| line(app, continuation)).collect_view())}</ul>
        </div>
    }
    .into_any()
}

/// A move with its score. Pressing it lists only the games in which it was played.
fn line(app: App, continuation: &Continuation) -> AnyView {
    let (query, name) = (app.games().query, continuation.name.clone());
    let is_chosen = query.read().continuation == name;
    let choose = move |_| query.write().continuation = if is_chosen { String::new() } else { name.clone() };
    let share = |share: u32| {
        view! { <span style:flex-grow=share.to_string()>{if share < 15 { String::new() } else { format!("{share}%") }}</span> }
    };
    view! {
        <li>
            <button type="button" aria-label=continuation.words() aria-pressed=if is_chosen { "true" } else { "false" } on:click=choose>
                <b>{continuation.name.clone()}</b>
                <small>{summary::grouped(continuation.games)}</small>
                <span class="shares">{Vec::from(continuation.shares().map(share))}</span>
            </button>
        </li>
    }
    .into_any()
}
