//! Typed messages to and from a Web Worker. Whoever starts one holds a [`Worker`]; the worker calls [`serve`].

#![allow(dead_code, reason = "each binary uses only its own end")]

use std::{cell::RefCell, marker::PhantomData, panic, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Array, Promise, Uint8Array};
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
    /// A worker loses what is sent before it listens, so until then messages wait here.
    waiting: RefCell<Option<Vec<Array>>>,
    on_death: RefCell<Option<Box<dyn FnOnce()>>>,
}

impl<Request: Serialize> Worker<Request> {
    /// Starts the module at `script`. `on_reply` is given each reply with its attachment. `on_death` is called once
    /// if the worker fails to load, panics or is ended by the browser. `None` where workers are forbidden.
    pub fn spawn<Reply: DeserializeOwned>(
        script: &str,
        on_reply: impl Fn(Reply, JsValue) + 'static,
        on_death: impl FnOnce() + 'static,
    ) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(script, &options).ok()?;
        let (waiting, on_death) = (RefCell::new(Some(Vec::new())), Box::new(on_death));
        let line = Rc::new(Line { worker, waiting, on_death: RefCell::new(Some(on_death)) });
        let (heard, failed) = (line.clone(), line.clone());
        let hear = move |event: &Event| match data(event) {
            lock if lock.is_string() => heard.open(&lock),
            message => unpack(message).map_or_else(|| heard.die(), |(reply, attached)| on_reply(reply, attached)),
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
        self.line.post(pack(request, attached));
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

/// In a worker: hands each request, with its attachment, to `on_request` from now on.
pub fn serve<Request: DeserializeOwned>(mut on_request: impl FnMut(Request, JsValue) + 'static) {
    // A panic inside a promise would otherwise never reach the worker's owner.
    panic::set_hook(Box::new(|panic| report_error(&panic.to_string().into())));
    EventListener::new(&scope(), "unhandledrejection", |event| report_error(event)).forget();
    EventListener::new(&scope(), "message", move |event| {
        let (request, attached) = unpack(data(event)).expect("both ends are of one release");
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
    let message = pack(reply, attached);
    scope().post_message_with_transfer(&message, &buffer_of(&message)).expect("attachments can be cloned");
}

/// In a worker: its global object.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

fn pack(value: &impl Serialize, attached: &JsValue) -> Array {
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    Array::of2(&Uint8Array::from(bytes.as_slice()), attached)
}

fn unpack<T: DeserializeOwned>(message: JsValue) -> Option<(T, JsValue)> {
    let message: Array = message.unchecked_into();
    let bytes = message.get(0).unchecked_into::<Uint8Array>().to_vec();
    Some((postcard::from_bytes(&bytes).ok()?, message.get(1)))
}

/// What to hand over, so that a message's bytes are not copied again.
fn buffer_of(message: &Array) -> Array {
    Array::of1(&message.get(0).unchecked_into::<Uint8Array>().buffer())
}
