//! The header: Open, Edit position, Share and More, with their dialogs.

use icondata_lu::{LuEllipsis, LuEye, LuFileUp, LuFolderOpen, LuPencil, LuShare2};
use leptos::prelude::*;
use plyboard::workspace::Workspace;

use super::{
    app::{App, Watch},
    paste::{Examples, FileInput},
    recent::Recent,
    settings::Settings,
    share::Share,
    widgets::{Dialog, Face, button, icon},
};
use crate::browser::files;

#[component]
pub fn Header() -> impl IntoView {
    let app = App::get();
    let [open, share, more] = [(); 3].map(|()| RwSignal::new(false));
    Effect::new(move || {
        app.watch(Watch::Entry);
        open.set(false);
        share.set(false);
    });
    let menu = move |name, picture, dialog: RwSignal<bool>| {
        button(name, Face::Both(picture), "brief", move || {
            app.pause();
            dialog.set(true);
        })
    };
    // One button for both ways, so that it keeps the focus.
    let switch = move |_| {
        let en_passant = app.settings.get_untracked().en_passant();
        app.update(|workspace| match workspace.editor() {
            Some(_) => workspace.view_position(en_passant),
            None => workspace.open_editor(en_passant),
        });
    };
    view! {
        <header class:embedded=app.is_embedded class:editing=app.is_editing>
            <h1><svg viewBox="8 6 84 88" aria-hidden="true"><use href="#wN" /></svg><span>"Plyboard"</span></h1>
            {menu("Open", LuFolderOpen, open)}
            <FileInput />
            <Show when=move || app.is_editing.get()>
                {button("Cancel", Face::Text, "", move || app.update(Workspace::cancel_editor))}
            </Show>
            <button type="button" class:primary=app.is_editing on:click=switch>
                {move || icon(if app.is_editing.get() { LuEye } else { LuPencil })}
                <span>{move || if app.is_editing.get() { "View position" } else { "Edit position" }}</span>
            </button>
            {menu("Share", LuShare2, share)}
            {menu("More", LuEllipsis, more)}
            <Dialog open title="Open">
                <div class="choose-files">
                    {button("Choose files", Face::Both(LuFileUp), "primary", files::choose)}
                    <p class="hint">"Or drop them anywhere: PGN, FEN or EPD, also in .zip, .gz or .zst, up to 4 GB. Nothing is uploaded."</p>
                </div>
                <Recent />
                <Examples />
            </Dialog>
            <Share open=share />
            <Settings open=more />
        </header>
    }
}
