//! The foot of the side panel: a field for typing a move, and the tools that open on request.

use icondata_core::Icon;
use icondata_lu::{LuCpu, LuMessageSquareText, LuRedo2, LuTarget, LuUndo2};
use leptos::{html, prelude::*};
use plyboard::{
    pgn,
    study::{self, Timeline},
};
use web_sys::KeyboardEvent;

use super::{Tool, annotator, guessing, hand, settle};
use crate::{
    browser::dom,
    ui::{
        keys::bind,
        state::App,
        widgets::{Face, button, effect, text, toggle, when},
    },
};

#[component]
pub fn Tools(app: App) -> impl IntoView {
    let tool = app.study().tool;
    let switch = move |name, face: fn(Icon) -> Face, picture, which| {
        toggle(name, face(picture), move || tool.get() == which, move || switch(app, which))
    };
    let has_history = move || {
        let history = &app.document.read().history;
        (history.can_undo() || history.can_redo()) && tool.get() != Tool::Guess
    };
    let has_telemetry = move || app.timeline.read().has_telemetry && tool.get() != Tool::Guess;
    let can_guess = move || guessing::is_possible(app) || tool.get() == Tool::Guess;
    let (field, annotator, guessing) = (move_field(app), annotator::panel(app), guessing::panel(app));
    let content = view! {
        {annotator}
        {guessing}
        {when(move || has_telemetry() && tool.get() == Tool::Engine, move || telemetry(app))}
        <div class="study-row">
            {field}
            {when(move || has_history() && !app.editing.get(), move || history(app))}
            {when(has_telemetry, move || switch("Engine output", Face::Icon, LuCpu, Tool::Engine))}
            {switch("Annotate", Face::Both, LuMessageSquareText, Tool::Annotate)}
            {when(can_guess, move || switch("Guess", Face::Both, LuTarget, Tool::Guess))}
        </div>
    };
    view! { <div class="study-tools">{content}</div> }
}

/// Opens a tool, or closes it if it is open.
pub fn switch(app: App, which: Tool) {
    app.study().tool.update(|tool| *tool = if *tool == which { Tool::None } else { which });
}

/// Keeps the study's state in step with the game, the cursor and the open tool.
pub fn start(app: App) {
    let study = app.study();
    effect(move || app.timeline.set(Timeline::of(&app.document.read().game)));
    effect(move || {
        app.cursor.track();
        if app.editing.get() {
            settle(study.tool, Tool::None);
        }
        study.hand.let_go();
    });
    effect(move || {
        app.opened.track();
        settle(study.hand.pen, None);
        if let Some(root) = document().document_element() {
            dom::set(&root, "data-tool", ["", "annotate", "guess", "engine"][study.tool.get() as usize]);
        }
    });
}

/// Controls that are greyed out unless `condition` holds.
pub fn enabled(condition: impl Fn() -> bool + Send + Sync + 'static, controls: AnyView) -> AnyView {
    let disabled = Signal::derive(move || !condition());
    view! { <fieldset class="enabling" role="none" disabled=disabled>{controls}</fieldset> }.into_any()
}

fn history(app: App) -> impl IntoView {
    let undo = button("Undo", Face::Icon(LuUndo2), "", move || annotator::undo(app));
    let redo = button("Redo", Face::Icon(LuRedo2), "", move || annotator::redo(app));
    [
        enabled(move || app.document.read().history.can_undo(), undo),
        enabled(move || app.document.read().history.can_redo(), redo),
    ]
}

fn telemetry(app: App) -> impl IntoView {
    let output = move || {
        let document = app.document.read();
        let comments = &document.game[app.cursor.read().node()].annotation().after;
        Vec::from_iter(comments.iter().filter_map(|comment| study::telemetry(comment))).join(" ")
    };
    view! { <p class="telemetry" tabindex="0">{text(output)}</p> }
}

fn move_field(app: App) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    bind(app, "m", "Type a move", move |_| {
        !app.editing.get_untracked() && field.get_untracked().is_some_and(|field| field.focus().is_ok())
    });
    let enter = move |event: KeyboardEvent| {
        let Some(field) = field.get_untracked().filter(|_| event.key() == "Enter") else { return };
        let typed = field.value();
        let position = app.cursor.read_untracked().position().filter(|_| !typed.trim().is_empty()).cloned();
        match position.map(|position| pgn::read_move(&position, typed.trim())) {
            Some(Ok(played)) => {
                field.set_value("");
                app.toast.set(String::new());
                hand::play(app, played);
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
            disabled=move || app.document.read().game.first_position().is_none()
            node_ref=field
            on:keydown=enter
        />
    }
}
