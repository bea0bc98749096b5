//! Changes to a game, each of which can be undone.

use std::{
    collections::{BTreeMap, HashSet},
    mem,
};

use shakmaty::{Chess, Move, san::SanPlus};

use super::{Annotation, Game, NodeId, Tags};

/// Something that a person does to a game, at one of its nodes.
#[derive(Clone, Debug)]
pub struct Edit {
    /// Where it is done.
    pub node: NodeId,
    /// What is done.
    pub action: Action,
}

/// The kinds of [`Edit`].
#[derive(Clone, Debug)]
pub enum Action {
    /// Plays a legal move. It follows the line that has this move, or else is added after the others.
    Play(Move, SanPlus),
    /// Replaces the node's glyphs and comments.
    Annotate(Annotation),
    /// The same while a comment is being typed: a run of these on one node is undone at once.
    Type(Annotation),
    /// Replaces the game's tags.
    Tags(Tags),
    /// Lets the variation that holds the node change places with the line that it branches from.
    Promote,
    /// Promotes the node's line until it is the main line.
    MakeMain,
    /// Cuts off the node and all that follows it.
    Delete,
    /// Several edits that are undone at once. The node of the last one is shown.
    Together(Vec<Edit>),
}

impl Edit {
    /// Plays a legal move in `position`, which is that of `node`.
    pub fn play(node: NodeId, position: &Chess, played: Move) -> Self {
        Self { node, action: Action::Play(played, SanPlus::from_move(position.clone(), played)) }
    }

    /// Applies the edit. Returns the node to show and the changes that take the edit back.
    fn apply(self, game: &mut Game) -> (NodeId, Vec<Change>) {
        let node = self.node;
        let (shown, changes) = match self.action {
            Action::Play(played, san) => return play(game, node, played, san),
            Action::Together(edits) => {
                return edits.into_iter().fold((node, Vec::new()), |(_, mut inverses), edit| {
                    let (shown, inverse) = edit.apply(game);
                    inverses.extend(inverse);
                    (shown, inverses)
                });
            }
            Action::Annotate(new) | Action::Type(new) if new == *game[node].annotation() => (node, Vec::new()),
            Action::Annotate(new) | Action::Type(new) => (node, vec![Change::Annotation(node, new)]),
            Action::Tags(new) if new == game.tags => (node, Vec::new()),
            Action::Tags(new) => (node, vec![Change::Tags(new)]),
            Action::Promote => (node, promotions(game, node).next().unwrap_or_default()),
            Action::MakeMain => (node, promotions(game, node).flatten().collect()),
            Action::Delete => (game[node].parent.unwrap_or(node), reorder(game, node, None)),
        };
        (shown, Change::apply_all(changes, game))
    }
}

impl Game {
    /// The continuation of `parent` that plays this move.
    pub fn continuation(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self.children(parent).find(|&child| self[child].played == Some(played))
    }

    /// Like [`Self::set_children`], but the comments between the variations stay in their line.
    pub(super) fn rearrange(&mut self, parent: NodeId, children: Vec<NodeId>) {
        Change::apply_all(rearrangement(self, parent, children), self);
    }
}

fn play(game: &mut Game, parent: NodeId, played: Move, san: SanPlus) -> (NodeId, Vec<Change>) {
    if let Some(known) = game.continuation(parent, played) {
        return (known, Vec::new());
    }
    let inverse = Change::Children(parent, game.children(parent).collect());
    (game.add(parent, Some(played), san), vec![inverse])
}

/// For each variation that holds `node`, from the innermost outwards, the changes that put it first.
fn promotions(game: &Game, node: NodeId) -> impl Iterator<Item = Vec<Change>> {
    game.ancestors(node).filter(|&id| game.opens_variation(id)).map(|id| reorder(game, id, Some(id)))
}

/// Takes `node` out from among its alternatives, and puts `first` before them.
fn reorder(game: &Game, node: NodeId, first: Option<NodeId>) -> Vec<Change> {
    let Some(parent) = game[node].parent else { return Vec::new() };
    let others = game.children(parent).filter(|&child| child != node);
    rearrangement(game, parent, first.into_iter().chain(others).collect())
}

/// The changes that give `parent` these continuations.
///
/// A comment after a variation stands in the line of the main continuation, and must stay there. So where its variation
/// goes it joins the comments before it, and where another move becomes the main one it joins those of the old one.
fn rearrangement(game: &Game, parent: NodeId, children: Vec<NodeId>) -> Vec<Change> {
    let Some(main) = game[parent].next else { return Vec::new() };
    let still_variations: HashSet<_> = match children.split_first() {
        Some((&first, others)) if first == main => others.iter().collect(),
        _ => HashSet::new(),
    };
    let mut changed = BTreeMap::new();
    let mut heir = main;
    for id in game.children(parent).skip(1) {
        if still_variations.contains(&id) {
            heir = id;
        } else if !game[id].annotation().trailing.is_empty() {
            let mut own = game[id].annotation().clone();
            let heirs = changed.entry(heir).or_insert_with(|| game[heir].annotation().clone());
            let place = if heir == main { &mut heirs.after } else { &mut heirs.trailing };
            place.append(&mut own.trailing);
            changed.insert(id, own);
        }
    }
    let annotations = changed.into_iter().map(|(id, annotation)| Change::Annotation(id, annotation));
    annotations.chain([Change::Children(parent, children)]).collect()
}

/// One part of a game, to be swapped for what is there.
#[derive(Clone, Debug)]
enum Change {
    Children(NodeId, Vec<NodeId>),
    Annotation(NodeId, Annotation),
    Tags(Tags),
}

impl Change {
    /// Applies the change and returns its inverse.
    fn apply(self, game: &mut Game) -> Self {
        match self {
            Self::Children(parent, new) => {
                let old = game.children(parent).collect();
                game.set_children(parent, &new);
                Self::Children(parent, old)
            }
            Self::Annotation(node, new) => Self::Annotation(node, mem::replace(game.annotation_mut(node), new)),
            Self::Tags(new) => Self::Tags(mem::replace(&mut game.tags, new)),
        }
    }

    /// Applies changes from the last to the first, so that doing the same with the result takes them back.
    fn apply_all(changes: Vec<Self>, game: &mut Game) -> Vec<Self> {
        changes.into_iter().rev().map(|change| change.apply(game)).collect()
    }
}

/// An entry of the history: changes that wait to be applied, and the nodes shown before and after them.
#[derive(Clone, Debug)]
struct Entry {
    changes: Vec<Change>,
    from: NodeId,
    to: NodeId,
}

impl Entry {
    /// Applies the newest entry of one stack and leaves its inverse on the other.
    fn transfer(source: &mut Vec<Self>, target: &mut Vec<Self>, game: &mut Game) -> Option<NodeId> {
        let Self { changes, from, to } = source.pop()?;
        target.push(Self { changes: Change::apply_all(changes, game), from: to, to: from });
        Some(to)
    }
}

/// The edits made to one game, for undo and redo.
///
/// ```
/// use plyboard::game::edit::{Edit, History};
/// use plyboard::game::{Game, NodeId};
/// use shakmaty::{Chess, Position};
///
/// let (mut game, mut history) = (Game::default(), History::default());
/// let start = Chess::new();
/// let node = history.apply(&mut game, Edit::play(NodeId::ROOT, &start, start.legal_moves()[0]));
/// assert_eq!(game.label(node), "1. a3");
/// assert_eq!(history.undo(&mut game), Some(NodeId::ROOT));
/// assert_eq!(game.moves().count(), 0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    undo: Vec<Entry>,
    redo: Vec<Entry>,
    /// The node whose comment the newest entry was typed into.
    typing: Option<NodeId>,
}

impl History {
    /// Applies an edit and returns the node to show. An edit that changes nothing is not recorded.
    pub fn apply(&mut self, game: &mut Game, edit: Edit) -> NodeId {
        let (node, typing) = (edit.node, matches!(edit.action, Action::Type(_)).then_some(edit.node));
        let (shown, changes) = edit.apply(game);
        if !changes.is_empty() {
            if typing.is_none() || typing != self.typing {
                self.undo.push(Entry { changes, from: shown, to: node });
            }
            self.typing = typing;
            self.redo.clear();
        }
        shown
    }

    /// Takes back the last edit and returns the node to show.
    pub fn undo(&mut self, game: &mut Game) -> Option<NodeId> {
        self.typing = None;
        Entry::transfer(&mut self.undo, &mut self.redo, game)
    }

    /// Makes the edit that was last taken back again, and returns the node to show.
    pub fn redo(&mut self, game: &mut Game) -> Option<NodeId> {
        Entry::transfer(&mut self.redo, &mut self.undo, game)
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether an edit was taken back and none made since.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}
