//! The one box for PGN and FEN, and pasting anywhere on the page.

use icondata_lu::{LuFileText, LuX};
use leptos::{html, prelude::*};
use plyboard::{
    link,
    problem::Span,
    typing,
    workspace::{LONGEST_IN_BOX, Workspace},
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement, InputEvent, KeyboardEvent};

use crate::{
    browser::dom,
    ui::{
        app::{App, Watch},
        widgets::{Face, button},
    },
};

/// One key, or one word from a phone's keyboard, adds no more bytes than this.
const LONGEST_KEYSTROKE: usize = 16;

const ID: &str = "paste-box";
const INVITATION: &str = "Paste a PGN or FEN, or type some moves";

/// Opens a pasted text or link, and hands the keys back to the page.
pub fn paste(app: App, text: &str) {
    dom::blur();
    match link::is_own(text).then(|| link::read(text.trim())).flatten() {
        Some(link) => app.update(|workspace| workspace.open_link(link, false)),
        None => app.update(|workspace| workspace.paste(text)),
    }
}

/// What the box of the static frame holds.
pub fn early_text() -> Option<String> {
    let area: HtmlTextAreaElement = document().query_selector("#frame textarea").ok()??.unchecked_into();
    Some(area.value()).filter(|text| !text.is_empty())
}

/// Selects a span of the source's text, and scrolls the box to it.
pub fn select(app: App, span: &Span) {
    app.update(Workspace::show_text);
    let source = app.peek().source().clone();
    let Some(area) = document().get_element_by_id(ID).filter(|_| source.label.is_none()) else { return };
    let area: HtmlTextAreaElement = area.unchecked_into();
    let _ = area.focus();
    // No browser scrolls to a selection by itself, but the height of the text before it says where it is.
    area.set_value(&source.text[..source.text.floor_char_boundary(span.start)]);
    let top = area.scroll_height() - area.client_height();
    area.set_value(&source.text);
    area.set_scroll_top(if top > 0 { top + area.client_height() / 2 } else { 0 });
    let [start, end] = [span.start, span.end].map(|offset| typing::box_offset(&source.text, offset) as u32);
    let _ = area.set_selection_range(start, end);
}

#[component]
pub fn PasteBox() -> impl IntoView {
    let (app, area) = (App::get(), NodeRef::<html::Textarea>::new());
    // Whether a key has been used in the box since it took the focus.
    let is_at_work = StoredValue::new(false);
    // The box grows once someone works in it, and stays so, since shrinking would move what they click next.
    let is_roomy = RwSignal::new(false);
    if !app.is_embedded {
        dom::listen(&window(), "paste", move |event| {
            if let Some(text) = area.get_untracked().and_then(|area| whole_paste(event, &area, is_at_work.get_value()))
            {
                event.prevent_default();
                paste(app, &text);
            }
        });
    }
    Effect::new(move || {
        let source = app.watch(Watch::Source).source().clone();
        let shown = if source.label.is_some() { "" } else { &source.text };
        if let Some(area) = area.get().filter(|area| area.value() != shown.replace("\r\n", "\n")) {
            area.set_value(shown);
            is_roomy.update(|is_roomy| *is_roomy &= source.is_handmade);
            // Scrolling lays the page out, so it waits until every region has changed.
            request_animation_frame(move || area.set_scroll_top(0));
        }
    });
    let label = Memo::new(move |_| app.watch(Watch::Source).source().label.clone());
    let has_label = move || label.read().is_some();
    let note_work = move |event: KeyboardEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            is_at_work.set_value(true);
            is_roomy.set(true);
        }
    };
    let take_input = move |event: Event| {
        let area: HtmlTextAreaElement = event_target(&event);
        let (text, old) = (area.value(), if has_label() { "".into() } else { app.peek().source().text.clone() });
        if text == *old && !has_label() {
            return;
        }
        if text.len() <= old.len() + LONGEST_KEYSTROKE && event.dyn_ref().is_some_and(is_keystroke) {
            let caret = typing::byte_offset(&text, area.selection_end().ok().flatten().unwrap_or(0) as usize);
            is_at_work.set_value(true);
            return app.update(|workspace| workspace.type_text(&text, caret));
        }
        // The end of a pasted game is often a blank line, which would look like an empty box.
        if !is_at_work.get_value() {
            area.set_scroll_top(0);
        }
        is_roomy.set(false);
        paste(app, &text);
    };
    let leave = move |_| {
        is_at_work.set_value(false);
        app.update(Workspace::finish_typing);
    };
    view! {
        <div class="paste-box" class:labelled=has_label class:roomy=is_roomy>
            <textarea
                id=ID
                node_ref=area
                aria-label="PGN or FEN"
                placeholder=move || label.get().unwrap_or_else(|| INVITATION.into())
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                on:keydown=note_work
                on:click=move |_| is_roomy.set(!has_label())
                on:select=move |event| is_roomy.update(|is_roomy| *is_roomy |= dom::closest(&event, ":focus").is_some())
                on:input=take_input
                on:blur=leave
            />
            <Show when=move || app.watch(Watch::Source).hides_text()>
                {button("Show the text", Face::Icon(LuFileText), "", move || app.update(Workspace::show_text))}
            </Show>
            <Show when=move || has_label() || !app.watch(Watch::Source).source().text.is_empty()>
                {button("Empty the box", Face::Icon(LuX), "", move || paste(app, ""))}
            </Show>
        </div>
    }
}

/// The text of a paste that is to be opened, rather than put into a field by the browser.
fn whole_paste(event: &ClipboardEvent, area: &HtmlTextAreaElement, is_at_work: bool) -> Option<String> {
    let text = event.clipboard_data()?.get_data("text/plain").ok()?;
    let is_whole = if event.target().as_ref() == Some(area.as_ref()) {
        // A whole game replaces the last one, unless the person is putting a text together.
        let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        let is_fresh = start == end && !is_at_work && typing::stands_alone(&text);
        is_fresh || end - start == area.text_length() || text.len() > LONGEST_IN_BOX
    } else {
        dom::closest(event, ":read-write").is_none()
    };
    (is_whole && !text.trim().is_empty() && !event.default_prevented()).then_some(text)
}

fn is_keystroke(event: &InputEvent) -> bool {
    let is_one_word =
        event.data().is_none_or(|data| data.len() <= LONGEST_KEYSTROKE && data.split_whitespace().count() < 2);
    is_one_word && !event.input_type().starts_with("insertFrom")
}
