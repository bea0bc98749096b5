//! Where a person is in a scene. It is small, and is stored apart from the work so that a step does not rewrite that.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::{
    collection::Query,
    workspace::{Entry, Scene},
};

/// The current entry, the move and side of each entry that is stored, and the search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub(super) entry: Option<u32>,
    pub(super) current: EntryView,
    pub(super) scratch: EntryView,
    pub(super) edited: Vec<(u32, EntryView)>,
    pub(super) query: Query,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct EntryView {
    /// The current move, as its [`crate::game::Game::ordinal`].
    pub ordinal: u32,
    /// Whether Black is at the bottom.
    pub flipped: bool,
}

impl View {
    pub(super) fn of(Scene { list, scratch, query, .. }: &Scene) -> Self {
        let others = list.edited().filter(|entry| entry.document().number != list.number());
        Self {
            entry: Some(list.number()),
            current: EntryView::of(list.current()),
            scratch: scratch.as_ref().map(|scratch| EntryView::of(scratch.current())).unwrap_or_default(),
            edited: others.map(|entry| (entry.document().number, EntryView::of(entry))).collect(),
            query: query.clone(),
        }
    }

    pub(super) fn apply(&self, scene: &mut Scene) {
        for (number, view) in &self.edited {
            if let Some(mut entry) = scene.list.get(*number).cloned() {
                view.apply(&mut entry);
                scene.list.insert(entry);
            }
        }
        self.current.apply(scene.list.current_mut());
        if let Some(scratch) = &mut scene.scratch {
            self.scratch.apply(scratch.current_mut());
        }
        scene.query = self.query.clone();
    }
}

impl EntryView {
    fn of(entry: &Entry) -> Self {
        let ordinal = if entry.node == Default::default() { 0 } else { entry.document().game.ordinal(entry.node) };
        Self { ordinal: ordinal as u32, flipped: entry.orientation.is_black() }
    }

    fn apply(self, entry: &mut Entry) {
        entry.node = entry.document().game.at_ordinal(self.ordinal as usize).unwrap_or_default();
        entry.orientation = Color::from_black(self.flipped);
    }
}
