//! The page's address and history.

mod deflate;

pub use deflate::deflate;
use leptos::prelude::window;
use plyboard::link;
use wasm_bindgen::JsValue;

/// The whole address.
pub fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// The address without its query and fragment.
pub fn plain() -> String {
    current().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Whether the address names a game or a position, soundly or not.
pub fn holds_link() -> bool {
    link::is_link(&current())
}

/// Whether the address asks for the compact viewer.
pub fn is_embed() -> bool {
    link::is_embed(&current())
}

/// Moves on to the plain address, leaving the present one for Back.
pub fn push_plain() {
    let _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&plain())));
}

/// What was last noted for the present entry of the tab's history. It outlasts reloads, Back and Forward.
pub fn note() -> Option<String> {
    window().session_storage().ok()??.get_item(&window().history().ok()?.state().ok()?.as_string()?).ok()?
}

/// Notes something for the present entry if it is a link, where the browser allows it.
pub fn set_note(note: &str) {
    // The entry holds only the note's name, as browsers limit how often it may be rewritten.
    let (Ok(history), Ok(Some(storage))) = (window().history(), window().session_storage()) else { return };
    let name = match history.state().ok().and_then(|state| state.as_string()) {
        Some(name) => name,
        None if holds_link() => {
            let name = format!("link {}", js_sys::Date::now());
            let _ = history.replace_state(&name.as_str().into(), "");
            name
        }
        None => return,
    };
    let _ = storage.set_item(&name, note);
}
