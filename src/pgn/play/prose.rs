//! Words among the moves: a fault to explain, or prose after the game.

use std::ops::ControlFlow;

use shakmaty::Position;

use super::{Player, repair, resolve};
use crate::{
    pgn::{
        MAX_PROSE_WORDS,
        report::{self, quote},
        spelling::{
            lexer::{Lexer, Token, TokenKind},
            notation,
            quirk::Quirk,
            result,
            stream::{Stream, is_word_character},
        },
    },
    problem::{Kind, Problem, Span, line_ends},
};

/// How prose stands to the move before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Break {
    None,
    Sentence,
    Paragraph,
}

/// What the text after the last readable move holds.
#[derive(Default)]
struct Survey {
    words: usize,
    /// Whether a move, or something like one, stands in its first paragraph or before the result.
    mentions_move: bool,
    /// Whether it has further numbered moves of this game.
    goes_on: bool,
}

impl Player<'_, '_> {
    #[cold]
    pub(super) fn unknown_word(&mut self, token: &Token) -> ControlFlow<()> {
        let span = token.span.clone();
        if self.outer.is_empty() && Stream::over(self.text, &span).eat_word("resigns|resigned|resign") {
            let result = self.line.position.turn().fold_wb(result::BLACK_WINS, result::WHITE_WINS);
            self.played.result = Some((span, result));
            self.played.report.mention(Quirk::Result, &token.span);
            ControlFlow::Continue(())
        } else if token.is_prose(self.text) && self.skips_afterword(token) {
            ControlFlow::Break(())
        } else if self.plan.position.is_none() {
            self.halt_unplayable(token)
        } else {
            self.fail(self.not_a_move(token), token)
        }
    }

    fn not_a_move(&self, token: &Token) -> Problem {
        let span = token.span.clone();
        let word = &self.text[span.clone()];
        let mut problem = Problem::error(Kind::Spelling, span.clone(), format!("{} is not a move.", quote(word)));
        let next = || Lexer::new(Stream::new(self.text, span.end).near()).next();
        let is_sentence = || next().is_some_and(|next| next.number.is_none() && next.is_prose(self.text));
        if !self.played.report.has_room() {
            problem
        } else if word.starts_with('}') {
            let brace = span.start..span.start + 1;
            Problem::error(Kind::Structure, brace.clone(), "This } closes no comment.").repair("Remove it", brace, "")
        } else if token.is_prose(self.text) && (word.len() > 2 || is_sentence()) {
            problem.message.push_str(" Remarks between moves belong in {braces}.");
            self.offer_comments(problem)
        } else {
            repair::moves(problem, self.text, &self.line.position, self.plan.language, &[])
        }
    }

    fn offer_comments(&self, problem: Problem) -> Problem {
        let start = problem.span.start;
        let mut near = Stream::new(self.text, start).near();
        if self.outer.is_empty() {
            let resumes = self.resumption(&(start..near.text.len()));
            near.finish_line();
            repair::comment_lines(repair::comment(problem, self.text, start..resumes.unwrap_or(near.at)), self.text)
        } else {
            let end = near.rest().find([')', '(', '{']).map_or(near.text.len(), |length| start + length);
            repair::comment(problem, self.text, start..self.resumption(&(start..end)).unwrap_or(end))
        }
    }

    /// Where in `span` the line seems to go on: at the next number, or at the legal move just before that.
    pub(super) fn resumption(&self, span: &Span) -> Option<usize> {
        let expected = self.expected_number().number;
        let is_legal = |token: &Token| {
            let fits = |(written, _)| resolve::fits_in(&self.line.position, written, self.plan.language).len() == 1;
            token.is_move() && notation::read(&mut Stream::over(self.text, &token.span)).is_some_and(fits)
        };
        let mut tokens = Lexer::new(Stream::over(self.text, span).near()).words().peekable();
        loop {
            let token = tokens.next()?;
            let is_due = match token.number {
                Some(number) => number.value == expected,
                None => tokens.peek().is_none_or(|next| next.number.is_some_and(|number| number.value > expected)),
            };
            if is_due && is_legal(&token) {
                return Some(token.start());
            }
        }
    }

    /// Skips the rest with a note, if it is prose after the game and the game does not go on in it.
    pub(super) fn skips_afterword(&mut self, first: &Token) -> bool {
        let is_afterword = self.outer.is_empty() && first.number.is_none() && self.is_afterword(&first.span);
        if is_afterword {
            self.played.report.add(report::skipped(self.text, first.span.start..self.text.trim_end().len(), "after"));
        }
        is_afterword
    }

    fn is_afterword(&self, first: &Span) -> bool {
        let rest = self.survey(first.start);
        // Between the moves and their result, only a new paragraph is taken for prose of its own.
        let is_apart = match self.break_before(first.start) {
            Break::Paragraph => true,
            Break::Sentence => !self.plan.has_result,
            Break::None => false,
        };
        let word = &self.text[first.clone()];
        let is_over = self.played.result.is_some() || self.line.position.legal_moves().is_empty();
        let has_letter = word.chars().any(|letter| is_word_character(letter) || notation::is_figurine(letter));
        let may_be_garbled_move = rest.words <= 1 && has_letter && !is_over && !(is_apart && word.len() > 3);
        !rest.goes_on && !may_be_garbled_move && (is_apart || !rest.mentions_move)
    }

    fn break_before(&self, start: usize) -> Break {
        let before = &self.text[self.last_move.0..start];
        let gap = &before[before.trim_end_matches(|last: char| !is_word_character(last) && last != '}').len()..];
        let lines = line_ends(gap.as_bytes());
        let is_capital = !self.text[start..].starts_with(|first: char| first.is_ascii_lowercase());
        if lines > 1 || gap.contains('`') || gap.ends_with('>') {
            Break::Paragraph
        } else if is_capital && (lines == 1 || gap.contains(['.', '"', '”', '*'])) {
            Break::Sentence
        } else {
            Break::None
        }
    }

    fn survey(&self, start: usize) -> Survey {
        let (expected, has_result) = (self.expected_number().number, self.plan.has_result);
        let mut survey = Survey::default();
        let (mut end, mut later_moves, mut is_first_paragraph) = (start, 0, true);
        for token in Lexer::new(Stream::new(self.text, start)).words().take(MAX_PROSE_WORDS) {
            let gap = &self.text[end..token.start()];
            let lines = line_ends(gap.as_bytes()) + usize::from(gap.contains('<'));
            let is_prose = token.is_prose(self.text);
            let is_like_move = token.is_move() || token.kind == TokenKind::Unknown && !is_prose;
            is_first_paragraph &= lines < 2;
            survey.words += usize::from(is_prose);
            survey.mentions_move |= is_like_move && (is_first_paragraph || has_result);
            if token.is_move() && token.number.is_some_and(|number| number.value >= expected) {
                later_moves += 1;
                if lines > 0 || later_moves > 1 || has_result {
                    return Survey { goes_on: true, ..survey };
                }
            }
            end = token.span.end;
        }
        survey
    }
}
