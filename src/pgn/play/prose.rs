//! Words among the moves, and moves among the words of a comment.

use std::ops::ControlFlow;

use shakmaty::Position;

use super::{Player, repair, resolve};
use crate::{
    game::comment,
    pgn::{
        read::margin,
        report::quote,
        spelling::{
            lexer::{Lexer, Piece, Token},
            notation,
            quirk::Quirk,
            result,
            stream::{Stream, is_word_character},
        },
        unread_text,
    },
    problem::{self, Kind, Problem, Span},
};

impl Player<'_, '_> {
    #[cold]
    pub(super) fn unknown_word(&mut self, piece: &Piece) -> ControlFlow<()> {
        let span = piece.span.clone();
        let word = &self.text[span.clone()];
        if self.outer.is_empty() && Stream::over(self.text, &span).eat_word("resigns|resigned|resign") {
            let result = self.line.position.turn().fold_wb(result::BLACK_WINS, result::WHITE_WINS);
            self.played.report.mention(Quirk::Result, &span);
            self.played.result = Some((span, result));
            return ControlFlow::Continue(());
        }
        if piece.is_prose(self.text) && self.skips_afterword(piece) {
            return ControlFlow::Break(());
        }
        if self.plan.position.is_none() {
            return self.halt_unplayable(piece);
        }
        let mut problem = Problem::error(Kind::Spelling, span.clone(), format!("{} is not a move.", quote(word)));
        if !self.played.report.has_room() {
            return self.fail(problem, piece);
        }
        if word.starts_with('}') {
            problem = Problem::error(Kind::Structure, span.start..span.start + 1, "This } closes no comment.");
            problem = problem.repair("Remove it", span.start..span.start + 1, "");
        } else if piece.is_prose(self.text) && word.len() > 2 || self.has_more_words(piece) {
            problem.message.push_str(" Remarks between moves belong in {braces}.");
            problem = self.offer_comments(problem);
        } else {
            problem = repair::moves(problem, self.text, &self.line.position, self.plan.language, &[]);
        }
        self.fail(problem, piece)
    }

    fn has_more_words(&self, piece: &Piece) -> bool {
        let next = Lexer::new(Stream::new(self.text, piece.span.end).near()).next();
        piece.is_prose(self.text) && next.is_some_and(|next| next.number.is_none() && next.is_prose(self.text))
    }

    fn offer_comments(&self, problem: Problem) -> Problem {
        let start = problem.span.start;
        let mut line = Stream::new(self.text, start).near();
        let end = if self.outer.is_empty() {
            self.resumption(&(start..line.text.len())).unwrap_or_else(|| {
                line.finish_line();
                line.at
            })
        } else {
            let closer = line.rest().find([')', '(', '{']).map_or(line.text.len(), |length| start + length);
            self.resumption(&(start..closer)).filter(|_| self.line.before.is_none()).unwrap_or(closer)
        };
        let problem = repair::comment(problem, self.text, start..end);
        if self.outer.is_empty() { repair::comment_lines(problem, self.text) } else { problem }
    }

    /// Where in `span` the game seems to go on: at the next number, or at the legal move just before that.
    pub(super) fn resumption(&self, span: &Span) -> Option<usize> {
        let near = Stream::over(self.text, span).near();
        let pieces: Vec<_> = Lexer::new(near).filter(|piece| piece.token != Token::Blank).collect();
        let expected = self.expected_number();
        let is_legal = |piece: &Piece| {
            let read = notation::read(&mut Stream::over(self.text, &piece.span)).filter(|_| piece.is_move());
            let read = read.and_then(|(written, _)| Some((written, self.plan.language.respell(written)?)));
            read.is_some_and(|(written, san)| {
                resolve::fits(&self.line.position, written, san, self.plan.language).len() == 1
            })
        };
        pieces.iter().enumerate().find_map(|(index, piece)| match piece.number {
            Some(number) => (number.value == expected.number && is_legal(piece)).then_some(number.start),
            None => {
                let is_last =
                    pieces.get(index + 1).is_none_or(|next| next.number.is_some_and(|n| n.value > expected.number));
                (is_last && is_legal(piece)).then_some(piece.span.start)
            }
        })
    }

    /// Skips the rest with a note if it is prose after the game, in which the game does not go on.
    pub(super) fn skips_afterword(&mut self, piece: &Piece) -> bool {
        if !self.outer.is_empty() || piece.number.is_some() {
            return false;
        }
        let start = piece.span.start;
        let before = &self.text[self.last_move.0..start];
        let gap = &before[before.trim_end_matches(|last: char| !is_word_character(last) && last != '}').len()..];
        let lines = problem::line_ends(gap.as_bytes()) + 2 * usize::from(gap.contains(['`', '>']));
        let is_capital = !self.text[start..].starts_with(|first: char| first.is_ascii_lowercase());
        let is_sentence = lines > 1 || is_capital && (lines == 1 || gap.contains(['.', '"', '”', '*']));
        let rest = self.survey(start);
        let is_over = self.played.result.is_some() || self.line.position.legal_moves().is_empty();
        let word = &self.text[piece.span.clone()];
        let is_wordy = rest.words > 1
            || is_over
            || lines > 1 && word.len() > 3
            || !word.chars().any(|c| is_word_character(c) || notation::is_figurine(c))
            || is_sentence && !self.plan.has_result && word.len() > 3;
        let may_mention_moves = is_sentence && (lines > 1 || !self.plan.has_result);
        let is_afterword = is_wordy && !rest.goes_on && (may_mention_moves || !rest.has_move_in_paragraph);
        if is_afterword {
            self.played.report.add(margin::skipped(self.text, start..self.text.trim_end().len(), "after"));
        }
        is_afterword
    }

    fn survey(&self, start: usize) -> Survey {
        let expected = self.expected_number().number;
        let mut survey = Survey::default();
        let (mut end, mut later_numbers, mut is_same_paragraph) = (start, 0, true);
        for piece in Lexer::new(Stream::new(self.text, start)).filter(|piece| piece.token != Token::Blank) {
            let gap = &self.text[end..piece.number.map_or(piece.span.start, |number| number.start)];
            let lines = problem::line_ends(gap.as_bytes()) + usize::from(gap.contains('<'));
            is_same_paragraph &= lines < 2 || self.plan.has_result;
            let is_later = piece.is_move() && piece.number.is_some_and(|number| number.value >= expected);
            later_numbers += usize::from(is_later);
            survey.words += usize::from(piece.is_prose(self.text));
            survey.has_move_in_paragraph |=
                is_same_paragraph && (piece.is_move() || piece.token == Token::Unknown && !piece.is_prose(self.text));
            survey.goes_on |= is_later && (lines > 0 || later_numbers > 1 || self.plan.has_result);
            if survey.goes_on {
                break;
            }
            end = piece.span.end;
        }
        survey
    }

    /// Reports a comment that holds unread text, or that seems to have swallowed moves.
    pub(super) fn inspect_comment(&mut self, span: &Span) {
        let written = &self.text[span.clone()];
        let inside = &written.as_bytes()[1..];
        let is_braced = written.starts_with('{');
        if is_braced && !inside.iter().any(|byte| matches!(byte, b'{' | b'u')) {
            return;
        }
        if written.contains("[%unread") {
            self.report_unread(span);
        }
        if is_braced && written.matches('}').count() > 1 {
            self.played.report.mention(Quirk::Nested, span);
            return;
        }
        let suspect = if is_braced { written[1..].find('{') } else { Some(inside.len()) };
        if let Some(length) = suspect {
            self.report_swallowed(span.start + 1..span.start + 1 + length, is_braced);
        }
    }

    fn report_unread(&mut self, span: &Span) {
        let comments = [self.text[span.clone()].to_owned()];
        let Some(value) = comment::commands(&comments, comment::UNREAD).next() else { return };
        let text = unread_text(value);
        let mut problem =
            Problem::error(Kind::Skipped, span.clone(), "The game is incomplete here: part of it could not be read.");
        if !text.is_empty() {
            problem.message = format!("The game is incomplete here: {} could not be read.", quote(&text));
            let is_alone = comments[0].starts_with("{[%unread") && comment::parts(&comments[0]).count() == 3;
            if is_alone {
                problem = problem.repair("Put the text back among the moves", span.clone(), text);
            }
        }
        self.played.is_cut |= self.outer.is_empty();
        self.played.report.add(problem);
    }

    /// The standard makes a comment of `; 3. Bb5` and of `{ e5 2. Nf3 {`, but the writer may not have meant one.
    fn report_swallowed(&mut self, inside: Span, is_braced: bool) {
        let Some(resumes) = self.resumption(&inside) else { return };
        let rest = || Lexer::new(Stream::over(self.text, &(resumes..inside.end)).near());
        let has_next_number = rest().any(|piece| piece.number.is_some_and(|number| !number.is_black));
        let follows_mark = self.text[inside.start..resumes].trim().is_empty();
        if rest().any(|piece| piece.is_prose(self.text)) || !has_next_number || !is_braced && !follows_mark {
            return;
        }
        let mark = inside.start - 1..inside.start;
        self.played.report.add(if is_braced {
            let message = "This comment runs on into the next one. If its } is missing, it has swallowed moves.";
            repair::close(Problem::note(Kind::Unclosed, mark, message), self.text, resumes, "}")
        } else {
            let message = "A semicolon makes the rest of its line a comment, so the moves after it were not played.";
            let moves = mark.start..inside.end;
            Problem::note(Kind::Structure, mark, message).repair(
                "Read them as moves",
                moves.clone(),
                self.text[moves].replace(';', ""),
            )
        });
    }
}

/// What the text after the last readable move holds.
#[derive(Default)]
struct Survey {
    words: usize,
    has_move_in_paragraph: bool,
    /// Whether it has further numbered moves of this game.
    goes_on: bool,
}
