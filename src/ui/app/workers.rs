//! The workers that read files and lists, and the messages between them and the workspace.

use std::{mem, sync::Arc};

use gloo_file::File;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use plyboard::{
    collection::{Reply, Request, summary},
    source::FileName,
    workspace::Workspace,
};
use wasm_bindgen::JsValue;

use super::{App, Watch};
use crate::browser::{dom, download, files, worker::Worker};

/// How long typing or editing must pause before a worker hears of it, in milliseconds.
const PAUSE: u32 = 300;

#[derive(Default)]
pub struct Workers(StoredValue<Vec<Running>, LocalStorage>);

struct Running {
    id: u64,
    worker: Option<Worker<Request>>,
    files: Vec<File>,
}

impl App {
    pub(super) fn start_workers(self) {
        if !self.is_embedded {
            files::clear_unpacked();
        }
        Effect::new(move |_| {
            let is_listed = self.watch(Watch::Document).scene().list.source().is_several();
            is_listed.then(|| Timeout::new(PAUSE, move || self.update(Workspace::send_edits)))
        });
    }

    /// Opens chosen, dropped or fetched files.
    pub fn open_files(self, files: Vec<File>) {
        let Some(first) = files.first() else { return };
        let name = summary::files_label(&first.name(), files.len() as u32);
        let file = FileName { name, size: files.iter().map(|file| file.size()).sum() };
        self.spawn(self.update(|workspace| workspace.open_files(file)), files);
        dom::blur();
    }

    pub(super) fn list_text(self, id: u64, text: Arc<str>) {
        let start = move || {
            if self.peek().uses_worker(id) {
                self.spawn(id, vec![files::from_text(&text)]);
            }
        };
        Timeout::new(if self.peek().source().is_handmade { PAUSE } else { 0 }, start).forget();
    }

    /// Starts the workers again with the same files.
    pub fn restart_workers(self) {
        self.update(Workspace::retry);
        let stopped = mem::take(&mut *self.workers.0.write_value());
        for Running { id, files, .. } in stopped {
            self.spawn(id, files);
        }
    }

    fn spawn(self, id: u64, files: Vec<File>) {
        let hear = move |reply, attached: JsValue| match reply {
            Reply::Downloaded { is_complete: true, only_positions } => {
                let media_type = if only_positions { "text/plain" } else { "application/x-chess-pgn" };
                download::save(&self.peek().download_name(only_positions), &download::blob(&attached, media_type));
            }
            reply => self.update(|workspace| workspace.hear(id, reply)),
        };
        let died = move || self.update(|workspace| workspace.worker_died(id));
        let worker = Worker::spawn("./worker_loader.js", "games", hear, died);
        let Some(started) = &worker else {
            self.workers.0.write_value().push(Running { id, worker, files });
            return died();
        };
        started.send_with(&Request::Open(0), &Array::from_iter(files.iter().map(AsRef::<web_sys::File>::as_ref)));
        self.workers.0.write_value().push(Running { id, worker, files });
        self.update(|workspace| workspace.worker_started(id));
    }

    pub(super) fn send(self, id: u64, request: &Request) {
        let workers = self.workers.0.read_value();
        if let Some(worker) = workers.iter().find(|running| running.id == id).and_then(|found| found.worker.as_ref()) {
            worker.send(request);
        }
    }

    pub(super) fn stop_unused_workers(self) {
        let mut workers = self.workers.0.write_value();
        if workers.extract_if(.., |running| !self.peek().uses_worker(running.id)).count() > 0 {
            files::clear_unpacked();
        }
    }
}
