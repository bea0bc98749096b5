//! The pointer and the keys on the editor's board.

use leptos::prelude::*;
use plyboard::{
    editor::{Edit, Editor, Pointer},
    words,
};
use shakmaty::{Piece, Square};
use web_sys::PointerEvent;

use super::State;
use crate::ui::app::{Gesture, Held, keys};

impl State {
    /// Takes a gesture on the editor's board, or leaves it.
    pub fn take_gesture(self, gesture: Gesture) -> bool {
        let from_palette = self.app.held.get_untracked().filter(|held| held.from.is_none());
        match (gesture, from_palette) {
            (Gesture::Key(square, event), _) => return self.take_key(square, &keys::name(&event)),
            (Gesture::Press(square, event), _) => return self.press(square, &event),
            (Gesture::Release(Some(square)), Some(held)) => self.apply(Edit::Put(square, Some(held.piece))),
            (_, Some(_)) => {}
            (Gesture::Drag(square), _) => self.point(|pointer, editor| pointer.drag(editor, square)),
            (Gesture::Release(square), _) => self.point(|pointer, editor| pointer.release(editor, square)),
            (Gesture::Cancel, _) => self.change(|_| {}),
        }
        true
    }

    fn point(self, action: impl FnOnce(&mut Pointer, &mut Editor)) {
        self.with_editor(|editor| action(&mut self.pointer.write(), editor));
        self.typed.set(None);
    }

    fn press(self, square: Square, event: &PointerEvent) -> bool {
        // On a Mac, Control makes a right click of the left one.
        if event.button() == 2 || event.ctrl_key() {
            self.point(|pointer, editor| pointer.swap_color(editor, square));
        } else if event.button() == 0 {
            self.point(|pointer, editor| {
                self.app.held.set(pointer.press(editor, square).map(|piece| Held { piece, from: Some(square) }));
            });
            return true;
        }
        false
    }

    fn take_key(self, square: Square, key: &str) -> bool {
        match (key, key.parse().ok().and_then(Piece::from_char)) {
            (_, Some(piece)) => self.apply(Edit::Put(square, Some(piece))),
            ("Delete" | "Backspace", _) => self.apply(Edit::Put(square, None)),
            ("Enter" | "Space", _) => self.point(|pointer, editor| {
                pointer.press(editor, square);
                pointer.release(editor, Some(square));
            }),
            ("Escape", _) if self.pointer.get_untracked() != Pointer::default() => self.pointer.set(Pointer::default()),
            _ => return false,
        }
        let occupant = self.draft.read_untracked().setup().board.piece_at(square);
        let lifted = if self.pointer.get_untracked().chosen().is_some() { ", picked up" } else { "" };
        self.spoken.set(words::square(square, occupant) + lifted);
        true
    }
}
