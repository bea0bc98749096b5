//! A player's name, rating, captures and clock.

use leptos::prelude::*;
use plyboard::{game::NodeId, study::Material, words};
use shakmaty::Position;

use crate::ui::{
    app::{App, Watch},
    widgets::figure,
};

/// The bar above or below the board. `clock` is nothing in a game without clocks.
#[component]
pub fn Player(top: bool, clock: Memo<Option<String>>) -> impl IntoView {
    let app = App::get();
    let side = move || app.orientation.get() ^ top;
    let tag = move |suffix| {
        app.watch(Watch::Document).game().tags.known(&[words::side(side()), suffix].concat()).map(String::from)
    };
    let class = move || {
        let workspace = app.watch(Watch::Board);
        let turn = workspace.cursor().position().map_or(workspace.game().start().turn, Position::turn);
        ["player", if turn == side() { " moves-next" } else { "" }, if clock.read().is_some() { " timed" } else { "" }]
            .concat()
    };
    let material = Memo::new(move |_| {
        let workspace = app.watch(Watch::Board);
        let played = workspace.cursor().position().filter(|_| workspace.node() != NodeId::ROOT);
        played.map(|at| Material::of(&workspace.game().start().board, at.board(), side())).unwrap_or_default()
    });
    view! {
        <div class="seat">
            <div class=class>
                <i class:black=move || side().is_black() />
                <b>{move || tag("").unwrap_or_else(|| words::side(side()).into())}</b>
                <span class="rating">{move || tag("Elo").filter(|rating| rating != "0")}</span>
                <span class="captured">{move || captures(&material.read())}</span>
                <span class="turn"><span>{move || words::side(side())}</span>" to move"</span>
                <span class="clock">{move || clock.get()}</span>
            </div>
        </div>
    }
}

fn captures(Material { captured, lead }: &Material) -> impl IntoView + use<> {
    let names = Vec::from_iter(captured.iter().map(|piece| words::role(piece.role))).join(", ");
    let figures = captured.iter().copied().map(figure).collect_view();
    view! {
        {(!captured.is_empty()).then(|| view! { <span role="img" aria-label=format!("Captured: {names}")>{figures}</span> })}
        {(*lead > 0).then(|| format!("+{lead}"))}
    }
}
