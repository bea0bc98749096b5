//! The rows above and below the board: one side's pieces, and two tools.

use icondata_core::Icon;
use icondata_lu::{LuEraser, LuMousePointer2, LuRedo2, LuUndo2};
use leptos::prelude::*;
use plyboard::{
    editor::{Editor, Pointer, Tool},
    words,
};
use shakmaty::{Piece, Role};
use web_sys::PointerEvent;

use super::State;
use crate::ui::{
    app::{Held, Watch},
    widgets::{Face, aria, figure, icon, toggle},
};

/// The pieces above or below the board.
#[component]
pub fn Palette(top: bool) -> impl IntoView {
    let state @ State { app, pointer, .. } = State::get();
    let pieces = move || {
        let color = app.orientation.get() ^ top;
        Role::ALL.into_iter().rev().map(|role| piece(state, role.of(color))).collect_view()
    };
    let tool = |name, picture, tool| {
        let is_chosen = Signal::derive(move || pointer.read().tool() == tool);
        toggle(name, Face::Icon(picture), is_chosen, move || pointer.set(Pointer::new(tool)))
    };
    let tools = if top {
        vec![
            step(state, "Undo", LuUndo2, Editor::can_undo, Editor::undo),
            step(state, "Redo", LuRedo2, Editor::can_redo, Editor::redo),
        ]
    } else {
        vec![tool("Move pieces", LuMousePointer2, Tool::Move), tool("Erase pieces", LuEraser, Tool::Paint(None))]
    };
    view! { <div class="palette"><div class="pieces-to-place">{pieces}</div>{tools}</div> }
}

/// A piece to choose by a click, or to drag to the board.
fn piece(State { app, pointer, .. }: State, piece: Piece) -> AnyView {
    let tool = Tool::Paint(Some(piece));
    let lift = move |event: PointerEvent| app.held.set((event.button() == 0).then_some(Held { piece, from: None }));
    // Unless its moves are taken, a quick drag counts as a fling, and the browser swallows the next tap.
    view! {
        <button
            type="button"
            aria-label=words::piece(piece)
            title=words::piece(piece)
            aria-pressed=move || aria(pointer.read().tool() == tool)
            on:pointerdown=lift
            on:touchmove=|event| event.prevent_default()
            on:click=move |_| pointer.set(Pointer::new(tool))
        >
            {figure(piece)}
        </button>
    }
    .into_any()
}

/// Undo or redo. It is never `disabled`, which would take the focus from it at the last step.
fn step(state: State, name: &'static str, picture: Icon, can: fn(&Editor) -> bool, step: fn(&mut Editor)) -> AnyView {
    let is_disabled = move || aria(!state.app.watch(Watch::Mode).editor().is_some_and(can));
    view! {
        <button type="button" aria-label=name title=name aria-disabled=is_disabled on:click=move |_| state.change(step)>
            {icon(picture)}
        </button>
    }
    .into_any()
}
