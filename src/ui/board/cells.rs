//! The squares as a grid that keys and screen readers can walk.

use leptos::prelude::*;
use plyboard::{
    diagram::{Diagram, Theme, geometry, motion, svg},
    words,
};
use shakmaty::{Bitboard, Board, Color, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, SvgElement};

use crate::{
    browser::dom,
    ui::app::{App, Gesture, keys},
};

pub struct Cells {
    ground: Element,
    theme: Option<Theme>,
    /// In reading order.
    cells: Vec<Element>,
    /// The pieces, orientation and unknown squares that their names tell of.
    named: Option<(Board, Color, Bitboard)>,
}

impl Cells {
    pub fn new(app: App, ground: Element, on_gesture: Callback<Gesture, bool>) -> Self {
        let grid = ground.clone();
        dom::listen(&ground, "keydown", move |event| take_key(app, &grid, event, on_gesture));
        let grid = ground.clone();
        dom::listen(&ground, "focusin", move |event: &Event| {
            if let (Ok(Some(old)), Some(new)) = (grid.query_selector("[tabindex='0']"), dom::closest(event, "rect")) {
                dom::set(&old, "tabindex", "-1");
                dom::set(&new, "tabindex", "0");
            }
        });
        Self { ground, theme: None, cells: Vec::new(), named: None }
    }

    pub fn show(&mut self, diagram: &Diagram, theme: Theme) {
        if self.theme.replace(theme) != Some(theme) {
            self.build(theme);
        }
        let stale = match self.named.replace((diagram.board.clone(), diagram.orientation, diagram.unknown)) {
            Some((board, side, unknown)) if (side, unknown) == (diagram.orientation, diagram.unknown) => {
                motion::changed(&board, &diagram.board)
            }
            _ => Bitboard::FULL,
        };
        for square in stale {
            let name = if diagram.unknown.contains(square) {
                format!("{square}, unknown")
            } else {
                words::square(square, diagram.board.piece_at(square))
            };
            dom::set(&self.cells[index(square, diagram.orientation)], "aria-label", &name);
        }
    }

    fn build(&mut self, theme: Theme) {
        self.ground.set_inner_html(&svg::squares(theme));
        self.cells.clear();
        self.named = None;
        for row in dom::select(&self.ground, "g") {
            dom::set(&row, "role", "row");
            for cell in dom::select(&row, "rect") {
                dom::set(&cell, "role", "gridcell");
                dom::set(&cell, "tabindex", if self.cells.len() == 56 { "0" } else { "-1" });
                self.cells.push(cell);
            }
        }
    }
}

fn index(square: Square, orientation: Color) -> usize {
    let (column, row) = geometry::cell(square, orientation);
    (row * 8 + column) as usize
}

fn take_key(app: App, grid: &Element, event: &KeyboardEvent, on_gesture: Callback<Gesture, bool>) {
    let cells = Vec::from_iter(dom::select(grid, "rect"));
    let focused = dom::closest(event, "rect");
    let Some(at) = cells.iter().position(|cell| Some(cell) == focused.as_ref()) else { return };
    let (column, row) = (at as i32 % 8, at as i32 / 8);
    let key = keys::name(event);
    let (column, row) = match key.as_str() {
        "ArrowLeft" => (column - 1, row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row - 1),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (7, row),
        _ => {
            let square = geometry::square_in(column, row, app.orientation.get_untracked());
            if square.is_some_and(|square| on_gesture.run(Gesture::Key(square, event.clone()))) {
                event.prevent_default();
            } else if key == "Escape" {
                event.prevent_default();
                dom::blur();
            }
            return;
        }
    };
    event.prevent_default();
    let _ = cells[(row.clamp(0, 7) * 8 + column.clamp(0, 7)) as usize].unchecked_ref::<SvgElement>().focus();
}
