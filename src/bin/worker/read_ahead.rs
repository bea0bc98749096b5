//! Reading ahead of a collection, which itself can only read and wait.
//!
//! A read that waits costs several round trips to another process, and leaves a buffer that is collected late: over a
//! gigabyte, hundreds of megabytes of them. A stream flows while the worker computes, and into one buffer.

use std::{cell::Cell, ops::Range};

use js_sys::{IteratorNext, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// More than one step reads.
const LEAD: u64 = 4 << 20;
/// A search that runs while games are listed reads a little behind.
const TRAIL: u64 = 1 << 20;
const CAPACITY: u64 = 12 << 20;

thread_local! {
    /// The file that was read last, and where that read ended.
    static LAST: Cell<Option<(Blob, u64)>> = const { Cell::new(None) };
    static AHEAD: Cell<Option<ReadAhead>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type Streamed;
    type Stream;
    type Reader;

    #[wasm_bindgen(method)]
    fn stream(this: &Streamed) -> Stream;
    #[wasm_bindgen(method, catch, js_name = getReader)]
    fn reader(this: &Stream, options: &JsValue) -> Result<Reader, JsValue>;
    #[wasm_bindgen(method)]
    fn read(this: &Reader, into: &Uint8Array) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Reader) -> Promise;
}

/// Fills `buffer` if those bytes of the file are at hand, and says whether they were.
pub fn read(blob: &Blob, offset: u64, buffer: &mut [u8]) -> bool {
    let (end, ahead) = (offset + buffer.len() as u64, AHEAD.take());
    let bytes = ahead.as_ref().filter(|ahead| ahead.holds(blob, offset..end)).map(|ahead| ahead.part(offset..end));
    AHEAD.set(ahead);
    LAST.set(Some((blob.clone(), end)));
    bytes.map(|bytes| bytes.copy_to(buffer)).is_some()
}

/// Fetches what follows the last read. Where that fails, or the browser has no such streams, nothing is at hand.
pub async fn advance() {
    let Some((blob, at)) = LAST.take().filter(|(blob, at)| *at < blob.size() as u64) else { return };
    let ahead = AHEAD.take().filter(|ahead| ahead.holds(&blob, at..at));
    if let Some(mut ahead) = ahead.or_else(|| ReadAhead::start(blob, at).ok()) {
        AHEAD.set(ahead.fill(at).await.ok().map(|()| ahead));
    }
}

/// Lets go of what is at hand, so that the next read notices whether its file has changed.
pub fn release() {
    LAST.take();
    AHEAD.take();
}

struct ReadAhead {
    blob: Blob,
    reader: Reader,
    /// Starts with the bytes of `held`.
    buffer: Uint8Array,
    held: Range<u64>,
}

impl ReadAhead {
    fn start(blob: Blob, at: u64) -> Result<Self, JsValue> {
        let stream = blob.slice_with_f64(at as f64)?.unchecked_ref::<Streamed>().stream();
        let reader = stream.reader(&JSON::parse(r#"{"mode": "byob"}"#)?)?;
        Ok(Self { blob, reader, buffer: Uint8Array::new_with_length(CAPACITY as u32), held: at..at })
    }

    fn holds(&self, blob: &Blob, range: Range<u64>) -> bool {
        self.blob == *blob && self.held.start <= range.start && range.end <= self.held.end
    }

    fn part(&self, range: Range<u64>) -> Uint8Array {
        self.buffer.subarray((range.start - self.held.start) as u32, (range.end - self.held.start) as u32)
    }

    async fn fill(&mut self, at: u64) -> Result<(), JsValue> {
        if at + LEAD > self.held.start + CAPACITY {
            self.buffer.set(&self.part(at - TRAIL..self.held.end), 0);
            self.held.start = at - TRAIL;
        }
        while self.held.end < (at + LEAD).min(self.blob.size() as u64) {
            let room = self.part(self.held.end..self.held.start + CAPACITY);
            let read: IteratorNext = JsFuture::from(self.reader.read(&room)).await?.unchecked_into();
            if read.done() {
                return Err("the file has shrunk".into());
            }
            // The stream takes the buffer away, and gives it back under a new name.
            let bytes: Uint8Array = read.value().unchecked_into();
            self.buffer = Uint8Array::new(&bytes.buffer());
            self.held.end += u64::from(bytes.length());
        }
        Ok(())
    }
}

impl Drop for ReadAhead {
    fn drop(&mut self) {
        // Listening to the promise keeps its failure from counting as the worker's.
        drop(JsFuture::from(self.reader.cancel()));
    }
}
