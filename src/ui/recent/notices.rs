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
    let saved = Memo::new(move |_| match app.watch(Watch::Command).notice() {
        Some(Notice::Saved(scene)) => Some(scene.key()),
        _ => None,
    });
    let title = move || match (saved.get(), app.peek().notice()) {
        (Some(_), Some(Notice::Saved(scene))) => store::title(scene),
        _ => String::new(),
    };
    let restored = move || match app.watch(Watch::Command).notice() {
        Some(Notice::Restored(1)) => Some("Your edits are back, in 1 game.".into()),
        Some(Notice::Restored(count)) => Some(format!("Your edits are back, in {count} games.")),
        _ => None,
    };
    let next_edited = move || app.watch(Watch::Command).next_edited_row();
    let show_next = move || {
        if let Some(row) = untrack(next_edited) {
            app.update(|workspace| workspace.open_row(row));
        }
    };
    let dismiss = move || button("Dismiss", Face::Icon(LuX), "", move || app.update(Workspace::dismiss_notice));
    view! {
        <div aria-live="polite">
            <Show when=move || app.saving.is_failing.get()>
                <div class="notice failing">
                    {icon(LuTriangleAlert)}
                    <p>"Not saving: storage is full or blocked. Copy your work before you leave."</p>
                </div>
            </Show>
            <Show when=move || saved.read().is_some()>
                <div class="notice">
                    {icon(LuArchiveRestore)}
                    <p>"Your edits are in Recent: "<b>{title}</b></p>
                    {button("Reopen", Face::Text, "outlined", move || app.update(Workspace::reopen))}
                    {dismiss()}
                </div>
            </Show>
            <Show when=move || restored().is_some()>
                <div class="notice">
                    <p>{restored}</p>
                    <Show when=move || app.watch(Watch::Command).can_revert()>
                        {button("Revert", Face::Text, "outlined", move || app.update(Workspace::revert))}
                    </Show>
                    <Show when=move || next_edited().is_some()>{button("Show", Face::Text, "outlined", show_next)}</Show>
                    {dismiss()}
                </div>
            </Show>
        </div>
    }
}
