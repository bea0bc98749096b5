//! Text that is pasted, typed, or comes in a link.

use std::sync::Arc;

use super::{Entry, List, Scene, Workspace, list::A_FEW_WORDS};
use crate::{
    document::Document,
    link::{Content, Link, View},
    pgn::MAX_GAME_BYTES,
    problem::{Kind, Problem},
    source::{Contents, FileName, Source},
    typing,
};

/// A longer paste shows as a label, since laying out its text would take longer than showing its game.
const LONGEST_SHOWN: usize = 20_000;

/// The same for a paste with an error, whose text the person will want to mend; and for text shown on request.
pub const LONGEST_IN_BOX: usize = 1_000_000;

const LINK_LABEL: &str = "Opened from a link";
const ONLY_EMBEDS: &str = "Only an embedded board opens a file by its address. Add “embed&” before “src”.";

impl Workspace {
    /// Opens a pasted text. Over a file or a list, a position or a text without chess is only a side trip.
    pub fn paste(&mut self, text: &str) {
        let (mut source, document) = Source::read(text.into());
        let label = || format!("Pasted text, {} KB", text.len() / 1000);
        if source.is_several() && text.len() > MAX_GAME_BYTES {
            source = source.named(FileName { name: label(), size: text.len() as u64 });
        } else if text.len() > if document.has_errors() { LONGEST_IN_BOX } else { LONGEST_SHOWN } {
            source.label = Some(label());
        }
        let (scene, list) = (self.scene(), self.scene().list.source());
        let has_way_back = scene.scratch.is_some() || list.file.is_some() || list.is_several();
        let is_minor = source.contents == Contents::Refused || !source.is_several() && document.position.is_some();
        if source.contents == Contents::Nothing && scene.scratch.is_some() {
            self.close_scratch();
        } else if has_way_back && is_minor {
            self.replace(|scene| scene.scratch = Some(List::new(source, document)));
        } else {
            let old = self.replace_scene(Scene::of(List::new(source, document)));
            self.list_source();
            self.look_for_edits(old);
        }
    }

    /// Opens a link, or says what is wrong with it. `is_address` is whether the address bar has it.
    pub fn open_link(&mut self, link: Result<Link, Problem>, is_address: bool) {
        let view = link.as_ref().map(|link| link.view).unwrap_or_default();
        let refusal = |problem| {
            (Source { contents: Contents::Refused, ..Source::default() }, Document::refusal(Arc::default(), problem))
        };
        let (source, document) = match link.map(|link| link.content) {
            Ok(Content::Text(text)) => Source::read(text.into()),
            Ok(Content::File(_)) => refusal(Problem::error(Kind::Unsupported, 0..0, ONLY_EMBEDS)),
            Err(problem) => refusal(problem),
        };
        let list = List::new(Source { label: Some(LINK_LABEL.into()), ..source }, document);
        self.open(Scene { is_link: is_address, ..Scene::of(list) });
        self.look(view);
    }

    /// Goes to the move and the side that a link names.
    pub fn look(&mut self, view: View) {
        self.go(self.game().at_ordinal(view.ordinal).unwrap_or_default());
        self.orient(view.orientation.unwrap_or(self.orientation()));
    }

    /// Takes the text of the box after a keystroke, with the caret at the byte `caret`.
    pub fn type_text(&mut self, text: &str, caret: usize) {
        let typed = typing::read(text.into(), caret);
        let mut list = List::new(Source { is_handmade: true, ..typed.source }, typed.document);
        list.current_mut().node = typed.node;
        let old = self.source();
        // Typing over a selection can wipe out a whole game with one key.
        let is_wiped = text.is_empty() || old.text.len() > 2 * text.len() + A_FEW_WORDS;
        let is_beside_list = self.scene().scratch.is_some() || old.file.is_some() && old.label.is_some();
        if is_beside_list && list.source().is_several() {
            self.open(Scene::of(list));
        } else if old.label.is_none() && !is_wiped {
            list.current_mut().orientation = self.orientation();
            self.rewrite(list);
        } else if is_beside_list {
            self.replace(|scene| scene.scratch = Some(list));
        } else {
            self.open(Scene::of(list));
        }
        self.is_unfinished = typed.unfinished;
    }

    /// Once the person leaves the box, what is still unfinished is a problem.
    pub fn finish_typing(&mut self) {
        let (old, is_viewing) = (self.scene().shown(), self.editor().is_none());
        let Some(offset) = old.document().offset.filter(|_| self.is_unfinished && is_viewing && !old.is_edited())
        else {
            return;
        };
        let mut entry = Entry::new(Source::read_at(self.source().text.clone(), offset + 1).1);
        entry.node = entry.document().game.node_id(old.node.index()).unwrap_or_default();
        entry.orientation = old.orientation;
        self.replace(|scene| scene.shown_list_mut().insert(entry));
    }

    /// Whether the box shows a label in place of a text that it could show.
    pub fn hides_text(&self) -> bool {
        let source = self.source();
        source.label.is_some() && source.is_editable() && source.text.len() <= LONGEST_IN_BOX
    }

    /// Puts the text in the box in place of its label, where it fits.
    pub fn show_text(&mut self) {
        if self.hides_text() {
            self.door.shown_source_mut().label = None;
        }
    }

    /// Takes `list` as the next state of the shown one. Edited entries stay if their own text is as it was.
    pub(super) fn rewrite(&mut self, mut list: List) {
        self.stop_guessing();
        let old = self.scene().shown_list();
        let edited = Vec::from_iter(old.edited().filter(|entry| entry.id != list.current().id).cloned());
        list.key = old.key;
        // The door saves those that find no place.
        list.inherit(edited);
        self.replace(|scene| *scene.shown_list_mut() = list);
        if self.scene().scratch.is_none() {
            self.list_source();
        }
    }
}
