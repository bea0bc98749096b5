//! The dialog "Share".

use icondata_lu::{LuCopy, LuDownload, LuPrinter};
use leptos::prelude::*;
use plyboard::{pgn::Keep, words};

use super::{links, pictures, shown_name, shown_pgn};
use crate::{
    browser::{address, download},
    ui::{
        fen_bar::{LICHESS, lichess_address},
        state::App,
        tools::{Menu, dialog::Dialog},
        widgets::{Face, button, copy, outward, soon, text},
    },
};

/// The dialog; in an embed, a link to the whole page instead.
#[component]
pub fn Share(app: App) -> impl IntoView {
    if app.embedded {
        return embed_footer(app);
    }
    let progress = RwSignal::new(None);
    view! { <Dialog app open=app.menus().of(Menu::Share) title="Share">{untrack(|| sections(app, progress))}</Dialog> }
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
    group("embed-footer", vec![turn, outward("Open in Plyboard", "button", href)])
}

fn sections(app: App, progress: pictures::Progress) -> AnyView {
    let position_only = RwSignal::new(false);
    let fragment = links::fragment(app, position_only);
    let sections = vec![
        links::link_section(app, fragment, position_only),
        position_section(app),
        pgn_section(app),
        soon(move || pictures::picture_section(app, progress)),
        links::embed_section(app, fragment, &pictures::shown(app)),
    ];
    group("share", sections)
}

fn position_section(app: App) -> AnyView {
    let fen = app.fen();
    let lichess = outward(LICHESS, "button outlined", lichess_address(app, &fen));
    let actions = vec![button("Copy FEN", Face::Both(LuCopy), "outlined", move || copy(app, "FEN", &fen)), lichess];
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
