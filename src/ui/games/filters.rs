//! The search box and the filters.

use leptos::prelude::*;
use plyboard::collection::{Query, date};
use web_sys::Event;

use super::State;
use crate::ui::widgets::{Face, aria, button};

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

pub fn search(state: State) -> AnyView {
    text_input(state, "search", "Search games", "Player, event, opening", |query| &mut query.search, |_| true)
}

#[component]
pub fn Filters() -> impl IntoView {
    let state = State::get();
    let filter = |(name, field, input): &(&'static str, Field, Input)| {
        let input = match *input {
            Input::Text(example, is_usable) => text_input(state, "text", name, example, *field, is_usable),
            Input::Choice(choices) => select(state, name, *field, choices),
        };
        view! { <label>{*name}{input}</label> }
    };
    let clear = move || state.change_query(|query| FILTERS.iter().for_each(|(_, field, _)| field(query).clear()));
    view! { <div class="games-filters">{FILTERS.iter().map(filter).collect_view()}{button("Reset", Face::Text, "", clear)}</div> }
}

fn read(state: State, field: Field) -> String {
    std::mem::take(field(&mut state.query.get()))
}

fn write(state: State, field: Field) -> impl Fn(Event) {
    move |event| state.change_query(|query| *field(query) = event_target_value(&event))
}

fn text_input(
    state: State,
    kind: &'static str,
    name: &'static str,
    example: &'static str,
    field: Field,
    is_usable: fn(&str) -> bool,
) -> AnyView {
    let is_invalid = move || Some(read(state, field)).is_some_and(|text| !text.is_empty() && !is_usable(&text));
    view! {
        <input
            type=kind
            aria-label=name
            placeholder=example
            spellcheck="false"
            autocomplete="off"
            aria-invalid=move || aria(is_invalid())
            prop:value=move || read(state, field)
            on:input=write(state, field)
        />
    }
    .into_any()
}

fn select(state: State, name: &'static str, field: Field, choices: &'static [(&str, &str)]) -> AnyView {
    let option = |&(value, name): &(&'static str, &'static str)| view! { <option value=value>{name}</option> };
    view! {
        <select aria-label=name prop:value=move || read(state, field) on:change=write(state, field)>
            {choices.iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
