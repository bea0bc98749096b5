//! What stands above the moves: the players, event, date and result, and every tag on request.

use icondata_lu::LuInfo;
use leptos::prelude::*;
use plyboard::game;

use super::{
    state::App,
    tools::{self, Intent, Menu, Slot},
    widgets::{Face, button, effect, text},
};

#[component]
pub fn Heading(app: App) -> impl IntoView {
    let heading = Memo::new(move |_| game::Heading::new(&app.document.read().game.tags));
    effect(move || {
        let title = &heading.read().title;
        document().set_title(&if title.is_empty() { "Plyboard".into() } else { format!("{title} · Plyboard") });
    });
    let title = move || Some(heading.get().title).filter(|title| !title.is_empty()).unwrap_or_else(|| "Game".into());
    let result = move || heading.read().result.filter(|_| app.horizon.read().is_none()).unwrap_or_default().into();
    view! {
        <div class="heading">
            <h2>{text(title)}</h2>
            <b class="result">{text(result)}</b>
            {button("All tags", Face::Icon(LuInfo), "", move || tools::send(app, Intent::Show(Menu::Tags)))}
            <p>{text(move || heading.get().details)}</p>
            {tools::slot(app, Slot::Opening)}
        </div>
    }
}
