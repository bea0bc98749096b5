//! The message loop: it answers requests, and works in between.

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
};
use js_sys::{Array, Date, Promise, Uint8Array};
use plyboard::collection::{self, Batch, Collection, Findings, Limits, Reply, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, MessageChannel};

use crate::{
    files,
    helpers::{self, Helpers},
    read_ahead, worker,
};

/// How long the worker works before it looks for requests, in milliseconds.
const WORK_INTERVAL: f64 = 8.0;
/// The least time between two listings that nobody asked for.
const REPORT_INTERVAL: f64 = 100.0;

pub enum Event {
    Request(Request, JsValue),
    /// A helper has finished its oldest batch.
    Found(usize, Findings),
    HelperDied(usize),
}

pub fn start() {
    if helpers::is_helper() {
        return worker::serve(|batch: Batch, _| worker::reply(&batch.examine()));
    }
    let (sender, events) = mpsc::unbounded();
    let helpers = Helpers::new(sender.clone());
    worker::serve(move |request, attached| drop(sender.unbounded_send(Event::Request(request, attached))));
    spawn_local(run(events, helpers));
}

/// The first request comes with the files.
async fn run(mut events: UnboundedReceiver<Event>, helpers: Helpers) {
    let Some(Event::Request(first, attached)) = events.next().await else { return };
    let files = files::open(attached.unchecked_ref());
    let scratch = files::scratch(files.iter().any(collection::is_packed)).await;
    let collection = Collection::new(files, scratch, Limits::default());
    let mut server = Server { collection, helpers, pieces: Array::new(), report_at: 0.0 };
    server.collection.ask(first);
    let turns = MessageChannel::new().expect("workers have channels");
    loop {
        if server.work().await {
            read_ahead::advance().await;
            next_turn(&turns).await;
        } else if let Some(event) = events.next().await {
            server.handle(event);
        }
        while let Ok(event) = events.try_recv() {
            server.handle(event);
        }
    }
}

/// Lets waiting messages in. A timer would idle for 4 ms each time.
async fn next_turn(channel: &MessageChannel) {
    let turn = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(resolve.unchecked_ref())));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(turn).await;
    }
}

struct Server {
    collection: Collection,
    helpers: Helpers,
    /// The download so far. The browser keeps blobs outside the worker's memory.
    pieces: Array,
    report_at: f64,
}

impl Server {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Request(request, _) => {
                self.collection.ask(request);
                self.send_replies();
                self.report_at = 0.0;
            }
            Event::Found(helper, findings) => {
                self.helpers.finished(helper);
                self.collection.accept(findings);
            }
            Event::HelperDied(helper) => {
                self.helpers.remove(helper).into_iter().for_each(|batch| self.collection.accept(batch.examine()));
            }
        }
    }

    /// Works for a moment, and says whether there is more that this worker can do.
    async fn work(&mut self) -> bool {
        let end = Date::now() + WORK_INTERVAL;
        let more = loop {
            self.helpers.supply(&mut self.collection);
            let more = self.collection.step();
            self.send_replies();
            if !more || Date::now() >= end.min(self.report_at) {
                break more;
            }
            read_ahead::advance().await;
        };
        let is_done = self.collection.work().is_none();
        if is_done {
            read_ahead::release();
        }
        if is_done || Date::now() >= self.report_at {
            self.report();
        }
        more
    }

    /// A listing goes over every game, so the longer it takes the more seldom it is made.
    fn report(&mut self) {
        let start = Date::now();
        let listing = self.collection.listing();
        // Until an entry is found the files may hold no chess, and the page keeps what it has.
        if listing.games == 0 && listing.work.is_some() {
            self.report_at = start + WORK_INTERVAL;
            return;
        }
        worker::reply(&Reply::Listing(listing));
        self.report_at = Date::now() + REPORT_INTERVAL.max(10.0 * (Date::now() - start));
    }

    fn send_replies(&mut self) {
        for reply in self.collection.replies() {
            match reply {
                Reply::Piece(text) => {
                    self.pieces.push(&blob(&Array::of1(&Uint8Array::from(text.as_bytes()))));
                }
                Reply::Downloaded { .. } => worker::reply_with(&reply, &blob(&std::mem::take(&mut self.pieces))),
                _ => worker::reply(&reply),
            }
        }
    }
}

fn blob(parts: &Array) -> Blob {
    Blob::new_with_blob_sequence(parts).expect("the parts are bytes and blobs")
}
