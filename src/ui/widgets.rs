//! The small parts that every region is built from.

use gloo_timers::callback::Timeout;
use icondata_core::Icon;
use icondata_lu::LuExternalLink;
use leptos::{attr::AttributeValue, html, prelude::*, task::spawn_local};

use super::state::App;
use crate::browser::clipboard;

/// A decorative icon.
pub fn icon(icon: Icon) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }.into_any()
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

/// A button. `class` may be empty, or hold `primary`, `outlined` or a region's own classes.
pub fn button(name: impl Into<String>, face: Face, class: &'static str, action: impl Fn() + 'static) -> AnyView {
    any_button(name.into(), face, class, None, Box::new(action))
}

/// A button that is either on or off.
pub fn toggle(
    name: impl Into<String>,
    face: Face,
    on: impl Fn() -> bool + Send + Sync + 'static,
    action: impl Fn() + 'static,
) -> AnyView {
    any_button(name.into(), face, "", Some(Box::new(on)), Box::new(action))
}

type Condition = Box<dyn Fn() -> bool + Send + Sync>;

fn any_button(name: String, face: Face, class: &'static str, on: Option<Condition>, action: Box<dyn Fn()>) -> AnyView {
    let (picture, text, tooltip) = match face {
        Face::Text => (None, Some(name), None),
        Face::Icon(picture) => (Some(picture), None, Some(name)),
        Face::Both(picture) => (Some(picture), Some(name), None),
    };
    let pressed = on.map(|on| move || if on() { "true" } else { "false" });
    view! {
        <button type="button" class=class aria-label=tooltip.clone() title=tooltip aria-pressed=pressed on:click=move |_| action()>
            {picture.map(icon)}
            {text.map(|text| view! { <span>{text}</span> })}
        </button>
    }
    .into_any()
}

/// Builds `content` while `condition` holds, and only when that changes. Unlike `<Show>`, it is compiled once.
pub fn when<V: IntoAny>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    any_when(Box::new(condition), Box::new(move || content().into_any()))
}

fn any_when(condition: Condition, content: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let holds = Memo::new(move |_| condition());
    (move || holds.get().then(|| untrack(&content))).into_any()
}

/// Builds `content` in a task of its own, so that a slow device is not blocked by a large view all at once.
pub fn soon(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let is_due = RwSignal::new(false);
    Timeout::new(0, move || _ = is_due.try_set(true)).forget();
    when(move || is_due.get(), content)
}

/// Text that follows signals.
pub fn text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    any_text(Box::new(text))
}

fn any_text(text: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
    (move || text()).into_any()
}

/// A view that is built anew whenever a signal that it reads changes.
pub fn dynamic<V: IntoAny>(content: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    any_dynamic(Box::new(move || content().into_any()))
}

fn any_dynamic(content: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || content()).into_any()
}

/// Runs `run` after mounting and whenever a signal that it reads changes. Unlike `Effect::new`, it is compiled once.
pub fn effect(run: impl FnMut() + 'static) {
    any_effect(Box::new(run));
}

fn any_effect(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| run());
}

/// How often the signals that `track` reads have changed.
pub fn count(track: impl Fn() + Send + Sync + 'static) -> Memo<u32> {
    Memo::new(move |last| {
        track();
        last.map_or(1, |last: &u32| last.wrapping_add(1))
    })
}

/// Shows [`App::toast`] for a few seconds, above any dialog.
#[component]
pub fn Toast(app: App) -> impl IntoView {
    let toast = NodeRef::<html::Div>::new();
    let mut timer = None;
    effect(move || {
        let length = app.toast.read().len() as u32;
        if let Some(toast) = toast.get() {
            let _ = toast.toggle_popover_with_force(length > 0);
        }
        timer.take();
        timer = (length > 0).then(|| Timeout::new(1500 + 50 * length, move || app.toast.set(String::new())));
    });
    view! {
        <div class="toast" popover="manual" aria-hidden="true" node_ref=toast>{text(move || app.toast.get())}</div>
        <div class="unseen" role="status">{text(move || app.toast.get())}</div>
    }
}

/// Puts `text` on the clipboard and says so, calling it `what`.
pub fn copy(app: App, what: &'static str, text: &str) {
    let writing = clipboard::write(text);
    spawn_local(async move {
        let refusal = "The browser did not allow copying. Select the text and copy it instead.";
        app.toast.set(if writing.await { format!("{what} copied") } else { refusal.into() });
    });
}

/// A link that opens in a new tab, and tells the other side nothing of this one.
pub fn outward(name: &'static str, class: &'static str, href: impl AttributeValue) -> AnyView {
    view! { <a class=class href=href title=name target="_blank" rel="noopener noreferrer">{icon(LuExternalLink)}<span>{name}</span></a> }
        .into_any()
}
