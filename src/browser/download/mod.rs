//! Hands files to the person.

pub mod raster;

use gloo_file::ObjectUrl;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement};

/// A browser may ask before it saves, and reads the file only then.
const PATIENCE_MS: u32 = 60_000;

/// A blob of one string, byte array or blob.
pub fn blob(content: &JsValue, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options).unwrap_throw()
}

/// Saves a blob as a download.
pub fn save(name: &str, blob: &Blob) {
    let url = ObjectUrl::from(blob.clone());
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(PATIENCE_MS, move || drop(url)).forget();
}
