//! Moving through the shown game, and editing it.

use shakmaty::{Color, EnPassantMode, Move};

use super::Workspace;
use crate::{
    diagram::Diagram,
    document::Document,
    fen,
    game::{
        NodeId, Travel,
        edit::{Action, Edit},
    },
};

/// A fork offers no more continuations than this. The move list has the rest.
const MOST_CHOICES: usize = 64;

impl Workspace {
    /// Goes to a node or, where that is hidden, as far as may be seen.
    pub fn go(&mut self, target: NodeId) {
        let horizon = self.horizon();
        let game = &self.door.scene().shown().document().game;
        let is_hidden = |horizon: &NodeId| game.ancestors(*horizon).all(|id| id != target);
        self.cursor.go(game, horizon.filter(is_hidden).unwrap_or(target));
        self.door.shown_mut().node = self.cursor.node();
        self.choice = 0;
    }

    /// Moves through the game, and says whether the current node changed.
    pub fn travel(&mut self, travel: Travel) -> bool {
        let here = self.node();
        if let Some(target) = travel.target(self.game(), &self.cursor) {
            self.go(target);
        }
        self.node() != here
    }

    /// The continuations of the current node, where there are several to be seen.
    pub fn fork(&self) -> Vec<NodeId> {
        let choices = Vec::from_iter(self.game().children(self.node()).take(MOST_CHOICES));
        if choices.len() > 1 && self.horizon().is_none() { choices } else { Vec::new() }
    }

    /// The continuation that is chosen at a fork, for [`Travel::Next`].
    pub fn choice(&self) -> usize {
        self.choice
    }

    /// Chooses the continuation so many places on, and says whether there is a fork.
    pub fn choose(&mut self, places: isize) -> bool {
        let count = self.fork().len() as isize;
        if count > 0 {
            self.choice = (self.choice as isize + places).rem_euclid(count) as usize;
        }
        count > 0
    }

    /// Puts a side at the bottom of the board.
    pub fn orient(&mut self, side: Color) {
        self.door.shown_mut().orientation = side;
    }

    /// Turns the board round.
    pub fn flip(&mut self) {
        self.orient(!self.orientation());
    }

    /// The editor has the board to itself, and a game that is being guessed stays as it is.
    pub fn may_edit(&self) -> bool {
        self.editor().is_none() && self.horizon().is_none()
    }

    /// Plays a legal move at the current node, as a guess or into the game.
    pub fn play(&mut self, played: Move) {
        let Some(position) = self.cursor.position().cloned() else { return };
        match (self.horizon(), self.game().continuation(self.node(), played)) {
            (Some(horizon), _) if horizon == self.node() => self.judge(&position, played),
            (_, Some(known)) => self.go(known),
            (Some(horizon), None) => self.go(horizon),
            (None, None) => self.apply(Edit::play(self.node(), &position, played)),
        }
    }

    /// Does something at the current node.
    pub fn act(&mut self, action: Action) {
        self.apply(Edit { node: self.node(), action });
    }

    /// Edits the game, and goes to the node concerned.
    pub fn apply(&mut self, edit: Edit) {
        self.edit(|document| Some(document.history.apply(&mut document.game, edit)));
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) {
        self.edit(|document| document.history.undo(&mut document.game));
    }

    /// Makes the edit that was last taken back again.
    pub fn redo(&mut self) {
        self.edit(|document| document.history.redo(&mut document.game));
    }

    fn edit(&mut self, change: impl FnOnce(&mut Document) -> Option<NodeId>) {
        if !self.may_edit() {
            return;
        }
        let node = change(self.door.shown_mut().document_mut()).unwrap_or(self.node());
        self.place_cursor(node);
        if self.document().is_edited() {
            self.door.leave_link();
        }
    }

    /// The position on the board, in the viewer or the editor.
    pub fn diagram(&self) -> Diagram {
        let orientation = self.orientation();
        if let Some(editor) = self.editor() {
            return Diagram { orientation, ..editor.draft().diagram() };
        }
        let unknown = self.document().position.as_ref().map(|position| position.unknown).unwrap_or_default();
        Diagram { unknown, ..Diagram::at(self.game(), &self.cursor, orientation) }
    }

    /// Its FEN.
    pub fn fen(&self, en_passant: EnPassantMode) -> String {
        match (self.editor(), &self.document().position) {
            (Some(editor), _) => editor.draft().fen(),
            (None, Some(position)) if self.node() == NodeId::ROOT => position.fen(),
            (None, _) => fen::write(&self.cursor.setup(self.game(), en_passant)),
        }
    }
}
