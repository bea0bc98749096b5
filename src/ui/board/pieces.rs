//! The layer of pieces, in which only what moved is touched.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::window;
use plyboard::diagram::{
    Diagram, geometry,
    motion::{self, Motion},
    svg,
};
use shakmaty::{Board, Color, Square};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList};

use crate::browser::dom;

const GLIDE_MS: u32 = 170;

#[wasm_bindgen]
extern "C" {
    /// web-sys has `Element.animate` only among its unstable interfaces.
    #[wasm_bindgen(extends = Element)]
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object) -> Glide;

    type Glide;

    #[wasm_bindgen(method)]
    fn cancel(this: &Glide);
}

pub struct Pieces {
    layer: Element,
    board: Board,
    orientation: Color,
    /// The piece on each square.
    elements: [Option<Element>; 64],
    /// The square whose piece is in the person's hand.
    lifted: Option<Square>,
    /// Those of the last change, which the next one cuts short.
    glides: Vec<Glide>,
    timing: Object,
    stillness: Option<MediaQueryList>,
}

impl Pieces {
    pub fn new(layer: Element) -> Self {
        Self {
            layer,
            board: Board::empty(),
            orientation: Color::White,
            elements: [const { None }; 64],
            lifted: None,
            glides: Vec::new(),
            timing: object(&[("duration", GLIDE_MS.into()), ("easing", "ease-out".into())]),
            stillness: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
        }
    }

    pub fn show(&mut self, diagram: &Diagram, lifted: Option<Square>) {
        if self.orientation != diagram.orientation {
            self.layer.set_inner_html("");
            *self = Self { orientation: diagram.orientation, ..Self::new(self.layer.clone()) };
        }
        let dropped = self.lifted;
        self.lift(None);
        let motions = motion::between(&self.board, &diagram.board);
        if !motions.is_empty() {
            self.glides.drain(..).for_each(|glide| glide.cancel());
        }
        // Every piece leaves before any arrives, as one may take the square of another.
        let arrivals = Vec::from_iter(motions.into_iter().filter_map(|motion| match motion {
            Motion::Glide(from, to) => self.take(from).map(|element| (to, self.glide(element, from, to, dropped))),
            Motion::Appear(square, piece) => {
                self.layer.insert_adjacent_html("beforeend", &svg::piece(piece, square, self.orientation)).ok()?;
                Some((square, self.layer.last_element_child()?))
            }
            Motion::Vanish(square) => self.take(square).inspect(Element::remove).and(None),
        }));
        for (square, element) in arrivals {
            self.elements[square as usize] = Some(element);
        }
        self.board = diagram.board.clone();
        self.lift(lifted);
    }

    fn take(&mut self, square: Square) -> Option<Element> {
        self.elements[square as usize].take()
    }

    /// Moves a piece, gliding unless the person has just carried it there.
    fn glide(&mut self, element: Element, from: Square, to: Square, dropped: Option<Square>) -> Element {
        let [start, end] = [from, to].map(|square| geometry::corner(square, self.orientation));
        dom::set(&element, "transform", &format!("translate({} {})", end.0, end.1));
        if dropped != Some(from) && !self.stillness.as_ref().is_some_and(MediaQueryList::matches) {
            // Animating `transform` would make the browser set up a layer for the piece, which an SVG then cannot use.
            let offset = format!("{}px {}px", start.0 - end.0, start.1 - end.1);
            let keyframes = object(&[("translate", Array::of2(&offset.into(), &"0 0".into()).into())]);
            self.glides.push(element.unchecked_ref::<Animatable>().animate(&keyframes, &self.timing));
        }
        element
    }

    fn lift(&mut self, lifted: Option<Square>) {
        for (square, class) in [(self.lifted, ""), (lifted, "lifted")] {
            if let Some(element) = square.and_then(|square| self.elements[square as usize].as_ref()) {
                dom::set(element, "class", class);
            }
        }
        self.lifted = lifted;
    }
}

fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in entries {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
