//! Where a `{` comment ends, even if its `}` is missing.

use super::{
    result,
    stream::{REACH, Stream},
    tag, word,
};
use crate::problem::line_ends;

/// The end of a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Just after its `}`.
    Closed(usize),
    /// At the next game, or the end of the text.
    Unclosed(usize),
}

/// Finds the end of the comment that opens at `start`.
pub fn end(text: &str, start: usize) -> End {
    let bytes = text.as_bytes();
    let mut from = start + 1;
    let mut inner = 0;
    loop {
        let brace = memchr::memchr2(b'{', b'}', &bytes[from..]).map_or(bytes.len(), |offset| from + offset);
        let closes = bytes.get(brace) == Some(&b'}');
        let is_short = closes && brace - from < 40;
        match if is_short { None } else { next_game(text, from, brace, closes) } {
            Some(game) => return End::Unclosed(game),
            None if closes => return End::Closed(outermost(text, brace + 1, inner)),
            None if brace == bytes.len() => return End::Unclosed(brace),
            None => (from, inner) = (brace + 1, inner + 1),
        }
    }
}

/// The start of a game between two braces. A comment that `closes` soon after a tag is only quoting it.
fn next_game(text: &str, from: usize, brace: usize, closes: bool) -> Option<usize> {
    let mut starts = memchr::memchr2_iter(b'[', b'.', &text.as_bytes()[from..brace]).map(|offset| from + offset);
    starts.find_map(|at| {
        let (start, is_tag) = match text.as_bytes()[at - 1..] {
            [_, b'[', next, ..] if next != b'%' && tag::opens(Stream::new(text, at)) => (at, true),
            [b'1', b'.', ..] if !closes => (at - 1, false),
            _ => return None,
        };
        let before = &text[text.ceil_char_boundary(start.saturating_sub(REACH / 8).max(from))..start];
        let words = before.trim_end_matches([' ', '\t', '\n', '\r', '>', '\u{feff}']);
        let lines = line_ends(&before.as_bytes()[words.len()..]);
        let last = words.rsplit(char::is_whitespace).next().unwrap_or_default();
        let follows_result = last == result::UNKNOWN || result::read(&mut Stream::new(last, 0)).is_some();
        let is_quoted = closes && brace - start < REACH;
        let starts_game = if is_tag {
            follows_result && (lines > 0 || !closes) || lines > 0 && !is_quoted
        } else {
            lines > usize::from(!follows_result) && word::numbered_move(Stream::new(text, start)).is_some()
        };
        starts_game.then_some(start)
    })
}

/// The standard ends a comment at its first `}`. Where that would leave a spare one, the braces were meant to nest.
fn outermost(text: &str, mut end: usize, inner: usize) -> usize {
    for _ in 0..inner {
        let rest = Stream::new(text, end).near().rest();
        match rest.find(['{', '}']) {
            Some(brace) if rest[brace..].starts_with('}') && !claims_brace(&rest[..brace]) => end += brace + 1,
            _ => break,
        }
    }
    end
}

/// Whether a `}` after this text is more likely part of another game or of a `;` comment than a spare one.
fn claims_brace(before: &str) -> bool {
    before.contains("\"]") || before.split([' ', '\n', '\r', '(']).any(|word| word == ";")
}
