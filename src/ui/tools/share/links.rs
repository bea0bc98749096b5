//! The link to what is shown, and the snippet that embeds it.

use icondata_lu::{LuCode, LuLink};
use leptos::{prelude::*, task::spawn_local};
use plyboard::{
    link::{self, Subject},
    picture::Picture,
};

use super::{
    dialog::{checkbox, section},
    with_shown,
};
use crate::{
    browser::address,
    ui::{
        state::App,
        widgets::{Face, button, copy, effect, text, when},
    },
};

/// A field shows no more of a link than this, since laying out a megabyte on one line takes seconds.
const LONGEST_SHOWN: usize = 20_000;

/// The fragment of the link to what is shown. It is empty while the game is being compressed.
pub fn fragment(app: App, position_only: RwSignal<bool>) -> RwSignal<String> {
    let (fragment, requests) = (RwSignal::new(String::new()), StoredValue::new(0));
    effect(move || {
        app.document.track();
        let (fen, position_only) = (untrack(|| app.fen()), position_only.get());
        let (subject, view) = with_shown(app, |game, cursor| {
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
pub fn link_section(app: App, fragment: RwSignal<String>, position_only: RwSignal<bool>) -> AnyView {
    let link = move || address::plain() + &fragment.read();
    let warning = move || link::length_warning(&link()).unwrap_or_default();
    let copy_link = move || {
        let what = if untrack(warning).is_empty() { "Link" } else { "Link, too long for some chat applications," };
        copy(app, what, &untrack(link));
    };
    let has_moves = with_shown(app, |game, _| game.main_line().next().is_some());
    section(
        "Link",
        vec![
            copyable("Link", fragment, link, button("Copy link", Face::Both(LuLink), "primary", copy_link)),
            when(move || has_moves, move || checkbox("This position only", position_only)),
            view! { <p class="warning" role="status">{text(warning)}</p> }.into_any(),
        ],
    )
}

/// The `<iframe>` snippet, for the link or for a file.
pub fn embed_section(app: App, fragment: RwSignal<String>, picture: &Picture) -> AnyView {
    let path = RwSignal::new(String::new());
    let title = StoredValue::new(if picture.title.is_empty() { "Chess board".into() } else { picture.title.clone() });
    let snippet = move || match path.read().trim() {
        "" => link::embed_snippet(&address::plain(), &fragment.read(), &title.read_value()),
        path => link::embed_snippet(&address::plain(), &link::to_file(path), "Chess board"),
    };
    let copy_snippet = move || copy(app, "Embed code", &untrack(snippet));
    let file = view! {
        <label class="path">
            "Or embed a file on this site"
            <input type="text" placeholder="games/final.pgn" spellcheck="false" autocapitalize="off" on:input=move |event| path.set(event_target_value(&event)) />
        </label>
    };
    let copier = button("Copy embed code", Face::Both(LuCode), "outlined", copy_snippet);
    section("Embed", vec![copyable("Embed code", fragment, snippet, copier), file.into_any()])
}

/// A field with its button, both disabled until the fragment is ready.
fn copyable(
    name: &'static str,
    fragment: RwSignal<String>,
    value: impl Fn() -> String + Send + Sync + 'static,
    button: AnyView,
) -> AnyView {
    let shown: Box<dyn Fn() -> String + Send + Sync> =
        Box::new(move || Some(value()).filter(|value| value.len() <= LONGEST_SHOWN).unwrap_or_default());
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <fieldset class="copyable" disabled=move || fragment.read().is_empty()>
            <input type="text" readonly aria-label=name placeholder="Too long to show" prop:value=shown on:focus=select />
            {button}
        </fieldset>
    }
    .into_any()
}
