//! Comments that are worth a word: those that hold unread text, and those that seem to have swallowed moves.

use super::{Player, repair};
use crate::{
    game::comment,
    pgn::{
        report::quote,
        spelling::{
            lexer::{Lexer, Token, TokenKind},
            quirk::Quirk,
            stream::Stream,
        },
        unread, unread_text,
    },
    problem::{Kind, Problem, Span},
};

/// How many words before a stray `{` are searched for moves.
const LAST_WORDS: usize = 12;

impl Player<'_, '_> {
    /// Looks into a comment in braces, after a semicolon, or on a `%` line.
    #[inline]
    pub(super) fn inspect_comment(&mut self, span: &Span) {
        let (mark, inside) = self.text.as_bytes()[span.clone()].split_at(1);
        if mark != b"{" {
            self.report_line_of_moves(span);
        } else if memchr::memchr(b'{', inside).is_some() {
            self.report_inner_brace(span);
        }
        if memchr::memchr_iter(b'%', inside).any(|at| inside[at + 1..].starts_with(comment::UNREAD.as_bytes())) {
            self.report_unread(span);
        }
    }

    fn report_unread(&mut self, span: &Span) {
        let written = &self.text[span.clone()];
        let texts: Vec<_> = comment::commands(&[written.into()], comment::UNREAD).map(unread_text).collect();
        if texts.is_empty() {
            return;
        }
        let text = texts.join(" ");
        let what = if text.is_empty() { "part of it".into() } else { quote(&text) };
        let message = format!("The game is incomplete here: {what} could not be read.");
        let label = if text.is_empty() { "Remove the mark" } else { "Put the text back among the moves" };
        let problem = Problem::error(Kind::Skipped, span.clone(), message).repair(
            label,
            span.clone(),
            unread::put_back(written, &text),
        );
        self.played.is_cut |= self.outer.is_empty();
        self.played.report.add(problem);
    }

    /// The standard makes a comment of `; 3. Bb5 a6`, but the writer may not have meant one.
    fn report_line_of_moves(&mut self, span: &Span) {
        let written = &self.text[span.clone()];
        // Where a brace has ended a comment too soon, the moves come after its real end.
        let start = span.start + 1 + written.find(['{', '}']).filter(|&at| written[at..].starts_with('}')).unwrap_or(0);
        let tokens = || Lexer::new(Stream::over(self.text, &(start..span.end)).near());
        if tokens().any(|token| token.is_prose(self.text)) || !tokens().any(|token| token.is_move()) {
            return;
        }
        let (mark, moves) = written.split_at(1);
        let message = format!("A {mark} makes the rest of its line a comment, so the moves after it were not played.");
        let problem = Problem::note(Kind::Structure, span.clone(), message);
        self.played.report.add(problem.repair("Read them as moves", span.clone(), moves.replace(';', "")));
    }

    /// A comment whose `}` is missing runs on to the end of the next one, and that is still standard.
    fn report_inner_brace(&mut self, span: &Span) {
        let inside = &self.text[span.start + 1..span.end - 1];
        if inside.contains('}') {
            return self.played.report.mention(Quirk::Nested, span);
        }
        let words = inside.split('{').next().unwrap_or_default().trim_end();
        let tokens = |word| Lexer::new(Stream::new(word, 0).near());
        let mut backwards = words.rsplit(char::is_whitespace).take(LAST_WORDS);
        let last = backwards.next().and_then(|word| tokens(word).last());
        let is_due = |next: Token| next.number.is_some_and(|number| number.value == self.expected_number().number);
        let is_suspect = match last.map(|last| last.kind) {
            Some(TokenKind::Open | TokenKind::Close) => true,
            // One move may be a mention, if the game goes on as though it had not been played.
            Some(TokenKind::Standard | TokenKind::Move(..) | TokenKind::Glyph(_)) => {
                backwards.flat_map(tokens).any(|token| token.is_move() || token.kind == TokenKind::Open)
                    || !Lexer::new(Stream::new(self.text, span.end).near()).next().is_some_and(is_due)
            }
            _ => false,
        };
        if is_suspect {
            let message = "This comment runs on into the next one. If its } is missing, it has swallowed moves.";
            let problem = Problem::note(Kind::Unclosed, span.start..span.start + 1, message);
            let resumes = self.resumption(&(span.start + 1..span.start + 1 + words.len()));
            self.played.report.add(resumes.into_iter().fold(problem, |it, at| repair::close(it, self.text, at, "}")));
        }
    }
}
