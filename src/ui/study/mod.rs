//! Studying a game: the players, graphs, moving pieces, annotating and guessing.

mod annotator;
mod figures;
mod guessing;
mod hand;
mod opening;
mod player;
mod promotion;
mod tags;
mod tools;

pub use figures::Graphs;
pub use hand::{gesture, mark};
use leptos::prelude::*;
pub use opening::Opening;
pub use player::Player;
use plyboard::study::{Moment, Timeline};
pub use tags::Tags;
pub use tools::Tools;

use super::{state::App, widgets::text};

/// What is open in the tools' place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    None,
    Annotate,
    Guess,
    Engine,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    timeline: RwSignal<Timeline>,
    tool: RwSignal<Tool>,
    hand: hand::State,
    guessing: guessing::State,
}

/// The figures at the current node. Reactive.
fn moment(app: App) -> Moment {
    app.study.timeline.read().at(app.cursor.read().node())
}

/// Sets a signal without waking its readers if it has that value already.
fn settle<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// What lies on or beside the board: the evaluation bar and the choice of promotion.
#[component]
pub fn OverBoard(app: App) -> impl IntoView {
    view! {
        {figures::bar(app)}
        {promotion::choice(app)}
        <p class="unseen" aria-live="polite">{text(move || hand::spoken(app))}</p>
    }
}
