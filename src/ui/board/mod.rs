//! The board of the viewer and of the editor. It draws a diagram and reports gestures.

mod cells;
mod pieces;
mod player;
mod pointer;

use leptos::{html, prelude::*};
pub use player::Player;
use plyboard::diagram::{Diagram, svg as draw};
use web_sys::Element;

use self::{cells::Cells, pieces::Pieces};
use super::app::{App, Gesture};
use crate::browser::dom;

/// `on_gesture` says whether it took the gesture.
#[component]
pub fn Board(diagram: Signal<Diagram>, on_gesture: Callback<Gesture, bool>) -> impl IntoView {
    let (app, board) = (App::get(), NodeRef::<html::Div>::new());
    let mut layers = None;
    Effect::new(move || {
        let Some(board) = board.get() else { return };
        let layers = layers.get_or_insert_with(|| Layers::new(app, &board, on_gesture));
        let mut diagram = diagram.get();
        diagram.lit |= app.highlight.get();
        layers.show(app, &diagram);
    });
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

/// The parts that a step changes. An element that is written whole stands with what was last written to it.
struct Layers {
    cells: Cells,
    marks: Vec<(Element, String)>,
    pieces: Pieces,
    overlay: (Element, String),
}

impl Layers {
    fn new(app: App, board: &Element, on_gesture: Callback<Gesture, bool>) -> Self {
        pointer::listen(app, board, on_gesture);
        let layer = |selector| dom::select(board, selector).next().expect("the board has every layer");
        Self {
            cells: Cells::new(app, layer(".ground"), on_gesture),
            marks: dom::select(board, ".marks > path").map(|path| (path, String::new())).collect(),
            pieces: Pieces::new(layer(".pieces")),
            overlay: (layer(".overlay"), String::new()),
        }
    }

    fn show(&mut self, app: App, diagram: &Diagram) {
        self.cells.show(diagram, app.settings.get().theme());
        for ((path, written), mark) in self.marks.iter_mut().zip(draw::Mark::ALL) {
            let outline = mark.outline(diagram);
            if outline != *written {
                dom::set(path, "d", &outline);
                *written = outline;
            }
        }
        self.pieces.show(diagram, app.held.get().and_then(|held| held.from));
        let overlay = draw::overlay(diagram);
        if overlay != self.overlay.1 {
            self.overlay.0.set_inner_html(&overlay);
            self.overlay.1 = overlay;
        }
    }
}
