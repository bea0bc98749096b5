//! A pasted position, explained.

mod list;

use icondata_lu::{LuCircleCheck, LuCopy, LuFlag, LuTriangleAlert};
use leptos::prelude::*;
pub use list::{Positions, has_next, open_next};
use plyboard::fen::{
    Field, Reading, Status,
    epd::Operation,
    explain::{self, Part, Verdict},
    pieces,
};

use crate::ui::{
    state::App,
    widgets::{Face, button, copy, dynamic, effect, icon, text},
};

/// Binds the list's keys, and turns the board as a pasted address asks.
pub fn start(app: App) {
    list::bind_keys(app);
    effect(move || {
        app.opened.track();
        if let Some(side) = app.document.read_untracked().position.as_ref().and_then(|reading| reading.orientation) {
            app.orientation.set(side);
        }
    });
}

/// The side panel.
#[component]
pub fn Inspector(app: App) -> impl IntoView {
    let explained = move || {
        app.opened.track();
        app.document.read_untracked().position.as_ref().map(|reading| explanation(app, reading))
    };
    view! { <section class="inspector" aria-label="Position">{dynamic(explained)}</section> }
}

/// How a position stands as a whole.
pub fn verdict(verdict: Verdict) -> AnyView {
    let (class, picture) = match verdict {
        Verdict::Partial | Verdict::Illegal | Verdict::Composed => ("verdict faulty", LuTriangleAlert),
        Verdict::Ended(_) => ("verdict", LuFlag),
        Verdict::Check(_) | Verdict::Legal => ("verdict sound", LuCircleCheck),
    };
    view! { <p class=class>{icon(picture)}{verdict.words()}</p> }.into_any()
}

/// A position as books give it, with a button to copy that.
pub fn piece_list(app: App, list: Signal<String>) -> AnyView {
    view! {
        <div class="piece-list">
            <p>{text(move || list.get())}</p>
            {button("Copy piece list", Face::Icon(LuCopy), "", move || copy(app, "Piece list", &list.get_untracked()))}
        </div>
    }
    .into_any()
}

fn explanation(app: App, reading: &Reading) -> AnyView {
    let operations = (!reading.operations.is_empty()).then(
        || view! { <dl class="fields operations">{reading.operations.iter().map(operation).collect_view()}</dl> },
    );
    view! {
        {verdict(Verdict::of(reading))}
        {operations}
        <dl class="fields">{Field::ALL.into_iter().map(|which| field(app, reading, which)).collect_view()}</dl>
        {reading.unknown.is_empty().then(|| piece_list(app, pieces::write(&reading.setup).into()))}
    }
    .into_any()
}

fn field(app: App, reading: &Reading, field: Field) -> AnyView {
    let status = reading.status(field);
    let mark = (status != Status::Given).then(|| view! { " " <mark class=status.name()>{status.name()}</mark> });
    let parts = explain::parts(reading, field).into_iter().map(|it| part(app, it)).collect_view();
    view! {
        <div class:ranks={field == Field::Board} class:mover={field == Field::Turn}>
            <dt>{field.name()}</dt>
            <dd><span class="parts">{parts}</span><p>{explain::sentence(reading, field)}{mark}</p></dd>
        </div>
    }
    .into_any()
}

/// Part of a field's text, which lights its squares while it is pointed at or focused.
fn part(app: App, Part { text, meaning, squares }: Part) -> AnyView {
    if squares.is_empty() {
        return view! { <code>{text}</code> }.into_any();
    }
    let point = app.lighter(squares);
    // A finger leaves as it lifts, so its click lights the squares again.
    view! {
        <button
            type="button"
            aria-label=format!("{text}, {meaning}")
            title=meaning
            on:pointerenter=move |_| point(true)
            on:pointerleave=move |_| point(false)
            on:focus=move |_| point(true)
            on:blur=move |_| point(false)
            on:click=move |_| point(true)
        >
            <code>{text.clone()}</code>
        </button>
    }
    .into_any()
}

fn operation(operation: &Operation) -> AnyView {
    view! {
        <div>
            <dt>{operation.meaning().unwrap_or("Operation")}</dt>
            <dd><span class="parts"><code>{operation.opcode.clone()}</code></span><p>{operation.operands.clone()}</p></dd>
        </div>
    }
    .into_any()
}
