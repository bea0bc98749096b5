//! The dialogs "Open", "Settings", "Keys" and "Tags".

use icondata_lu::{LuFileUp, LuKeyboard};
use leptos::prelude::*;

use super::{Menu, dialog::Dialog, examples::Examples, keep, settings::Choices, study};
use crate::ui::{
    files,
    keys::Binding,
    state::App,
    widgets::{Face, button, effect},
};

/// Whether each dialog is open.
#[derive(Clone, Copy, Default)]
pub struct State([RwSignal<bool>; 5]);

impl State {
    pub fn of(self, menu: Menu) -> RwSignal<bool> {
        self.0[menu as usize]
    }
}

pub fn show(app: App, menu: Menu) {
    if matches!(menu, Menu::Share) {
        app.pause();
    }
    app.menus().of(menu).set(true);
}

#[component]
pub fn Menus(app: App) -> impl IntoView {
    let State([open, share, more, keys, tags]) = app.menus();
    effect(move || {
        app.opened.track();
        open.set(false);
        share.set(false);
    });
    let show_keys = move || {
        more.set(false);
        keys.set(true);
    };
    view! {
        <Dialog app open title="Open">
            <div class="choose-files">
                {button("Choose files", Face::Both(LuFileUp), "primary", files::choose)}
                <p class="hint">"Or drop them anywhere: PGN, FEN or EPD, also in .zip, .gz or .zst, up to 4 GB. Nothing is uploaded."</p>
            </div>
            <keep::Recent app />
            <Examples app />
        </Dialog>
        <Dialog app open=more title="Settings">
            <Choices app />
            {button("Keys", Face::Both(LuKeyboard), "outlined", show_keys)}
            <p class="hint">
                "Plyboard runs in your browser and sends nothing anywhere. It is free software under the GPL, "
                "version 3 or later. The opening names are Lichess's, under CC0."
            </p>
        </Dialog>
        <Dialog app open=keys title="Keys">
            <dl class="keys" tabindex="0">{app.bindings.read_value().iter().map(key_row).collect_view()}</dl>
            <p class="hint">"The wheel over the board steps too. While the board has the focus, the arrows walk its squares and Escape leaves it."</p>
        </Dialog>
        <Dialog app open=tags title="Tags"><study::Tags app /></Dialog>
    }
}

fn key_row(binding: &Binding) -> impl IntoView + use<> {
    let keys = binding.keys.split(' ').map(|key| view! { <kbd>{key.replace("Arrow", "").replace('+', " + ")}</kbd> });
    view! { <dt>{keys.collect_view()}</dt><dd>{binding.meaning}</dd> }
}
