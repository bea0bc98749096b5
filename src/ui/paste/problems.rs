//! The Problems region: what is wrong and where, and the repairs on offer.

use icondata_lu::LuUndo2;
use leptos::prelude::*;
use plyboard::{
    document::Document,
    problem::{Excerpt, Problem, Repair},
    workspace::{Alert, Remedy, Workspace},
};

use super::text_box;
use crate::{
    browser::{dom, files},
    ui::{
        app::{App, Watch, keys},
        widgets::{Face, ProblemCard, button},
    },
};

/// More problems than this are counted, not listed.
const MOST_SHOWN: usize = 50;

#[component]
pub fn Problems() -> impl IntoView {
    let app = App::get();
    let alerts = Memo::new(move |_| app.watch(Watch::Command).alerts());
    let count = move || app.watch(Watch::Entry).document().problems.len();
    let can_undo = move || app.watch(Watch::Command).can_undo_repair();
    let undo = move || app.update(Workspace::undo_repair);
    keys::bind_if(app, "Ctrl+z", "Undo a repair", can_undo, undo);
    let cards = move || {
        let workspace = app.watch(Watch::Entry);
        let document = workspace.document();
        let (errors, notes): (Vec<_>, Vec<_>) = document.problems.iter().partition(|problem| problem.is_error());
        errors.into_iter().chain(notes).take(MOST_SHOWN).map(|problem| card(app, document, problem)).collect_view()
    };
    view! {
        <div class="trouble" aria-live="polite">
            <Show when=move || !app.is_editing.get() && count() + alerts.read().len() != 0>
                <section class="problems" aria-label="Problems" tabindex="0">
                    <ul>{cards}{move || alerts.get().into_iter().map(|found| alert(app, found)).collect_view()}</ul>
                    <Show when=move || MOST_SHOWN < count()>
                        <p class="hint">{move || format!("And {} more.", count().saturating_sub(MOST_SHOWN))}</p>
                    </Show>
                </section>
            </Show>
            <Show when=can_undo>{button("Undo the repair", Face::Both(LuUndo2), "", undo)}</Show>
        </div>
    }
}

fn card(app: App, document: &Document, problem: &Problem) -> impl IntoView + use<> {
    let Problem { severity, message, squares, repairs, .. } = problem.clone();
    let offer = move |repair: Repair| {
        button(repair.label.clone(), Face::Text, "outlined", move || {
            app.update(|workspace| workspace.repair(&repair));
            dom::blur();
        })
    };
    let quotation = (!document.text.is_empty()).then(|| quotation(app, document, problem));
    view! { <ProblemCard severity message squares quotation>{repairs.into_iter().map(offer).collect_view()}</ProblemCard> }
}

/// The problem's line and column, and its text. A click selects that in the box.
fn quotation(app: App, document: &Document, problem: &Problem) -> AnyView {
    let place = document.place.after(&document.text[..document.text.floor_char_boundary(problem.span.start)]);
    let Excerpt { before, marked, after } = Excerpt::new(&document.text, &problem.span);
    let span = document.offset.map(|offset| offset + problem.span.start..offset + problem.span.end);
    let select = move |_| {
        if let Some(span) = &span {
            text_box::select(app, span);
        }
    };
    view! {
        <button type="button" class="quotation" on:click=select>
            <small>{format!("Line {}, column {} ", place.line, place.column)}</small>
            <code>{before.to_owned()}<mark>{marked.to_owned()}</mark>{after.to_owned()}</code>
        </button>
    }
    .into_any()
}

fn alert(app: App, Alert { severity, message, remedy }: Alert) -> impl IntoView {
    let offer = move |remedy| match remedy {
        Remedy::ChooseFile => button("Choose the file", Face::Text, "outlined", files::choose),
        Remedy::TryAgain => button("Try again", Face::Text, "outlined", move || app.restart_workers()),
        Remedy::ShowGame(row) => {
            button("Show the game", Face::Text, "outlined", move || app.update(|workspace| workspace.open_row(row)))
        }
    };
    view! { <ProblemCard severity message>{remedy.map(offer)}</ProblemCard> }
}
