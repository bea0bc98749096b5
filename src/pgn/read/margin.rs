//! What stands around a game's tags and moves: blanks, comments and prose.

use crate::{
    pgn::{
        MAX_PROSE_WORDS, Outline,
        play::repair,
        report::{Report, skipped},
        scan::opening,
        spelling::{blank, lexer::Lexer, stream::Stream, word},
    },
    problem::{Problem, Span, line_ends},
};

/// The comments and prose on one side of the moves.
#[derive(Default)]
pub struct Margin {
    pub comments: Vec<Span>,
    /// From the first word of prose to the last.
    pub prose: Option<Span>,
}

impl Margin {
    /// Everything before the moves that is no tag.
    pub fn before(text: &str, outline: &Outline, report: &mut Report) -> Self {
        let mut margin = Self::default();
        let first_tag = outline.tags.first().map_or(outline.moves.start, |tag| tag.span.start);
        let (mut from, game) = (0, first_tag..text.len());
        for tag in &outline.tags {
            margin.read(text, from..tag.span.start, &game, report);
            report.mention(tag.quirks, &tag.span);
            from = tag.span.end;
        }
        margin.read(text, from..outline.moves.start, &game, report);
        margin
    }

    /// Everything after the result.
    pub fn after(text: &str, outline: &Outline, report: &mut Report) -> Self {
        let mut margin = Self::default();
        if let Some((result, _)) = &outline.result {
            let mut line = Stream::new(text, result.end);
            line.finish_line();
            margin.read(text, result.end..text.len(), &(0..line.at), report);
        }
        margin
    }

    /// A `;` comment inside `game` belongs to it; others stand between games, and are dropped.
    #[inline]
    fn read(&mut self, text: &str, span: Span, game: &Span, report: &mut Report) {
        if !text.as_bytes()[span.clone()].iter().all(u8::is_ascii_whitespace) {
            self.read_words(Stream::over(text, &span), game, report);
        }
    }

    fn read_words(&mut self, mut stream: Stream, game: &Span, report: &mut Report) {
        let (mut starts_line, mut words) = (true, 0);
        while words < MAX_PROSE_WORDS {
            let before = stream.at;
            stream.quirks = Default::default();
            starts_line |= blank::skip(&mut stream, starts_line).lines > 0;
            let (start, quirks) = (stream.at, stream.quirks);
            if starts_line {
                report.mention(quirks, &trimmed(stream.text, before..start));
            }
            let Some(first) = stream.byte() else { return };
            if starts_line
                && opening::skip_comment(&mut stream)
                && (first != b'{' || stream.text[..stream.at].ends_with('}'))
            {
                if first == b'{' || first == b';' && game.contains(&start) {
                    self.comments.push(start..stream.at);
                }
            } else if !starts_line || stream.eat_all(".") == 0 {
                if stream.at == start {
                    word::skip(&mut stream);
                }
                self.prose.get_or_insert(start..start).end = stream.at;
                (starts_line, words) = (false, words + 1);
            }
        }
        self.prose = self.prose.take().map(|prose| prose.start..stream.at + stream.rest().trim_end().len());
    }

    /// The problem with prose after a result. Numbered moves there are the game's, if they follow at once.
    pub fn afterword(&self, text: &str, result: &Span) -> Option<Problem> {
        let prose = self.prose.clone()?;
        let mut line = Stream::over(text, &prose).near();
        line.finish_line();
        let tokens = || Lexer::new(Stream::over(text, &(prose.start..line.at)));
        let is_near = line_ends(&text.as_bytes()[result.end..prose.start]) < 2;
        let first =
            tokens().next().filter(|first| is_near && first.is_move() && !tokens().any(|token| token.is_prose(text)));
        Some(match first {
            Some(first) => repair::moves_after_result(result.clone(), first.span),
            None => skipped(text, prose, "after"),
        })
    }
}

fn trimmed(text: &str, span: Span) -> Span {
    let words = text[span.clone()].trim_start();
    let start = span.end - words.len();
    start..start + words.trim_end().len()
}
