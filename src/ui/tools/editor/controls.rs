//! Form controls that show one value of the position being built, and edit it.

use leptos::prelude::*;
use plyboard::editor::{Draft, Edit};

use crate::ui::state::App;

type IsOn = Box<dyn Fn(&Draft) -> Option<bool> + Send + Sync>;

/// A checkbox or radio button. It is disabled where `is_on` gives nothing.
pub fn choice(app: App, kind: &'static str, label: AnyView, is_on: IsOn, edit: Box<dyn Fn(bool) -> Edit>) -> AnyView {
    let is_on = Memo::new(move |_| app.editor().look(&is_on));
    view! {
        <label>
            <input
                type=kind
                name=kind
                prop:checked=move || is_on.get() == Some(true)
                disabled=move || is_on.get().is_none()
                on:change=move |event| app.editor().apply(edit(event_target_checked(&event)))
            />
            {label}
        </label>
    }
    .into_any()
}

/// A field for a whole number in `range`. One visit to it is one step to undo.
pub fn number(
    app: App,
    label: &'static str,
    range: (u32, u32),
    value: fn(&Draft) -> Option<u32>,
    edit: fn(u32) -> Option<Edit>,
) -> AnyView {
    let (least, most) = range;
    let shown = move || app.editor().look(value).map(|value| value.to_string()).unwrap_or_default();
    let take = move |event| {
        let number = event_target_value(&event).parse().ok().filter(|number| (least..=most).contains(number));
        if let Some(edit) = number.and_then(edit) {
            app.editor().change(|editor| editor.extend(edit));
        }
    };
    // Ending the step also puts the position's own value back in place of one that was refused.
    let leave = move |_| app.editor().value.write().end_step();
    view! {
        <label class="labelled-field">
            {label}
            <input type="number" min=least.to_string() max=most.to_string() prop:value=shown on:input=take on:blur=leave />
        </label>
    }
    .into_any()
}
