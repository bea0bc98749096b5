//! Decides where each game's tags, moves and result are, and where it ends. It plays no moves.

mod header;
mod movetext;
pub(super) mod opening;

use super::{
    MAX_GAME_BYTES,
    spelling::{result, stream::REACH, tag::Tag},
};
use crate::problem::Span;

/// A game that does not end is cut here, so that a caller's buffer is bounded.
const LONGEST_SPAN: usize = 4 * MAX_GAME_BYTES;

/// Where the parts of one game are. Whatever lies between them is blank, a comment or prose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The tag pairs.
    pub tags: Vec<Tag>,
    /// The movetext, without its result.
    pub moves: Span,
    /// The result after the moves, with its standard spelling.
    pub result: Option<(Span, &'static str)>,
    /// Where the next game starts.
    pub end: usize,
}

impl Outline {
    /// The first tag with that name, in any case.
    pub fn tag(&self, text: &str, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.len() == name.len() && tag.name(text).eq_ignore_ascii_case(name))
    }

    /// The result in its standard spelling: the tag's if it is known, or else the movetext's.
    pub fn outcome(&self, text: &str) -> &'static str {
        let tagged = self.tag(text, "Result").map(|tag| result::of_tag(&tag.value(text)));
        let written = self.result.as_ref().map_or(result::UNKNOWN, |&(_, result)| result);
        tagged.filter(|&result| result != result::UNKNOWN).unwrap_or(written)
    }
}

/// Finds games in a text that may arrive in slices. It allocates nothing per game.
///
/// ```
/// let text = "[White \"Alder\"] 1. e4 1-0 [White \"Birch\"] 1. d4 0-1";
/// let mut scanner = plyboard::pgn::Scanner::default();
/// let first = scanner.game(text, false).unwrap();
/// assert_eq!(first.tags[0].value(text), "Alder");
/// assert!(text[first.end..].starts_with("[White \"Birch\"]"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scanner {
    outline: Outline,
}

impl Scanner {
    /// The game at the start of `text`.
    ///
    /// Gives `None` if the text is empty, or if `more` of it is to come that could change the answer. So the games
    /// found are the same wherever the slices are cut.
    pub fn game(&mut self, text: &str, more: bool) -> Option<&Outline> {
        let window = &text[..text.floor_char_boundary(LONGEST_SPAN)];
        let reached = self.outline.scan(window);
        let is_certain = !more || text.len() > LONGEST_SPAN || reached + 4 * REACH <= text.len();
        (is_certain && !text.is_empty()).then_some(&self.outline)
    }
}

impl Outline {
    /// Outlines the game at the start of `text`, and says how far it had to read.
    pub(super) fn scan(&mut self, text: &str) -> usize {
        self.tags.clear();
        (self.moves, self.result, self.end) = (text.len()..text.len(), None, text.len());
        let Some(start) = opening::find(text, 0) else { return text.len() };
        self.moves.start = start.at;
        if start.is_tag
            && let Some(reached) = header::scan(self, text)
        {
            return reached;
        }
        let reached = movetext::scan(self, text);
        // A doubtful start was chosen only after looking through the whole text for a better one.
        if start.is_sure { reached } else { text.len() }
    }
}
