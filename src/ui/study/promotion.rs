//! The choice of what a pawn becomes, on the file where it arrives.

use leptos::{html, prelude::*};
use plyboard::{diagram::geometry, words};
use shakmaty::{Color, Move, Rank, Role};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::State;
use crate::ui::widgets::figure;

#[component]
pub fn Promotion(moves: Vec<Move>) -> impl IntoView {
    let (state, column, to) = (State::get(), NodeRef::<html::Div>::new(), moves[0].to());
    let cell = move || geometry::cell(to, state.app.orientation.get());
    let opener = StoredValue::new_local(document().active_element());
    Effect::new(move || focus(column.get().and_then(|column| column.first_element_child())));
    let choose = move |played: Option<Move>| {
        focus(opener.get_value());
        match played {
            Some(played) => state.play(played),
            None => state.deselect(),
        }
    };
    let take_key = move |event: KeyboardEvent| {
        event.stop_propagation();
        if event.key() == "Escape" {
            choose(None);
        }
    };
    let option = |played: Move| {
        let piece = played.promotion().unwrap_or(Role::Queen).of(Color::from_white(to.rank() == Rank::Eighth));
        let name = format!("Promote to {}", words::role(piece.role));
        view! { <button type="button" aria-label=name.clone() title=name on:click=move |_| choose(Some(played))>{figure(piece)}</button> }
    };
    view! {
        <div class="promotion-cover" on:pointerdown=move |_| choose(None) />
        <div
            class="promotion"
            role="dialog"
            aria-label="Promotion"
            class:upwards=move || cell().1 != 0
            style=("--column", move || cell().0.to_string())
            node_ref=column
            on:keydown=take_key
        >
            {moves.into_iter().map(option).collect_view()}
        </div>
    }
}

/// Focuses a button or a square of the board; both have the same method.
fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}
