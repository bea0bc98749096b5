//! Typed messages to and from a Web Worker. Whoever starts one holds a [`Worker`]; the worker calls [`serve`].

#![allow(dead_code, reason = "each binary uses only its own end")]

use std::{cell::RefCell, marker::PhantomData, panic, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Array, ArrayBuffer, Promise, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    /// Calls `granted` once nobody else holds the lock. It fails outside secure contexts, which have no locks.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &JsValue, granted: &JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}

/// A running worker that takes `Request`s. Dropping it ends the worker at once, whatever it is doing.
pub struct Worker<Request> {
    line: Rc<Line>,
    _listeners: [EventListener; 2],
    request: PhantomData<Request>,
}

struct Line {
    worker: web_sys::Worker,
    buffers: Buffers,
    /// A worker loses what is sent before it listens, so until then messages wait here.
    waiting: RefCell<Option<Vec<Array>>>,
    on_death: RefCell<Option<Box<dyn FnOnce()>>>,
}

impl<Request: Serialize> Worker<Request> {
    /// Starts the module at `script`. `on_reply` is given each reply with its attachment. `on_death` is called once
    /// if the worker fails to load, panics or is ended by the browser. `None` where workers are forbidden.
    pub fn spawn<Reply: DeserializeOwned>(
        script: &str,
        name: &str,
        on_reply: impl Fn(Reply, JsValue) + 'static,
        on_death: impl FnOnce() + 'static,
    ) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let worker = web_sys::Worker::new_with_options(script, &options).ok()?;
        let (waiting, on_death) = (RefCell::new(Some(Vec::new())), Box::new(on_death));
        let line =
            Rc::new(Line { worker, buffers: Buffers::default(), waiting, on_death: RefCell::new(Some(on_death)) });
        let (heard, failed) = (line.clone(), line.clone());
        let hear = move |event: &Event| match data(event) {
            lock if lock.is_string() => heard.open(&lock),
            message => match heard.buffers.unpack(message) {
                Some((reply, attached)) => on_reply(reply, attached),
                None => heard.die(),
            },
        };
        let listeners = [
            EventListener::new(&line.worker, "message", hear),
            EventListener::new(&line.worker, "error", move |_| failed.die()),
        ];
        Some(Self { line, _listeners: listeners, request: PhantomData })
    }

    /// Sends a request.
    pub fn send(&self, request: &Request) {
        self.send_with(request, &JsValue::UNDEFINED);
    }

    /// Sends a request with something that only the browser can carry, such as files.
    pub fn send_with(&self, request: &Request, attached: &JsValue) {
        self.line.post(self.line.buffers.pack(request, attached));
    }
}

impl<Request> Drop for Worker<Request> {
    fn drop(&mut self) {
        self.line.on_death.take();
        self.line.worker.terminate();
    }
}

impl Line {
    fn post(&self, message: Array) {
        if let Some(waiting) = &mut *self.waiting.borrow_mut() {
            return waiting.push(message);
        }
        if self.worker.post_message_with_transfer(&message, &buffer_of(&message)).is_err() {
            self.die();
        }
    }

    /// No event tells of a worker that the browser ends, but the lock that it held comes free.
    fn open(self: &Rc<Self>, lock: &JsValue) {
        if lock.is_truthy() {
            let line = self.clone();
            let _ = request_lock(lock, &Closure::once_into_js(move || line.die()));
        }
        self.waiting.take().into_iter().flatten().for_each(|message| self.post(message));
    }

    fn die(&self) {
        if let Some(on_death) = self.on_death.take() {
            on_death();
        }
    }
}

thread_local! {
    /// In a worker: the buffers of its requests.
    static SERVED: Buffers = Buffers::default();
}

/// In a worker: hands each request, with its attachment, to `on_request` from now on.
pub fn serve<Request: DeserializeOwned>(mut on_request: impl FnMut(Request, JsValue) + 'static) {
    // A panic inside a promise would otherwise never reach the worker's owner.
    panic::set_hook(Box::new(|panic| report_error(&panic.to_string().into())));
    EventListener::new(&scope(), "unhandledrejection", |event| report_error(event)).forget();
    EventListener::new(&scope(), "message", move |event| {
        let (request, attached) =
            SERVED.with(|buffers| buffers.unpack(data(event))).expect("both ends are of one release");
        on_request(request, attached);
    })
    .forget();
    spawn_local(announce());
}

/// Takes a lock for life, and says that the worker listens by sending the lock's name: empty if none is to be had.
async fn announce() {
    let lock = JsValue::from(format!("worker {}", js_sys::Math::random().to_bits()));
    let name = lock.clone();
    let hold = Closure::once_into_js(move || {
        let _ = scope().post_message(&name);
        Promise::new(&mut |_, _| ())
    });
    if let Ok(held) = request_lock(&lock, &hold) {
        let _refused = JsFuture::from(held).await;
    }
    let _ = scope().post_message(&"".into());
}

/// In a worker: sends a reply.
pub fn reply(reply: &impl Serialize) {
    reply_with(reply, &JsValue::UNDEFINED);
}

/// In a worker: sends a reply with something that only the browser can carry, such as a blob.
pub fn reply_with(reply: &impl Serialize, attached: &JsValue) {
    let message = SERVED.with(|buffers| buffers.pack(reply, attached));
    scope().post_message_with_transfer(&message, &buffer_of(&message)).expect("attachments can be cloned");
}

/// In a worker: its global object.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

/// Buffers that messages came in, for answers to go out in. Left to the garbage collector, those of a stream of large
/// messages would pile up to a hundred megabytes.
#[derive(Default)]
struct Buffers(RefCell<Vec<ArrayBuffer>>);

impl Buffers {
    const MOST: usize = 4;

    fn pack(&self, value: &impl Serialize, attached: &JsValue) -> Array {
        Array::of2(&self.holding(&postcard::to_allocvec(value).unwrap_or_default()), attached)
    }

    fn unpack<T: DeserializeOwned>(&self, message: JsValue) -> Option<(T, JsValue)> {
        let message: Array = message.unchecked_into();
        Some((postcard::from_bytes(&self.emptying(message.get(0).unchecked_ref())).ok()?, message.get(1)))
    }

    fn holding(&self, bytes: &[u8]) -> Uint8Array {
        let size = bytes.len() as u32;
        let spare = self.0.borrow_mut().pop().filter(|spare| spare.byte_length() >= size);
        let view = Uint8Array::new(&spare.unwrap_or_else(|| ArrayBuffer::new(size + size / 4))).subarray(0, size);
        view.copy_from(bytes);
        view
    }

    fn emptying(&self, view: &Uint8Array) -> Vec<u8> {
        let mut spares = self.0.borrow_mut();
        spares.truncate(Self::MOST - 1);
        spares.push(view.buffer());
        view.to_vec()
    }
}

/// What to hand over, so that a message's bytes are not copied again.
fn buffer_of(message: &Array) -> Array {
    Array::of1(&message.get(0).unchecked_into::<Uint8Array>().buffer())
}
