//! The list of several positions. Only the page of them around the open one is read and mounted.

use icondata_lu::{LuChevronDown, LuChevronUp};
use leptos::{html, prelude::*};
use plyboard::{document::Document, fen, problem::Span, source::Contents};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{
    browser::dom,
    ui::{
        keys,
        state::App,
        widgets::{Face, button, dynamic, effect, text, when},
    },
};

const PAGE: usize = 100;

fn with_spans<T>(app: App, look: impl FnOnce(&[Span]) -> T) -> T {
    match &app.source.read().contents {
        Contents::Positions(spans) => look(spans),
        _ => look(&[]),
    }
}

fn count(app: App) -> usize {
    with_spans(app, <[Span]>::len)
}

/// The index of the open position, if it is one of the list.
fn current(app: App) -> Option<usize> {
    let offset = app.document.read().offset?;
    with_spans(app, |spans| spans.partition_point(|span| span.start <= offset).checked_sub(1))
}

fn open(app: App, index: usize) {
    if let Some(span) = untrack(|| with_spans(app, |spans| spans.get(index).cloned())) {
        let text = app.source.read_untracked().text.clone();
        app.show(Document::part_of(&text, span, Document::position));
    }
}

fn step(app: App, by: isize) {
    if let Some(index) = untrack(|| current(app)).map_or(Some(0), |index| index.checked_add_signed(by)) {
        open(app, index);
    }
}

/// Whether a position follows the open one. Reactive.
pub fn has_next(app: App) -> bool {
    current(app).is_some_and(|index| index + 1 < count(app))
}

/// Opens the next position of the list.
pub fn open_next(app: App) {
    step(app, 1);
}

pub fn bind_keys(app: App) {
    keys::bind(app, "p n", "Previous or next position of a list", move |key| {
        let is_listed = untrack(|| count(app) > 1 && !app.editing.get());
        is_listed.then(|| step(app, if key == "n" { 1 } else { -1 })).is_some()
    });
}

/// The list, while the source holds several positions. It stays while moves are tried in one of them.
#[component]
pub fn Positions(app: App) -> impl IntoView {
    when(move || count(app) > 1 && !app.editing.get(), move || positions(app))
}

fn positions(app: App) -> AnyView {
    let list = NodeRef::<html::Ul>::new();
    let first = Memo::new(move |_| current(app).unwrap_or(0) / PAGE * PAGE);
    let rows = move || {
        let (first, count) = (first.get(), count(app));
        let end = count.min(first + PAGE);
        let more = |name, index| view! { <li>{button(name, Face::Text, "", move || open(app, index))}</li> };
        view! {
            {(first > 0).then(|| more("Earlier positions", first - 1))}
            {(first..end).map(|index| row(app, index)).collect_view()}
            {(end < count).then(|| more("Later positions", end))}
        }
    };
    effect(move || {
        let (Some(list), Some(index)) = (list.get(), current(app)) else { return };
        app.source.track();
        request_animation_frame(move || mark(&list, index));
    });
    let choose = move |event: web_sys::MouseEvent| {
        let index = dom::closest(&event, "[value]").and_then(|row| row.get_attribute("value")?.parse().ok());
        index.into_iter().for_each(|index| open(app, index));
    };
    let jump = move |event| {
        let index = event_target_value(&event).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.into_iter().for_each(|index| open(app, index));
    };
    let number = move || current(app).map(|index| (index + 1).to_string()).unwrap_or_default();
    view! {
        <section class="positions" aria-label="Positions">
            <div>
                <label>"Position" <input type="number" min="1" prop:value=number on:input=jump /></label>
                <span>{text(move || format!("of {}", count(app)))}</span>
                {button("Previous position", Face::Icon(LuChevronUp), "", move || step(app, -1))}
                {button("Next position", Face::Icon(LuChevronDown), "", move || step(app, 1))}
            </div>
            <ul node_ref=list on:click=choose>{dynamic(rows)}</ul>
        </section>
    }
    .into_any()
}

fn row(app: App, index: usize) -> AnyView {
    let reading = with_spans(app, |spans| fen::read(&app.source.read().text[spans[index].clone()]));
    let name = reading.operands("id").map(String::from);
    let flaw = reading.has_error().then(|| view! { <mark class="unreadable">"error"</mark> });
    view! {
        <li>
            <button type="button" value=index.to_string() tabindex="-1">
                <small>{(index + 1).to_string()}</small>{flaw}<b>{name}</b><code>{reading.fen()}</code>
            </button>
        </li>
    }
    .into_any()
}

/// Makes a row the current one and the list's one tab stop, and scrolls only the list to it.
fn mark(list: &HtmlElement, index: usize) {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        let _ = old.remove_attribute("aria-current");
        dom::set(&old, "tabindex", "-1");
    }
    let Ok(Some(row)) = list.query_selector(&format!("[value='{index}']")) else { return };
    dom::set(&row, "aria-current", "true");
    dom::set(&row, "tabindex", "0");
    let row: HtmlElement = row.unchecked_into();
    let lowest = row.offset_top() + row.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(row.offset_top()));
}
