//! Mouse, pen and finger on the board, as one stream of gestures; and the wheel.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use plyboard::{
    diagram::{geometry, svg},
    game::Travel,
};
use shakmaty::Square;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use crate::{
    browser::dom,
    ui::app::{App, Gesture},
};

/// A trackpad sends many small turns; this many pixels of them make a step.
const WHEEL_STEP: f64 = 40.0;

struct Pointer {
    app: App,
    report: Callback<Gesture, bool>,
    board: Element,
    /// The picture of the held piece.
    ghost: HtmlElement,
    /// Whether a press on the board was taken and has not ended.
    is_down: Cell<bool>,
    over: Cell<Option<Square>>,
    wheel: Cell<f64>,
}

pub fn listen(app: App, board: &Element, report: Callback<Gesture, bool>) {
    let (ghost, (is_down, over, wheel)) = (dom::div("ghost"), Default::default());
    let pointer = Rc::new(Pointer { app, report, board: board.clone(), ghost, is_down, over, wheel });
    let on = |target: &web_sys::EventTarget, name, handle: fn(&Pointer, &PointerEvent)| {
        let pointer = pointer.clone();
        dom::listen(target, name, move |event: &PointerEvent| {
            if event.is_primary() {
                handle(&pointer, event);
            }
        });
    };
    on(board, "pointerdown", Pointer::press);
    on(&window(), "pointermove", Pointer::drag);
    on(&window(), "pointerup", |pointer, event| pointer.end(Gesture::Release(pointer.square_under(event))));
    on(&window(), "pointercancel", |pointer, _| pointer.end(Gesture::Cancel));
    dom::listen(board, "contextmenu", Event::prevent_default);
    // In the viewer a click must not focus a square, which would then keep the arrow keys.
    dom::listen(board, "mousedown", move |event: &Event| {
        if !app.is_editing.get_untracked() {
            event.prevent_default();
        }
    });
    let finger = pointer.clone();
    dom::listen(board, "touchstart", move |event: &Event| {
        if finger.is_down.get() && event.cancelable() {
            event.prevent_default();
        }
    });
    if !app.is_embedded {
        dom::listen(board, "wheel", move |event| pointer.turn_wheel(event));
    }
}

impl Pointer {
    fn square_under(&self, event: &MouseEvent) -> Option<Square> {
        let frame = self.board.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        geometry::square_at(x, y, self.app.orientation.get_untracked())
    }

    fn is_active(&self) -> bool {
        self.is_down.get() || self.app.held.read_untracked().is_some()
    }

    fn press(&self, event: &PointerEvent) {
        dom::blur();
        self.over.set(self.square_under(event));
        self.is_down.set(self.over.get().is_some_and(|square| self.report.run(Gesture::Press(square, event.clone()))));
        self.carry(event);
    }

    fn drag(&self, event: &PointerEvent) {
        if self.is_active() {
            let square = self.square_under(event);
            if self.over.replace(square) != square {
                self.report.run(Gesture::Drag(square));
            }
            self.carry(event);
        }
    }

    fn carry(&self, event: &PointerEvent) {
        let Some(held) = self.app.held.get_untracked() else { return self.ghost.remove() };
        if !self.ghost.is_connected() {
            self.ghost.set_inner_html(&format!(
                r#"<svg viewBox="0 0 100 100"><use href="{}"/></svg>"#,
                svg::href(held.piece)
            ));
            dom::style(&self.ghost, "width", &format!("{}px", self.board.client_width() / 8));
            let _ = document().body().map(|body| body.append_child(&self.ghost));
        }
        dom::style(&self.ghost, "translate", &format!("{}px {}px", event.client_x(), event.client_y()));
    }

    fn end(&self, gesture: Gesture) {
        if self.is_active() {
            self.is_down.set(false);
            self.over.set(None);
            self.report.run(gesture);
            self.app.held.set(None);
            self.ghost.remove();
        }
    }

    fn turn_wheel(&self, event: &WheelEvent) {
        let app = self.app;
        if event.ctrl_key() || app.is_editing.get_untracked() || app.peek().game().node_count() == 1 {
            return;
        }
        event.prevent_default();
        let scale = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_STEP };
        let turned = self.wheel.take() + event.delta_y() * scale;
        if turned.abs() < WHEEL_STEP {
            self.wheel.set(turned);
        } else {
            app.travel(if turned > 0.0 { app.next() } else { Travel::Previous });
        }
    }
}
