//! "Recent": what was open, to reopen or delete.

use icondata_lu::{LuTrash2, LuUndo2};
use leptos::{html, prelude::*, task::spawn_local};
use plyboard::store::{Entry, Record};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{desk, reopen, shelf};
use crate::{
    browser::{dom, storage},
    ui::{
        state::App,
        widgets::{Face, button, dynamic, when},
    },
};

#[derive(Clone, Copy)]
struct List {
    app: App,
    region: NodeRef<html::Section>,
    /// The entries, and how many more cannot be read; or nothing while they load.
    entries: RwSignal<Option<(Vec<Entry>, usize)>>,
    /// What has been deleted since the dialog opened, each with whether it was this tab's.
    deleted: RwSignal<Vec<(Record, bool)>>,
}

impl List {
    async fn refresh(self) {
        desk::save(self.app, desk::When::Changed);
        self.entries.try_set(Some(shelf::list(self.app).await));
    }

    /// Deletes the entry with that id or, with none, all that is stored.
    async fn delete(self, id: Option<String>) {
        let app = self.app;
        self.hold_focus();
        let (entries, _) = shelf::list(app).await;
        for entry in entries.iter().filter(|entry| id.as_ref().is_none_or(|id| *id == entry.id)) {
            if let Some(Ok(record)) = shelf::load(app, &entry.id).await {
                self.deleted.try_update(|deleted| deleted.push((record, desk::holds(app, &entry.id))));
            }
        }
        if id.as_ref().is_none_or(|id| desk::holds(app, id)) {
            desk::let_go(app);
        }
        app.keep().shelved.set(None);
        shelf::delete(app, id.as_deref()).await;
        self.refresh().await;
    }

    fn undo(self) {
        self.hold_focus();
        for (record, was_held) in self.deleted.write().drain(..) {
            if was_held {
                desk::take_back(self.app, record.entry.id.clone());
            }
            shelf::add(self.app, record);
        }
        spawn_local(self.refresh());
    }

    /// The button that was pressed is about to go.
    fn hold_focus(self) {
        self.region.get_untracked().inspect(|region| _ = region.focus());
    }
}

#[component]
pub fn Recent(app: App) -> impl IntoView {
    let list = List { app, region: NodeRef::new(), entries: RwSignal::default(), deleted: RwSignal::default() };
    spawn_local(list.refresh());
    let has_any = move || list.entries.read().as_ref().is_some_and(|(entries, more)| entries.len() + more > 0);
    let forget = move || button("Forget everything", Face::Text, "", move || spawn_local(list.delete(None)));
    let undo = move || button("Undo deleting", Face::Both(LuUndo2), "", move || list.undo());
    let rows = move || {
        let (entries, unreadable) = list.entries.get()?;
        let hint = match unreadable {
            0 if entries.is_empty() => "What you open is listed here, and is kept in this browser only.".into(),
            0 => String::new(),
            count => format!("{count} more cannot be read by this version of Plyboard, and will be left untouched."),
        };
        Some(
            view! { <ul>{entries.into_iter().map(|entry| row(list, entry)).collect_view()}</ul><p class="hint">{hint}</p> },
        )
    };
    view! {
        <section class="recent" aria-label="Recent" tabindex="-1" node_ref=list.region>
            <div>
                <h3 class="caption">"Recent"</h3>
                {when(move || !list.deleted.read().is_empty(), undo)}
                {when(has_any, forget)}
            </div>
            {dynamic(rows)}
        </section>
    }
}

fn row(list: List, entry: Entry) -> AnyView {
    let is_open = desk::holds(list.app, &entry.id);
    let when = if is_open { "Open now".into() } else { entry.age(storage::now()) };
    let details = [if entry.edited { "Edited · " } else { "" }, &when].concat();
    let id = entry.id.clone();
    let open = move |event: MouseEvent| {
        dom::closest(&event, "dialog").inspect(|dialog| dialog.unchecked_ref::<HtmlDialogElement>().close());
        if !is_open {
            spawn_local(reopen::entry(list.app, id.clone(), None));
        }
    };
    let delete = move || spawn_local(list.delete(Some(entry.id.clone())));
    let delete = button(format!("Delete {}", entry.title), Face::Icon(LuTrash2), "", delete);
    view! { <li><button type="button" on:click=open><b>{entry.title}</b><small>{details}</small></button>{delete}</li> }
        .into_any()
}
