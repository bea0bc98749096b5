//! Studying a game: graphs, moving pieces, annotating and guessing.

mod annotator;
mod figures;
mod guessing;
mod hand;
mod opening;
mod promotion;
mod tags;
mod tools;

pub use figures::Graphs;
pub use hand::{gesture, mark};
use leptos::prelude::*;
pub use opening::Opening;
pub use tags::Tags;
pub use tools::{Tools, start};

use crate::ui::{state::App, widgets::text};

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
    tool: RwSignal<Tool>,
    hand: hand::State,
    guessing: guessing::State,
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
