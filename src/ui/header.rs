//! The header: Open, Edit position, Share and More.

use icondata_lu::{LuEllipsis, LuEye, LuFolderOpen, LuPencil, LuShare2};
use leptos::prelude::*;

use super::{
    files::FileInput,
    keys,
    state::{App, Dialogs},
    tools::{self, Intent, Slot},
    widgets::{Face, button, dynamic, effect, icon, text},
};

#[component]
pub fn Header(app: App) -> impl IntoView {
    let Dialogs { open, share, more, keys, .. } = app.dialogs;
    effect(move || {
        app.opened.track();
        open.set(false);
        share.set(false);
    });
    keys::bind(app, "?", "This list", move |_| keys.try_set(true).is_none());
    let show_share = move || {
        app.pause();
        share.set(true);
    };
    // One button for both ways, so that it keeps the focus.
    let switch =
        move |_| tools::send(app, if app.editing.get_untracked() { Intent::CloseEditor } else { Intent::OpenEditor });
    view! {
        <header class:embedded=app.embedded>
            <h1><svg viewBox="8 6 84 88" aria-hidden="true"><use href="#wN" /></svg><span>"Plyboard"</span></h1>
            {button("Open", Face::Both(LuFolderOpen), "brief", move || open.set(true))}
            <FileInput app />
            <button type="button" class:primary=app.editing on:click=switch>
                {dynamic(move || icon(if app.editing.get() { LuEye } else { LuPencil }))}
                <span>{text(move || if app.editing.get() { "View position" } else { "Edit position" }.into())}</span>
            </button>
            {button("Share", Face::Both(LuShare2), "brief", show_share)}
            {button("More", Face::Both(LuEllipsis), "brief", move || more.set(true))}
            {tools::slot(app, Slot::Dialogs)}
        </header>
    }
}
