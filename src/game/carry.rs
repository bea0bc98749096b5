//! Carries a person's edits over to a game that was read again after a repair: a three-way merge of trees.

use std::collections::{HashMap, HashSet};

use shakmaty::{Position, san::SanPlus};

use super::{
    Annotation, Cursor, Game, NodeId, Step, Tags,
    comment::{self, UNREAD},
};

/// Makes the edits that turned `original` into `edited` in `repaired` too, and says whether all of them could be made.
///
/// Nodes are matched by their moves from the root. What the repair brought to light is never dropped: a deleted line
/// stays if the repair changed it, and a comment that both changed is kept in both versions. The answer is then false,
/// as it is where an edited move has no place in `repaired`.
///
/// ```
/// use plyboard::game::{NodeId, carry_edits};
/// use plyboard::pgn::{self, Keep};
///
/// let original = pgn::read("1. e4 e5 2. Nf9").game;
/// let mut edited = original.clone();
/// edited.annotation_mut(NodeId::ROOT).after.push("Mine".into());
/// let mut repaired = pgn::read("1. e4 e5 2. Nf3").game;
/// assert!(carry_edits(&original, &edited, &mut repaired));
/// assert!(pgn::write(&repaired, Keep::ALL).ends_with("{Mine} 1. e4 e5 2. Nf3 *\n"));
/// ```
pub fn carry_edits(original: &Game, edited: &Game, repaired: &mut Game) -> bool {
    carry_tags(&original.tags, &edited.tags, &mut repaired.tags);
    // Unread text is never carried, so any that was typed in is lost.
    let is_complete = edited.start() == original.start() && unread_values(edited).is_subset(&unread_values(original));
    let mut merge = Merge { base: original.clone(), edited, cursor: Cursor::new(repaired), repaired, is_complete };
    let mut pending = vec![Match { base: NodeId::ROOT, edited: NodeId::ROOT, repaired: Some(NodeId::ROOT) }];
    while let Some(node) = pending.pop() {
        merge.carry_annotation(node);
        pending.extend(merge.carry_continuations(node));
    }
    merge.is_complete
}

fn carry_tags(original: &Tags, edited: &Tags, repaired: &mut Tags) {
    if edited == original {
        return;
    }
    for (name, _) in edited.iter().chain(original.iter()) {
        match edited.get(name) {
            value if value == original.get(name) => {}
            Some(value) => repaired.set(name, value),
            None => repaired.remove(name),
        }
    }
}

/// One node in the three games.
#[derive(Clone, Copy)]
struct Match {
    base: NodeId,
    edited: NodeId,
    repaired: Option<NodeId>,
}

struct Merge<'a> {
    /// The original. Its lines are changed in step with the repaired game's, so the comments that this moves do not
    /// count as edits.
    base: Game,
    edited: &'a Game,
    repaired: &'a mut Game,
    /// In the repaired game.
    cursor: Cursor,
    is_complete: bool,
}

impl Merge<'_> {
    fn carry_annotation(&mut self, node: Match) {
        let (base, edited) = (written(&self.base, node.base), written(self.edited, node.edited));
        if edited == base {
            return;
        }
        let Some(id) = node.repaired else {
            self.is_complete = false;
            return;
        };
        let repaired = self.repaired.annotation_mut(id);
        self.is_complete &= carry_items(&base.glyphs, &edited.glyphs, &mut repaired.glyphs)
            & carry_comments(&base.before, &edited.before, &mut repaired.before)
            & carry_comments(&base.after, &edited.after, &mut repaired.after)
            & carry_comments(&base.trailing, &edited.trailing, &mut repaired.trailing);
    }

    /// Adds, deletes and orders the moves after a node, and gives those that the edited game has.
    fn carry_continuations(&mut self, parent: Match) -> Vec<Match> {
        let edited = self.edited;
        let in_base = counterparts(edited, parent.edited, &self.base, parent.base);
        let mut children = Vec::new();
        for id in edited.children(parent.edited) {
            let add = || self.base.add(parent.base, edited[id].played, edited[id].san);
            children.push(Match { base: in_base.get(&id).copied().unwrap_or_else(add), edited: id, repaired: None });
        }
        let in_repaired = match parent.repaired {
            Some(id) => counterparts(&self.base, parent.base, self.repaired, id),
            None => HashMap::new(),
        };
        for child in &mut children {
            child.repaired = in_repaired.get(&child.base).copied();
            if child.repaired.is_none() && !in_base.contains_key(&child.edited) {
                child.repaired = parent.repaired.and_then(|parent| self.play(parent, child.edited));
                self.is_complete &= child.repaired.is_some();
            }
        }
        if !self.base.children(parent.base).eq(children.iter().map(|child| child.base)) {
            self.carry_order(parent, &children, &in_repaired);
        }
        children
    }

    /// Adds a move of the edited game to the repaired one, if it is legal there.
    fn play(&mut self, parent: NodeId, edited: NodeId) -> Option<NodeId> {
        self.cursor.go(self.repaired, parent);
        let (position, played) = (self.cursor.position()?, self.edited[edited].played?);
        if !position.is_legal(played) {
            return None;
        }
        Some(self.repaired.add(parent, Some(played), SanPlus::from_move(position.clone(), played)))
    }

    /// Deletes and promotes. The moves that only the repaired game has come last.
    fn carry_order(&mut self, parent: Match, children: &[Match], in_repaired: &HashMap<NodeId, NodeId>) {
        let mut order: Vec<_> = children.iter().filter_map(|child| child.repaired).collect();
        self.is_complete &= order.len() == children.len();
        let mut settled: HashSet<_> = order.iter().copied().collect();
        let kept: HashSet<_> = children.iter().map(|child| child.base).collect();
        for deleted in self.base.children(parent.base).filter(|id| !kept.contains(id)) {
            match in_repaired.get(&deleted) {
                Some(&id) if is_same_line(&self.base, deleted, self.repaired, id) => _ = settled.insert(id),
                _ => self.is_complete = false,
            }
        }
        self.base.rearrange(parent.base, children.iter().map(|child| child.base).collect());
        if let Some(parent) = parent.repaired {
            order.extend(self.repaired.children(parent).filter(|id| !settled.contains(id)));
            self.repaired.rearrange(parent, order);
        }
    }
}

/// For the continuations of a node, those of a node in another game that play the same moves.
///
/// Where several play one move they are paired by age, which promoting does not change.
fn counterparts(game: &Game, parent: NodeId, other: &Game, other_parent: NodeId) -> HashMap<NodeId, NodeId> {
    let by_age = |game: &Game, parent| {
        let mut children: Vec<_> = game.children(parent).collect();
        children.sort_unstable();
        children
    };
    let mut unpaired: HashMap<_, Vec<_>> = HashMap::new();
    for id in by_age(other, other_parent).into_iter().rev() {
        unpaired.entry(other[id].played).or_default().push(id);
    }
    by_age(game, parent).into_iter().filter_map(|id| Some((id, unpaired.get_mut(&game[id].played)?.pop()?))).collect()
}

/// Whether two nodes and all that follows them have the same moves and annotations.
fn is_same_line(game: &Game, id: NodeId, other: &Game, other_id: NodeId) -> bool {
    let mut pending = vec![(id, other_id)];
    while let Some((id, other_id)) = pending.pop() {
        if game[id].played != other[other_id].played
            || written(game, id) != written(other, other_id)
            || game.children(id).count() != other.children(other_id).count()
        {
            return false;
        }
        pending.extend(game.children(id).zip(other.children(other_id)));
    }
    true
}

/// A node's annotation without what the reader adds to it.
fn written(game: &Game, id: NodeId) -> Annotation {
    let mut annotation = Annotation { numbers_jump: false, ..game[id].annotation().clone() };
    for comments in [&mut annotation.before, &mut annotation.after, &mut annotation.trailing] {
        comment::set_command(comments, UNREAD, "");
    }
    annotation
}

fn unread_values(game: &Game) -> HashSet<&str> {
    let parts = game.walk().filter_map(|step| match step {
        Step::Comment(_, text) => Some(comment::parts(text)),
        _ => None,
    });
    let values = parts.flatten().filter_map(|part| match part {
        comment::Part::Command { name: UNREAD, value, .. } => Some(value),
        _ => None,
    });
    values.collect()
}

/// Like [`carry_items`], but what the repaired game still cannot read stays at the end.
fn carry_comments(base: &[String], edited: &[String], repaired: &mut Vec<String>) -> bool {
    if edited == base {
        return true;
    }
    let mut unread = Vec::new();
    for value in comment::commands(repaired, UNREAD) {
        unread.push(if value.is_empty() { format!("[%{UNREAD}]") } else { format!("[%{UNREAD} {value}]") });
    }
    comment::set_command(repaired, UNREAD, "");
    let is_complete = carry_items(base, edited, repaired);
    repaired.extend(unread);
    is_complete
}

/// Gives `repaired` the edited list, with the repair's own removals and additions. False if both changed one item.
fn carry_items<T: Clone + PartialEq>(base: &[T], edited: &[T], repaired: &mut Vec<T>) -> bool {
    if edited == base {
        return true;
    }
    let is_complete = base.iter().all(|item| edited.contains(item) || repaired.contains(item));
    let kept = edited.iter().filter(|item| repaired.contains(item) || !base.contains(item));
    let added = repaired.iter().filter(|item| !base.contains(item) && !edited.contains(item));
    *repaired = kept.chain(added).cloned().collect();
    is_complete
}
