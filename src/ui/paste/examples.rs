//! What an empty page offers.

use icondata_lu::LuFolderOpen;
use leptos::prelude::*;

use super::paste;
use crate::{
    browser::files,
    ui::{
        app::App,
        widgets::{Face, button},
    },
};

/// Each example's piece, name, description and text.
const EXAMPLES: [[&str; 4]; 4] = [
    [
        "#wR",
        "The Opera Game",
        "Morphy, 1858, with notes and arrows",
        include_str!("../../../assets/examples/opera.pgn"),
    ],
    [
        "#bB",
        "The Immortal Game",
        "Anderssen gives up almost everything",
        include_str!("../../../assets/examples/immortal.pgn"),
    ],
    ["#wP", "Saavedra's study", "A pawn beats a rook", include_str!("../../../assets/examples/saavedra.pgn")],
    ["#bK", "Réti's study", "A position, explained field by field", "7K/8/k1P5/7p/8/8/8/8 w - - 0 1"],
];

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <Examples />
            {button("Browse for a file", Face::Both(LuFolderOpen), "outlined", files::choose)}
            <p class="hint">"Or drop a file here, or just move a piece. Nothing leaves your browser."</p>
        </div>
    }
}

#[component]
pub fn Examples() -> impl IntoView {
    let app = App::get();
    let example = move |[piece, name, description, text]: [&'static str; 4]| {
        view! {
            <button type="button" on:click=move |_| paste(app, text)>
                <svg viewBox="0 0 100 100" aria-hidden="true"><use href=piece /></svg>
                <span><b>{name}</b>" "<small>{description}</small></span>
            </button>
        }
    };
    view! { <div class="examples"><h2 class="caption">"Examples"</h2>{EXAMPLES.into_iter().map(example).collect_view()}</div> }
}
