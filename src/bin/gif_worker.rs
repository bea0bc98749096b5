//! Encodes a GIF away from the page. Each request is a frame; the reply to the last one carries the file.

#[cfg(target_arch = "wasm32")]
#[path = "../browser/worker.rs"]
mod worker;

#[cfg(target_arch = "wasm32")]
fn main() {
    use js_sys::Uint8Array;
    use plyboard::picture::gif::{Gif, Shot};
    use wasm_bindgen::JsCast;
    use web_sys::ImageData;

    const SOUND: &str = "frames of one size can be written to memory";

    let mut unfinished = None;
    worker::serve(move |shot: Shot, pixels| {
        let mut gif = unfinished.take().unwrap_or_else(|| Gif::new(shot).expect(SOUND));
        gif.add(shot, &pixels.unchecked_into::<ImageData>().data()).expect(SOUND);
        if shot.is_last {
            worker::reply_with(&(), &Uint8Array::from(gif.finish().expect(SOUND).as_slice()));
        } else {
            unfinished = Some(gif);
            worker::reply(&());
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is a Web Worker: Trunk builds it with the page.");
}
