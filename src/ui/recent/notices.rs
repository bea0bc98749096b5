//! What the page says about saving, under the paste box.

use icondata_lu::{LuArchiveRestore, LuTriangleAlert, LuX};
use leptos::prelude::*;
use plyboard::{
    store,
    workspace::{Notice, Workspace},
};

use crate::ui::{
    app::{App, Watch},
    widgets::{Face, button, icon},
};

#[component]
pub fn Notices() -> impl IntoView {
    let app = App::get();
    let words = Memo::new(move |_| match app.watch(Watch::Command).notice()? {
        Notice::Saved(scene) => Some(("Your edits are in Recent: ".into(), Some(store::title(scene)))),
        Notice::Restored(1) => Some(("Your edits are back, in 1 game.".into(), None)),
        Notice::Restored(count) => Some((format!("Your edits are back, in {count} games."), None)),
    });
    let notice = move |(words, title): (String, Option<String>)| {
        let is_saved = title.is_some();
        view! {
            <div class="notice">
                {icon(LuArchiveRestore)}
                <p>{words}<b>{title}</b></p>
                {is_saved.then(|| button("Reopen", Face::Text, "outlined", move || app.update(Workspace::reopen)))}
                <Show when=move || !is_saved && app.watch(Watch::Command).can_revert()>
                    {button("Revert", Face::Text, "outlined", move || app.update(Workspace::revert))}
                </Show>
                {button("Dismiss", Face::Icon(LuX), "", move || app.update(Workspace::dismiss_notice))}
            </div>
        }
    };
    view! {
        <div aria-live="polite">
            <Show when=move || app.saving.is_failing.get()>
                <div class="notice failing">
                    {icon(LuTriangleAlert)}
                    <p>"Not saving: storage is full or blocked. Copy your work before you leave."</p>
                </div>
            </Show>
            {move || words.get().map(notice)}
        </div>
    }
}
