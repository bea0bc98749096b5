//! From what the page shows to what is kept of it.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{Part, Work};
use crate::{
    collection::Kept,
    document::Document,
    editor::Editor,
    fen,
    game::{Heading, NodeId},
    pgn::MAX_GAME_BYTES,
    source::Source,
};

/// A title is cut to this many characters.
const LONGEST_TITLE: usize = 90;

/// What the page shows.
pub struct Scene<'a> {
    /// The text that was given.
    pub source: &'a Source,
    /// The shown document and its current node.
    pub shown: (&'a Document, NodeId),
    /// The game that a built position is shown in place of.
    pub aside: Option<(&'a Document, NodeId)>,
    /// The side at the bottom of the board.
    pub orientation: Color,
    /// The editor, while it is open.
    pub editor: Option<&'a Editor>,
    /// The list of games, while there is one.
    pub games: Option<Kept>,
}

impl<'a> Scene<'a> {
    /// A document by itself.
    pub fn new(source: &'a Source, document: &'a Document, node: NodeId) -> Self {
        Self { source, shown: (document, node), aside: None, orientation: Color::White, editor: None, games: None }
    }

    /// Where the person is. It is cheap beside a whole [`Snapshot`].
    pub fn view(&self) -> View {
        let ordinal = |(document, node): (&Document, NodeId)| document.game.ordinal(node) as u32;
        View {
            ordinal: ordinal(self.open()),
            built_ordinal: self.aside.map_or(0, |_| ordinal(self.shown)),
            flipped: self.orientation.is_black(),
        }
    }

    fn open(&self) -> (&'a Document, NodeId) {
        self.aside.unwrap_or(self.shown)
    }

    fn work(&self) -> Work {
        let (open, _) = self.open();
        let keeps_text = self.games.is_none() && self.source.text.len() <= MAX_GAME_BYTES;
        let is_elsewhere = match self.games {
            Some(_) => open.position.is_none(),
            None if open.is_edited() => false,
            None => keeps_text && open.offset.is_some() || !(1..=MAX_GAME_BYTES).contains(&open.text.len()),
        };
        Work {
            text: if keeps_text { self.source.text.clone() } else { "".into() },
            label: self.source.label.clone(),
            offset: open.offset.filter(|_| keeps_text).unwrap_or(0) as u32,
            games: self.games.clone(),
            own: (!is_elsewhere).then(|| Part::of(open)),
            built: self.aside.map(|_| Part::of(self.shown.0)),
            editor: self.editor.map(|editor| Part { text: editor.draft().fen().into(), edited: editor.can_undo() }),
            drafts: self.editor.map(Editor::save),
        }
    }
}

/// Where a person is in a [`Work`]. Its fields, in this order, are the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The current move of the open game, as its [`crate::game::Game::ordinal`].
    pub ordinal: u32,
    /// The same for [`Work::built`].
    pub built_ordinal: u32,
    /// Whether Black is at the bottom.
    pub flipped: bool,
}

/// All that is kept of a [`Scene`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// What it is called in the list of recent things.
    pub title: String,
    /// Whether its text was typed or repaired by hand, and holds a game or position.
    pub typed: bool,
    /// What is open.
    pub work: Work,
    /// Where the person is in it.
    pub view: View,
}

impl Snapshot {
    /// What is to be kept of a scene.
    pub fn of(scene: &Scene) -> Self {
        let (open, _) = scene.open();
        let title = match (&scene.games, &scene.editor) {
            (Some(games), _) if games.name.is_empty() => format!("Several games: {}", title(open)),
            (Some(games), _) => games.name.clone(),
            (None, Some(editor)) if open.game.node_count() == 1 => position_title(&editor.draft().fen()),
            _ => title(open),
        };
        Self {
            title: title.chars().take(LONGEST_TITLE).collect(),
            typed: scene.source.continues && (open.game.node_count() > 1 || open.position.is_some()),
            work: scene.work(),
            view: scene.view(),
        }
    }

    /// An edited game or position that has left its source, as a thing by itself.
    pub fn of_part(part: &Part) -> Self {
        let (source, document) = Source::read(part.text.clone());
        Self { typed: true, ..Self::of(&Scene::new(&source, &document, NodeId::ROOT)) }
    }
}

fn position_title(fen: &str) -> String {
    format!("Position {}", fen.split(' ').next().unwrap_or_default())
}

/// The players or the event; or else the first moves, the position, or the first words.
fn title(Document { game, position, text, .. }: &Document) -> String {
    const FIRST_WORDS: usize = 8;
    let named = Heading::new(&game.tags).title;
    let spell = |id| match game[id].depth == 1 || game.number(id).mover.is_white() {
        true => game.label(id),
        false => game[id].san.to_string(),
    };
    let moves = Vec::from_iter(game.main_line().take(FIRST_WORDS).map(spell));
    if !named.is_empty() {
        named
    } else if !moves.is_empty() {
        moves.join(" ")
    } else if position.is_some() || text.is_empty() {
        position_title(&fen::write(game.start()))
    } else {
        Vec::from_iter(text.split_whitespace().take(FIRST_WORDS)).join(" ")
    }
}
