//! Keeps the settings, and keeps them the same in every tab.

use leptos::prelude::*;
use plyboard::settings::{Setting, Settings};
use web_sys::Event;

use crate::{
    browser::{dom, storage::notes::Notes},
    ui::{state::App, widgets::effect},
};

const NOTE: &str = "settings";

fn stored() -> Settings {
    let mut settings = Settings::default();
    for (setting, choice) in Setting::ALL.into_iter().zip(Notes::Shared.read::<Vec<u8>>(NOTE).unwrap_or_default()) {
        settings.set(setting, choice.into());
    }
    settings
}

pub fn start(app: App) {
    let load = move || app.settings.maybe_update(|settings| std::mem::replace(settings, stored()) != *settings);
    load();
    dom::listen(&window(), "storage", move |_: &Event| load());
    effect(move || {
        let settings = app.settings.get();
        if settings != stored() {
            Notes::Shared.write(NOTE, &Vec::from(Setting::ALL.map(|setting| settings.get(setting) as u8)));
        }
    });
}
