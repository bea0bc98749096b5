//! The header: Open, Edit position, Share and More.

use icondata_lu::{LuEllipsis, LuEye, LuFolderOpen, LuKeyboard, LuPencil};
use leptos::prelude::*;

use super::{
    editor,
    examples::Examples,
    games, keep,
    keys::{self, KeyList},
    settings::Choices,
    share::Share,
    state::App,
    widgets::{Dialog, Face, button, dynamic, effect, icon, text},
};

#[component]
pub fn Header(app: App) -> impl IntoView {
    let [opening, more, keys] = [(); 3].map(|()| RwSignal::new(false));
    effect(move || {
        app.opened.track();
        opening.set(false);
    });
    keys::bind(app, "?", "This list", move |_| keys.try_set(true).is_none());
    let show_keys = move || {
        more.set(false);
        keys.set(true);
    };
    // One button for both ways, so that it keeps the focus.
    let switch = move |_| if app.editing.get_untracked() { editor::close(app) } else { editor::open(app) };
    view! {
        <header class:embedded=app.embedded>
            <h1><svg viewBox="8 6 84 88" aria-hidden="true"><use href="#wN" /></svg><span>"Plyboard"</span></h1>
            {button("Open", Face::Both(LuFolderOpen), "brief", move || opening.set(true))}
            <games::FileInput app />
            <button type="button" class:primary=app.editing on:click=switch>
                {dynamic(move || icon(if app.editing.get() { LuEye } else { LuPencil }))}
                <span>{text(move || if app.editing.get() { "View position" } else { "Edit position" }.into())}</span>
            </button>
            <Share app />
            {button("More", Face::Both(LuEllipsis), "brief", move || more.set(true))}
            <Dialog app open=opening title="Open">
                <games::ChooseFiles app />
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
            <KeyList app open=keys />
        </header>
    }
}
