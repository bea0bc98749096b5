//! Web Locks, by which a tab says that an entry is its own. The browser frees them even after a crash.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &Object, granted: JsValue) -> Result<Promise, JsValue>;
}

/// A request for a lock, which is held until this is dropped.
pub struct Lock {
    answer: JsFuture,
    release: Function,
}

impl Lock {
    /// Takes the lock of that name unless another tab has it.
    pub fn request(name: &str) -> Self {
        let ((answered, answer), (released, release)) = (deferred(), deferred());
        let options = Object::new();
        let _ = Reflect::set(&options, &"ifAvailable".into(), &JsValue::TRUE);
        let granted = Closure::once_into_js(move |lock: JsValue| {
            let _ = answer.call1(&JsValue::NULL, &lock);
            released
        });
        let asking = request(&["plyboard.", name].concat(), &options, granted);
        let asking = asking.unwrap_or_else(|error| Promise::reject(&error));
        Self { answer: Promise::race(&Array::of2(&answered, &asking)).into(), release }
    }

    /// Whether the lock was free; or nothing, where the browser has no locks. Ask only once.
    pub async fn was_free(&mut self) -> Option<bool> {
        (&mut self.answer).await.ok().map(|lock| !lock.is_null())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}

/// A promise, and the function that fulfils it.
fn deferred() -> (Promise, Function) {
    let mut fulfil = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| fulfil = resolve.into());
    (promise, fulfil.unchecked_into())
}
