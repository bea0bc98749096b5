//! The search box and the filters.

use leptos::prelude::*;
use plyboard::collection::{Query, date};
use web_sys::Event;

use crate::ui::{
    state::App,
    widgets::{Face, button},
};

/// Picks one of a query's texts.
type Field = fn(&mut Query) -> &mut String;

enum Input {
    /// A text, with an example and a test of whether it can be used.
    Text(&'static str, fn(&str) -> bool),
    /// One of some values, each with its name.
    Choice(&'static [(&'static str, &'static str)]),
}

const COLOURS: &[(&str, &str)] = &[("", "Either"), ("white", "White"), ("black", "Black")];
const RESULTS: &[(&str, &str)] =
    &[("", "Any"), ("1-0", "1-0"), ("1/2-1/2", "1/2-1/2"), ("0-1", "0-1"), ("*", "Unfinished")];

const FILTERS: [(&str, Field, Input); 7] = [
    ("Player", |query| &mut query.player, Input::Text("Name", |_| true)),
    ("Colour", |query| &mut query.colour, Input::Choice(COLOURS)),
    ("From date", |query| &mut query.from, Input::Text("1972-07-11", is_date)),
    ("To date", |query| &mut query.until, Input::Text("2024", is_date)),
    ("Result", |query| &mut query.result, Input::Choice(RESULTS)),
    ("Min rating", |query| &mut query.lowest, Input::Text("Both players", is_number)),
    ("Max rating", |query| &mut query.highest, Input::Text("Both players", is_number)),
];

fn is_date(text: &str) -> bool {
    date::days(text).is_some()
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<u32>().is_ok()
}

pub fn search(app: App) -> AnyView {
    text_input(app, "search", "Search games", "Player, event, opening", |query| &mut query.search, |_| true)
}

pub fn form(app: App) -> AnyView {
    let filter = |(name, field, input): &(&'static str, Field, Input)| {
        let input = match *input {
            Input::Text(example, is_usable) => text_input(app, "text", name, example, *field, is_usable),
            Input::Choice(choices) => select(app, name, *field, choices),
        };
        view! { <label>{*name}{input}</label> }
    };
    let clear = move || app.games().query.update(|query| FILTERS.iter().for_each(|(_, field, _)| field(query).clear()));
    view! { <div class="games-filters">{FILTERS.iter().map(filter).collect_view()}{button("Reset", Face::Text, "", clear)}</div> }
        .into_any()
}

fn read(app: App, field: Field) -> String {
    std::mem::take(field(&mut app.games().query.get()))
}

fn write(app: App, field: Field) -> impl Fn(Event) {
    move |event| app.games().query.update(|query| *field(query) = event_target_value(&event))
}

fn text_input(
    app: App,
    kind: &'static str,
    name: &'static str,
    example: &'static str,
    field: Field,
    is_usable: fn(&str) -> bool,
) -> AnyView {
    let is_invalid = move || Some(read(app, field)).is_some_and(|text| !text.is_empty() && !is_usable(&text));
    view! {
        <input
            type=kind
            aria-label=name
            placeholder=example
            spellcheck="false"
            autocomplete="off"
            aria-invalid=move || if is_invalid() { "true" } else { "false" }
            prop:value=move || read(app, field)
            on:input=write(app, field)
        />
    }
    .into_any()
}

fn select(app: App, name: &'static str, field: Field, choices: &'static [(&str, &str)]) -> AnyView {
    let option = |&(value, name): &(&'static str, &'static str)| view! { <option value=value>{name}</option> };
    view! {
        <select aria-label=name prop:value=move || read(app, field) on:change=write(app, field)>
            {choices.iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
