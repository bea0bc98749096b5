//! The shown position's FEN, and the two things that people copy most.

use icondata_lu::LuCopy;
use leptos::prelude::*;
use plyboard::link;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::{
    keys,
    parts::parts,
    state::App,
    tools::{self, Intent},
    widgets::{Face, button, copy, outward},
};
use crate::browser::dom;

pub const LICHESS: &str = "Analyse on Lichess";

#[component]
pub fn FenBar(app: App) -> impl IntoView {
    let bar = parts("textarea, a", move |[field, lichess]| {
        let (fen, built) = (app.fen(), app.built());
        lichess.attribute("href", &lichess_address(app, &fen));
        let field: &HtmlTextAreaElement = field.element.unchecked_ref();
        match built {
            // Setting a value moves the caret, even where it is the same.
            Some(built) if field.value() == built.field => {}
            Some(built) => field.set_value(&built.field),
            None => field.set_value(&fen),
        }
    });
    let select = move |event: web_sys::FocusEvent| {
        if !app.editing.get_untracked() {
            event_target::<HtmlTextAreaElement>(&event).select();
        }
    };
    let leave = move |_| {
        if app.editing.get_untracked() {
            tools::send(app, Intent::LeaveFen);
        }
    };
    let copy_fen = move || copy(app, "FEN", &untrack(|| app.fen()));
    keys::bind(app, "Ctrl+c", "Copy the FEN, when no text is selected", move |_| {
        let is_free = window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed());
        is_free.then(copy_fen).is_some()
    });
    view! {
        <div class="fen-bar" node_ref=bar>
            <p><span><textarea
                aria-label="FEN"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                readonly=move || !app.editing.get()
                on:focus=select
                on:keydown=finish_on_enter
                on:input=move |event| tools::send(app, Intent::TypeFen(event_target_value(&event)))
                on:blur=leave
            /></span></p>
            <div>
                {button("Copy FEN", Face::Both(LuCopy), "outlined", copy_fen)}
                {button("Copy PGN", Face::Both(LuCopy), "outlined", move || tools::send(app, Intent::CopyPgn))}
                {outward(LICHESS, "button outlined", "")}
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

/// The shown position, whose FEN is `fen`, on Lichess's analysis board. Reactive.
pub fn lichess_address(app: App, fen: &str) -> String {
    let mode = app.built().map_or_else(|| app.document.read().game.mode(), |built| built.mode);
    link::to_lichess(fen, mode, app.orientation.get())
}
