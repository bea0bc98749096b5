//! Moving pieces and drawing arrows, by pointer and by key.

use leptos::prelude::*;
use plyboard::{
    diagram::{self, Diagram},
    game::shape::{Brush, Shape},
    study::{annotate, reach, speech},
};
use shakmaty::{Move, Piece, Position, Square};
use web_sys::PointerEvent;

use super::{State, annotator};
use crate::ui::app::{Gesture, Held, Watch};

/// What a person has begun on the board.
#[derive(Clone, Default, PartialEq)]
pub enum Selection {
    #[default]
    None,
    /// The piece on this square is to move.
    Piece(Square),
    /// This is being drawn.
    Shape(Shape),
    /// One of these promotions is to be chosen.
    Promotion(Vec<Move>),
}

impl State {
    /// Takes a gesture on the viewer's board, or leaves it.
    pub fn take_gesture(self, gesture: Gesture) -> bool {
        match (gesture, self.selection.get_untracked()) {
            (Gesture::Press(square, event), _) => return self.press(square, &event),
            (Gesture::Key(square, event), _) => return self.take_key(square, &event.key()),
            (Gesture::Drag(Some(to)), Selection::Shape(shape)) => {
                self.selection.set(Selection::Shape(Shape { to, ..shape }))
            }
            (Gesture::Release(Some(to)), Selection::Shape(shape)) => self.draw(Shape { to, ..shape }),
            (Gesture::Release(Some(to)), Selection::Piece(from)) => {
                let lets_go = if to == from { self.was_selected.get_value() } else { !self.put_down(to) };
                if lets_go {
                    self.deselect();
                }
            }
            (Gesture::Release(None) | Gesture::Cancel, _) => self.deselect(),
            (Gesture::Drag(_) | Gesture::Release(Some(_)), _) => {}
        }
        true
    }

    fn take_key(self, square: Square, key: &str) -> bool {
        match (key, self.selection.get_untracked(), self.pen.get_untracked()) {
            ("Enter" | " ", Selection::Shape(shape), _) => self.draw(Shape { to: square, ..shape }),
            ("Enter" | " ", _, Some(brush)) => self.start_shape(brush, square),
            ("Enter" | " ", Selection::Piece(from), None) if from == square => self.deselect(),
            ("Enter" | " ", _, None) => {
                if !self.put_down(square) {
                    self.pick_up(square);
                }
            }
            ("Escape", Selection::Piece(_) | Selection::Shape(_), _) => self.deselect(),
            _ => return false,
        }
        true
    }

    fn press(self, square: Square, event: &PointerEvent) -> bool {
        if let Some(brush) = brush(event, self.pen.get_untracked()) {
            self.start_shape(brush, square);
            return true;
        }
        if event.button() != 0 {
            return false;
        }
        self.was_selected.set_value(self.selection.get_untracked() == Selection::Piece(square));
        if self.put_down(square) {
            return true;
        }
        let piece = self.pick_up(square);
        self.app.held.set(piece.map(|piece| Held { piece, from: Some(square) }));
        piece.is_some()
    }

    fn start_shape(self, brush: Brush, square: Square) {
        self.app.pause();
        let shape = Selection::Shape(Shape { brush, from: square, to: square });
        self.selection.set(if self.app.peek().may_edit() { shape } else { Selection::None });
    }

    fn draw(self, shape: Shape) {
        self.deselect();
        annotator::annotate(self.app, |old| annotate::toggle_shape(old, shape));
    }

    /// Selects the piece on `square` if its side is to move, and otherwise nothing.
    fn pick_up(self, square: Square) -> Option<Piece> {
        let workspace = self.app.peek();
        let piece = workspace
            .cursor()
            .position()
            .and_then(|at| at.board().piece_at(square).filter(|piece| piece.color == at.turn()));
        self.selection.set(piece.map_or(Selection::None, |_| Selection::Piece(square)));
        piece.inspect(|_| self.app.pause())
    }

    /// Moves the selected piece to `square`, or asks what it becomes there. Says whether it can go there.
    fn put_down(self, square: Square) -> bool {
        let moves = match (self.app.peek().cursor().position(), self.selection.get_untracked()) {
            (Some(position), Selection::Piece(from)) => reach::moves(position, from, square),
            _ => Vec::new(),
        };
        match moves[..] {
            [] => return false,
            [played] => self.play(played),
            _ => self.selection.set(Selection::Promotion(moves)),
        }
        true
    }

    pub(super) fn play(self, played: Move) {
        self.deselect();
        self.app.update(|workspace| workspace.play(played));
    }

    /// What the board draws, with the choices at a fork and what has been begun. Reactive.
    pub fn diagram(self) -> Diagram {
        let workspace = self.app.watch(Watch::Board);
        let mut diagram = workspace.diagram();
        let ends =
            Vec::from_iter(workspace.fork().into_iter().map(|id| workspace.game()[id].played.and_then(diagram::ends)));
        diagram.chosen = ends.get(workspace.choice()).copied().flatten();
        diagram.choices = ends.into_iter().flatten().collect();
        if workspace.horizon() == Some(workspace.node()) {
            // An annotator's arrows point at the answer.
            diagram.shapes.clear();
        }
        match (&*self.selection.read(), workspace.cursor().position()) {
            (&Selection::Piece(from), Some(position)) => {
                diagram.lit.add(from);
                diagram.targets = reach::targets(position, from);
            }
            (Selection::Promotion(moves), _) => diagram.lit.extend(moves[0].from()),
            (&Selection::Shape(shape), _) => diagram.shapes.push(shape),
            _ => {}
        }
        diagram
    }

    /// What a screen reader hears of the selection. Reactive.
    pub(super) fn spoken(self) -> String {
        match (self.selection.get(), self.app.peek().cursor().position()) {
            (Selection::Piece(from), Some(position)) => speech::selection(position, from),
            (Selection::Shape(shape), _) => format!("Drawing from {}.", shape.from),
            _ => String::new(),
        }
    }
}

/// The colour that a press draws in, if it draws. The modifiers are those of Lichess.
fn brush(event: &PointerEvent, pen: Option<Brush>) -> Option<Brush> {
    let draws = event.button() == 2 || event.shift_key() || pen.is_some();
    draws.then_some(match (event.shift_key() || event.ctrl_key(), event.alt_key() || event.meta_key()) {
        (false, false) => pen.unwrap_or(Brush::Green),
        (true, false) => Brush::Red,
        (false, true) => Brush::Blue,
        (true, true) => Brush::Yellow,
    })
}
