//! A pasted position, explained.

use leptos::prelude::*;
use plyboard::fen::{
    Field, Reading, Status,
    epd::Operation,
    explain::{self, FieldPart, Verdict},
    pieces,
};

use super::{
    app::{App, Watch},
    widgets::{PieceList, highlighter, verdict},
};

/// The side panel.
#[component]
pub fn Inspector() -> impl IntoView {
    let app = App::get();
    let explained = move || app.watch(Watch::Entry).document().position.as_ref().map(explanation);
    view! { <section class="inspector" aria-label="Position">{explained}</section> }
}

fn explanation(reading: &Reading) -> AnyView {
    let operations = (!reading.operations.is_empty()).then(
        || view! { <dl class="fields operations">{reading.operations.iter().map(operation).collect_view()}</dl> },
    );
    let list = reading.unknown.is_empty().then(|| pieces::write(&reading.setup));
    view! {
        {verdict(Verdict::of(reading))}
        {operations}
        <dl class="fields">{Field::ALL.into_iter().map(|which| field(reading, which)).collect_view()}</dl>
        {list.map(|list| view! { <PieceList list /> })}
    }
    .into_any()
}

fn field(reading: &Reading, field: Field) -> AnyView {
    let status = reading.status(field);
    let mark = (status != Status::Given).then(|| view! { " " <mark class=status.name()>{status.name()}</mark> });
    let parts = explain::parts(reading, field).into_iter().map(part).collect_view();
    view! {
        <div class:ranks={field == Field::Board} class:mover={field == Field::Turn}>
            <dt>{field.name()}</dt>
            <dd><span class="parts">{parts}</span><p>{explain::sentence(reading, field)}{mark}</p></dd>
        </div>
    }
    .into_any()
}

/// Part of a field's text, which lights its squares while it is pointed at or focused.
fn part(FieldPart { text, meaning, squares }: FieldPart) -> AnyView {
    if squares.is_empty() {
        return view! { <code>{text}</code> }.into_any();
    }
    let point = highlighter(squares);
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
