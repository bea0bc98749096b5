//! The choice of what a pawn becomes, on the file where it arrives.

use leptos::{html, prelude::*};
use plyboard::{diagram::geometry, words};
use shakmaty::{Color, Move, Rank, Role};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::hand;
use crate::ui::{
    player::figure,
    state::App,
    widgets::{effect, when},
};

pub fn choice(app: App) -> AnyView {
    let hand = app.study().hand;
    let content = move || {
        let moves = hand.promotions.get();
        let to = moves.first()?.to();
        let cell = move || geometry::cell(to, app.orientation.get());
        let column = NodeRef::<html::Div>::new();
        let opener = document().active_element();
        effect(move || focus(column.get().and_then(|column| column.first_element_child())));
        let choose = move |played: Option<Move>| {
            focus(opener.clone());
            played.map_or_else(|| hand.let_go(), |played| hand::play(app, played));
        };
        let (cancel, escape) = (choose.clone(), choose.clone());
        let take_key = move |event: KeyboardEvent| {
            event.stop_propagation();
            if event.key() == "Escape" {
                escape(None);
            }
        };
        let option = |played: Move| {
            let piece = played.promotion().unwrap_or(Role::Queen).of(Color::from_white(to.rank() == Rank::Eighth));
            let (name, choose) = (format!("Promote to {}", words::role(piece.role)), choose.clone());
            view! {
                <button type="button" aria-label=name.clone() title=name inner_html=figure(piece) on:click=move |_| choose(Some(played)) />
            }
        };
        Some(view! {
            <div class="promotion-cover" on:pointerdown=move |_| cancel(None) />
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
        })
    };
    when(move || !hand.promotions.read().is_empty(), content)
}

/// Focuses a button or a square of the board; both have the same method.
fn focus(element: Option<web_sys::Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}
