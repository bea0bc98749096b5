//! An edited game as it is stored. It is not PGN, so no limit or guess of the reader stands between it and the page.

use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingMode,
    san::{San, SanPlus},
};

use super::Unreadable;
use crate::{
    fen,
    game::{Annotation, Cursor, Game, NodeId},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tree {
    tags: Vec<(String, String)>,
    fen: String,
    is_chess960: bool,
    /// Every move in reading order, parted by spaces. The first is number 1, and the first position number 0.
    moves: String,
    /// The number of each move that does not follow the one before it, and that of the move which it does follow.
    branches: Vec<(usize, usize)>,
    annotations: Vec<StoredAnnotation>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredAnnotation {
    /// The number of its move.
    at: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    before: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    after: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trailing: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    numbers_jump: bool,
}

impl Tree {
    pub fn of(game: &Game) -> Self {
        let mut tree = Self {
            tags: game.tags.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            fen: fen::write(game.start()),
            is_chess960: game.mode().is_chess960(),
            ..Self::default()
        };
        let mut numbers = vec![0; game.node_count()];
        for (at, id) in [NodeId::ROOT].into_iter().chain(game.moves()).enumerate() {
            numbers[id.index()] = at;
            if let Some(parent) = game[id].parent {
                game[id].san.append_to_string(&mut tree.moves);
                tree.moves.push(' ');
                if numbers[parent.index()] + 1 != at {
                    tree.branches.push((at, numbers[parent.index()]));
                }
            }
            if *game[id].annotation() != Annotation::default() {
                let Annotation { glyphs, before, after, trailing, numbers_jump } = game[id].annotation().clone();
                tree.annotations.push(StoredAnnotation { at, glyphs, before, after, trailing, numbers_jump });
            }
        }
        tree
    }

    pub fn read(&self) -> Result<Game, Unreadable> {
        let mode = CastlingMode::from_chess960(self.is_chess960);
        let mut game = Game::new(fen::read_as(&self.fen, mode).setup, mode);
        for (name, value) in &self.tags {
            game.tags.push(name, value);
        }
        let (mut cursor, mut branches) = (Cursor::new(&game), self.branches.iter().peekable());
        for (at, word) in (1..).zip(self.moves.split_whitespace()) {
            let parent = branches.next_if(|branch| branch.0 == at).map_or(at - 1, |branch| branch.1);
            let parent = game.node_id(parent).ok_or(Unreadable)?;
            cursor.go(&game, parent);
            let san: SanPlus = word.parse().map_err(|_| Unreadable)?;
            let played = match san.san {
                San::Null => None,
                san => Some(san.to_move(cursor.position().ok_or(Unreadable)?).map_err(|_| Unreadable)?),
            };
            game.add(parent, played, san);
        }
        for StoredAnnotation { at, glyphs, before, after, trailing, numbers_jump } in self.annotations.iter().cloned() {
            let id = game.node_id(at).ok_or(Unreadable)?;
            *game.annotation_mut(id) = Annotation { glyphs, before, after, trailing, numbers_jump };
        }
        Ok(game)
    }
}
