//! "Recent": what was open, to reopen or delete.

use icondata_lu::{LuTrash2, LuUndo2};
use leptos::{html, prelude::*, task::spawn_local};
use plyboard::{
    store::{self, OpenIn, RecentEntry, Record},
    workspace::Workspace,
};

use crate::{
    browser::{dom, storage},
    ui::{
        app::App,
        widgets::{Face, button},
    },
};

#[component]
pub fn Recent() -> impl IntoView {
    let (app, region) = (App::get(), NodeRef::<html::Section>::new());
    let recent = RwSignal::new(None::<store::Recent>);
    // What has been deleted since the dialog opened, and whether another tab had any of it open.
    let (deleted, is_shared) = (RwSignal::new(Vec::<Record>::new()), RwSignal::new(false));
    let refresh = move || async move {
        app.save();
        if let Some(saver) = app.saver() {
            recent.try_set(Some(saver.recent().await));
        }
    };
    // The button that was pressed is about to go.
    let hold_focus = move || {
        if let Some(region) = region.get_untracked() {
            let _ = region.focus();
        }
    };
    let delete = Callback::new(move |id: Option<String>| {
        let Some(saver) = app.saver() else { return };
        hold_focus();
        app.update(Workspace::dismiss_notice);
        spawn_local(async move {
            let (records, elsewhere) = saver.delete(id.as_deref()).await;
            deleted.try_update(|deleted| deleted.extend(records));
            is_shared.try_set(elsewhere > 0);
            refresh().await;
        });
    });
    let undo = move || {
        let Some(saver) = app.saver() else { return };
        hold_focus();
        saver.undelete(std::mem::take(&mut deleted.write()));
        is_shared.set(false);
        spawn_local(refresh());
    };
    spawn_local(refresh());
    let has_any = move || recent.read().as_ref().is_some_and(|recent| recent.entries.len() + recent.unreadable != 0);
    let rows = move |store::Recent { entries, unreadable }| {
        let hint = match unreadable {
            0 if entries.is_empty() => "What you open is listed here, and is kept in this browser only.".into(),
            0 => String::new(),
            count => format!("{count} more cannot be read by this version of Plyboard, and will be left untouched."),
        };
        let rows = entries.into_iter().map(|(entry, place)| row(app, entry, place, delete));
        view! { <ul>{rows.collect_view()}</ul><p class="hint">{hint}</p> }
    };
    view! {
        <section class="recent" aria-label="Recent" tabindex="-1" node_ref=region>
            <div>
                <h3 class="caption">"Recent"</h3>
                <Show when=move || !deleted.read().is_empty()>{button("Undo deleting", Face::Both(LuUndo2), "", undo)}</Show>
                <Show when=has_any>{button("Forget everything", Face::Text, "", move || delete.run(None))}</Show>
            </div>
            <Show when=move || is_shared.get()>
                <p class="notice" role="alert">"Another tab has this work open, and saves it again. Close it there to delete it for good."</p>
            </Show>
            {move || recent.get().map(rows)}
        </section>
    }
}

fn row(app: App, entry: RecentEntry, place: OpenIn, delete: Callback<Option<String>>) -> impl IntoView {
    let when = match place {
        OpenIn::ThisTab => "Open now".into(),
        OpenIn::AnotherTab => "Open in another tab".into(),
        OpenIn::NoTab => entry.age(storage::now()),
    };
    let details = [if entry.edited { "Edited · " } else { "" }, &when].concat();
    let id = entry.id.clone();
    let open = move |_| {
        dom::close_dialog();
        if let Some(saver) = app.saver().filter(|_| place != OpenIn::ThisTab) {
            let id = id.clone();
            app.open_saved(async move { saver.load(&id).await });
        }
    };
    let name = format!("Delete {}", entry.title);
    let delete = button(name, Face::Icon(LuTrash2), "", move || delete.run(Some(entry.id.clone())));
    view! { <li><button type="button" on:click=open><b>{entry.title}</b><small>{details}</small></button>{delete}</li> }
}
