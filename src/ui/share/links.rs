//! The link to what is shown, and the snippet that embeds it.

use icondata_lu::{LuCode, LuLink};
use leptos::{prelude::*, task::spawn_local};
use plyboard::{
    game::Heading,
    link::{self, Subject},
};

use super::has_moves;
use crate::{
    browser::address,
    ui::{
        app::{App, Watch},
        widgets::{Face, button, checkbox, copy},
    },
};

/// A field shows no more of a link than this, since laying out a megabyte on one line takes seconds.
const LONGEST_SHOWN: usize = 20_000;

/// The fragment of the link to what is shown. It is empty while the game is being compressed.
pub fn fragment(app: App, position_only: RwSignal<bool>) -> RwSignal<String> {
    let (fragment, requests) = (RwSignal::new(String::new()), StoredValue::new(0));
    Effect::new(move || {
        app.watch(Watch::Document);
        let (fen, position_only) = (untrack(|| app.fen()), position_only.get());
        let (subject, view) = app.with_game(|game, cursor| {
            Subject::of(game, cursor.node(), &fen, app.orientation.get_untracked(), position_only)
        });
        *requests.write_value() += 1;
        let request = requests.get_value();
        let Subject::Game(pgn) = subject else { return fragment.set(link::to_position(&fen, view)) };
        fragment.set(String::new());
        spawn_local(async move {
            match address::deflate(&pgn).await {
                Some(bytes) if requests.try_get_value() == Some(request) => fragment.set(link::to_game(&bytes, view)),
                Some(_outdated) => {}
                None => app.toast.set("This browser cannot compress a game into a link.".into()),
            }
        });
    });
    fragment
}

/// The link, with a warning if it is too long for a chat.
#[component]
pub fn LinkSection(fragment: RwSignal<String>, position_only: RwSignal<bool>) -> impl IntoView {
    let (app, link) = (App::get(), Signal::derive(move || address::plain() + &fragment.read()));
    let warning = move || link::length_warning(&link.read()).unwrap_or_default();
    let copy_link = move || {
        let what = if untrack(warning).is_empty() { "Link" } else { "Link, too long for some chat applications," };
        copy(app, what, &link.get_untracked());
    };
    view! {
        <section>
            <h3 class="caption">"Link"</h3>
            {copyable("Link", fragment, link, button("Copy link", Face::Both(LuLink), "primary", copy_link))}
            {has_moves(app).then(|| checkbox("This position only", position_only))}
            <p class="warning" role="status">{warning}</p>
        </section>
    }
}

/// The `<iframe>` snippet, for the link or for a file.
#[component]
pub fn EmbedSection(fragment: RwSignal<String>) -> impl IntoView {
    let (app, path) = (App::get(), RwSignal::new(String::new()));
    let title = Some(app.with_game(|game, _| Heading::new(&game.tags).title)).filter(|title| !title.is_empty());
    let snippet = Signal::derive(move || match path.read().trim() {
        "" => link::embed_snippet(&address::plain(), &fragment.read(), title.as_deref().unwrap_or("Chess board")),
        path => link::embed_snippet(&address::plain(), &link::to_file(path), "Chess board"),
    });
    let copy_snippet = move || copy(app, "Embed code", &snippet.get_untracked());
    view! {
        <section>
            <h3 class="caption">"Embed"</h3>
            {copyable("Embed code", fragment, snippet, button("Copy embed code", Face::Both(LuCode), "outlined", copy_snippet))}
            <label class="path">
                "Or embed a file on this site"
                <input type="text" placeholder="games/final.pgn" spellcheck="false" autocapitalize="off" bind:value=path />
            </label>
        </section>
    }
}

/// A field with its button, both disabled until the fragment is ready.
fn copyable(name: &'static str, fragment: RwSignal<String>, value: Signal<String>, button: AnyView) -> AnyView {
    let shown = move || Some(value.get()).filter(|value| value.len() <= LONGEST_SHOWN).unwrap_or_default();
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <fieldset class="copyable" disabled=move || fragment.read().is_empty()>
            <input type="text" readonly aria-label=name placeholder="Too long to show" prop:value=shown on:focus=select />
            {button}
        </fieldset>
    }
    .into_any()
}
