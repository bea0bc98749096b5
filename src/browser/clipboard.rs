//! The clipboard.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Puts text on the clipboard, and says whether the browser allowed it.
pub fn write(text: &str) -> impl Future<Output = bool> + use<> {
    // Browsers allow this only during the click, so it cannot wait for the first poll; and only in a secure context.
    let writing = window().is_secure_context().then(|| window().navigator().clipboard().write_text(text));
    async move {
        match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        }
    }
}
