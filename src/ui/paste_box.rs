//! The one box for PGN and FEN, and pasting anywhere on the page.

use icondata_lu::{LuFileText, LuX};
use leptos::{html, prelude::*};
use plyboard::{link, problem::Span, source::Source, typing};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement, InputEvent};

use super::{
    state::App,
    tools::{self, Intent},
    widgets::{Face, button, effect, when},
};
use crate::browser::dom;

/// A longer paste shows as a label, since laying out its text would take longer than showing its game.
const LONGEST_SHOWN: usize = 20_000;

/// The same for a paste with an error, whose text the person will want to mend; and for text shown on request.
const LONGEST_MENDED: usize = 1_000_000;

/// One key, or one word from a phone's keyboard, adds no more bytes than this.
const LONGEST_KEYSTROKE: usize = 16;

const ID: &str = "paste-box";
const INVITATION: &str = "Paste a PGN or FEN, or type some moves";

/// Opens a pasted text, and hands the keys back to the page.
pub fn paste(app: App, text: &str) {
    dom::blur();
    if link::is_own(text) {
        return tools::send(app, Intent::OpenLink(text.trim().into()));
    }
    let (source, document) = Source::read(text.into());
    let limit = if document.has_errors() { LONGEST_MENDED } else { LONGEST_SHOWN };
    let label = (text.len() > limit).then(|| format!("Pasted text, {} KB", text.len() / 1000));
    app.open(Source { label, ..source }, document);
}

/// What the box of the static frame holds.
pub fn early_text() -> Option<String> {
    let area: HtmlTextAreaElement = document().query_selector("#frame textarea").ok()??.unchecked_into();
    Some(area.value()).filter(|text| !text.is_empty())
}

/// Selects a span of the source's text, and scrolls the box to it.
pub fn select(app: App, span: Span) {
    let Some(area) = document().get_element_by_id(ID).filter(|_| reveal(app)) else { return };
    let area: HtmlTextAreaElement = area.unchecked_into();
    let text = app.source.read_untracked().text.clone();
    let _ = area.focus();
    // No browser scrolls to a selection by itself, but the height of the text before it says where it is.
    area.set_value(&text[..span.start]);
    let top = area.scroll_height() - area.client_height();
    area.set_value(&text);
    area.set_scroll_top(if top > 0 { top + area.client_height() / 2 } else { 0 });
    let [start, end] = [span.start, span.end].map(|offset| typing::box_offset(&text, offset) as u32);
    let _ = area.set_selection_range(start, end);
}

/// Puts the text in the box in place of its label, unless it is too long.
fn reveal(app: App) -> bool {
    let fits = (1..=LONGEST_MENDED).contains(&app.source.read_untracked().text.len());
    if fits && app.source.read_untracked().label.is_some() {
        app.source.update(|source| (source.label, source.continues) = (None, true));
    }
    fits
}

#[component]
pub fn PasteBox(app: App) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let writer = Writer { app, area, is_at_work: StoredValue::new(false), is_unfinished: StoredValue::new(false) };
    if !app.embedded {
        dom::listen(&window(), "paste", move |event| writer.take_paste(event));
    }
    // The box grows once someone works in it, and stays so, since shrinking would move what they click next.
    let is_roomy = RwSignal::new(false);
    effect(move || {
        let source = app.source.read();
        is_roomy.update(|is_roomy| *is_roomy = source.continues && *is_roomy);
        let shown = if source.label.is_some() { "" } else { &source.text };
        if let Some(area) = area.get().filter(|area| area.value() != shown.replace("\r\n", "\n")) {
            area.set_value(shown);
            // Scrolling lays the page out, so it waits until every region has changed.
            request_animation_frame(move || area.set_scroll_top(0));
        }
    });
    let has_label = move || app.source.read().label.is_some();
    let hides_text = move || has_label() && (1..=LONGEST_MENDED).contains(&app.source.read().text.len());
    let note_work = move |event: web_sys::KeyboardEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            writer.is_at_work.set_value(true);
            is_roomy.set(true);
        }
    };
    view! {
        <div class="paste-box" class:labelled=has_label class:roomy=is_roomy>
            <textarea
                id=ID
                node_ref=area
                aria-label="PGN or FEN"
                placeholder=move || app.source.read().label.clone().unwrap_or_else(|| INVITATION.into())
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                on:keydown=note_work
                on:click=move |_| is_roomy.set(!has_label())
                on:select=move |event| is_roomy.update(|is_roomy| *is_roomy |= dom::closest(&event, ":focus").is_some())
                on:input=move |event| writer.take_input(&event)
                on:blur=move |_| writer.finish()
            />
            {when(hides_text, move || button("Show the text", Face::Icon(LuFileText), "", move || _ = reveal(app)))}
            {when(
                move || has_label() || !app.source.read().text.is_empty(),
                move || button("Empty the box", Face::Icon(LuX), "", move || paste(app, "")),
            )}
        </div>
    }
}

/// The person at the box.
#[derive(Clone, Copy)]
struct Writer {
    app: App,
    area: NodeRef<html::Textarea>,
    /// Whether they have used a key in the box since it took the focus.
    is_at_work: StoredValue<bool>,
    /// Whether a problem is held back until they leave it.
    is_unfinished: StoredValue<bool>,
}

impl Writer {
    fn take_paste(self, event: &ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        let Some(area) = self.area.get_untracked().filter(|_| !text.trim().is_empty() && !event.default_prevented())
        else {
            return;
        };
        if event.target().as_ref() == Some(area.as_ref()) {
            // A whole game replaces the last one, unless the person is putting a text together.
            let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
            let is_fresh = start == end && !self.is_at_work.get_value() && typing::stands_alone(&text);
            if !(is_fresh || end - start == area.text_length() || text.len() > LONGEST_MENDED) {
                return;
            }
        } else if dom::closest(event, ":read-write").is_some() {
            return;
        }
        event.prevent_default();
        self.is_unfinished.set_value(false);
        paste(self.app, &text);
    }

    fn take_input(self, event: &Event) {
        let Some(area) = self.area.get_untracked() else { return };
        let (text, old) = (area.value(), self.app.source.get_untracked());
        if old.label.is_none() && *old.text == text {
            return;
        }
        let growth = text.len().saturating_sub(if old.label.is_some() { 0 } else { old.text.len() });
        let is_typed = growth <= LONGEST_KEYSTROKE && event.dyn_ref().is_some_and(is_keystroke);
        self.is_unfinished.set_value(false);
        if !is_typed {
            // The end of a pasted game is often a blank line, which would look like an empty box.
            if !self.is_at_work.get_value() {
                area.set_scroll_top(0);
            }
            return paste(self.app, &text);
        }
        let caret = typing::byte_offset(&text, area.selection_end().ok().flatten().unwrap_or(0) as usize);
        let typed = typing::read(text.into(), caret);
        self.is_at_work.set_value(true);
        self.is_unfinished.set_value(typed.unfinished);
        self.app
            .open(Source { continues: old.label.is_none() && !old.text.is_empty(), ..typed.source }, typed.document);
        self.app.go(typed.node);
    }

    /// Once the person leaves the box, what is still unfinished is a problem.
    fn finish(self) {
        let app = self.app;
        self.is_at_work.set_value(false);
        let offset = app.document.with_untracked(|document| document.offset.filter(|_| !document.is_edited()));
        if let Some(offset) = offset.filter(|_| self.is_unfinished.get_value()) {
            let node = app.cursor.read_untracked().node();
            let (source, document) = Source::read_at(app.source.get_untracked().text, offset + 1);
            let node = document.game.node_id(node.index()).unwrap_or_default();
            app.open(Source { continues: true, ..source }, document);
            app.go(node);
        }
        self.is_unfinished.set_value(false);
    }
}

fn is_keystroke(event: &InputEvent) -> bool {
    let is_one_word =
        event.data().is_none_or(|data| data.len() <= LONGEST_KEYSTROKE && data.split_whitespace().count() < 2);
    is_one_word && !event.input_type().starts_with("insertFrom")
}
