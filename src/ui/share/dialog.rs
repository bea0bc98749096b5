//! The dialog "Share".

use gloo_timers::callback::Timeout;
use icondata_lu::{LuCopy, LuDownload, LuPrinter};
use leptos::prelude::*;
use plyboard::{
    pgn::{self, Keep},
    words,
};

use super::{
    links::{self, EmbedSection, LinkSection},
    pictures::{PictureSection, Progress},
    shown_name,
};
use crate::{
    browser::{address, download},
    ui::{
        app::{App, Watch},
        widgets::{Dialog, Face, button, checkbox, copy, outward},
    },
};

/// The dialog; in an embed, a link to the whole page instead.
#[component]
pub fn Share(open: RwSignal<bool>) -> impl IntoView {
    let (app, progress) = (App::get(), RwSignal::new(None));
    if !app.is_embedded {
        return view! { <Dialog open title="Share"><Sections progress /></Dialog> }.into_any();
    }
    let fragment = links::fragment(app, RwSignal::new(false));
    let href = Signal::derive(move || address::plain() + &fragment.read());
    // An embed has no room for the players' rows, so its footer says who is to move in a position.
    let turn = move || {
        let turn = app.watch(Watch::Entry).document().position.as_ref()?.setup.turn;
        Some(format!("{} to move", words::side(turn)))
    };
    view! { <div class="embed-footer">{turn}{outward("Open in Plyboard", "button", href)}</div> }.into_any()
}

#[component]
fn Sections(progress: Progress) -> impl IntoView {
    let (app, position_only) = (App::get(), RwSignal::new(false));
    let (fragment, fen) = (links::fragment(app, position_only), app.fen());
    let lichess = outward("Analyse on Lichess", "button outlined", app.lichess_address(&fen).into());
    let [comments, variations, clocks] = [(); 3].map(|()| RwSignal::new(true));
    let pgn = move || {
        let keep = untrack(|| Keep { comments: comments.get(), variations: variations.get(), clocks: clocks.get() });
        app.with_game(|game, _| pgn::write(game, keep))
    };
    let save =
        move || download::save(&shown_name(app, "pgn"), &download::blob(&pgn().into(), "application/x-chess-pgn"));
    // The picture gets a task of its own, so that a slow device is not blocked by the whole dialog at once.
    let has_picture = RwSignal::new(false);
    Timeout::new(0, move || _ = has_picture.try_set(true)).forget();
    view! {
        <div class="share">
            <LinkSection fragment position_only />
            <section>
                <h3 class="caption">"Position"</h3>
                <div class="actions">{button("Copy FEN", Face::Both(LuCopy), "outlined", move || copy(app, "FEN", &fen))}{lichess}</div>
            </section>
            <section>
                <h3 class="caption">"Game"</h3>
                <div class="actions">
                    {button("Copy PGN", Face::Both(LuCopy), "outlined", move || copy(app, "PGN", &pgn()))}
                    {button("Download PGN", Face::Both(LuDownload), "outlined", save)}
                    {button("Print", Face::Both(LuPrinter), "outlined", || _ = window().print())}
                </div>
                <div class="filters">{checkbox("Comments", comments)}{checkbox("Variations", variations)}{checkbox("Clocks", clocks)}</div>
            </section>
            <Show when=move || has_picture.get()><PictureSection progress /></Show>
            <EmbedSection fragment />
        </div>
    }
}
