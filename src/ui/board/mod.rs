//! The board of the viewer and of the editor. It draws a diagram and reports gestures.

mod cells;
mod pieces;
mod pointer;

use leptos::{html, prelude::*, svg};
use plyboard::diagram::svg as draw;
pub use pointer::Held;
use shakmaty::Square;
use web_sys::{KeyboardEvent, PointerEvent};

use self::{cells::Cells, pieces::Pieces};
use super::{editor, state::App, study, widgets::effect};

/// What a person does on the board.
#[derive(Clone, Copy)]
pub enum Gesture<'a> {
    /// Any button or a finger goes down. Unless this is taken, no drag or release follows, and a finger scrolls.
    Press(Square, &'a PointerEvent),
    /// The pointer reaches another square, or leaves the board.
    Drag(Option<Square>),
    /// The pointer is lifted, on a square or off the board. [`App::held`] is cleared afterwards.
    Release(Option<Square>),
    /// The browser took the pointer away.
    Cancel,
    /// A key other than an arrow is pressed on the focused square.
    Key(Square, &'a KeyboardEvent),
}

/// Hands a gesture to whoever has the board, and says whether they took it.
fn report(app: App, gesture: Gesture) -> bool {
    if app.editing.get_untracked() { editor::gesture(app, gesture) } else { study::gesture(app, gesture) }
}

#[component]
pub fn Board(app: App) -> impl IntoView {
    let diagram = Memo::new(move |_| app.marked_diagram());
    let (board, ground, pieces) = (NodeRef::<html::Div>::new(), NodeRef::<svg::Svg>::new(), NodeRef::<svg::Svg>::new());
    let mut parts = None;
    effect(move || {
        let (Some(board), Some(ground), Some(pieces)) = (board.get(), ground.get(), pieces.get()) else { return };
        let (cells, pieces) = parts.get_or_insert_with(|| {
            pointer::listen(app, &board);
            (Cells::new(app, ground.into()), Pieces::new(pieces.into()))
        });
        let diagram = diagram.read();
        cells.show(&diagram, app.settings.get().theme());
        pieces.show(&diagram, app.held.get().and_then(|held| held.from));
    });
    let mark = move |mark: draw::Mark| {
        view! { <path fill=mark.fill fill-opacity=mark.opacity d=move || mark.outline(&diagram.read()) /> }
    };
    view! {
        <div class="board" node_ref=board>
            <svg viewBox="0 0 800 800" class="ground" role="grid" aria-label="Board" node_ref=ground />
            <svg viewBox="0 0 800 800" aria-hidden="true">{draw::Mark::ALL.into_iter().map(mark).collect_view()}</svg>
            <svg viewBox="0 0 800 800" aria-hidden="true" inner_html=move || draw::coordinates(app.orientation.get()) />
            <svg viewBox="0 0 800 800" class="pieces" aria-hidden="true" node_ref=pieces />
            <svg viewBox="0 0 800 800" aria-hidden="true" inner_html=move || draw::overlay(&diagram.read()) />
        </div>
    }
}
