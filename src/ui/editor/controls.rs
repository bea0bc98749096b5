//! Form controls that show one value of the position being built, and edit it.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use plyboard::editor::{Draft, Edit, Editor};

use super::State;

/// A checkbox or radio button. It is disabled where `is_on` gives nothing.
#[component]
pub fn Choice(
    kind: &'static str,
    #[prop(into)] label: String,
    #[prop(into)] is_on: Signal<Option<bool>>,
    #[prop(into)] edit: Callback<(bool,), Edit>,
) -> impl IntoView {
    let state = State::get();
    view! {
        <label>
            <input
                type=kind
                name=kind
                prop:checked=move || is_on.get() == Some(true)
                disabled=move || is_on.get().is_none()
                on:change=move |event| state.apply(edit.run((event_target_checked(&event),)))
            />
            {label}
        </label>
    }
}

/// A field for a whole number. One visit to it is one step to undo.
#[component]
pub fn Number(
    label: &'static str,
    range: RangeInclusive<u32>,
    value: fn(&Draft) -> Option<u32>,
    edit: fn(u32) -> Option<Edit>,
) -> impl IntoView {
    let (state, left) = (State::get(), Trigger::new());
    let (least, most) = (range.start().to_string(), range.end().to_string());
    // Leaving the field puts the position's own value back in place of one that was refused.
    let shown = move || {
        left.track();
        value(&state.draft.read()).map(|value| value.to_string()).unwrap_or_default()
    };
    let take = move |event| {
        if let Some(edit) =
            event_target_value(&event).parse().ok().filter(|number| range.contains(number)).and_then(edit)
        {
            state.change(|editor| editor.extend(edit));
        }
    };
    let leave = move |_| {
        state.with_editor(Editor::end_step);
        left.notify();
    };
    view! {
        <label class="labelled-field">
            {label}
            <input type="number" min=least max=most prop:value=shown on:input=take on:blur=leave />
        </label>
    }
}
