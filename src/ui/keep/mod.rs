//! Keeping work between visits.

use leptos::prelude::*;

use super::state::App;

#[derive(Clone, Copy, Default)]
pub struct State {}

/// Runs once, when the page is built.
pub fn start(_app: App) {}

/// What stands under the paste box.
#[component]
pub fn Notices(app: App) -> impl IntoView {
    let _ = app;
}

/// The middle of the dialog "Open".
#[component]
pub fn Recent(app: App) -> impl IntoView {
    let _ = app;
}
