//! The header: Open, Edit position, Share and More.

use icondata_lu::{LuEllipsis, LuEye, LuFolderOpen, LuPencil, LuShare2};
use leptos::prelude::*;

use super::{
    files::FileInput,
    keys,
    state::App,
    tools::{self, Intent, Menu, Slot},
    widgets::{Face, button, dynamic, icon, text},
};

#[component]
pub fn Header(app: App) -> impl IntoView {
    let menu = move |name, picture, menu| {
        button(name, Face::Both(picture), "brief", move || tools::send(app, Intent::Show(menu)))
    };
    keys::bind(app, "?", "This list", move |_| {
        tools::send(app, Intent::Show(Menu::Keys));
        true
    });
    // One button for both ways, so that it keeps the focus.
    let switch =
        move |_| tools::send(app, if app.editing.get_untracked() { Intent::CloseEditor } else { Intent::OpenEditor });
    view! {
        <header class:embedded=app.embedded>
            <h1><svg viewBox="8 6 84 88" aria-hidden="true"><use href="#wN" /></svg><span>"Plyboard"</span></h1>
            {menu("Open", LuFolderOpen, Menu::Open)}
            <FileInput app />
            <button type="button" class:primary=app.editing on:click=switch>
                {dynamic(move || icon(if app.editing.get() { LuEye } else { LuPencil }))}
                <span>{text(move || if app.editing.get() { "View position" } else { "Edit position" }.into())}</span>
            </button>
            {menu("Share", LuShare2, Menu::Share)}
            {menu("More", LuEllipsis, Menu::More)}
            {tools::slot(app, Slot::Dialogs)}
        </header>
    }
}
