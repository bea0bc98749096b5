//! The Problems region: what is wrong and where, and the repairs on offer.

use icondata_lu::{LuCircleAlert, LuInfo};
use leptos::prelude::*;
use plyboard::{
    document::Document,
    problem::{Excerpt, Problem, Repair, Severity},
};
use shakmaty::Bitboard;

use super::{
    paste_box,
    state::App,
    tools::{self, Intent, Slot},
    widgets::{Face, button, dynamic, icon, when},
};

/// More problems than this are counted, not listed.
const MOST_SHOWN: usize = 50;

/// A problem that is no part of the open document, with a button if there is something to do about it.
#[derive(Clone)]
pub struct Alert {
    pub severity: Severity,
    pub message: String,
    pub action: Option<(&'static str, Callback<()>)>,
}

#[component]
pub fn Problems(app: App) -> impl IntoView {
    let list = move || {
        app.opened.track();
        let document = app.document.read_untracked();
        let mut problems = Vec::from_iter(&document.problems);
        let errors = Vec::from_iter(problems.extract_if(.., |problem| problem.is_error()));
        let items = errors.into_iter().chain(problems).take(MOST_SHOWN).map(|problem| item(app, &document, problem));
        let unlisted = document.problems.len().checked_sub(MOST_SHOWN).filter(|&count| count > 0);
        let more = unlisted.map(|count| view! { <p class="hint">{format!("And {count} more.")}</p> });
        view! { <ul>{items.collect_view()}{tools::slot(app, Slot::Alerts)}</ul>{more} }
    };
    view! {
        <div class="trouble" aria-live="polite">
            {when(
                move || !(app.editing.get() || app.document.read().problems.is_empty() && app.alerts.read().is_empty()),
                move || view! { <section class="problems" aria-label="Problems" tabindex="0">{dynamic(list)}</section> },
            )}
            {tools::slot(app, Slot::UndoRepair)}
        </div>
    }
}

fn item(app: App, document: &Document, problem: &Problem) -> AnyView {
    let repair = |repair: &Repair| {
        let repair = repair.clone();
        button(repair.label.clone(), Face::Text, "outlined", move || tools::send(app, Intent::Repair(repair.clone())))
    };
    let quotation = (!document.text.is_empty()).then(|| quotation(app, document, problem));
    card(
        app,
        problem.severity,
        problem.message.clone(),
        problem.squares,
        quotation,
        problem.repairs.iter().map(repair).collect(),
    )
}

/// One problem, which lights its squares while it is pointed at.
pub fn card(
    app: App,
    severity: Severity,
    message: String,
    squares: Bitboard,
    quotation: Option<AnyView>,
    buttons: Vec<AnyView>,
) -> AnyView {
    let point = app.lighter(squares);
    let (picture, name) = if severity == Severity::Error { (LuCircleAlert, "Error: ") } else { (LuInfo, "Note: ") };
    view! {
        <li
            class=severity.name()
            on:pointerenter=move |_| point(true)
            on:pointerleave=move |_| point(false)
            on:focusin=move |_| point(true)
            on:focusout=move |_| point(false)
        >
            {icon(picture)}
            <p><span class="unseen">{name}</span>{message}</p>
            {quotation}
            <div class="repairs">{buttons}</div>
        </li>
    }
    .into_any()
}

/// The problem's line and column, and its text. A click selects that in the box.
fn quotation(app: App, document: &Document, problem: &Problem) -> AnyView {
    let place = document.place.after(&document.text[..document.text.floor_char_boundary(problem.span.start)]);
    let Excerpt { before, marked, after } = Excerpt::new(&document.text, &problem.span);
    let span = document.offset.map(|offset| offset + problem.span.start..offset + problem.span.end);
    let select = move |_| span.iter().for_each(|span| paste_box::select(app, span.clone()));
    view! {
        <button type="button" class="quotation" on:click=select>
            <small>{format!("Line {}, column {} ", place.line, place.column)}</small>
            <code>{before.to_owned()}<mark>{marked.to_owned()}</mark>{after.to_owned()}</code>
        </button>
    }
    .into_any()
}
