//! Fetches files from the page's own origin.

use gloo_net::http::{Request, Response};
use leptos::prelude::window;
use web_sys::{RequestMode, Url};

use super::address;

/// Whether `path`, taken from the page's address, stays on the page's origin.
pub fn is_own(path: &str) -> bool {
    let is_web = |url: &Url| url.protocol().starts_with("http");
    let url = Url::new_with_base(path, &address::plain()).ok().filter(is_web);
    url.is_some_and(|url| url.origin() == window().origin())
}

/// The successful response to a request for `path`. No redirect is followed to another origin.
pub async fn get(path: &str) -> Option<Response> {
    Request::get(path).mode(RequestMode::SameOrigin).send().await.ok().filter(Response::ok)
}
