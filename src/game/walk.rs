//! A game in reading order, for everything that writes it out.

use super::{Annotation, Game, NodeId};

/// One item of a game's movetext.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// A move. Its glyphs are on its node.
    Move(NodeId),
    /// A comment, and the node that it belongs to.
    Comment(NodeId, &'a str),
    /// The start of the variation that this node opens.
    Open(NodeId),
    /// The end of the variation that this node opens.
    Close(NodeId),
}

#[derive(Clone, Copy)]
enum Task<'a> {
    Emit(Step<'a>),
    /// A move, its alternatives if it is a main continuation, and the rest of its line.
    Line(NodeId),
    /// A bracketed line, and the alternatives after it.
    Variation(NodeId),
}

/// The iterator behind [`Game::walk`]. It keeps its own stack, so depth costs no recursion.
pub struct Walk<'a> {
    game: &'a Game,
    /// What is left to do, the next task last.
    tasks: Vec<Task<'a>>,
}

impl Game {
    /// Every comment, move and bracket, in the order of PGN.
    pub fn walk(&self) -> Walk<'_> {
        let mut walk = Walk { game: self, tasks: Vec::from_iter(self[NodeId::ROOT].next.map(Task::Line)) };
        walk.push_comments(NodeId::ROOT, &self[NodeId::ROOT].annotation().after);
        walk
    }

    /// Every move of every line, in the order of PGN.
    pub fn moves(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|step| if let Step::Move(id) = step { Some(id) } else { None })
    }
}

impl<'a> Walk<'a> {
    fn push_comments(&mut self, id: NodeId, comments: &'a [String]) {
        if !comments.is_empty() {
            self.tasks.extend(comments.iter().rev().map(|text| Task::Emit(Step::Comment(id, text))));
        }
    }

    fn push_line(&mut self, id: NodeId) {
        let node = &self.game[id];
        let Annotation { before, after, trailing, .. } = node.annotation();
        if let Some(next) = node.next {
            self.tasks.push(Task::Line(next));
        }
        if (node.alternative.is_some() || !trailing.is_empty()) && !self.game.opens_variation(id) {
            self.tasks.extend(node.alternative.map(Task::Variation));
            self.push_comments(id, trailing);
        }
        self.push_comments(id, after);
        self.tasks.push(Task::Emit(Step::Move(id)));
        self.push_comments(id, before);
    }

    fn push_variation(&mut self, id: NodeId) {
        let node = &self.game[id];
        self.tasks.extend(node.alternative.map(Task::Variation));
        self.push_comments(id, &node.annotation().trailing);
        self.tasks.extend([Task::Emit(Step::Close(id)), Task::Line(id), Task::Emit(Step::Open(id))]);
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Step<'a>;

    fn next(&mut self) -> Option<Step<'a>> {
        loop {
            match self.tasks.pop()? {
                Task::Emit(step) => return Some(step),
                Task::Line(id) => self.push_line(id),
                Task::Variation(id) => self.push_variation(id),
            }
        }
    }
}
