//! Moving pieces and drawing arrows, by pointer and by key.

use leptos::prelude::*;
use plyboard::{
    diagram::Diagram,
    game::{
        edit::Edit,
        shape::{Brush, Shape},
    },
    study::{annotate, reach, speech},
};
use shakmaty::{Move, Piece, Position, Square};
use web_sys::PointerEvent;

use super::{annotator, guessing, settle};
use crate::ui::{
    board::{Gesture, Held},
    state::App,
};

#[derive(Clone, Copy, Default)]
pub struct State {
    selected: RwSignal<Option<Square>>,
    /// Whether the press that is going on found its piece selected, and so lets go of it on release.
    was_selected: StoredValue<bool>,
    /// The shape that is being drawn.
    sketch: RwSignal<Option<Shape>>,
    /// While set, any press draws in this colour.
    pub pen: RwSignal<Option<Brush>>,
    /// The promotions among which a choice is awaited.
    pub promotions: RwSignal<Vec<Move>>,
}

impl State {
    /// Drops the piece or shape in hand.
    pub fn let_go(self) {
        settle(self.selected, None);
        settle(self.sketch, None);
        settle(self.promotions, Vec::new());
    }

    fn is_full(self) -> bool {
        self.selected.get_untracked().is_some() || self.sketch.get_untracked().is_some()
    }
}

/// Takes a gesture on the viewer's board, or leaves it.
pub fn gesture(app: App, gesture: Gesture) -> bool {
    let hand = app.study().hand;
    let is_drawing = hand.sketch.get_untracked().is_some();
    match gesture {
        Gesture::Press(square, event) => return press(app, square, event),
        Gesture::Drag(Some(to)) if is_drawing => {
            hand.sketch.update(|sketch| *sketch = sketch.map(|old| Shape { to, ..old }))
        }
        Gesture::Drag(_) => {}
        Gesture::Release(Some(to)) if is_drawing => draw(app, to),
        Gesture::Release(Some(to)) => release(app, to),
        Gesture::Release(None) | Gesture::Cancel => hand.let_go(),
        Gesture::Key(square, event) => match (event.key().as_str(), hand.pen.get_untracked()) {
            ("Enter" | " ", _) if is_drawing => draw(app, square),
            ("Enter" | " ", Some(brush)) => start_sketch(app, brush, square),
            ("Enter" | " ", None) if hand.selected.get_untracked() == Some(square) => hand.let_go(),
            ("Enter" | " ", None) => _ = put_down(app, square) || pick_up(app, square).is_some(),
            ("Escape", _) if hand.is_full() => hand.let_go(),
            _ => return false,
        },
    }
    true
}

fn press(app: App, square: Square, event: &PointerEvent) -> bool {
    let hand = app.study().hand;
    if let Some(brush) = brush(event, hand.pen.get_untracked()) {
        start_sketch(app, brush, square);
        return true;
    }
    if event.button() != 0 {
        return false;
    }
    hand.was_selected.set_value(hand.selected.get_untracked() == Some(square));
    put_down(app, square) || {
        let piece = pick_up(app, square);
        app.held.set(piece.map(|piece| Held { piece, from: Some(square) }));
        piece.is_some()
    }
}

fn release(app: App, square: Square) {
    let hand = app.study().hand;
    let Some(from) = hand.selected.get_untracked() else { return };
    if if square == from { hand.was_selected.get_value() } else { !put_down(app, square) } {
        hand.let_go();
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

fn start_sketch(app: App, brush: Brush, square: Square) {
    app.pause();
    app.study().hand.let_go();
    app.study().hand.sketch.set(annotator::may_edit(app).then_some(Shape { brush, from: square, to: square }));
}

fn draw(app: App, to: Square) {
    if let Some(sketch) = app.study().hand.sketch.get_untracked() {
        annotator::annotate(app, &|old| annotate::toggle_shape(old, Shape { to, ..sketch }));
    }
}

/// Selects the piece on `square` if its side is to move, and otherwise nothing.
fn pick_up(app: App, square: Square) -> Option<Piece> {
    let cursor = app.cursor.read_untracked();
    let piece = cursor.position().and_then(|at| at.board().piece_at(square).filter(|piece| piece.color == at.turn()));
    settle(app.study().hand.selected, piece.map(|_| square));
    piece.inspect(|_| app.pause())
}

/// Moves the selected piece to `square`, or asks what it becomes there. Says whether it can go there.
fn put_down(app: App, square: Square) -> bool {
    let hand = app.study().hand;
    let moves = match (app.cursor.read_untracked().position(), hand.selected.get_untracked()) {
        (Some(position), Some(from)) => reach::moves(position, from, square),
        _ => Vec::new(),
    };
    match moves[..] {
        [] => return false,
        [played] => play(app, played),
        _ => {
            hand.let_go();
            hand.promotions.set(moves);
        }
    }
    true
}

/// Plays a legal move, as a guess or into the game.
pub fn play(app: App, played: Move) {
    app.study().hand.let_go();
    let Some((node, position)) = app.cursor.read_untracked().path().last().cloned() else { return };
    let known = app.document.read_untracked().game.continuation(node, played);
    match (app.horizon.get_untracked(), known) {
        (Some(horizon), _) if horizon == node => guessing::judge(app, &position, played),
        (Some(horizon), None) => app.go(horizon),
        (_, Some(known)) => app.go(known),
        (None, None) => app.apply(Edit::play(node, &position, played)),
    }
}

/// Adds the selected piece, its targets and the arrow being drawn. Reactive.
pub fn mark(app: App, diagram: &mut Diagram) {
    let (hand, cursor) = (app.study().hand, app.cursor.read());
    if let Some((from, position)) = hand.selected.get().zip(cursor.position()) {
        diagram.lit.add(from);
        diagram.targets = reach::targets(position, from);
    }
    diagram.lit.extend(hand.promotions.read().first().and_then(|promotion| promotion.from()));
    if app.horizon.get() == Some(cursor.node()) {
        // An annotator's arrows point at the answer.
        diagram.shapes.clear();
    }
    diagram.shapes.extend(hand.sketch.get());
}

/// What a screen reader hears of the piece or shape in hand. Reactive.
pub fn spoken(app: App) -> String {
    let hand = app.study().hand;
    match (hand.selected.get(), hand.sketch.get(), app.cursor.read_untracked().position()) {
        (Some(from), _, Some(position)) => speech::selection(position, from),
        (_, Some(sketch), _) => format!("Drawing from {}.", sketch.from),
        _ => String::new(),
    }
}
