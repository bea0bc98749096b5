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

/// One entry of the tab's history, with a note that outlasts reloads, Back and Forward.
pub struct Entry(String);

impl Entry {
    /// The present entry, which is given a name on the first visit.
    pub fn current() -> Option<Self> {
        let history = window().history().ok()?;
        let name = history.state().ok()?.as_string().unwrap_or_else(|| format!("link {}", js_sys::Date::now() as u64));
        history.replace_state(&name.as_str().into(), "").ok()?;
        Some(Self(name))
    }

    /// What was last noted.
    pub fn note(&self) -> Option<String> {
        window().session_storage().ok()??.get_item(&self.0).ok()?
    }

    /// Notes something, where the browser allows it.
    pub fn set_note(&self, note: &str) {
        if let Ok(Some(storage)) = window().session_storage() {
            let _ = storage.set_item(&self.0, note);
        }
    }
}
