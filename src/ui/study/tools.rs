//! The foot of the side panel: a field for typing a move, and the tools that open on request.

use icondata_lu::{LuCpu, LuMessageSquareText, LuRedo2, LuTarget, LuUndo2};
use leptos::{html, prelude::*};
use plyboard::{pgn, study, workspace::Workspace};
use web_sys::KeyboardEvent;

use super::{
    State,
    annotator::{self, Annotator},
    guessing::GuessPanel,
};
use crate::{
    browser::dom,
    ui::{
        app::{Watch, keys::bind_if},
        widgets::{Face, button, enabled, toggle},
    },
};

/// What is open above the row of tools.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    None,
    Annotate,
    Guess,
    Engine,
}

#[component]
pub fn StudyTools() -> impl IntoView {
    let State { app, timeline, pen, .. } = State::get();
    let (chosen, wants_focus) = (RwSignal::new(Tool::None), RwSignal::new(false));
    let tool = Memo::new(move |_| match app.watch(Watch::Mode) {
        workspace if workspace.guessing().is_some() => Tool::Guess,
        workspace if workspace.editor().is_some() => Tool::None,
        _ => chosen.get(),
    });
    Effect::new(move || {
        app.watch(Watch::Entry);
        pen.set(None);
        dom::set_on_root("data-tool", &format!("{:?}", tool.get()).to_lowercase());
    });
    let open = move |which| {
        chosen.set(if which == Tool::Guess { Tool::None } else { which });
        app.update(if which == Tool::Guess { Workspace::start_guessing } else { Workspace::stop_guessing });
    };
    let switch = move |which| open(if tool.get_untracked() == which { Tool::None } else { which });
    let switcher =
        move |name, face, which| toggle(name, face, Signal::derive(move || tool.get() == which), move || switch(which));
    let can_guess = move || app.watch(Watch::Command).can_guess();
    bind_if(
        app,
        "c",
        "Write a comment",
        move || app.peek().may_edit(),
        move || {
            open(Tool::Annotate);
            wants_focus.set(true);
        },
    );
    annotator::bind_keys(app);
    bind_if(app, "g", "Guess the move", can_guess, move || switch(Tool::Guess));

    let can_undo = Signal::derive(move || app.watch(Watch::Document).document().history.can_undo());
    let can_redo = Signal::derive(move || app.watch(Watch::Document).document().history.can_redo());
    let has_telemetry = move || timeline.read().has_telemetry && tool.get() != Tool::Guess;
    let telemetry = move || {
        let workspace = app.watch(Watch::Board);
        let comments = &workspace.game()[workspace.node()].annotation().after;
        Vec::from_iter(comments.iter().filter_map(|comment| study::telemetry(comment))).join(" ")
    };
    view! {
        <div class="study-tools">
            <Show when=move || tool.get() == Tool::Annotate><Annotator wants_focus /></Show>
            <Show when=move || tool.get() == Tool::Guess><GuessPanel /></Show>
            <Show when=move || tool.get() == Tool::Engine && has_telemetry()><p class="telemetry" tabindex="0">{telemetry}</p></Show>
            <div class="study-row">
                <MoveField />
                <Show when=move || (can_undo.get() || can_redo.get()) && tool.get() != Tool::Guess && !app.is_editing.get()>
                    {enabled(can_undo, button("Undo", Face::Icon(LuUndo2), "", move || app.update(Workspace::undo)))}
                    {enabled(can_redo, button("Redo", Face::Icon(LuRedo2), "", move || app.update(Workspace::redo)))}
                </Show>
                <Show when=has_telemetry>{switcher("Engine output", Face::Icon(LuCpu), Tool::Engine)}</Show>
                {switcher("Annotate", Face::Both(LuMessageSquareText), Tool::Annotate)}
                <Show when=move || can_guess() || tool.get() == Tool::Guess>{switcher("Guess", Face::Both(LuTarget), Tool::Guess)}</Show>
            </div>
        </div>
    }
}

#[component]
fn MoveField() -> impl IntoView {
    let (state @ State { app, .. }, field) = (State::get(), NodeRef::<html::Input>::new());
    let focus = move || {
        if let Some(field) = field.get_untracked() {
            let _ = field.focus();
        }
    };
    bind_if(app, "m", "Type a move", move || !app.is_editing.get(), focus);
    let enter = move |event: KeyboardEvent| {
        let Some(field) = field.get_untracked().filter(|_| event.key() == "Enter") else { return };
        let typed = field.value();
        let position = app.peek().cursor().position().filter(|_| !typed.trim().is_empty()).cloned();
        match position.map(|position| pgn::read_move(&position, typed.trim())) {
            Some(Ok(played)) => {
                field.set_value("");
                app.toast.set(String::new());
                state.play(played);
            }
            Some(Err(reason)) => {
                field.select();
                app.toast.set(reason);
            }
            None => {}
        }
    };
    view! {
        <input
            aria-label="Type a move"
            placeholder="Type a move"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
            disabled=move || app.watch(Watch::Entry).cursor().position().is_none()
            node_ref=field
            on:keydown=enter
        />
    }
}
