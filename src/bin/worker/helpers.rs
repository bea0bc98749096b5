//! Copies of this worker that play through games on the other cores.

use std::collections::VecDeque;

use futures::channel::mpsc::UnboundedSender;
use plyboard::collection::{Batch, Collection, Job};

use crate::{
    serve::Event,
    worker::{self, Worker},
};

/// A helper is started from the same script, and knows itself by this name. A mark in its address would not survive the
/// service worker's cache.
const HELPER: &str = "helper";
/// With more, the one worker that reads the file could not keep them busy.
const MOST_HELPERS: usize = 5;
/// Enough to keep a helper busy while this worker examines a batch of its own.
const BATCHES_EACH: usize = 3;

pub fn is_helper() -> bool {
    worker::scope().name() == HELPER
}

pub struct Helpers {
    events: UnboundedSender<Event>,
    /// Empty until there is work to share. A helper that has died leaves `None`.
    running: Vec<Option<Helper>>,
}

struct Helper {
    worker: Worker<Batch>,
    /// What it has been sent and has not answered, so that nothing is lost if it dies.
    batches: VecDeque<Batch>,
}

impl Helpers {
    pub fn new(events: UnboundedSender<Event>) -> Self {
        Self { events, running: Vec::new() }
    }

    /// Gives each helper what it can take.
    pub fn supply(&mut self, collection: &mut Collection) {
        if self.running.is_empty()
            && collection.is_large()
            && matches!(collection.work(), Some((Job::Search | Job::Check, _)))
        {
            let spare_cores = (worker::scope().navigator().hardware_concurrency() as usize).saturating_sub(1);
            self.running = (0..spare_cores.min(MOST_HELPERS)).map(|number| self.spawn(number)).collect();
        }
        for Helper { worker, batches } in self.running.iter_mut().flatten() {
            while batches.len() < BATCHES_EACH {
                let Some(batch) = collection.batch() else { return };
                worker.send(&batch);
                batches.push_back(batch);
            }
        }
    }

    pub fn finished(&mut self, number: usize) {
        if let Some(helper) = &mut self.running[number] {
            helper.batches.pop_front();
        }
    }

    /// Gives back the batches of a helper that has died.
    pub fn remove(&mut self, number: usize) -> VecDeque<Batch> {
        self.running[number].take().map(|helper| helper.batches).unwrap_or_default()
    }

    fn spawn(&self, number: usize) -> Option<Helper> {
        let (found, died) = (self.events.clone(), self.events.clone());
        let worker = Worker::spawn(
            &worker::scope().location().href(),
            HELPER,
            move |findings, _| drop(found.unbounded_send(Event::Found(number, findings))),
            move || drop(died.unbounded_send(Event::HelperDied(number))),
        );
        worker.map(|worker| Helper { worker, batches: VecDeque::new() })
    }
}
