//! Finds where a game's moves end, stopping only at the bytes that can tell.

use super::{
    Outline,
    opening::{self, Lead},
};
use crate::{
    pgn::{
        MAX_DEPTH, MAX_PROSE_WORDS,
        spelling::{
            blank,
            brace::{self, End},
            lexer::{Lexer, TokenKind},
            quirk::Quirk,
            result,
            stream::Stream,
            tag, word,
        },
    },
    problem::{Span, line_ends},
};

/// The bytes that can start a comment, a bracket, a line, a result or the first move of another game.
const STOPS: [bool; 256] = {
    let mut stops = [false; 256];
    let (marks, mut index) = (b"{;()[]\n\r*01&<\\\x1B\xC2\xC3\xE2\xEF", 0);
    while index < marks.len() {
        stops[marks[index] as usize] = true;
        index += 1;
    }
    stops
};

/// How much markup or label may precede a game on its line.
const LONGEST_LEAD: usize = 200;

struct Search<'a> {
    text: &'a str,
    start: usize,
    is_tagged: bool,
    depth: usize,
    /// Where the current line starts.
    line: usize,
    /// Where the last closer look ended. A letter before it, as in `\n1-0`, is no part of a word.
    resumed: usize,
    /// Whether a move has been passed, once that has been asked.
    has_moves: bool,
    /// The last result, which ends the game unless it is inside a variation.
    result: Option<(Span, &'static str)>,
}

/// Finds the end of the moves that start at `outline.moves.start`, and says how far it had to read.
pub fn scan(outline: &mut Outline, text: &str) -> usize {
    let start = outline.moves.start;
    let is_tagged = !outline.tags.is_empty();
    let mut search =
        Search { text, start, is_tagged, depth: 0, line: start, resumed: start, has_moves: false, result: None };
    let stop = search.run();
    // Before the next game, a result counts even in a variation, which is then unclosed.
    let result = search.result.filter(|(span, _)| span.end == stop || is_blank(text, span.end..stop));
    let Some((span, _)) = &result else {
        outline.end = if stop < text.len() { cut_before(text, start, stop) } else { stop };
        outline.moves.end = outline.end;
        return stop;
    };
    let next = opening::find(text, span.end).filter(|next| next.is_sure).map(|next| next.at);
    outline.end = next.map_or(text.len(), |next| cut_after(text, span.end, next));
    outline.moves.end = span.start;
    outline.result = result;
    next.unwrap_or(text.len())
}

impl Search<'_> {
    /// Goes to the end of the result, the start of the next game, or the end of the text.
    fn run(&mut self) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = self.start;
        while let Some(offset) = bytes[at..].iter().position(|&byte| STOPS[usize::from(byte)]) {
            at += offset;
            match bytes[at] {
                b'0' | b'1' if at > 0 && bytes[at - 1].is_ascii_alphanumeric() && at != self.resumed => {}
                b'0' | b'1' if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => {}
                b'\n' if !self.is_tagged && bytes[at + 1..].starts_with(b"position ") => return at + 1,
                b'\n' | b'\r' if bytes.get(at + 1) != Some(&b'%') => self.line = at + 1,
                // Standard numbers: Black's, or the first of this game.
                b'1' if bytes[at..].starts_with(b"1...") || self.is_first(at) => {}
                b'(' => self.depth += 1,
                // This deep the game is refused, so a tag is looked for only near the start of a line.
                b'[' if self.depth > MAX_DEPTH && at - self.line > LONGEST_LEAD => self.depth += 1,
                b')' | b']' => self.depth = self.depth.saturating_sub(1),
                b'{' => match brace::end(self.text, at) {
                    End::Closed(end) => at = end - 1,
                    End::Unclosed(end) => return end,
                },
                _ => match self.weigh(Stream::new(self.text, at)) {
                    Ok(next) => (self.resumed, at) = (next, next - 1),
                    Err(stop) => return stop,
                },
            }
            at += 1;
        }
        bytes.len()
    }

    fn is_first(&self, at: usize) -> bool {
        let before = &self.text.as_bytes()[self.start..at];
        before.len() < 8 && before.trim_ascii().is_empty() && self.text.as_bytes().get(at + 1) == Some(&b'.')
    }

    /// Where to go on from a byte that needs a closer look, or else where the search stops.
    fn weigh(&mut self, mut stream: Stream) -> Result<usize, usize> {
        let at = stream.at;
        if matches!(stream.byte(), Some(b';' | b'\n' | b'\r')) {
            stream.at += 1;
            stream.finish_line();
            return Ok(stream.at);
        }
        let is_star = stream.byte() == Some(b'*') && result::is_star(stream, self.lead(at) != Lead::Prose);
        if let Some(result) = if is_star { stream.next().and(Some(result::UNKNOWN)) } else { result::read(&mut stream) }
        {
            self.result = Some((at..stream.at, result));
            return if self.depth == 0 { Err(stream.at) } else { Ok(stream.at) };
        }
        if let Some(ends_line) = blank::one(&mut stream, false) {
            self.line = if ends_line { stream.at } else { self.line };
            return Ok(stream.at);
        }
        let before = stream;
        match stream.next() {
            // A game that starts with a broken tag must not end there too.
            Some('[') if (self.is_tagged || at > self.start) && tag::opens(before) => return Err(at),
            Some('1') if self.starts_game(before) => return Err(at),
            Some('[' | '(') => self.depth += 1,
            Some(']' | ')') => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Ok(stream.at)
    }

    /// Whether the `1` here numbers the first move of another game, this one having no result.
    fn starts_game(&mut self, stream: Stream) -> bool {
        let at = stream.at;
        let earlier = Stream::over(self.text, &(self.start..at));

        if word::numbered_move(stream).is_none_or(|number| number.value != 1 || number.is_black) {
            return false;
        }
        if !std::mem::replace(&mut self.has_moves, true) && !Lexer::new(earlier).any(|token| token.is_move()) {
            return false;
        }
        let lead = self.lead(at);
        if lead == Lead::Prose {
            return false;
        }
        let above = self.text[self.start..self.line].trim_ascii_end();
        let is_apart = line_ends(&self.text.as_bytes()[self.start + above.len()..self.line]) > 1;
        let follows_result = self.result.as_ref().is_some_and(|(span, _)| span.end == self.start + above.len());
        let may_start = match self.depth {
            0 => is_apart || !self.is_tagged,
            _ => follows_result || is_apart && !above.ends_with(['(', '}']),
        };
        may_start && opening::weigh(stream, lead).1
    }

    /// What precedes `at` on its line.
    fn lead(&self, at: usize) -> Lead {
        if at - self.line > LONGEST_LEAD {
            return Lead::Prose;
        }
        let mut stream = Stream::over(self.text, &(self.line..at));
        blank::skip(&mut stream, true);
        match stream.rest().trim_end_matches([' ', '*']) {
            "" if stream.quirks.has(Quirk::Markup) => Lead::Markup,
            "" => Lead::Nothing,
            label if label.ends_with(':') && !label.contains('}') => Lead::Label,
            _ => Lead::Prose,
        }
    }
}

fn is_blank(text: &str, span: Span) -> bool {
    let mut stream = Stream::over(text, &span);
    blank::skip(&mut stream, false);
    stream.byte().is_none()
}

/// Where a game without a result ends: paragraphs of prose before the `next` game introduce that one.
fn cut_before(text: &str, start: usize, next: usize) -> usize {
    let mut cut = next;
    let mut end = next;
    for line in text[start..next].rsplit(['\n', '\r']).take(MAX_PROSE_WORDS) {
        let span = end - line.len()..end;
        let first = Lexer::new(Stream::over(text, &span))
            .find(|token| token.kind != TokenKind::Blank || token.number.is_some());
        let has_fen = line.split(' ').any(opening::is_board);
        let is_prose = has_fen || first.as_ref().is_none_or(|first| first.number.is_none() && first.is_prose(text));
        if span.start == start || !is_prose || line.contains(['{', '}']) {
            break;
        }
        let above = &text[start..span.start];
        let is_apart = || line_ends(&above.as_bytes()[above.trim_ascii_end().len()..]) > 1;
        if end == next || has_fen || first.is_some() && is_apart() {
            cut = span.start;
        }
        end = span.start - 1;
    }
    cut
}

/// Where a game ends whose result ends at `from`: it keeps the rest of that line, and comments or moves that hug it.
fn cut_after(text: &str, from: usize, next: usize) -> usize {
    let mut stream = Stream::over(text, &(from..next));
    let mut keeps_rest = false;
    loop {
        let gap = blank::skip(&mut stream, false);
        keeps_rest |= word::numbered_move(stream).is_some_and(|number| number.value > 1) && gap.lines < 2;
        let hugs = stream.byte().is_some_and(|byte| keeps_rest || gap.lines == 1 && byte == b'{');
        match gap.line {
            Some(line) if !hugs => return line,
            None if stream.byte().is_none() => return next,
            _ if opening::skip_comment(&mut stream) => {}
            _ => word::skip(&mut stream),
        }
    }
}
