//! Studying a game: its heading, graphs, moving pieces, annotating and guessing.

mod annotator;
mod figures;
mod gestures;
mod guessing;
mod heading;
mod opening;
mod promotion;
mod tags;
mod tools;

use std::mem;

pub use figures::Graphs;
pub use heading::Heading;
use leptos::prelude::*;
use plyboard::{
    game::shape::Brush,
    study::{Moment, Timeline},
};
pub use tools::StudyTools;

use self::{figures::EvaluationBar, gestures::Selection, promotion::Promotion};
use super::app::{App, Watch};

#[derive(Clone, Copy)]
pub struct State {
    app: App,
    /// The clocks and evaluations of the game.
    timeline: Memo<Timeline>,
    selection: RwSignal<Selection>,
    /// Whether the press that is going on found its piece selected, and so lets go of it on release.
    was_selected: StoredValue<bool>,
    /// While set, any press draws in this colour.
    pen: RwSignal<Option<Brush>>,
}

impl State {
    pub fn provide(app: App) -> Self {
        let timeline = Memo::new(move |_| Timeline::of(app.watch(Watch::Document).game()));
        let (selection, was_selected, pen) = Default::default();
        let state = Self { app, timeline, selection, was_selected, pen };
        provide_context(state);
        Effect::new(move || {
            app.watch(Watch::Board);
            state.deselect();
        });
        state
    }

    fn get() -> Self {
        expect_context()
    }

    fn deselect(self) {
        self.selection.maybe_update(|selection| mem::take(selection) != Selection::None);
    }

    /// The clocks and evaluation at the current node. Reactive.
    fn moment(self) -> Moment {
        self.timeline.read().at(self.app.watch(Watch::Board).node())
    }

    /// The clock of the player at the top or the bottom, in a game that has clocks.
    pub fn clock(self, top: bool) -> Memo<Option<String>> {
        let time = move || self.moment().clocks[self.app.orientation.get() ^ top].map(|clock| clock.to_string());
        Memo::new(move |_| self.timeline.read().timed.then(|| time().unwrap_or_default()))
    }
}

/// What lies on or beside the board: the evaluation bar and the choice of promotion.
#[component]
pub fn OverBoard() -> impl IntoView {
    let state @ State { app, timeline, selection, .. } = State::get();
    let promotion = move || match selection.get() {
        Selection::Promotion(moves) => Some(view! { <Promotion moves /> }),
        _ => None,
    };
    view! {
        <Show when=move || timeline.read().evaluated && !app.is_editing.get() && app.horizon.read().is_none()>
            <EvaluationBar />
        </Show>
        {promotion}
        <p class="unseen" aria-live="polite">{move || state.spoken()}</p>
    }
}
