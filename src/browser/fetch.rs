//! Fetches files from the page's own origin.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, RequestMode, Response, Url};

use super::address;

/// Whether `path`, taken from the page's address, stays on the page's origin.
pub fn is_own(path: &str) -> bool {
    let is_web = |url: &Url| url.protocol().starts_with("http");
    let url = Url::new_with_base(path, &address::plain()).ok().filter(is_web);
    url.is_some_and(|url| url.origin() == window().origin())
}

/// The successful response to a request for `path`. No redirect is followed to another origin.
pub async fn get(path: &str) -> Option<Response> {
    let options = RequestInit::new();
    options.set_mode(RequestMode::SameOrigin);
    let response = JsFuture::from(window().fetch_with_str_and_init(path, &options)).await.ok()?;
    Some(response.unchecked_into()).filter(Response::ok)
}

/// The text of the UTF-8 file at `path`.
pub async fn text(path: &str) -> Option<String> {
    JsFuture::from(get(path).await?.text().ok()?).await.ok()?.as_string()
}
