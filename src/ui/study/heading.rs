//! What stands above the moves: the players, event, date and result, and every tag on request.

use icondata_lu::LuInfo;
use leptos::prelude::*;

use super::{opening::Opening, tags::Tags};
use crate::ui::{
    app::{App, Watch},
    widgets::{Dialog, Face, button},
};

#[component]
pub fn Heading() -> impl IntoView {
    let (app, open) = (App::get(), RwSignal::new(false));
    let heading = Memo::new(move |_| app.watch(Watch::Document).document().heading(app.horizon.get().is_none()));
    let title = move || Some(heading.get().title).filter(|title| !title.is_empty());
    Effect::new(move || document().set_title(&title().map_or("Plyboard".into(), |title| title + " · Plyboard")));
    Effect::new(move || {
        app.watch(Watch::Entry);
        open.set(false);
    });
    view! {
        <div class="heading">
            <h2>{move || title().unwrap_or_else(|| "Game".into())}</h2>
            <b class="result">{move || heading.read().result.filter(|_| app.horizon.read().is_none())}</b>
            {button("All tags", Face::Icon(LuInfo), "", move || open.set(true))}
            <p>{move || heading.get().details}</p>
            <Opening />
        </div>
        <Dialog open title="Tags"><Tags /></Dialog>
    }
}
