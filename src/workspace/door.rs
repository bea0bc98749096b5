//! The one way to replace, reread or remove an entry. The scene is private to this file, which otherwise lends out
//! only what edits and steps need.

use std::collections::HashSet;

use super::{Entry, List, Mode, Scene};
use crate::{collection::Query, editor::Editor, source::Source};

/// Holds the open scene.
#[derive(Default)]
pub struct Door {
    scene: Scene,
}

impl Door {
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Makes any change, and gives what has to be saved because the change took it away.
    #[must_use]
    pub fn pass(&mut self, change: impl FnOnce(&mut Scene)) -> Vec<Scene> {
        let old = self.scene.clone();
        (self.scene.mode, self.scene.is_link) = (Mode::Viewing, false);
        change(&mut self.scene);
        if old.key() != self.scene.key() {
            return vec![old];
        }
        let mut gone = Vec::from_iter(old.editor().filter(|editor| editor.can_undo()).map(built));
        for list in old.lists() {
            match self.scene.lists().find(|new| new.key == list.key) {
                Some(new) => {
                    let kept: HashSet<_> = new.entries().map(|entry| entry.id).collect();
                    gone.extend(list.edited().filter(|entry| !kept.contains(&entry.id)).cloned().map(List::of_single));
                }
                None if list.is_work() => gone.push(list.clone()),
                None => {}
            }
        }
        gone.into_iter().map(Scene::of).collect()
    }

    /// The shown entry, to move about in or to edit with its history.
    pub fn shown_mut(&mut self) -> &mut Entry {
        self.scene.shown_list_mut().current_mut()
    }

    pub fn mode_mut(&mut self) -> &mut Mode {
        &mut self.scene.mode
    }

    pub fn query_mut(&mut self) -> &mut Query {
        &mut self.scene.query
    }

    pub fn list_source_mut(&mut self) -> &mut Source {
        self.scene.list.source_mut()
    }

    pub fn shown_source_mut(&mut self) -> &mut Source {
        self.scene.shown_list_mut().source_mut()
    }

    pub fn leave_link(&mut self) {
        self.scene.is_link = false;
    }
}

/// The editor's position as a list of one.
pub fn built(editor: &Editor) -> List {
    let (source, document) = Source::read(editor.draft().fen().into());
    List::new(Source { is_handmade: true, ..source }, document)
}
