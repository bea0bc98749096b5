//! Gives the library's saver its moments: soon after a change, and when the page may be about to close.

use std::{mem, rc::Rc};

use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use leptos::{prelude::*, task::spawn_local};
use plyboard::{
    source::FileName,
    store::{Saver, Scene, Unreadable},
};
use web_sys::{Event, StorageEvent};

use super::App;
use crate::browser::{
    dom,
    storage::{self, BrowserStorage},
};

/// A change is saved this many milliseconds later, together with those that follow it, and never inside its own frame.
const DELAY: u32 = 250;

/// Storage that gives no answer in this many milliseconds no longer holds up the start.
const PATIENCE: u32 = 3000;

/// The app's files are stored this long after the start, so that they do not compete with the first paste.
const OFFLINE_DELAY: u32 = 1000;

pub struct Saving {
    /// An embed has none, and stores nothing.
    saver: StoredValue<Option<Rc<Saver<BrowserStorage>>>, LocalStorage>,
    is_scheduled: StoredValue<bool>,
    /// Whether the browser refused what was last saved.
    pub is_failing: RwSignal<bool>,
}

impl Saving {
    pub(super) fn new(is_embedded: bool) -> Self {
        let tab = storage::random_name();
        let saver = (!is_embedded).then(|| Rc::new(Saver::new(BrowserStorage::new(&tab), tab)));
        Self {
            saver: StoredValue::new_local(saver),
            is_scheduled: StoredValue::new(false),
            is_failing: RwSignal::new(false),
        }
    }
}

impl App {
    pub fn saver(self) -> Option<Rc<Saver<BrowserStorage>>> {
        self.saving.saver.get_value()
    }

    pub(super) fn start_saving(self) {
        let Some(saver) = self.saver() else { return };
        Timeout::new(OFFLINE_DELAY, storage::work_offline).forget();
        // A phone may end a hidden page without another word.
        for name in ["visibilitychange", "pagehide", "beforeunload"] {
            let saver = saver.clone();
            dom::listen(&window(), name, move |event: &Event| {
                if !saver.rescue(self.peek().scene()) && name == "beforeunload" {
                    event.prevent_default();
                }
                self.save();
            });
        }
        self.settings.set(saver.settings());
        let own = saver.clone();
        Effect::new(move || own.save_settings(self.settings.get()));
        dom::listen(&window(), "storage", move |event: &StorageEvent| {
            self.settings.maybe_update(|settings| mem::replace(settings, saver.settings()) != *settings);
            if saver.note_changed(event.key().unwrap_or_default().trim_start_matches(storage::PREFIX)) {
                self.save();
            }
        });
    }

    pub(super) fn keep(self, scene: Scene) {
        if let Some(saver) = self.saver() {
            saver.keep(scene);
        }
    }

    pub(super) fn save_soon(self) {
        if !mem::replace(&mut *self.saving.is_scheduled.write_value(), true) {
            spawn_local(async move {
                TimeoutFuture::new(DELAY).await;
                self.saving.is_scheduled.set_value(false);
                self.save();
            });
        }
    }

    /// Saves what is open, and what has left the page.
    pub fn save(self) {
        let Some(saver) = self.saver() else { return };
        saver.save(self.peek().scene());
        spawn_local(async move {
            saver.send().await;
            self.saving.is_failing.set(saver.is_failing());
        });
    }

    /// Goes back to what this tab had open, or else to the empty page.
    pub fn resume(self) {
        let Some(saver) = self.saver() else { return };
        saver.save(self.peek().scene());
        self.is_starting.set(saver.has_past());
        let impatience = Timeout::new(PATIENCE, move || self.is_starting.set(false));
        self.open_saved(async move {
            let scene = saver.resume().await;
            drop(impatience);
            self.is_starting.set(false);
            let leaves_link = self.peek().scene().is_link;
            scene.map(|scene| scene.or_else(|| leaves_link.then(Scene::default)))
        });
    }

    /// Opens a saved scene once it has been read. Whatever the person opens or changes meanwhile wins.
    pub fn open_saved(self, reading: impl Future<Output = Result<Option<Scene>, Unreadable>> + 'static) {
        let state = move || {
            let workspace = self.peek();
            (workspace.scene().shown().revision(), workspace.editor().is_some(), workspace.is_opening())
        };
        let before = state();
        spawn_local(async move {
            match reading.await {
                Ok(Some(scene)) if state() == before => self.update(|workspace| workspace.open(scene)),
                Ok(_) => {}
                Err(unreadable) => self.toast.set(unreadable.to_string()),
            }
        });
    }

    pub(super) fn find_edits(self, file: FileName) {
        let Some(saver) = self.saver() else { return };
        spawn_local(async move {
            self.save();
            let scenes = saver.edits_to(&file).await;
            self.update(|workspace| workspace.offer_edits(scenes));
        });
    }
}
