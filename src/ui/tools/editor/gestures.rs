//! The pointer and the keys on the editor's board.

use leptos::prelude::*;
use plyboard::{
    editor::{Edit, Editor, Hand, Tool},
    words,
};
use shakmaty::{Piece, Square};
use web_sys::PointerEvent;

use crate::ui::{
    board::{Gesture, Held},
    keys,
    state::App,
};

/// Takes a gesture on the editor's board, or leaves it.
pub fn gesture(app: App, gesture: Gesture) -> bool {
    let from_palette = app.held.get_untracked().filter(|held| held.from.is_none());
    match (gesture, from_palette) {
        (Gesture::Key(square, event), _) => return key(app, square, &keys::name(event)),
        (Gesture::Press(square, event), _) => return press(app, square, event),
        (Gesture::Release(Some(square)), Some(held)) => app.editor().apply(Edit::Put(square, Some(held.piece))),
        (_, Some(_)) => {}
        (Gesture::Drag(square), _) => act(app, &mut |hand, editor| hand.drag(editor, square)),
        (Gesture::Release(square), _) => act(app, &mut |hand, editor| hand.release(editor, square)),
        (Gesture::Cancel, _) => act(app, &mut |hand, _| *hand = Hand::new(hand.tool())),
    }
    true
}

fn act(app: App, action: &mut dyn FnMut(&mut Hand, &mut Editor)) {
    action(&mut app.editor().hand.write(), &mut app.editor().value.write());
    app.editor().typed.set(None);
}

fn press(app: App, square: Square, event: &PointerEvent) -> bool {
    // On a Mac, Control makes a right click of the left one.
    if event.button() == 2 || event.ctrl_key() {
        act(app, &mut |hand, editor| hand.swap_color(editor, square));
    } else if event.button() == 0 {
        act(app, &mut |hand, editor| {
            app.held.set(hand.press(editor, square).map(|piece| Held { piece, from: Some(square) }))
        });
        return true;
    }
    false
}

fn key(app: App, square: Square, key: &str) -> bool {
    let hand = app.editor().hand.get_untracked();
    match (key, key.parse().ok().and_then(Piece::from_char)) {
        (_, Some(piece)) => app.editor().apply(Edit::Put(square, Some(piece))),
        ("Delete" | "Backspace", _) => app.editor().apply(Edit::Put(square, None)),
        ("Enter" | "Space", _) => act(app, &mut |hand, editor| {
            hand.press(editor, square);
            hand.release(editor, Some(square));
        }),
        ("Escape", _) if hand != Hand::default() => app.editor().hand.set(Hand::new(Tool::Move)),
        _ => return false,
    }
    let occupant = untrack(|| app.editor().look(|draft| draft.setup().board.piece_at(square)));
    let lifted = if app.editor().hand.get_untracked().chosen().is_some() { ", picked up" } else { "" };
    app.editor().spoken.set(words::square(square, occupant) + lifted);
    true
}
