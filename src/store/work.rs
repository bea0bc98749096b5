//! A scene as it is stored: its texts, and all that was done on top of them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Unreadable, View, format::Stored, format_1, tree::Tree};
use crate::{
    document::Document,
    editor::Editor,
    paste,
    pgn::MAX_GAME_BYTES,
    problem::Place,
    source::{Contents, FileName, Source},
    workspace::{Entry, List, Mode, Scene},
};

/// What is open, without where the person is in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub(super) list: StoredList,
    pub(super) scratch: Option<StoredList>,
    /// The editor with its history, from [`Editor::save`].
    pub(super) editor: Option<String>,
}

impl Stored for Work {
    type Format1 = format_1::Work;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredList {
    /// Empty where it is too large to keep.
    pub text: Arc<str>,
    pub label: Option<String>,
    pub file: Option<FileName>,
    pub is_handmade: bool,
    pub is_several: bool,
    /// The number of the current entry, unless a view names another.
    pub current: u32,
    /// Those that `text` does not have as they now are.
    pub entries: Vec<StoredEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredEntry {
    pub number: u32,
    /// That of its text in the source.
    pub checksum: u32,
    pub line: usize,
    pub column: usize,
    /// Its own text, unless that is the whole of the list's.
    pub text: Option<Arc<str>>,
    pub is_position: bool,
    /// The game, if it is edited.
    pub game: Option<Tree>,
}

impl Work {
    pub(super) fn of(scene: &Scene) -> Self {
        Self {
            list: StoredList::of(&scene.list),
            scratch: scene.scratch.as_ref().map(StoredList::of),
            editor: scene.editor().map(Editor::save),
        }
    }

    /// The list's source and its current document, with its edits where those can be read.
    pub fn read(&self) -> (Source, Document) {
        match self.list.read(None) {
            Ok(list) => (list.source().clone(), list.current().document().clone()),
            Err(Unreadable) => Source::read(self.list.text.clone()),
        }
    }

    /// The whole scene again, as seen from `view`. Its edits can no longer be undone.
    ///
    /// # Errors
    ///
    /// If a game or the editor in it is damaged.
    pub fn scene(&self, view: &View) -> Result<Scene, Unreadable> {
        let mut scene = Scene::of(self.list.read(view.entry)?);
        if let Some(scratch) = &self.scratch {
            scene.scratch = Some(scratch.read(None)?);
        }
        if let Some(editor) = &self.editor {
            scene.mode = Mode::Editing(Editor::restore(editor).ok_or(Unreadable)?);
        }
        view.apply(&mut scene);
        Ok(scene)
    }
}

/// The entries that must be stored beside a list's text.
pub(super) fn stored_entries(list: &List) -> impl Iterator<Item = &Entry> {
    let is_partial = list.source().is_several() && !list.is_whole();
    list.entries().filter(move |entry| entry.is_edited() || is_partial && entry.document().number == list.number())
}

impl StoredList {
    fn of(list: &List) -> Self {
        let Source { text, label, file, is_handmade, .. } = list.source().clone();
        let text = if list.is_whole() { text } else { Arc::default() };
        let entries = stored_entries(list).map(|entry| StoredEntry::of(entry, &text)).collect();
        Self { text, label, file, is_handmade, is_several: list.source().is_several(), current: list.number(), entries }
    }

    fn read(&self, wanted: Option<u32>) -> Result<List, Unreadable> {
        let (mut source, first) = Source::read(self.text.clone());
        (source.label, source.file, source.is_handmade) = (self.label.clone(), self.file.clone(), self.is_handmade);
        let mut entries = Result::<Vec<_>, _>::from_iter(self.entries.iter().map(|entry| entry.read(&first)))?;
        let wanted = wanted.unwrap_or(self.current);
        let mut list;
        if self.is_several && self.text.is_empty() {
            source.contents = Contents::Games;
            list = List::of_entry(source, entries.pop().ok_or(Unreadable)?);
        } else if source.is_several() {
            let item = if wanted > 0 { paste::items(&self.text).nth(wanted as usize) } else { None };
            let mut current = item.map_or(first, |item| Document::of_item(&self.text, wanted, &item));
            current.offset = current.offset.filter(|_| source.is_editable());
            list = List::new(source, current);
            // A later reader may part the text in another way, so entries are found by their own text where possible.
            entries = list.inherit(entries);
        } else {
            list = List::new(source, first);
        }
        for entry in entries {
            list.insert(entry);
        }
        list.turn_to(if list.get(wanted).is_some() { wanted } else { self.current });
        Ok(list)
    }
}

impl StoredEntry {
    fn of(entry: &Entry, whole: &str) -> Self {
        let document = entry.document();
        let text = if document.text.len() > MAX_GAME_BYTES { Arc::default() } else { document.text.clone() };
        Self {
            number: document.number,
            checksum: entry.checksum(),
            line: document.place.line,
            column: document.place.column,
            text: Some(text).filter(|text| **text != *whole),
            is_position: document.position.is_some(),
            game: document.is_edited().then(|| Tree::of(&document.game)),
        }
    }

    /// `whole` is what the list's text reads as.
    fn read(&self, whole: &Document) -> Result<Entry, Unreadable> {
        let mut document = match &self.text {
            Some(text) => Document::read(text.clone(), self.is_position),
            None => whole.clone(),
        };
        (document.number, document.place) = (self.number, Place { line: self.line, column: self.column });
        if let Some(tree) = &self.game {
            (document.game, document.amended) = (tree.read()?, true);
        }
        Ok(Entry::new(document).in_place_of(self.checksum))
    }
}
