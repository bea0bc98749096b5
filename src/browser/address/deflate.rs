//! The browser's compressor, which costs the page no code and never blocks it.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// web-sys has compression streams only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type CompressionStream;
    type Stream;
    type Response;

    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    #[wasm_bindgen(method, js_name = pipeThrough)]
    fn pipe_through(this: &Stream, transform: &CompressionStream) -> Stream;

    #[wasm_bindgen(constructor)]
    fn new(body: &JsValue) -> Response;

    #[wasm_bindgen(method, getter)]
    fn body(this: &Response) -> Stream;

    #[wasm_bindgen(method, js_name = arrayBuffer)]
    fn array_buffer(this: &Response) -> Promise;
}

/// A text's UTF-8 as raw DEFLATE.
pub async fn deflate(text: &str) -> Option<Vec<u8>> {
    let stream = Response::new(&text.into()).body().pipe_through(&CompressionStream::new("deflate-raw").ok()?);
    let buffer = JsFuture::from(Response::new(&stream).array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
