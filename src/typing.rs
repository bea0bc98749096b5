//! Text that is still being typed, in which a half-typed word is not yet an error.

use std::sync::Arc;

use crate::{
    document::Document,
    game::NodeId,
    problem::{Kind, Problem},
    source::Source,
};

/// A text read while its writer is at work.
pub struct Typed {
    /// The whole text.
    pub source: Source,
    /// The game or position at the caret, without what is merely unfinished.
    pub document: Document,
    /// The last move before the caret.
    pub node: NodeId,
    /// Whether a problem was held back, to be shown once the typing stops.
    pub unfinished: bool,
}

/// Reads `text` with the caret at the byte `caret`.
///
/// ```
/// let typed = plyboard::typing::read("1. e4 e5 2. Nf".into(), 14);
/// assert!(typed.document.problems.is_empty());
/// assert_eq!(typed.document.game.label(typed.node), "1... e5");
/// ```
pub fn read(text: Arc<str>, caret: usize) -> Typed {
    let (source, mut document) = Source::read_at(text, caret);
    let text = document.text.clone();
    let caret = caret.saturating_sub(document.offset.unwrap_or(0)).min(text.len());
    let word = text[..caret].trim_end_matches(|c: char| !c.is_whitespace()).len()..caret;
    let is_game = document.position.is_none();
    let is_at_caret =
        |problem: &Problem| !word.is_empty() && problem.span.start <= word.end && problem.span.end > word.start;
    let is_barely_begun = document.game.node_count() == 1 && document.game.tags.iter().next().is_none();
    let is_unfinished = |problem: &Problem| {
        problem.kind == Kind::Unclosed || is_at_caret(problem) || (problem.kind == Kind::Unsupported && is_barely_begun)
    };

    let unfinished = document.problems.iter().any(is_unfinished);
    if is_game
        && document
            .problems
            .iter()
            .any(|problem| problem.kind != Kind::Unclosed && problem.is_error() && is_at_caret(problem))
    {
        // Blanks keep every other span where it is.
        let without = Document::game([&text[..word.start], &" ".repeat(word.len()), &text[word.end..]].concat().into());
        (document.game, document.problems) = (without.game, without.problems);
    }
    document.problems.retain(|problem| !is_unfinished(problem));

    // Nodes are numbered as they are read, so the text up to the caret says which came last.
    let game = &document.game;
    let is_at_end = text[caret..].trim().is_empty();
    let nodes = if is_game && !is_at_end { Document::game(text[..caret].into()).game.node_count() } else { usize::MAX };
    let node = game.node_id(nodes.min(game.node_count()) - 1).unwrap_or_default();
    Typed { source, document, node, unfinished }
}

/// Whether pasted text is a game or position of its own, rather than a few words for the text that is there.
pub fn stands_alone(pasted: &str) -> bool {
    let is_first_move = |word: &str| word.starts_with("1.");
    pasted.len() > 200
        || pasted.contains(['[', '/']) && pasted.len() > 14
        || pasted.split_whitespace().any(is_first_move)
}

/// The byte offset of a text box's caret, which counts UTF-16 units.
pub fn byte_offset(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let mut characters = text.char_indices();
    let reached = characters.find(|&(_, character)| {
        passed += character.len_utf16();
        passed > units
    });
    reached.map_or(text.len(), |(offset, _)| offset)
}

/// Where a text box that was given `text` has the byte `offset`. It counts UTF-16 units, and CRLF as one.
pub fn box_offset(text: &str, offset: usize) -> usize {
    let before = &text[..text.floor_char_boundary(offset)];
    before.encode_utf16().count() - before.matches("\r\n").count()
}
