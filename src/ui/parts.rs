//! Regions that change on every step. One effect writes a whole region, as waking one for each text costs more than
//! the writing does.

use leptos::{html, prelude::*};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, Text};

use super::widgets::effect;
use crate::browser::dom;

/// An element with one thing that changes. Writing what it has already leaves the page alone.
pub struct Part {
    pub element: Element,
    written: String,
    text: Option<Text>,
}

impl Part {
    fn changes(&mut self, content: &str) -> bool {
        let is_new = self.written != content;
        if is_new {
            content.clone_into(&mut self.written);
        }
        is_new
    }

    pub fn text(&mut self, text: &str) {
        if self.changes(text) {
            let node = self.text.get_or_insert_with(|| {
                let node = document().create_text_node("");
                self.element.append_child(&node).unwrap_throw();
                node
            });
            node.set_data(text);
        }
    }

    pub fn html(&mut self, html: &str) {
        if self.changes(html) {
            self.element.set_inner_html(html);
        }
    }

    pub fn attribute(&mut self, name: &str, value: &str) {
        if self.changes(value) {
            dom::set(&self.element, name, value);
        }
    }
}

/// Calls `write` with the elements inside the returned one that match `selectors`, in the order of the page; and again
/// whenever a signal that it reads changes.
pub fn parts<const N: usize>(
    selectors: &'static str,
    mut write: impl FnMut(&mut [Part; N]) + 'static,
) -> NodeRef<html::Div> {
    any_parts(selectors, Box::new(move |parts| write(parts.try_into().ok().unwrap_throw())))
}

type Write = Box<dyn FnMut(&mut [Part])>;

fn any_parts(selectors: &'static str, mut write: Write) -> NodeRef<html::Div> {
    let region = NodeRef::<html::Div>::new();
    let mut parts = Vec::new();
    effect(move || {
        if parts.is_empty() {
            let Some(region) = region.get() else { return };
            let part = |element| Part { element, written: String::new(), text: None };
            parts.extend(dom::select(&region, selectors).map(part));
        }
        write(&mut parts);
    });
    region
}
