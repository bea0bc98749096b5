//! The Share button and its dialog.

use icondata_lu::{LuCopy, LuDownload, LuPrinter, LuShare2};
use leptos::prelude::*;
use plyboard::{pgn::Keep, words};

use super::{links, pictures, shown_name, to_lichess};
use crate::{
    browser::{address, download},
    ui::{
        fen_bar::shown_pgn,
        state::App,
        widgets::{Dialog, Face, button, copy, effect, text},
    },
};

/// The header's button "Share" with its dialog; in an embed, a link to the whole page instead.
#[component]
pub fn Share(app: App) -> impl IntoView {
    if app.embedded {
        return embed_footer(app);
    }
    let open = RwSignal::new(false);
    let progress = RwSignal::new(None);
    effect(move || {
        app.opened.track();
        open.set(false);
    });
    let show = move || {
        app.pause();
        open.set(true);
    };
    view! {
        {button("Share", Face::Both(LuShare2), "brief", show)}
        <Dialog app open title="Share">{untrack(|| sections(app, progress))}</Dialog>
    }
    .into_any()
}

/// An embed has no room for the players' rows, so its footer says who is to move in a position.
fn embed_footer(app: App) -> AnyView {
    let fragment = links::fragment(app, RwSignal::new(false));
    let href = Signal::derive(move || address::plain() + &fragment.read());
    let turn = text(move || {
        let turn = app.document.read().position.as_ref().map(|reading| words::side(reading.setup.turn));
        turn.map(|side| format!("{side} to move")).unwrap_or_default()
    });
    group("embed-footer", vec![turn, links::outward("Open in Plyboard", "button", href)])
}

fn sections(app: App, progress: pictures::Progress) -> AnyView {
    let position_only = RwSignal::new(false);
    let fragment = links::fragment(app, position_only);
    let picture = pictures::shown(app);
    let sections = vec![
        links::link_section(app, fragment, position_only),
        position_section(app),
        pgn_section(app),
        pictures::picture_section(app, &picture, progress),
        links::embed_section(app, fragment, &picture),
    ];
    group("share", sections)
}

fn position_section(app: App) -> AnyView {
    let fen = app.fen();
    let actions =
        vec![button("Copy FEN", Face::Both(LuCopy), "outlined", move || copy(app, "FEN", &fen)), to_lichess(app)];
    section("Position", vec![group("actions", actions)])
}

fn pgn_section(app: App) -> AnyView {
    let [comments, variations, clocks] = [(); 3].map(|()| RwSignal::new(true));
    let pgn = move || {
        shown_pgn(
            app,
            untrack(|| Keep { comments: comments.get(), variations: variations.get(), clocks: clocks.get() }),
        )
    };
    let save =
        move || download::save(&shown_name(app, "pgn"), &download::blob(&pgn().into(), "application/x-chess-pgn"));
    let filters = vec![checkbox("Comments", comments), checkbox("Variations", variations), checkbox("Clocks", clocks)];
    let actions = vec![
        button("Copy PGN", Face::Both(LuCopy), "outlined", move || copy(app, "PGN", &pgn())),
        button("Download PGN", Face::Both(LuDownload), "outlined", save),
        button("Print", Face::Both(LuPrinter), "outlined", || _ = window().print()),
    ];
    section("Game", vec![group("actions", actions), group("filters", filters)])
}

pub fn section(title: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <section><h3 class="caption">{title}</h3>{content}</section> }.into_any()
}

pub fn group(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub fn checkbox(name: &'static str, is_on: RwSignal<bool>) -> AnyView {
    let change = move |event| is_on.set(event_target_checked(&event));
    view! { <label><input type="checkbox" checked=is_on.get_untracked() on:change=change />{name}</label> }.into_any()
}
