//! The small parts that the features are built from.

mod dialog;
mod position;
mod toast;

pub use dialog::Dialog;
use icondata_core::Icon;
use icondata_lu::LuExternalLink;
use leptos::prelude::*;
pub use position::{PieceList, ProblemCard, figure, highlighter, verdict};
pub use toast::{Toast, copy};

/// A decorative icon.
pub fn icon(icon: Icon) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }.into_any()
}

/// The value of an ARIA attribute.
pub fn aria(is_true: bool) -> &'static str {
    if is_true { "true" } else { "false" }
}

/// What a button shows.
#[derive(Clone, Copy)]
pub enum Face {
    /// Its name.
    Text,
    /// An icon, with its name as a tooltip.
    Icon(Icon),
    /// An icon and its name.
    Both(Icon),
}

/// A button. `class` may be empty, or hold `primary`, `outlined` or a feature's own classes.
pub fn button(name: impl Into<String>, face: Face, class: &'static str, action: impl Fn() + 'static) -> AnyView {
    any_button(name.into(), face, class, None, Box::new(action))
}

/// A button that is either on or off.
pub fn toggle(name: impl Into<String>, face: Face, is_on: Signal<bool>, action: impl Fn() + 'static) -> AnyView {
    any_button(name.into(), face, "", Some(is_on), Box::new(action))
}

fn any_button(
    name: String,
    face: Face,
    class: &'static str,
    on: Option<Signal<bool>>,
    action: Box<dyn Fn()>,
) -> AnyView {
    let (picture, text, tooltip) = match face {
        Face::Text => (None, Some(name), None),
        Face::Icon(picture) => (Some(picture), None, Some(name)),
        Face::Both(picture) => (Some(picture), Some(name), None),
    };
    let pressed = on.map(|on| move || aria(on.get()));
    view! {
        <button type="button" class=class aria-label=tooltip.clone() title=tooltip aria-pressed=pressed on:click=move |_| action()>
            {picture.map(icon)}
            {text.map(|text| view! { <span>{text}</span> })}
        </button>
    }
    .into_any()
}

/// A link that opens in a new tab, and tells the other side nothing of this one.
pub fn outward(name: &'static str, class: &'static str, href: Signal<String>) -> AnyView {
    view! { <a class=class href=href title=name target="_blank" rel="noopener noreferrer">{icon(LuExternalLink)}<span>{name}</span></a> }
        .into_any()
}

/// A checkbox that shows and sets a signal.
pub fn checkbox(name: &'static str, is_on: RwSignal<bool>) -> AnyView {
    view! { <label><input type="checkbox" bind:checked=is_on />{name}</label> }.into_any()
}

/// Controls that are greyed out unless `condition` holds.
pub fn enabled(condition: Signal<bool>, controls: AnyView) -> AnyView {
    view! { <fieldset class="enabling" role="none" disabled=move || !condition.get()>{controls}</fieldset> }.into_any()
}
