//! The board of the viewer and of the editor. It draws a diagram and reports gestures.

mod cells;
mod pieces;

use leptos::prelude::*;
use plyboard::diagram::svg as draw;
use shakmaty::{Piece, Square};
use web_sys::{KeyboardEvent, PointerEvent};

use self::{cells::Cells, pieces::Pieces};
use super::{
    parts::{Part, parts},
    state::App,
};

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

/// A piece that follows the pointer. Setting [`App::held`] on any press, as on a palette's, starts a drag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub piece: Piece,
    /// The square that it was lifted from.
    pub from: Option<Square>,
}

/// Hands a gesture to whoever has the board, and says whether they took it.
fn report(app: App, gesture: Gesture) -> bool {
    untrack(|| app.tools.get()).is_some_and(|tools| (tools.gesture)(app, gesture))
}

#[component]
pub fn Board(app: App) -> impl IntoView {
    let mut layers = None;
    let board = parts(
        ".ground, .marks > path, .pieces, .overlay",
        move |[ground, marks @ .., pieces, overlay]: &mut [Part; 7]| {
            let (cells, pieces) = layers
                .get_or_insert_with(|| (Cells::new(app, ground.element.clone()), Pieces::new(pieces.element.clone())));
            let diagram = app.marked_diagram();
            cells.show(&diagram, app.settings.get().theme());
            for (path, mark) in marks.iter_mut().zip(draw::Mark::ALL) {
                path.attribute("d", &mark.outline(&diagram));
            }
            pieces.show(&diagram, app.held.get().and_then(|held| held.from));
            overlay.html(&draw::overlay(&diagram));
        },
    );
    let marks = String::from_iter(draw::Mark::ALL.map(|mark| mark.path("")));
    view! {
        <div class="board" node_ref=board>
            <svg viewBox="0 0 800 800" class="ground" role="grid" aria-label="Board" />
            <svg viewBox="0 0 800 800" class="marks" aria-hidden="true" inner_html=marks />
            <svg viewBox="0 0 800 800" aria-hidden="true" inner_html=move || draw::coordinates(app.orientation.get()) />
            <svg viewBox="0 0 800 800" class="pieces" aria-hidden="true" />
            <svg viewBox="0 0 800 800" class="overlay" aria-hidden="true" />
        </div>
    }
}
