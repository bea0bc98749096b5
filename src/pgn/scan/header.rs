//! Finds a game's tags, and where its moves start.

use super::{
    Outline,
    opening::{self, Lead},
};
use crate::pgn::{
    KNOWN_TAGS, MAX_PROSE_WORDS,
    spelling::{
        blank,
        lexer::{Lexer, TokenKind},
        stream::Stream,
        tag, word,
    },
};

/// Reads the tags at the start of `outline.moves`. Where the next game follows them, says how far it had to read.
pub fn scan(outline: &mut Outline, text: &str) -> Option<usize> {
    let mut stream = Stream::new(text, outline.moves.start);
    let mut repeats = Repeats::default();
    let mut words = 0;
    loop {
        if let Some(tag) = tag::read(&mut stream) {
            outline.moves.start = tag.span.end;
            outline.tags.push(tag);
            if let Some((kept, end)) = repeats.next_game(outline, text) {
                outline.tags.truncate(kept);
                (outline.moves, outline.end) = (outline.tags[kept - 1].span.end..end, end);
                return Some(stream.at);
            }
        } else if opening::skip_comment(&mut stream) {
            repeats.mark_gap(outline, None);
        } else if skip_prose(&mut stream, &mut words) {
            outline.moves.start = stream.at;
        } else {
            return None;
        }

        let gap = blank::skip(&mut stream, false);
        if gap.lines > 1 {
            repeats.mark_gap(outline, gap.line);
        }
    }
}

/// Tells from repeated names where a game without moves ends.
#[derive(Default)]
struct Repeats {
    /// Which of the known tags were seen, and which of them before the last gap.
    seen: u32,
    seen_before_gap: u32,
    /// How many tags precede the last gap, and where the line after it starts.
    gap: (usize, Option<usize>),
}

impl Repeats {
    fn mark_gap(&mut self, outline: &Outline, line: Option<usize>) {
        (self.seen_before_gap, self.gap) = (self.seen, (outline.tags.len(), line));
    }

    /// If the last tag belongs to the next game: how many tags this one has, and where it ends.
    fn next_game(&mut self, outline: &Outline, text: &str) -> Option<(usize, usize)> {
        let (last, earlier) = outline.tags.split_last()?;
        let name = last.name(text);
        let is_called = |other: &str| other.len() == name.len() && other.eq_ignore_ascii_case(name);
        let bit = KNOWN_TAGS.iter().position(|known| is_called(known)).map_or(0, |index| 1 << index);
        self.seen |= bit;
        let is_first_again = is_called(earlier.first()?.name(text));
        let (before_gap, line) = self.gap;
        if self.seen_before_gap & bit != 0 || is_first_again && before_gap == earlier.len() {
            return Some((before_gap, line.unwrap_or(outline.tags[before_gap].span.start)));
        }
        // A tag that is merely doubled stands next to its twin.
        (is_first_again && !is_called(earlier.last()?.name(text))).then_some((earlier.len(), last.span.start))
    }
}

/// Passes a broken tag, or a line that introduces the moves and has none. It counts the `words` that it looks at.
fn skip_prose(stream: &mut Stream, words: &mut usize) -> bool {
    if stream.byte().is_none_or(|first| first.is_ascii_digit()) {
        return false;
    }
    let near = stream.near();
    let Some(first) = Lexer::new(near).next() else { return false };
    let is_broken_tag =
        near.byte() == Some(b'[') && first.kind != TokenKind::Open && !near.rest()[1..].starts_with(['%', '#']);
    if !is_broken_tag && !first.is_prose(near.text) {
        return false;
    }
    let mut ahead = *stream;
    while *words < MAX_PROSE_WORDS {
        *words += 1;
        word::skip(&mut ahead);
        let word_end = ahead;
        let ends_line = blank::skip(&mut ahead, false).lines > 0 || ahead.byte().is_none();
        let is_labelled = word_end.peek() == Some(':') && opening::weigh(ahead, Lead::Label).0 > 0;
        if ends_line || is_labelled || tag::opens(ahead) || is_broken_tag && ahead.text[..word_end.at].ends_with(']') {
            *stream = word_end;
            return true;
        }
        if !is_broken_tag
            && (word::numbered_move(ahead).is_some() || ahead.peek().is_some_and(|next| "{*".contains(next)))
        {
            break;
        }
    }
    false
}
