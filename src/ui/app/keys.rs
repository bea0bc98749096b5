//! The page's keys. Each feature binds its own, and the same table is the list that `?` shows.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::App;
use crate::browser::dom;

/// Keys that do one thing.
#[derive(Clone)]
pub struct Binding {
    pub keys: &'static str,
    pub meaning: &'static str,
    action: Rc<dyn Fn(&str) -> bool>,
}

/// Binds keys, separated by spaces: `"ArrowLeft k"`, `"Shift+ArrowUp"`, `"Ctrl+z"`, `"Space"`, `"?"`.
///
/// The action is given the key and says whether it took it. If not, later bindings and the browser get it.
pub fn bind(app: App, keys: &'static str, meaning: &'static str, action: impl Fn(&str) -> bool + 'static) {
    app.bindings.write_value().push(Binding { keys, meaning, action: Rc::new(action) });
}

/// Binds keys that are taken whenever `applies` holds.
pub fn bind_if(
    app: App,
    keys: &'static str,
    meaning: &'static str,
    applies: impl Fn() -> bool + 'static,
    action: impl Fn() + 'static,
) {
    bind(app, keys, meaning, move |_| {
        let is_taken = untrack(&applies);
        if is_taken {
            action();
        }
        is_taken
    });
}

/// A key as [`bind`] names it. `Ctrl` stands for Command too, and a character shows Shift by itself.
pub fn name(event: &KeyboardEvent) -> String {
    let key = event.key();
    let is_command = event.ctrl_key() || event.meta_key();
    let is_character = key.chars().count() == 1;
    let is_shifted = event.shift_key() && (is_command || !is_character);
    let modifiers = [(is_command, "Ctrl+"), (event.alt_key(), "Alt+"), (is_shifted, "Shift+")];
    let mut name = String::from_iter(modifiers.into_iter().filter_map(|(is_down, name)| is_down.then_some(name)));
    name += &match key.as_str() {
        " " => "Space".into(),
        _ if is_command && is_character => key.to_ascii_lowercase(),
        _ => key,
    };
    name
}

/// Gives the page's keys whatever a focused control does not keep.
pub fn listen(app: App) {
    dom::listen(&window(), "keydown", move |event: &KeyboardEvent| {
        let key = name(event);
        // A dialog tells of its closing only a moment later.
        let is_covered = app.is_covered.get_untracked() && dom::open_dialog().is_some();
        let is_in_field = dom::is_in_field(event);
        if is_in_field && key == "Escape" && !is_covered {
            return dom::blur();
        }
        let presses_control =
            matches!(&*key, "Space" | "Enter") && dom::closest(event, "button, a, summary, input").is_some();
        if event.default_prevented() || is_in_field || presses_control || is_covered {
            return;
        }
        let is_bound = |binding: &&Binding| binding.keys.split(' ').any(|bound| bound == key);
        let bound = Vec::from_iter(app.bindings.read_value().iter().filter(is_bound).cloned());
        if bound.iter().any(|binding| (binding.action)(&key)) {
            event.prevent_default();
        }
    });
}
