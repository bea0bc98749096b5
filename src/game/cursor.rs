//! A place in a game, with the positions that lead to it.

use shakmaty::{Chess, EnPassantMode, Position, Setup};

use super::{Game, NodeId};
use crate::rules::{self, Ending};

/// The current node of one [`Game`]. Moving it costs only the distance moved, however long the game is.
#[derive(Clone, Debug)]
pub struct Cursor {
    /// The nodes from the root to here, each with its position. Empty where the first position is not playable.
    path: Vec<(NodeId, Chess)>,
    /// How many of `path` are on the main line.
    on_main_line: usize,
}

impl Cursor {
    /// A cursor at the first position.
    pub fn new(game: &Game) -> Self {
        let path = Vec::from_iter(game.first_position().map(|position| (NodeId::ROOT, position)));
        Self { on_main_line: path.len(), path }
    }

    /// A cursor at any node.
    pub fn at(game: &Game, id: NodeId) -> Self {
        let mut cursor = Self::new(game);
        cursor.go(game, id);
        cursor
    }

    /// The current node.
    pub fn node(&self) -> NodeId {
        self.path.last().map_or(NodeId::ROOT, |&(id, _)| id)
    }

    /// The current position, if moves can be played in it.
    pub fn position(&self) -> Option<&Chess> {
        self.path.last().map(|(_, position)| position)
    }

    /// The nodes from the root to here, each with its position.
    pub fn path(&self) -> &[(NodeId, Chess)] {
        &self.path
    }

    /// The current position as it is drawn and written. The first position is always as it was given.
    pub fn setup(&self, game: &Game, en_passant: EnPassantMode) -> Setup {
        match self.path.as_slice() {
            [] | [_] => game.start().clone(),
            [.., (_, position)] => position.to_setup(en_passant),
        }
    }

    /// Where the way here left the main line, if it did.
    pub fn departure(&self) -> Option<NodeId> {
        (self.on_main_line < self.path.len()).then(|| self.path[self.on_main_line - 1].0)
    }

    /// Whether the way to the current node passes through `id`.
    pub fn passes(&self, game: &Game, id: NodeId) -> bool {
        id == NodeId::ROOT || self.path.get(game[id].depth as usize).is_some_and(|&(passed, _)| passed == id)
    }

    /// Goes to any node of the game that the cursor was made for.
    pub fn go(&mut self, game: &Game, target: NodeId) {
        let ahead: Vec<_> = game.ancestors(target).take_while(|&id| !self.passes(game, id)).collect();
        self.path.truncate(game[target].depth as usize + 1 - ahead.len());
        self.on_main_line = self.on_main_line.min(self.path.len());
        self.path.reserve(ahead.len());
        let Some(mut position) = self.position().cloned() else { return };
        for &id in ahead.iter().rev() {
            rules::play(&mut position, game[id].played);
            if self.on_main_line == self.path.len() && !game.opens_variation(id) {
                self.on_main_line += 1;
            }
            self.path.push((id, position.clone()));
        }
    }

    /// How the game is over or can be claimed a draw here.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position()?;
        Ending::of(position).or_else(|| {
            // Nothing before the last capture or pawn move can come again.
            let reversible = self.path.iter().rev().take(position.halfmoves() as usize + 1).step_by(2);
            (reversible.filter(|(_, earlier)| earlier == position).count() >= 3).then_some(Ending::Repetition)
        })
    }
}
