//! Where each region stands.

use leptos::prelude::*;
use plyboard::source::Contents;

use super::{
    board::Board,
    controls::Controls,
    fen_bar::FenBar,
    header::Header,
    heading::Heading,
    keys,
    moves::Moves,
    now::Now,
    paste_box::{self, PasteBox},
    player::Player,
    problems::Problems,
    state::App,
    tools::{self, Slot},
    widgets::{Toast, dynamic, when},
};
use crate::browser::{address, storage::notes::Notes};

/// What the side panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Welcome,
    Game,
    Position,
    Editor,
}

impl Panel {
    fn of(app: App) -> Self {
        let document = app.document.read();
        if app.editing.get() {
            Self::Editor
        } else if document.position.is_some() && document.game.main_line().next().is_none() {
            Self::Position
        } else if app.source.read().contents == Contents::Nothing
            && document.game.node_count() == 1
            && !document.is_edited()
        {
            Self::Welcome
        } else {
            Self::Game
        }
    }

    fn name(self) -> &'static str {
        ["welcome", "game", "position", "editor"][self as usize]
    }
}

/// `early` is what was pasted or typed before the app arrived.
#[component]
pub fn Page(early: Option<String>) -> impl IntoView {
    let app = App::new();
    let panel = Memo::new(move |_| Panel::of(app));
    keys::listen(app);

    // A link, and whatever an earlier visit has left, wait for the tools.
    app.starting.set(early.is_none() && (address::holds_link() || !app.embedded && Notes::Shared.any()));
    let slot = move |slot| tools::slot(app, slot);
    let list = move || app.tools.get().and_then(|tools| (tools.list)(app));

    let edge = move |top| {
        dynamic(move || match app.editing.get() {
            true => slot(Slot::Palette { top }),
            false => view! { <Player app top /> }.into_any(),
        })
    };
    let shows = move |wanted| move || panel.get() == wanted;
    // The style sheets are told the layout in classes: with `:has()`, every step would restyle the whole page.
    let page = view! {
        <Header app />
        <main
            aria-busy=move || if app.starting.get() { "true" } else { "false" }
            data-panel=move || panel.get().name()
            class:faulty=move || app.document.read().has_errors()
            class:listed=move || list().is_some()
            class:with-list=move || list() == Some(true)
            class:covered=app.covered
            class:embedded=app.embedded
        >
            <div class="source"><PasteBox app />{tools::order(app)}{slot(Slot::Notices)}</div>
            <div class="stage">
                <div class="edge">{edge(true)}</div>
                <div class="table"><Board app />{slot(Slot::OverBoard)}</div>
                <div class="edge">{edge(false)}</div>
            </div>
            <Controls app />
            <Problems app />
            <Now app />
            {slot(Slot::Games)}
            <div class="panel">
                {slot(Slot::Positions)}
                {when(shows(Panel::Welcome), move || slot(Slot::Welcome))}
                {when(shows(Panel::Position), move || slot(Slot::Inspector))}
                {when(shows(Panel::Editor), move || slot(Slot::Editor))}
                <div class="game-panel"><Heading app /><Moves app />{slot(Slot::Graphs)}</div>
                {slot(Slot::Study)}
            </div>
            <FenBar app />
        </main>
        <Toast app />
        {slot(Slot::Handout)}
    };
    if let Some(text) = early.filter(|_| !app.embedded) {
        paste_box::paste(app, &text);
    }
    page
}
