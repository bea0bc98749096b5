//! Which variations are folded.

use crate::game::{Game, NodeId, Step};

/// A game with more moves than this opens as an outline, with its long variations folded.
const LARGE_GAME: usize = 2_000;
const LONG_VARIATION: usize = 40;

/// The folded variations of one game, each named by its first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds(Vec<bool>);

impl Folds {
    /// The folds with which a game opens.
    pub fn new(game: &Game) -> Self {
        if game.node_count() > LARGE_GAME { Self::longer_than(game, LONG_VARIATION) } else { Self::default() }
    }

    /// Every variation folded.
    pub fn all(game: &Game) -> Self {
        Self::longer_than(game, 0)
    }

    fn longer_than(game: &Game, limit: usize) -> Self {
        let mut folds = Self::default();
        let (mut moves, mut starts) = (0, Vec::new());
        for step in game.walk() {
            match step {
                Step::Move(_) => moves += 1,
                Step::Open(_) => starts.push(moves),
                Step::Close(id) => folds.set(id, moves - starts.pop().unwrap_or(0) > limit),
                Step::Comment(..) => {}
            }
        }
        folds
    }

    /// Whether the variation that `id` opens is folded.
    pub fn contains(&self, id: NodeId) -> bool {
        self.0.get(id.index()) == Some(&true)
    }

    /// Whether any variation is folded.
    pub fn any(&self) -> bool {
        self.0.contains(&true)
    }

    /// Folds or unfolds the variation that `id` opens.
    pub fn set(&mut self, id: NodeId, folded: bool) {
        self.0.resize(self.0.len().max(id.index() + 1), false);
        self.0[id.index()] = folded;
    }

    /// Unfolds every variation that holds `id`.
    pub fn reveal(&mut self, game: &Game, id: NodeId) {
        game.ancestors(id).for_each(|ancestor| self.set(ancestor, false));
    }
}
