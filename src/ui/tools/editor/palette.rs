//! The rows above and below the board: one side's pieces, and two tools.

use icondata_core::Icon;
use icondata_lu::{LuEraser, LuMousePointer2, LuRedo2, LuUndo2};
use leptos::prelude::*;
use plyboard::{
    diagram::svg,
    editor::{Editor, Hand, Tool},
    words,
};
use shakmaty::{Piece, Role};
use web_sys::PointerEvent;

use crate::ui::{
    board::Held,
    state::App,
    widgets::{Face, dynamic, icon, toggle},
};

/// The pieces above or below the board.
#[component]
pub fn Palette(app: App, top: bool) -> impl IntoView {
    let pieces = move || {
        let color = app.orientation.get() ^ top;
        Role::ALL.into_iter().rev().map(|role| piece(app, role.of(color))).collect_view()
    };
    let tools = if top {
        [
            step(app, "Undo", LuUndo2, Editor::can_undo, Editor::undo),
            step(app, "Redo", LuRedo2, Editor::can_redo, Editor::redo),
        ]
    } else {
        [("Move pieces", LuMousePointer2, Tool::Move), ("Erase pieces", LuEraser, Tool::Paint(None))].map(
            |(name, picture, tool)| {
                toggle(name, Face::Icon(picture), move || holds(app, tool), move || take(app, tool))
            },
        )
    };
    view! { <div class="palette"><div class="pieces-to-place">{dynamic(pieces)}</div>{Vec::from(tools)}</div> }
}

fn holds(app: App, tool: Tool) -> bool {
    app.editor().hand.read().tool() == tool
}

fn take(app: App, tool: Tool) {
    app.editor().hand.set(Hand::new(tool));
}

/// A piece to choose by a click, or to drag to the board.
fn piece(app: App, piece: Piece) -> AnyView {
    let tool = Tool::Paint(Some(piece));
    let lift = move |event: PointerEvent| app.held.set((event.button() == 0).then_some(Held { piece, from: None }));
    // Unless its moves are taken, a quick drag counts as a fling, and the browser swallows the next tap.
    view! {
        <button
            type="button"
            aria-label=words::piece(piece)
            title=words::piece(piece)
            aria-pressed=move || if holds(app, tool) { "true" } else { "false" }
            on:pointerdown=lift
            on:touchmove=|event| event.prevent_default()
            on:click=move |_| take(app, tool)
        >
            <svg viewBox="0 0 100 100" aria-hidden="true"><use href=svg::href(piece) /></svg>
        </button>
    }
    .into_any()
}

/// Undo or redo. It is never `disabled`, which would take the focus from it at the last step.
fn step(app: App, name: &'static str, picture: Icon, can: fn(&Editor) -> bool, step: fn(&mut Editor)) -> AnyView {
    view! {
        <button
            type="button"
            aria-label=name
            title=name
            aria-disabled=move || if can(&app.editor().value.read()) { "false" } else { "true" }
            on:click=move |_| app.editor().change(step)
        >
            {icon(picture)}
        </button>
    }
    .into_any()
}
