//! Small steps on elements and events.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{Element, Event, EventTarget, HtmlDialogElement, HtmlElement, ResizeObserver};

/// Listens for as long as the page lives. The handler may prevent the event's default.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, mut handler: impl FnMut(&E) + 'static) {
    let handler = move |event: &Event| handler(event.unchecked_ref());
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handler).forget();
}

/// Calls `handler` whenever the element changes its size, for as long as the page lives.
pub fn on_resize(element: &Element, handler: impl FnMut() + 'static) {
    let handler = Closure::<dyn FnMut()>::new(handler).into_js_value();
    ResizeObserver::new(handler.unchecked_ref()).unwrap_throw().observe(element);
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The elements inside `parent` that match `selectors`.
pub fn select(parent: &Element, selectors: &str) -> impl Iterator<Item = Element> + use<> {
    let found = parent.query_selector_all(selectors).unwrap_throw();
    (0..).map_while(move |index| found.get(index)).map(JsCast::unchecked_into)
}

/// Whether an event is meant for a field that takes text or has keys of its own.
pub fn is_in_field(event: &Event) -> bool {
    closest(event, "textarea, select, input:not([type=checkbox], [type=file])").is_some()
}

/// A new `<div>` of that class.
pub fn div(class: &str) -> HtmlElement {
    let element = document().create_element("div").unwrap_throw();
    element.set_class_name(class);
    element.unchecked_into()
}

/// Sets an attribute whose name is known to be valid.
pub fn set(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).unwrap_throw();
}

/// Sets a style property, which the content security policy allows where it forbids the `style` attribute.
pub fn style(element: &Element, name: &str, value: &str) {
    element.unchecked_ref::<HtmlElement>().style().set_property(name, value).unwrap_throw();
}

/// Takes the focus from whatever has it, so that the page's keys work.
pub fn blur() {
    if let Some(focused) = document().active_element() {
        let _ = focused.unchecked_ref::<HtmlElement>().blur();
    }
}

pub fn open_dialog() -> Option<HtmlDialogElement> {
    Some(document().query_selector("dialog[open]").ok()??.unchecked_into())
}

/// Closes the open dialog. Unlike removing it, that hands the focus back to the button that opened it.
pub fn close_dialog() {
    if let Some(dialog) = open_dialog() {
        dialog.close();
    }
}

/// Sets an attribute of the root element, for the style sheets.
pub fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        set(&root, name, value);
    }
}
