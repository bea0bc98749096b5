//! The shown position's FEN, and the two things that people copy most.

use icondata_lu::LuCopy;
use leptos::{html, prelude::*};
use plyboard::pgn::{self, Keep};
use web_sys::{FocusEvent, HtmlTextAreaElement, KeyboardEvent};

use super::State;
use crate::{
    browser::dom,
    ui::{
        app::keys,
        widgets::{Face, button, copy, outward},
    },
};

#[component]
pub fn FenBar() -> impl IntoView {
    let (state @ State { app, typed, .. }, field) = (State::get(), NodeRef::<html::Textarea>::new());
    let fen = Memo::new(move |_| (app.fen(), app.orientation.get()));
    Effect::new(move || {
        let text = typed.get().filter(|typed| typed.is_shown).map_or_else(|| fen.get().0, |typed| typed.text);
        // Setting a value moves the caret, even where it is the same.
        if let Some(field) = field.get().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });
    let select = move |event: FocusEvent| {
        if !app.is_editing.get_untracked() {
            event_target::<HtmlTextAreaElement>(&event).select();
        }
    };
    let copy_fen = move || copy(app, "FEN", &fen.read_untracked().0);
    let copy_pgn = move || copy(app, "PGN", &app.with_game(|game, _| pgn::write(game, Keep::ALL)));
    let is_free = || window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed());
    keys::bind_if(app, "Ctrl+c", "Copy the FEN, when no text is selected", is_free, copy_fen);
    view! {
        <div class="fen-bar">
            <p><span><textarea
                aria-label="FEN"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                node_ref=field
                readonly=move || !app.is_editing.get()
                on:focus=select
                on:keydown=finish_on_enter
                on:input=move |event| state.type_fen(&event_target_value(&event))
                on:blur=move |_| state.leave_field()
            /></span></p>
            <div>
                {button("Copy FEN", Face::Both(LuCopy), "outlined", copy_fen)}
                {button("Copy PGN", Face::Both(LuCopy), "outlined", copy_pgn)}
                {outward("Analyse on Lichess", "button outlined", Signal::derive(move || app.lichess_address(&fen.read().0)))}
            </div>
        </div>
    }
}

/// The field has two lines only so that a whole FEN fits.
fn finish_on_enter(event: KeyboardEvent) {
    if event.key() == "Enter" {
        event.prevent_default();
        dom::blur();
    }
}
