//! Every tag of the game, to read or to edit.

use icondata_lu::{LuPenLine, LuPlus};
use leptos::{html, prelude::*};
use plyboard::{game::edit::Action, pgn, study::annotate};

use super::annotator;
use crate::ui::{
    state::App,
    widgets::{Face, button, dynamic, text},
};

/// The content of the dialog "Tags".
#[component]
pub fn Tags(app: App) -> impl IntoView {
    let is_editing = RwSignal::new(false);
    let list = move || {
        let tags = &app.document.read().game.tags;
        let row = |(name, value): (&str, &str)| view! { <dt>{name.to_owned()}</dt><dd>{value.to_owned()}</dd> };
        let edit = || button("Edit tags", Face::Both(LuPenLine), "outlined", move || is_editing.set(true));
        view! {
            {match tags.iter().next() {
                Some(_) => view! { <dl class="tags" tabindex="0">{tags.iter().map(row).collect_view()}</dl> }.into_any(),
                None => view! { <p class="hint">"This game has no tags yet."</p> }.into_any(),
            }}
            {annotator::may_edit(app).then(edit)}
        }
    };
    dynamic(move || if is_editing.get() { form(app) } else { list().into_any() })
}

/// A field for each tag, and a pair for a new one. A change goes into the game as its field is left.
pub fn form(app: App) -> AnyView {
    let (refusal, added) = (RwSignal::new(""), Trigger::new());
    let set = move |name: &str, value: &str| {
        let tags = annotate::with_tag(&app.document.read_untracked().game.tags, name, value);
        refusal.set(tags.as_ref().err().copied().unwrap_or_default());
        tags.map(|tags| annotator::act(app, Action::Tags(tags))).is_ok()
    };
    let rows = move || {
        added.track();
        let tags = &app.document.read_untracked().game.tags;
        let is_other = |name: &&str| !pgn::ROSTER.iter().any(|known| known.eq_ignore_ascii_case(name));
        let names = pgn::ROSTER.into_iter().chain(tags.iter().map(|(name, _)| name).filter(is_other));
        let row = |name: &str| {
            let (value, name) = (tags.known(name).unwrap_or_default().to_owned(), name.to_owned());
            view! {
                <label>
                    <span>{name.clone()}</span>
                    <input value=value on:change=move |event| _ = set(&name, &event_target_value(&event)) />
                </label>
            }
        };
        names.filter(|name| !annotate::is_setup_tag(name)).map(row).collect_view()
    };
    let (name, value) = (NodeRef::<html::Input>::new(), NodeRef::<html::Input>::new());
    let add = move || {
        let (Some(name), Some(value)) = (name.get_untracked(), value.get_untracked()) else { return };
        if value.value().trim().is_empty() {
            refusal.set("A new tag needs a name and a value.");
        } else if set(&name.value(), &value.value()) {
            [name, value].iter().for_each(|field| field.set_value(""));
            added.notify();
        }
    };
    let enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            add();
        }
    };
    view! {
        <div class="tag-form">
            {dynamic(rows)}
            <div>
                <input aria-label="New tag's name" placeholder="New tag" autocomplete="off" node_ref=name />
                <input aria-label="New tag's value" placeholder="Value" node_ref=value on:keydown=enter />
                {button("Add tag", Face::Icon(LuPlus), "outlined", add)}
            </div>
            <p class="hint">"Changes are kept as you go. Empty a field to remove its tag."</p>
            <p class="refusal" role="alert">{text(move || refusal.get().into())}</p>
        </div>
    }
    .into_any()
}
