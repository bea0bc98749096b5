//! Mending a problem, which can be undone; and the problems that are no part of the open document.

use icondata_lu::LuUndo2;
use leptos::prelude::*;
use plyboard::{document::Document, problem::Repair, source::Source};
use shakmaty::Bitboard;

use crate::{
    browser::dom,
    ui::{
        keys,
        problems::{Alert, card},
        state::App,
        widgets::{Face, button, dynamic, effect, when},
    },
};

#[derive(Clone, Copy, Default)]
pub struct State {
    /// What was open before each repair in the current run of them. The source is absent where it was left alone.
    before: RwSignal<Vec<(Option<Source>, Document)>>,
    /// Whether the document that opens next continues that run.
    is_repairing: StoredValue<bool>,
}

pub fn start(app: App) {
    let State { before, is_repairing } = app.repairs();
    effect(move || {
        app.opened.track();
        if !std::mem::take(&mut *is_repairing.write_value()) {
            before.write().clear();
        }
    });
    keys::bind(app, "Ctrl+z", "Undo a repair", move |_| untrack(|| can_undo(app)).then(|| undo(app)).is_some());
}

/// Edits the source's text or, for a game of a file, the game's own.
pub fn apply(app: App, repair: &Repair) {
    let (old_source, old) = (app.source.get_untracked(), app.document.get_untracked());
    app.repairs().is_repairing.set_value(true);
    match old.offset {
        Some(offset) => {
            let (source, document) = Source::read_at(repair.applied(&old_source.text, offset).into(), offset + 1);
            app.open(Source { label: old_source.label.clone(), continues: true, ..source }, document);
        }
        None => app.show(old.repaired(repair)),
    }
    app.repairs().before.write().push((old.offset.map(|_| old_source), old));
    dom::blur();
}

fn can_undo(app: App) -> bool {
    !app.repairs().before.read().is_empty() && !app.document.read().history.can_undo() && !app.editing.get()
}

fn undo(app: App) {
    let Some((source, document)) = app.repairs().before.write().pop() else { return };
    app.repairs().is_repairing.set_value(true);
    match source {
        Some(source) => app.open(Source { continues: true, ..source }, document),
        None => app.show(document),
    }
}

pub fn undo_button(app: App) -> AnyView {
    when(move || can_undo(app), move || button("Undo the repair", Face::Both(LuUndo2), "", move || undo(app)))
}

pub fn alerts(app: App) -> AnyView {
    let alert = move |Alert { severity, message, action }| {
        let action = action.map(|(name, action)| button(name, Face::Text, "outlined", move || action.run(())));
        card(app, severity, message, Bitboard::EMPTY, None, Vec::from_iter(action))
    };
    dynamic(move || app.alerts.get().into_iter().map(alert).collect_view())
}
