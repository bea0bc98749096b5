//! The dialogs "Settings" and "Keys".

use icondata_lu::LuKeyboard;
use leptos::prelude::*;
use plyboard::settings::Setting;

use super::{
    app::{
        App,
        keys::{self, Binding},
    },
    widgets::{Dialog, Face, button},
};
use crate::browser::dom;

#[component]
pub fn Settings(open: RwSignal<bool>) -> impl IntoView {
    let (app, keys) = (App::get(), RwSignal::new(false));
    Effect::new(move || {
        dom::set_on_root("data-appearance", Setting::Appearance.choices()[app.settings.get().get(Setting::Appearance)]);
    });
    let show_keys = move || {
        open.set(false);
        keys.set(true);
    };
    keys::bind_if(app, "?", "This list", || true, show_keys);
    view! {
        <Dialog open title="Settings">
            {Setting::ALL.into_iter().filter(|&setting| setting != Setting::Speed).map(|setting| choices(app, setting)).collect_view()}
            {button("Keys", Face::Both(LuKeyboard), "outlined", show_keys)}
            <p class="hint">
                "Plyboard runs in your browser and sends nothing anywhere. It is free software under the GPL, "
                "version 3 or later. The opening names are Lichess's, under CC0."
            </p>
        </Dialog>
        <Dialog open=keys title="Keys">
            <dl class="keys" tabindex="0">{app.bindings.read_value().iter().map(key_row).collect_view()}</dl>
            <p class="hint">"The wheel over the board steps too. While the board has the focus, the arrows walk its squares and Escape leaves it."</p>
        </Dialog>
    }
}

fn choices(app: App, setting: Setting) -> impl IntoView {
    let choice = move |(index, name)| {
        let is_chosen = app.settings.get_untracked().get(setting) == index;
        let choose = move |_| app.settings.write().set(setting, index);
        view! { <label><input type="radio" name=setting.name() checked=is_chosen on:change=choose />{name}</label> }
    };
    let choices = setting.choices().into_iter().enumerate().map(choice).collect_view();
    view! { <fieldset class="segments"><legend>{setting.name()}</legend><div>{choices}</div></fieldset> }
}

fn key_row(binding: &Binding) -> impl IntoView + use<> {
    let keys = binding.keys.split(' ').map(|key| view! { <kbd>{key.replace("Arrow", "").replace('+', " + ")}</kbd> });
    view! { <dt>{keys.collect_view()}</dt><dd>{binding.meaning}</dd> }
}
