//! Whether the position being built is legal, and what is wrong with a FEN being typed.

use leptos::prelude::*;
use plyboard::{
    editor::Edit,
    fen::legality::{self, Fault, Remedy},
    problem::{Kind, Problem, Repair, Severity},
};

use super::State;
use crate::ui::widgets::{Face, ProblemCard, button, verdict};

#[component]
pub fn Legality() -> impl IntoView {
    let state @ State { draft, typed, .. } = State::get();
    let standing = Memo::new(move |_| draft.read().verdict());
    let faults = Memo::new(move |_| legality::faults(draft.read().setup()));
    let misreadings = Memo::new(move |_| {
        let problems = typed.get().into_iter().flat_map(|typed| typed.problems);
        Vec::from_iter(problems.filter(|problem| problem.kind != Kind::Illegal))
    });
    view! {
        <div class="legality" aria-live="polite">
            {move || verdict(standing.get())}
            <Show when=move || !(faults.read().is_empty() && misreadings.read().is_empty())>
                <section class="problems" aria-label="Problems" tabindex="0">
                    <ul>
                        {move || misreadings.get().into_iter().map(|problem| misreading(state, problem)).collect_view()}
                        {move || faults.get().into_iter().map(|found| fault(state, found)).collect_view()}
                    </ul>
                </section>
            </Show>
        </div>
    }
}

fn fault(state: State, Fault { message, squares, remedy, .. }: Fault) -> AnyView {
    let offer = move |Remedy { label, setup }| {
        let mend = move || state.apply(Edit::Load(setup.clone(), state.draft.get_untracked().mode()));
        button(label, Face::Text, "outlined", mend)
    };
    view! { <ProblemCard severity=Severity::Note message squares>{remedy.map(offer)}</ProblemCard> }.into_any()
}

fn misreading(state: State, Problem { severity, message, squares, repairs, .. }: Problem) -> AnyView {
    let offer = move |repair: Repair| {
        button(repair.label.clone(), Face::Text, "outlined", move || {
            if let Some(typed) = state.typed.get_untracked() {
                state.type_fen(&repair.applied(&typed.text, 0));
                state.leave_field();
            }
        })
    };
    view! { <ProblemCard severity message squares>{repairs.into_iter().map(offer).collect_view()}</ProblemCard> }
        .into_any()
}
