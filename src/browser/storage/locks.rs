//! Web Locks, by which a tab tells the others what it has open. The browser frees them even after a crash.

use std::cell::RefCell;

use futures::channel::oneshot;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::{PREFIX, ask};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, granted: JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn query() -> Result<Promise, JsValue>;
}

/// Each lock's name ends in that of its tab, so none is ever waited for.
pub struct Locks {
    tab: String,
    /// The name that is held, with what lets it go on being dropped.
    held: RefCell<Option<(String, oneshot::Sender<()>)>>,
}

impl Locks {
    pub fn new(tab: &str) -> Self {
        Self { tab: tab.into(), held: RefCell::default() }
    }

    pub fn hold(&self, name: Option<&str>) {
        let mut held = self.held.borrow_mut();
        if held.as_ref().map(|(name, _)| name.as_str()) == name {
            return;
        }
        *held = name.map(|name| {
            let (release, released) = oneshot::channel();
            let until_released = future_to_promise(async { Ok(released.await.is_ok().into()) });
            ask(request(&format!("{PREFIX}{name}@{}", self.tab), Closure::once_into_js(|| until_released)));
            (name.into(), release)
        });
    }

    pub async fn held_elsewhere(&self) -> Result<Vec<String>, JsValue> {
        let held: Array = Reflect::get(&JsFuture::from(query()?).await?, &"held".into())?.dyn_into()?;
        let name = |lock: JsValue| {
            let whole = Reflect::get(&lock, &"name".into()).ok()?.as_string()?;
            let own = whole.strip_prefix(PREFIX)?;
            let (name, tab) = own.split_once('@').unwrap_or((own, ""));
            (tab != self.tab).then(|| name.to_owned())
        };
        Ok(held.iter().filter_map(name).collect())
    }
}
