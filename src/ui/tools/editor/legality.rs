//! Whether the position being built is legal, and what is wrong with a FEN being typed.

use leptos::prelude::*;
use plyboard::{
    editor::{Draft, Edit},
    fen::legality::{self, Fault},
    problem::{Kind, Problem, Repair, Severity},
};

use super::{leave_field, type_fen};
use crate::ui::{
    problems::card,
    state::App,
    tools::inspector::verdict,
    widgets::{Face, button, dynamic, when},
};

#[component]
pub fn Legality(app: App) -> impl IntoView {
    let standing = Memo::new(move |_| app.editor().look(Draft::verdict));
    let faults = Memo::new(move |_| app.editor().look(|draft| legality::faults(draft.setup())));
    let misreadings = Memo::new(move |_| {
        let problems = app.editor().typed.get().into_iter().flat_map(|typed| typed.problems);
        Vec::from_iter(problems.filter(|problem| problem.kind != Kind::Illegal))
    });
    let list = move || {
        let misreadings = misreadings.get().into_iter().map(|problem| misreading(app, problem));
        misreadings.chain(faults.get().into_iter().map(|found| fault(app, found))).collect_view()
    };
    view! {
        <div class="legality" aria-live="polite">
            {dynamic(move || verdict(standing.get()))}
            {when(
                move || !(faults.read().is_empty() && misreadings.read().is_empty()),
                move || view! { <section class="problems" aria-label="Problems" tabindex="0"><ul>{dynamic(list)}</ul></section> },
            )}
        </div>
    }
}

fn fault(app: App, fault: Fault) -> AnyView {
    let remedy = fault.remedy.map(|remedy| {
        let mend =
            move || app.editor().apply(Edit::Load(remedy.setup.clone(), untrack(|| app.editor().look(Draft::mode))));
        button(remedy.label, Face::Text, "outlined", mend)
    });
    card(app, Severity::Note, fault.message, fault.squares, None, Vec::from_iter(remedy))
}

fn misreading(app: App, problem: Problem) -> AnyView {
    let offer = |repair: Repair| {
        button(repair.label.clone(), Face::Text, "outlined", move || {
            if let Some(typed) = app.editor().typed.get_untracked() {
                type_fen(app, &repair.applied(&typed.text, 0));
                leave_field(app);
            }
        })
    };
    card(
        app,
        problem.severity,
        problem.message,
        problem.squares,
        None,
        problem.repairs.into_iter().map(offer).collect(),
    )
}
