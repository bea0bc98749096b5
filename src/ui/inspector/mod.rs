//! A pasted position, explained.

use leptos::prelude::*;

use super::state::App;

/// The side panel.
#[component]
pub fn Inspector(app: App) -> impl IntoView {
    let _ = app;
}
