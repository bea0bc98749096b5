//! The tree of moves, kept in an arena.

use std::{fmt, iter, ops::Index};

use shakmaty::{
    CastlingMode, Chess, Color, Move, Setup,
    san::{San, SanPlus},
};

use super::{Annotation, Tags};
use crate::rules;

/// Names a node of one [`Game`]. It stays valid through every edit, even while its line is cut off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The first position, which no move leads to.
    pub const ROOT: Self = Self(0);

    /// The id as a small number, for tables and markup. [`Game::node_id`] turns it back.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move with its annotation. It holds no position: a [`super::Cursor`] replays to get one.
#[derive(Clone, Debug)]
pub struct Node {
    /// The move, or `None` for a null move and for the root.
    pub played: Option<Move>,
    /// The move in standard notation.
    pub san: SanPlus,
    /// How many half-moves lead here from the root.
    pub depth: u32,
    /// The node before this one.
    pub parent: Option<NodeId>,
    /// The main continuation.
    pub next: Option<NodeId>,
    /// The next alternative to this move.
    pub alternative: Option<NodeId>,
    /// Where [`Game::add`] appends, so that a position with very many alternatives costs no more.
    last_child: Option<NodeId>,
    annotation: Option<Box<Annotation>>,
}

impl Node {
    fn new(parent: Option<NodeId>, depth: u32, played: Option<Move>, san: SanPlus) -> Self {
        Self { played, san, depth, parent, next: None, alternative: None, last_child: None, annotation: None }
    }

    /// The glyphs and comments, which are often empty.
    pub fn annotation(&self) -> &Annotation {
        self.annotation.as_deref().unwrap_or(Annotation::NONE)
    }
}

/// The number of a move. It prints as `12.` for White and `12...` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// The full move.
    pub number: u32,
    /// Who moves.
    pub mover: Color,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.mover.fold_wb(".", "..."))
    }
}

/// A game with its variations. A position by itself is a game without moves.
///
/// ```
/// use plyboard::game::{Game, NodeId};
/// use shakmaty::{Position, san::SanPlus};
///
/// let mut game = Game::default();
/// let position = game.first_position().unwrap();
/// let first = position.legal_moves()[0];
/// let node = game.add(NodeId::ROOT, Some(first), SanPlus::from_move(position, first));
/// assert_eq!(game.label(node), "1. a3");
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The tag pairs, `Result` among them.
    pub tags: Tags,
    start: Setup,
    mode: CastlingMode,
    nodes: Vec<Node>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Setup::initial(), CastlingMode::Standard)
    }
}

impl Index<NodeId> for Game {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

impl Game {
    /// A game without tags or moves. `start` need not be legal.
    pub fn new(start: Setup, mode: CastlingMode) -> Self {
        let root = Node::new(None, 0, None, SanPlus { san: San::Null, suffix: None });
        Self { tags: Tags::default(), start, mode, nodes: vec![root] }
    }

    /// The first position as it is drawn.
    pub fn start(&self) -> &Setup {
        &self.start
    }

    /// Whether castling is standard or Chess960.
    pub fn mode(&self) -> CastlingMode {
        self.mode
    }

    /// The first position, if moves can be played in it.
    pub fn first_position(&self) -> Option<Chess> {
        rules::playable(&self.start, self.mode)
    }

    /// One more than the highest [`NodeId::index`]. It counts the root, and lines that were cut off.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node with that [`NodeId::index`].
    pub fn node_id(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then_some(NodeId(index as u32))
    }

    /// Adds a move as the last continuation of `parent`. The caller vouches that it is legal there.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>, san: SanPlus) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(Some(parent), self[parent].depth + 1, played, san));
        self.append(parent, id);
        id
    }

    /// Orders the continuations of `parent`, cutting off any that are left out. Each must have been added to it.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let node = &mut self.nodes[parent.index()];
        (node.next, node.last_child) = (None, None);
        for &child in children {
            self.nodes[child.index()].alternative = None;
            self.append(parent, child);
        }
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(last) => self.nodes[last.index()].alternative = Some(child),
            None => self.nodes[parent.index()].next = Some(child),
        }
    }

    /// The glyphs and comments of a node, to change them.
    pub fn annotation_mut(&mut self, id: NodeId) -> &mut Annotation {
        self.nodes[id.index()].annotation.get_or_insert_default()
    }

    /// The continuations of a node, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self[id].next, |&child| self[child].alternative)
    }

    /// A node and its main continuations, to the end of its line.
    pub fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&node| self[node].next)
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line(NodeId::ROOT).skip(1)
    }

    /// A node and those before it, back to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&node| self[node].parent)
    }

    /// Whether a move is an alternative to another, and so the first of a variation.
    pub fn opens_variation(&self, id: NodeId) -> bool {
        self[id].parent.is_some_and(|parent| self[parent].next != Some(id))
    }

    /// Whether any move of the main line has an alternative.
    pub fn has_variations(&self) -> bool {
        self.main_line().any(|id| self[id].alternative.is_some())
    }

    /// The number of the move that leads to a node other than the root.
    pub fn number(&self, id: NodeId) -> MoveNumber {
        let ply = self[id].depth.saturating_sub(1) + u32::from(self.start.turn.is_black());
        MoveNumber {
            number: self.start.fullmoves.get().saturating_add(ply / 2),
            mover: Color::from_white(ply.is_multiple_of(2)),
        }
    }

    /// A move with its number, such as `12... Nf6`.
    pub fn label(&self, id: NodeId) -> String {
        format!("{} {}", self.number(id), self[id].san)
    }

    /// A node's place among the moves in reading order, the root being 0. Unlike its id, this survives export.
    pub fn ordinal(&self, id: NodeId) -> usize {
        self.moves().position(|node| node == id).map_or(0, |before| before + 1)
    }

    /// The node with that [`Self::ordinal`].
    pub fn at_ordinal(&self, ordinal: usize) -> Option<NodeId> {
        iter::once(NodeId::ROOT).chain(self.moves()).nth(ordinal)
    }
}
