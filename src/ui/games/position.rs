//! Looking for the position on the board, and what was played in it.

use icondata_lu::LuX;
use leptos::prelude::*;
use plyboard::collection::{self, Continuation, summary};

use super::State;
use crate::ui::widgets::{Face, aria, button};

pub fn seek(state: State) {
    let fen = untrack(|| state.app.fen());
    if collection::position_of(&fen).is_none() {
        return state.app.toast.set("No game can reach this position, as it is not legal.".into());
    }
    set(state, fen);
}

fn set(state: State, fen: String) {
    state.change_query(|query| (query.position, query.continuation) = (fen, String::new()));
}

#[component]
pub fn Statistics() -> impl IntoView {
    let state = State::get();
    let continuations = Memo::new(move |_| state.listing.read().continuations.clone());
    view! {
        <div class="sought">
            <h3 class="caption">"Played in this position"</h3>
            {button("Stop looking for the position", Face::Icon(LuX), "", move || set(state, String::new()))}
            <ul>{move || continuations.read().iter().map(|continuation| line(state, continuation)).collect_view()}</ul>
        </div>
    }
}

/// A move with its score. Pressing it lists only the games in which it was played.
fn line(state: State, continuation: &Continuation) -> AnyView {
    let name = continuation.name.clone();
    let is_chosen = state.query.read().continuation == name;
    let choose =
        move |_| state.change_query(|query| query.continuation = if is_chosen { String::new() } else { name.clone() });
    let share = |share: u32| {
        view! { <span style:flex-grow=share.to_string()>{if share < 15 { String::new() } else { format!("{share}%") }}</span> }
    };
    view! {
        <li>
            <button type="button" aria-label=continuation.words() aria-pressed=aria(is_chosen) on:click=choose>
                <b>{continuation.name.clone()}</b>
                <small>{summary::grouped(continuation.games)}</small>
                <span class="shares">{Vec::from(continuation.shares().map(share))}</span>
            </button>
        </li>
    }
    .into_any()
}
