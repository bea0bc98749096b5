//! Where each feature stands.

use leptos::prelude::*;
use plyboard::{source::Contents, workspace::Workspace};

use super::{
    app::{App, Watch},
    board::{Board, Player},
    editor::{self, EditorPanel, FenBar, Palette},
    games::{self, Games},
    header::Header,
    inspector::Inspector,
    moves::{Controls, Moves, Now},
    paste::{self, PasteBox, Problems, Welcome},
    recent::Notices,
    share::{self, Handout},
    study::{self, Graphs, Heading, OverBoard, StudyTools},
    widgets::{Toast, aria},
};

/// What the side panel shows, as the style sheets name it.
fn panel(workspace: &Workspace) -> &'static str {
    let document = workspace.document();
    if workspace.editor().is_some() {
        "editor"
    } else if document.is_bare_position() {
        "position"
    } else if workspace.source().contents == Contents::Nothing && !document.is_edited() && !document.history.can_redo()
    {
        "welcome"
    } else {
        "game"
    }
}

/// `early` is what was pasted or typed before the app arrived.
#[component]
pub fn Page(early: Option<String>) -> impl IntoView {
    let app = App::provide();
    let (editor, study) = (editor::State::provide(app), study::State::provide(app));
    games::bind_keys(app);
    share::follow_history(app);
    match early.filter(|_| !app.is_embedded) {
        Some(text) => paste::paste(app, &text),
        None if share::open_address(app) => {}
        None => app.resume(),
    }

    let panel = Memo::new(move |_| panel(&app.watch(Watch::Command)));
    let is_listed = Memo::new(move |_| app.watch(Watch::Command).listing().games > 1);
    let is_unfolded = RwSignal::new(true);
    let take_gesture = move |gesture| {
        if app.is_editing.get_untracked() { editor.take_gesture(gesture) } else { study.take_gesture(gesture) }
    };
    let diagram = Signal::derive(move || if app.is_editing.get() { editor.diagram() } else { study.diagram() });
    let edge = move |top| {
        view! {
            <div class="edge">
                <Show when=move || app.is_editing.get() fallback=move || view! { <Player top clock=study.clock(top) /> }>
                    <Palette top />
                </Show>
            </div>
        }
    };
    // The style sheets are told the layout in classes: with `:has()`, every step would restyle the whole page.
    view! {
        <Header />
        <main
            aria-busy=move || aria(app.is_starting.get())
            data-panel=panel
            class:faulty=move || app.watch(Watch::Entry).document().has_errors()
            class:listed=is_listed
            class:with-list=move || is_listed.get() && is_unfolded.get()
            class:covered=app.is_covered
            class:embedded=app.is_embedded
        >
            <div class="source"><PasteBox /><Notices /></div>
            <div class="stage">
                {edge(true)}
                <div class="table"><Board diagram on_gesture=Callback::new(take_gesture) /><OverBoard /></div>
                {edge(false)}
            </div>
            <Controls />
            <Problems />
            <Now />
            <Show when=move || is_listed.get()><Games is_unfolded /></Show>
            <div class="panel">
                <Show when=move || panel.get() == "welcome"><Welcome /></Show>
                <Show when=move || panel.get() == "position"><Inspector /></Show>
                <Show when=move || panel.get() == "editor"><EditorPanel /></Show>
                <div class="game-panel"><Heading /><Moves /><Graphs /></div>
                <StudyTools />
            </div>
            <FenBar />
        </main>
        <Toast />
        <Handout />
    }
}
