//! The shown position's FEN, and the two things that people copy most.

use icondata_lu::LuCopy;
use leptos::{html, prelude::*};
use plyboard::pgn::{self, Keep};

use super::{
    editor, keys, share,
    state::App,
    widgets::{Face, button, copy, effect},
};
use crate::browser::dom;

/// The open game, or the position in the editor, as PGN.
pub fn shown_pgn(app: App, keep: Keep) -> String {
    match app.editing.get_untracked() {
        true => pgn::write(&editor::game(app), keep),
        false => pgn::write(&app.document.read_untracked().game, keep),
    }
}

#[component]
pub fn FenBar(app: App) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    effect(move || {
        if let Some(field) = field.get() {
            let fen = if app.editing.get() { editor::field_text(app) } else { app.fen() };
            // Setting a value moves the caret, even where it is the same.
            if field.value() != fen {
                field.set_value(&fen);
            }
        }
    });
    let copy_fen = move || copy(app, "FEN", &untrack(|| app.fen()));
    keys::bind(app, "Ctrl+c", "Copy the FEN, when no text is selected", move |_| {
        let is_free = window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed());
        is_free.then(copy_fen).is_some()
    });
    let select =
        move |_| field.get_untracked().filter(|field| field.read_only()).iter().for_each(|field| field.select());
    view! {
        <div class="fen-bar">
            <textarea
                node_ref=field
                aria-label="FEN"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                readonly=move || !app.editing.get()
                on:focus=select
                on:keydown=finish_on_enter
                on:input=move |event| editor::type_fen(app, &event_target_value(&event))
                on:blur=move |_| editor::leave_field(app)
            />
            <div>
                {button("Copy FEN", Face::Both(LuCopy), "outlined", copy_fen)}
                {button("Copy PGN", Face::Both(LuCopy), "outlined", move || copy(app, "PGN", &shown_pgn(app, Keep::ALL)))}
                {share::to_lichess(app)}
            </div>
        </div>
    }
}

/// The field has two lines only so that a whole FEN fits.
fn finish_on_enter(event: web_sys::KeyboardEvent) {
    if event.key() == "Enter" {
        event.prevent_default();
        dom::blur();
    }
}
