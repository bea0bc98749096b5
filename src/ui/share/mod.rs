//! Links, pictures, print and embedding.

use leptos::prelude::*;

use super::state::App;

/// Runs once, when the page is built.
pub fn start(_app: App) {}

/// Whether the address asks for the compact viewer.
pub fn is_embedded() -> bool {
    false
}

/// The header button "Share" with its dialog.
#[component]
pub fn Share(app: App) -> impl IntoView {
    let _ = app;
}

/// What is printed in place of the page.
#[component]
pub fn Handout(app: App) -> impl IntoView {
    let _ = app;
}
