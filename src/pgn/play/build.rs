//! Grows the tree as moves and comments are read.

use std::mem;

use shakmaty::{Move, san::SanPlus};

use crate::{
    game::{Annotation, Game, NodeId},
    pgn::{
        line_break,
        spelling::{
            content,
            quirk::{Quirk, Quirks},
        },
        unread,
    },
    problem::Span,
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

    /// Adds the comment that is written at `span` with its braces or its semicolon.
    pub fn marked_comment(&mut self, text: &str, span: &Span, wrappers: Quirks) {
        let mut start = span.start + 1;
        let inside = &text[start..span.end];
        if !text[span.clone()].starts_with('{') {
            return self.comment(inside, wrappers);
        }
        for part in inside.split_terminator('}') {
            self.add_comment(part, wrappers, Some(line_break::column(&text[..start])));
            start += part.len() + 1;
        }
    }

    /// Adds text that was not written in braces as a flowing comment.
    pub fn comment(&mut self, text: &str, wrappers: Quirks) {
        self.add_comment(text, wrappers, None);
    }

    /// Adds a comment, freed of the game's wrappers and of the line ends that only wrapped it.
    fn add_comment(&mut self, text: &str, wrappers: Quirks, column: Option<usize>) {
        let is_wrapped = [Quirk::Html, Quirk::Quoted, Quirk::Escaped].into_iter().any(|quirk| wrappers.has(quirk));
        let text = if is_wrapped { &content::unwrapped(text, wrappers) } else { text };
        let text = line_break::reflow(&content::plain_spaces(text), column);
        if !text.is_empty() {
            self.comments().push(text);
        }
    }

    /// Keeps text that could not be read, at the place where reading stopped.
    pub fn unread(&mut self, text: &str) {
        self.comment(&unread::comment(text), Quirks::default());
    }

    fn comments(&mut self) -> &mut Vec<String> {
        let Line { node, first, closed, .. } = self.line;
        match (closed, first) {
            // A variation on a variation's first move is written after it, so a comment behind it would leave this line.
            (Some(variation), _) if first != Some(node) => &mut self.game.annotation_mut(variation).trailing,
            (_, Some(_)) => &mut self.annotation().after,
            (_, None) => &mut self.annotation().before,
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
