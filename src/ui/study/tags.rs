//! Every tag of the game, to read or to edit.

use icondata_lu::{LuPenLine, LuPlus};
use leptos::prelude::*;
use plyboard::{game::edit::Action, pgn, study::annotate};

use crate::ui::{
    app::App,
    widgets::{Face, button},
};

/// The content of the dialog "Tags".
#[component]
pub fn Tags() -> impl IntoView {
    let (app, is_editing) = (App::get(), RwSignal::new(false));
    let list = move || {
        let workspace = app.peek();
        let row = |(name, value): (&str, &str)| view! { <dt>{name.to_owned()}</dt><dd>{value.to_owned()}</dd> };
        let rows = Vec::from_iter(workspace.game().tags.iter().map(row));
        let edit = || button("Edit tags", Face::Both(LuPenLine), "outlined", move || is_editing.set(true));
        view! {
            {rows.is_empty().then(|| view! { <p class="hint">"This game has no tags yet."</p> })}
            {(!rows.is_empty()).then(|| view! { <dl class="tags" tabindex="0">{rows}</dl> })}
            {workspace.may_edit().then(edit)}
        }
    };
    view! { <Show when=move || is_editing.get() fallback=list><TagForm /></Show> }
}

/// A field for each tag, and a pair for a new one. What is typed goes into the game as its field or the form is left.
#[component]
pub fn TagForm() -> impl IntoView {
    let (app, refusal, added) = (App::get(), RwSignal::new(""), Trigger::new());
    let (new_name, new_value) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // The tag that has been typed in and is not in the game yet.
    let typed = StoredValue::new(None::<(String, String)>);
    let generation = app.peek().generation();
    let set = move |name: &str, value: &str| {
        let tags = annotate::with_tag(&app.peek().game().tags, name, value);
        refusal.set(tags.as_ref().err().copied().unwrap_or_default());
        let Ok(tags) = tags else { return false };
        app.update(|workspace| workspace.act(Action::Tags(tags)));
        true
    };
    let take_typed = move || typed.get_value().is_none_or(|(name, value)| set(&name, &value));
    let add = move || {
        if new_value.read_untracked().trim().is_empty() {
            refusal.set("A new tag needs a name and a value.");
        } else if set(&new_name.get_untracked(), &new_value.get_untracked()) {
            new_name.set(String::new());
            new_value.set(String::new());
            added.notify();
        }
    };
    on_cleanup(move || {
        if app.peek().generation() != generation {
            return;
        }
        let new = (new_name.get_untracked(), new_value.get_untracked());
        for (name, value) in typed.get_value().into_iter().chain(Some(new).filter(|new| !new.1.trim().is_empty())) {
            if !set(&name, &value) {
                app.toast.set(format!("“{value}” was not kept. {}", refusal.get_untracked()));
            }
        }
    });
    let row = move |name: &str, value: &str| {
        let (label, name) = (name.to_owned(), name.to_owned());
        let input = move |event| typed.set_value(Some((name.clone(), event_target_value(&event))));
        let change = move |_| {
            if take_typed() {
                typed.set_value(None);
            }
        };
        view! { <label><span>{label}</span><input value=value.to_owned() on:input=input on:change=change /></label> }
    };
    let rows = move || {
        added.track();
        let tags = app.peek().game().tags.clone();
        let is_other = |name: &&str| !pgn::ROSTER.iter().any(|known| known.eq_ignore_ascii_case(name));
        let names = pgn::ROSTER.into_iter().chain(tags.iter().map(|(name, _)| name).filter(is_other));
        let names = names.filter(|name| !annotate::is_setup_tag(name));
        names.map(|name| row(name, tags.known(name).unwrap_or_default())).collect_view()
    };
    let enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            add();
        }
    };
    view! {
        <div class="tag-form">
            {rows}
            <div>
                <input aria-label="New tag's name" placeholder="New tag" autocomplete="off" bind:value=new_name />
                <input aria-label="New tag's value" placeholder="Value" bind:value=new_value on:keydown=enter />
                {button("Add tag", Face::Icon(LuPlus), "outlined", add)}
            </div>
            <p class="hint">"Changes are kept as you go. Empty a field to remove its tag."</p>
            <p class="refusal" role="alert">{refusal}</p>
        </div>
    }
}
