//! Where each region stands.

use leptos::prelude::*;
use plyboard::source::Contents;

use super::{
    board::Board,
    controls::Controls,
    editor,
    examples::Welcome,
    fen_bar::FenBar,
    games,
    header::Header,
    heading::Heading,
    inspector::{self, Inspector},
    keep, keys,
    moves::Moves,
    now::Now,
    paste_box::{self, PasteBox},
    problems::Problems,
    settings, share,
    state::App,
    study,
    widgets::{Toast, dynamic, when},
};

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
    settings::apply(app);

    let edge = move |top| {
        dynamic(move || match app.editing.get() {
            true => view! { <editor::Palette app top /> }.into_any(),
            false => view! { <study::Player app top /> }.into_any(),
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
            class:listed=move || games::is_listed(app)
            class:with-list=move || games::is_listed(app) && app.games.unfolded.get()
            class:covered=app.covered
            class:embedded=app.embedded
        >
            <div class="source"><PasteBox app /><keep::Notices app /></div>
            <div class="stage">
                <div class="edge">{edge(true)}</div>
                <div class="table"><Board app /><study::OverBoard app /></div>
                <div class="edge">{edge(false)}</div>
            </div>
            <Controls app />
            <Problems app />
            <Now app />
            <games::Games app />
            <div class="panel">
                <inspector::Positions app />
                {when(shows(Panel::Welcome), move || view! { <Welcome app /> })}
                {when(shows(Panel::Position), move || view! { <Inspector app /> })}
                {when(shows(Panel::Editor), move || view! { <editor::Tools app /> })}
                <div class="game-panel"><Heading app /><Moves app /><study::Graphs app /></div>
                <study::Tools app />
            </div>
            <FenBar app />
        </main>
        <Toast app />
        <share::Handout app />
    };
    editor::start(app);
    inspector::start(app);
    games::start(app);
    keep::start(app);
    share::start(app);
    if let Some(text) = early.filter(|_| !app.embedded) {
        paste_box::paste(app, &text);
    }
    page
}
