//! Grows the tree as moves and comments are read.

use std::mem;

use shakmaty::{Move, san::SanPlus};

use crate::{
    game::{Annotation, Game, NodeId},
    pgn::{
        spelling::{
            content,
            quirk::{Quirk, Quirks},
        },
        unread,
    },
    problem::line_ends,
};

/// The main line, or a variation that is open.
#[derive(Default)]
struct Line {
    /// Its last move, or the node that it branches from.
    node: NodeId,
    first: Option<NodeId>,
    /// The variation that has just closed, which takes the comments after it.
    closed: Option<NodeId>,
    /// What stands before a variation's first move.
    waiting: Annotation,
}

pub struct Builder {
    pub game: Game,
    line: Line,
    outer: Vec<Line>,
}

impl Builder {
    pub fn new(game: Game) -> Self {
        Self { game, line: Line { first: Some(NodeId::ROOT), ..Line::default() }, outer: Vec::new() }
    }

    pub fn play(&mut self, played: Option<Move>, san: SanPlus) {
        let line = &mut self.line;
        (line.node, line.closed) = (self.game.add(line.node, played, san), None);
        if line.first.is_none() {
            line.first = Some(line.node);
            if line.waiting != Annotation::default() {
                *self.game.annotation_mut(line.node) = mem::take(&mut line.waiting);
            }
        }
    }

    /// The annotation of the last move, or of the first to come.
    pub fn annotation(&mut self) -> &mut Annotation {
        if self.line.first.is_some() { self.game.annotation_mut(self.line.node) } else { &mut self.line.waiting }
    }

    /// Adds a comment that is written with its braces or its semicolon.
    pub fn marked_comment(&mut self, written: &str, wrappers: Quirks) {
        match written.strip_prefix('{') {
            Some(inside) => inside.split('}').for_each(|part| self.comment(part, wrappers)),
            None => self.comment(&written[1..], wrappers),
        }
    }

    /// Adds a comment, freed of the game's wrappers and of the line ends that only wrapped it.
    pub fn comment(&mut self, text: &str, wrappers: Quirks) {
        let is_wrapped = [Quirk::Html, Quirk::Quoted, Quirk::Escaped].into_iter().any(|quirk| wrappers.has(quirk));
        let text = if is_wrapped { reflow(&content::unwrapped(text, wrappers)) } else { reflow(text) };
        if !text.is_empty() {
            self.comments().push(text);
        }
    }

    /// Keeps text that could not be read, at the place where reading stopped.
    pub fn unread(&mut self, text: &str) {
        // A variation on a variation's first move is written after it, so a mark behind it would leave this line.
        if self.line.first == Some(self.line.node) {
            self.line.closed = None;
        }
        self.comment(&unread::comment(text), Quirks::default());
    }

    fn comments(&mut self) -> &mut Vec<String> {
        match (self.line.closed, self.line.first) {
            (Some(variation), _) => &mut self.game.annotation_mut(variation).trailing,
            (None, Some(_)) => &mut self.annotation().after,
            (None, None) => &mut self.annotation().before,
        }
    }

    /// Starts an alternative to the last move.
    pub fn open(&mut self) {
        let node = self.game[self.line.node].parent.unwrap_or_default();
        self.outer.push(mem::replace(&mut self.line, Line { node, ..Line::default() }));
    }

    pub fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        let Line { first, waiting, closed, node } = mem::replace(&mut self.line, outer);
        self.line.closed = closed.filter(|_| first == Some(node)).or(first).or(self.line.closed);
        // A variation without moves leaves what it held to the move before it.
        if waiting != Annotation::default() {
            self.comments().extend(waiting.before);
            self.annotation().glyphs.extend(waiting.glyphs);
        }
    }
}

/// Words parted by single spaces, and paragraphs by one blank line.
fn reflow(text: &str) -> String {
    let mut flowed = String::with_capacity(text.len());
    let text = content::plain_spaces(text);
    let mut rest = text.trim_ascii();
    while let Some(end) = rest.bytes().position(|byte| byte.is_ascii_whitespace()) {
        let next = rest[end..].trim_ascii_start();
        let gap = &rest.as_bytes()[end..rest.len() - next.len()];
        flowed.push_str(&rest[..end]);
        flowed.push_str(if gap.len() > 1 && line_ends(gap) > 1 { "\n\n" } else { " " });
        rest = next;
    }
    flowed + rest
}
