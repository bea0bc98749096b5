//! Files, and lists of games.

use leptos::prelude::*;

use super::state::App;

#[derive(Clone, Copy, Default)]
pub struct State {}

/// Runs once, when the page is built.
pub fn start(_app: App) {}

/// Opens the file chooser.
pub fn choose_files(_app: App) {}

/// The input "Open file", always in the header.
#[component]
pub fn FileInput(app: App) -> impl IntoView {
    let _ = app;
}

/// The top of the dialog "Open".
#[component]
pub fn ChooseFiles(app: App) -> impl IntoView {
    let _ = app;
}

/// The list of games, as one element of class `games`.
#[component]
pub fn Games(app: App) -> impl IntoView {
    let _ = app;
}
