//! The settings, to choose and to take effect.

use leptos::prelude::*;
use plyboard::settings::Setting;

use crate::{
    browser::dom,
    ui::{state::App, widgets::effect},
};

/// Lets the style sheets follow the chosen appearance.
pub fn apply(app: App) {
    effect(move || {
        let appearance = Setting::Appearance.choices()[app.settings.get().get(Setting::Appearance)];
        if let Some(root) = document().document_element() {
            dom::set(&root, "data-appearance", appearance);
        }
    });
}

/// Every setting, as groups of radio buttons.
#[component]
pub fn Choices(app: App) -> impl IntoView {
    let group = move |setting: Setting| {
        let choice = move |(index, name)| {
            let is_chosen = app.settings.get_untracked().get(setting) == index;
            let choose = move |_| app.settings.write().set(setting, index);
            view! { <label><input type="radio" name=setting.name() checked=is_chosen on:change=choose />{name}</label> }
        };
        let choices = setting.choices().into_iter().enumerate().map(choice).collect_view();
        view! { <fieldset class="segments"><legend>{setting.name()}</legend><div>{choices}</div></fieldset> }
    };
    Setting::ALL.into_iter().filter(|&setting| setting != Setting::Speed).map(group).collect_view()
}
