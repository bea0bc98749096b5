//! What the page says about saving, under the paste box.

use icondata_lu::{LuArchiveRestore, LuTriangleAlert, LuX};
use leptos::{prelude::*, task::spawn_local};

use super::reopen;
use crate::browser::storage;
use crate::ui::{
    state::App,
    widgets::{Face, button, dynamic, icon, when},
};

const NOT_SAVING: &str = "Not saving: storage is full or blocked. Copy your work before you leave.";

/// The entry of edited work that has just left the page.
#[derive(Clone)]
pub struct Shelved {
    pub id: String,
    title: String,
}

/// Says where edited work has gone.
pub fn announce(app: App, id: String, title: String) {
    storage::ask_to_persist();
    app.keep().shelved.set(Some(Shelved { id, title }));
}

#[component]
pub fn Notices(app: App) -> impl IntoView {
    let shelved = move || {
        let Shelved { id, title } = app.keep().shelved.get()?;
        let reopen = move || spawn_local(reopen::entry(app, id.clone(), None));
        Some(view! {
            <div class="notice">
                {icon(LuArchiveRestore)}
                <p>"Your edits are in Recent: "<b>{title}</b></p>
                {button("Reopen", Face::Text, "outlined", reopen)}
                {button("Dismiss", Face::Icon(LuX), "", move || app.keep().shelved.set(None))}
            </div>
        })
    };
    let failing = || view! { <div class="notice failing">{icon(LuTriangleAlert)}<p>{NOT_SAVING}</p></div> };
    view! { <div aria-live="polite">{when(move || app.keep().is_failing.get(), failing)}{dynamic(shelved)}</div> }
}
