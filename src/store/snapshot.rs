//! From a scene to what is kept of it.

use super::{Scene, View, Work};
use crate::{
    document::Document,
    fen,
    source::{FileName, Source},
};

/// A title is cut to this many characters.
const LONGEST_TITLE: usize = 90;

/// All that is kept of a [`Scene`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// What it is called in Recent. Only an empty scene has no title.
    pub title: String,
    /// Whether it holds anything that exists nowhere else.
    pub is_work: bool,
    /// The file that is open, if any.
    pub file: Option<FileName>,
    /// Whether it is the link in the address bar, untouched.
    pub is_link: bool,
    /// What is open.
    pub work: Work,
    /// Where the person is in it.
    pub view: View,
}

impl Snapshot {
    /// What is to be kept of a scene.
    pub fn of(scene: &Scene) -> Self {
        Self {
            title: title(scene).chars().take(LONGEST_TITLE).collect(),
            is_work: scene.is_work(),
            file: scene.list.source().file.clone(),
            is_link: scene.is_link,
            work: Work::of(scene),
            view: View::of(scene),
        }
    }
}

/// What a scene is called in Recent.
pub fn title(scene: &Scene) -> String {
    let Some(list) = scene.lists().find(|list| !list.is_empty()) else {
        return scene.editor().map(|editor| position_title(&editor.draft().fen())).unwrap_or_default();
    };
    match &list.source().file {
        Some(file) => file.name.clone(),
        None if list.source().is_several() => {
            let first = match list.get(0) {
                Some(held) => document_title(held.document()),
                None => document_title(&Source::read(list.source().text.clone()).1),
            };
            format!("List: {first}")
        }
        None => document_title(list.current().document()),
    }
}

fn position_title(fen: &str) -> String {
    format!("Position {}", fen.split(' ').next().unwrap_or_default())
}

/// The players, the event or a position's name; or else the first moves, the position, or the first words.
fn document_title(document @ Document { game, position, text, .. }: &Document) -> String {
    const FIRST_WORDS: usize = 8;
    let named = document.heading(false).title;
    let spell = |id| {
        let is_numbered = game[id].depth == 1 || game.number(id).mover.is_white();
        if is_numbered { game.label(id) } else { game[id].san.to_string() }
    };
    let moves = Vec::from_iter(game.main_line().take(FIRST_WORDS).map(spell));
    if !named.is_empty() {
        named
    } else if !moves.is_empty() {
        moves.join(" ")
    } else if position.is_some() || text.trim().is_empty() || game.tags.iter().next().is_some() {
        position_title(&fen::write(game.start()))
    } else {
        Vec::from_iter(text.split_whitespace().take(FIRST_WORDS)).join(" ")
    }
}
