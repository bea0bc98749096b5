//! What the browser keeps between visits. Any of it may be full, forbidden or missing.

mod database;
mod locks;

use js_sys::{Date, Math, Promise};
use leptos::prelude::{document, window};
use plyboard::store::{Change, Refused, Scope, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use self::locks::Locks;

/// Other pages of the origin have keys and locks of their own.
pub const PREFIX: &str = "plyboard.";

#[wasm_bindgen]
extern "C" {
    // These exist only in a secure context, and reaching them throws in a sandboxed frame.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(script: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Notes in `sessionStorage` and `localStorage`, the database in IndexedDB, and Web Locks.
pub struct BrowserStorage {
    locks: Locks,
}

impl BrowserStorage {
    pub fn new(tab: &str) -> Self {
        Self { locks: Locks::new(tab) }
    }
}

/// gloo-storage would panic where storage is forbidden.
fn notes(scope: Scope) -> Option<web_sys::Storage> {
    match scope {
        Scope::Tab => window().session_storage().ok()?,
        Scope::Shared => window().local_storage().ok()?,
    }
}

impl Storage for BrowserStorage {
    fn now(&self) -> u64 {
        now()
    }

    fn note(&self, scope: Scope, name: &str) -> Option<String> {
        notes(scope)?.get_item(&[PREFIX, name].concat()).ok()?
    }

    fn set_note(&self, scope: Scope, name: &str, text: Option<&str>) -> Result<(), Refused> {
        let (notes, key) = (notes(scope).ok_or(Refused)?, [PREFIX, name].concat());
        match text {
            Some(text) => notes.set_item(&key, text).or(Err(Refused)),
            None => notes.remove_item(&key).or(Err(Refused)),
        }
    }

    fn note_names(&self) -> Vec<String> {
        let Some(notes) = notes(Scope::Shared) else { return Vec::new() };
        let keys = (0..).map_while(|index| notes.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect()
    }

    async fn entries(&self) -> Result<Vec<Vec<u8>>, Refused> {
        database::entries().await.or(Err(Refused))
    }

    async fn entry(&self, id: &str) -> Result<Option<Vec<u8>>, Refused> {
        database::entry(id).await.or(Err(Refused))
    }

    async fn record(&self, id: &str) -> Result<Option<(Vec<u8>, Vec<u8>)>, Refused> {
        database::record(id).await.or(Err(Refused))
    }

    async fn swap(&self, id: &str, old: Option<&[u8]>, change: Change<'_>) -> Result<bool, Refused> {
        database::swap(id, old, change).await.or(Err(Refused))
    }

    async fn clear(&self) -> Result<(), Refused> {
        database::clear().await.or(Err(Refused))
    }

    fn hold(&self, name: Option<&str>) {
        self.locks.hold(name);
    }

    async fn held(&self) -> Result<Vec<String>, Refused> {
        self.locks.held_elsewhere().await.or(Err(Refused))
    }
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A name that no other tab will choose.
pub fn random_name() -> String {
    format!("{:x}", (Math::random() * 1e15) as u64)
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
fn ask(request: Result<Promise, JsValue>) {
    if let Ok(request) = request {
        spawn_local(async move { _ = JsFuture::from(request).await });
    }
}
