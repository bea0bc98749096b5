//! The Problems region: what is wrong and where, with repairs that can be undone.

use icondata_lu::{LuCircleAlert, LuInfo, LuUndo2};
use leptos::prelude::*;
use plyboard::{
    document::Document,
    problem::{Excerpt, Problem, Repair, Severity},
    source::Source,
};
use shakmaty::Bitboard;

use super::{
    inspector, keys, paste_box,
    state::App,
    widgets::{Face, button, dynamic, effect, icon, when},
};
use crate::browser::dom;

/// More problems than this are counted, not listed.
const MOST_SHOWN: usize = 50;

/// A problem that is no part of the open document, with a button if there is something to do about it.
#[derive(Clone)]
pub struct Alert {
    pub severity: Severity,
    pub message: String,
    pub action: Option<(&'static str, Callback<()>)>,
}

/// What was open before each repair in the current run of them. The source is absent where the repair left it alone.
type Undo = RwSignal<Vec<(Option<Source>, Document)>>;

#[component]
pub fn Problems(app: App) -> impl IntoView {
    let (undo, is_repairing) = (Undo::default(), StoredValue::new(false));
    effect(move || {
        app.opened.track();
        if !std::mem::take(&mut *is_repairing.write_value()) {
            undo.write().clear();
        }
    });
    let undo_repair = move || {
        let Some((source, document)) = undo.write().pop() else { return false };
        is_repairing.set_value(true);
        match source {
            Some(source) => app.open(Source { continues: true, ..source }, document),
            None => app.show(document),
        }
        true
    };
    let can_undo = move || !undo.read().is_empty() && !app.document.read().history.can_undo();
    keys::bind(app, "Ctrl+z", "Undo a repair", move |_| {
        untrack(can_undo) && !app.editing.get_untracked() && undo_repair()
    });
    let mend = Callback::new(move |repair: Repair| {
        is_repairing.set_value(true);
        apply(app, &repair, undo);
    });
    let list = move || {
        app.opened.track();
        let document = app.document.read_untracked();
        let mut problems = Vec::from_iter(&document.problems);
        let errors = Vec::from_iter(problems.extract_if(.., |problem| problem.is_error()));
        let items =
            errors.into_iter().chain(problems).take(MOST_SHOWN).map(|problem| item(app, &document, problem, mend));
        let unlisted = document.problems.len().checked_sub(MOST_SHOWN).filter(|&count| count > 0);
        view! { <ul>{items.collect_view()}{app.alerts.get().into_iter().map(|it| alert(app, it)).collect_view()}</ul> {unlisted.map(|count| view! { <p class="hint">{format!("And {count} more.")}</p> })} }
    };
    view! {
        <div class="trouble" aria-live="polite">
            {when(
                move || !(app.editing.get() || app.document.read().problems.is_empty() && app.alerts.read().is_empty()),
                move || view! { <section class="problems" aria-label="Problems" tabindex="0">{dynamic(list)}</section> },
            )}
            {when(
                move || can_undo() && !app.editing.get(),
                move || button("Undo the repair", Face::Both(LuUndo2), "", move || _ = undo_repair()),
            )}
        </div>
    }
}

/// Edits the source's text or, for a game of a file, the game's own.
fn apply(app: App, repair: &Repair, undo: Undo) {
    let (old_source, old) = (app.source.get_untracked(), app.document.get_untracked());
    match old.offset {
        Some(offset) => {
            let (source, document) = Source::read_at(repair.applied(&old_source.text, offset).into(), offset + 1);
            app.open(Source { label: old_source.label.clone(), continues: true, ..source }, document);
        }
        None => app.show(old.repaired(repair)),
    }
    undo.write().push((old.offset.map(|_| old_source), old));
    dom::blur();
}

fn item(app: App, document: &Document, problem: &Problem, mend: Callback<Repair>) -> AnyView {
    let repair = |repair: &Repair| {
        let repair = repair.clone();
        button(repair.label.clone(), Face::Text, "outlined", move || mend.run(repair.clone()))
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

fn alert(app: App, Alert { severity, message, action }: Alert) -> AnyView {
    let action = action.map(|(name, action)| button(name, Face::Text, "outlined", move || action.run(())));
    card(app, severity, message, Bitboard::EMPTY, None, Vec::from_iter(action))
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
    let point = inspector::lighter(app, squares);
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
