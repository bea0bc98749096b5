//! What the browser keeps between visits. Any of it may be full, forbidden or missing.

pub mod database;
pub mod lock;
pub mod notes;

use js_sys::{Date, Math};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    // These exist only in a secure context, and reaching them throws in a sandboxed frame.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(script: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A key that no other tab will choose.
pub fn new_id() -> String {
    format!("{}-{}", now(), (Math::random() * 1e15) as u64)
}

/// Has the app's files stored for use offline. Only a sealed build names a service worker.
pub fn work_offline() {
    let named = document().query_selector("meta[name=service-worker]").ok().flatten();
    if let Some(script) = named.and_then(|meta| meta.get_attribute("content")) {
        ask(register(&script));
    }
}

/// Asks the browser not to clear this site's data when the disk runs low.
pub fn ask_to_persist() {
    ask(persist());
}

/// Sees a request through whose refusal changes nothing.
fn ask(request: Result<js_sys::Promise, JsValue>) {
    if let Ok(request) = request {
        spawn_local(async move { _ = JsFuture::from(request).await });
    }
}
