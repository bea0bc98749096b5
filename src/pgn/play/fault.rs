//! What happens at a fault: it is explained, and the rest of its line is kept as unread text.

use std::ops::ControlFlow;

use shakmaty::{Bitboard, Color, Move, Position, Role, Square, san::San};

use super::{Builder, Line, Player, Skipped, explain, repair, resolve};
use crate::{
    game::MoveNumber,
    pgn::spelling::{
        lexer::{Lexer, Number, Token, TokenKind},
        notation::Written,
        stream::Stream,
    },
    problem::{Kind, Problem},
    rules, words,
};

impl Player<'_, '_> {
    /// Gives up the rest of the current line.
    pub(super) fn fail(&mut self, problem: Problem, token: &Token) -> ControlFlow<()> {
        if self.outer.is_empty() {
            return self.halt(Some(problem), token);
        }
        self.played.report.add(problem);
        let from = token.start();
        self.line.doubt.get_or_insert(from);

        self.skipped = Some(Skipped { from: Some(from), depth: usize::from(token.kind == TokenKind::Open) });
        ControlFlow::Continue(())
    }

    /// Gives up the rest of the game.
    pub(super) fn halt(&mut self, problem: Option<Problem>, token: &Token) -> ControlFlow<()> {
        if let Some(problem) = problem {
            self.played.report.add(problem);
        }
        let rest = &self.text[token.start()..];
        self.cut_main_line(rest);
        ControlFlow::Break(())
    }

    fn cut_main_line(&mut self, unread: &str) {
        while !self.outer.is_empty() {
            self.close();
        }
        self.played.is_cut = true;
        self.build(|tree| tree.unread(unread));
    }

    /// Stops at the first move of a game whose position has none.
    pub(super) fn halt_unplayable(&mut self, token: &Token) -> ControlFlow<()> {
        let message = "The moves cannot be played, because the FEN’s position is not legal.";
        let problem = Problem::error(Kind::Illegal, token.span.clone(), message);
        // A variant or a bad FEN has had its error.
        self.halt((!self.played.report.has_error()).then_some(problem), token)
    }

    /// Stops where the lexer has, even in a variation that is being passed over.
    pub(super) fn halt_excess(&mut self, token: &Token) -> ControlFlow<()> {
        let message = "More than 20,000 words and signs stand here without a move, which is the limit.";
        self.keep_skipped(token.start());
        self.halt(Some(Problem::error(Kind::Limit, token.span.clone(), message)), token)
    }

    #[cold]
    pub(super) fn bad_move(&mut self, token: &Token, written: Written, fits: &[Move]) -> ControlFlow<()> {
        if !token.is_move() && self.skips_afterword(token) {
            return ControlFlow::Break(());
        }
        self.played.has_bad_move = true;
        self.played.has_bad_castling |= self.may_be_castling(written);
        let kind = if matches!(written, Written::Drop | Written::Descriptive) { Kind::Unsupported } else { Kind::Move };
        let mut problem = Problem::error(kind, token.span.clone(), "");
        if self.played.report.has_room() {
            let label = format!("{} {}", self.label_number(), &self.text[token.span.clone()]);
            problem.message = explain::unplayable(&self.line.position, &label, written, self.plan.language, fits);
            if self.number.is_some_and(|number| number.is_black) && self.line.position.turn().is_white() {
                problem.message = format!("{label} cannot be played: it is numbered as Black’s move.");
            }
            problem = self.add_cause(problem, written, fits).on(self.squares(written, fits));
        }
        self.fail(problem, token)
    }

    /// The number of the move at hand, as the text has it.
    fn label_number(&self) -> MoveNumber {
        let written = |number: Number| MoveNumber { number: number.value, mover: Color::from_black(number.is_black) };
        self.number.map_or(self.expected_number(), written)
    }

    /// The square that a move aims at, and the pieces that could make it.
    fn squares(&self, written: Written, fits: &[Move]) -> Bitboard {
        let to = match written {
            Written::Normal(normal) => normal.to_rank.map(|rank| Square::from_coords(normal.to_file, rank)),
            _ => None,
        };
        fits.iter().filter_map(|played| played.from()).chain(to).collect()
    }

    fn may_be_castling(&self, written: Written) -> bool {
        match self.plan.language.respell(written) {
            Some(San::Normal { to, .. }) => self.line.position.our(Role::Rook).contains(to),
            san => matches!(san, Some(San::Castle(_))),
        }
    }

    /// Adds the likely cause of an unplayable move, or else the moves that may have been meant.
    fn add_cause(&self, mut problem: Problem, written: Written, fits: &[Move]) -> Problem {
        let (position, language) = (&self.line.position, self.plan.language);
        let (expected, number) = (self.expected_number(), self.label_number());
        let side = words::side(expected.mover);
        let suits_other_side =
            || rules::pass(position).is_some_and(|passed| resolve::fits_in(&passed, written, language).len() == 1);
        let is_first = self.played.moves == 0;
        let cause = match &self.plan.fen {
            _ if !fits.is_empty() && number.mover == expected.mover || problem.kind != Kind::Move => None,
            Some(fen) if is_first && (number.mover.is_black() && expected.mover.is_white() || suits_other_side()) => {
                if suits_other_side() {
                    problem = repair::other_side(problem, self.text, fen, expected.mover);
                }
                Some(format!("The FEN has {side} to move."))
            }
            None if is_first && (number.number > 1 || number.mover.is_black()) => {
                Some("These moves start in the middle of a game, so they need its earlier moves or a FEN.".into())
            }
            _ if is_first => None,
            _ if number.mover != expected.mover && !self.outer.is_empty() && self.line.before.is_none() => {
                Some(format!("A variation replaces the move just before it, which is {side}’s."))
            }
            _ if number.mover != expected.mover && (number.mover.is_black() || suits_other_side()) => {
                Some(format!("It is {side}’s turn, so a move seems to be missing."))
            }
            _ if number.number != expected.number => Some(format!("Move {} was expected here.", expected.number)),
            _ => None,
        };
        match cause {
            Some(cause) => problem.message = format!("{} {cause}", problem.message),
            None if problem.kind == Kind::Move => problem = repair::moves(problem, self.text, position, language, fits),
            None => {}
        }
        problem
    }

    pub(super) fn early_variation(&mut self, token: &Token) -> ControlFlow<()> {
        if self.plan.position.is_none() {
            return self.halt_unplayable(token);
        }
        let message = "This variation comes before any move that it could replace.";
        self.played.report.add(Problem::error(Kind::Structure, token.span.clone(), message));
        // Only the variation is lost: it opens and is passed over.
        let variation = Line { bracket: token.span.clone(), ..self.line.clone() };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        self.build(Builder::open);
        self.skipped = Some(Skipped { from: Some(token.span.end), depth: 0 });
        ControlFlow::Continue(())
    }

    pub(super) fn stray_bracket(&mut self, token: &Token) -> ControlFlow<()> {
        let span = token.span.clone();
        let message = "This bracket closes no variation.";
        let mut rest = Lexer::new(Stream::new(self.text, span.end)).words();
        // With moves after it, the bracket that opened it may be lost, and a variation taken for the game.
        if rest.next().is_some() {
            return self
                .fail(Problem::error(Kind::Structure, span.clone(), message).repair("Remove it", span, ""), token);
        }
        self.played.report.add(Problem::note(Kind::Structure, span.clone(), message).repair("Remove it", span, ""));
        ControlFlow::Continue(())
    }

    pub(super) fn unclosed_variation(&mut self) {
        let message = "This variation is never closed, so the game’s own moves may have ended up in it.";
        let mut problem = Problem::error(Kind::Unclosed, self.line.bracket.clone(), message);
        for end in self.line.doubt.into_iter().chain([self.text.len()]) {
            problem = repair::close(problem, self.text, end, ")");
        }
        self.played.report.add(problem);
        self.keep_skipped(self.text.len());
        self.cut_main_line("");
    }

    pub(super) fn unclosed_comment(&mut self, token: &Token) -> ControlFlow<()> {
        let start = token.span.start;
        let mut problem =
            Problem::error(Kind::Unclosed, start..start + 1, "This comment is never closed: its } is missing.");
        let inside = start + 1..self.text.len();
        for end in self.resumption(&inside).into_iter().chain([inside.end]) {
            problem = repair::close(problem, self.text, end, "}");
        }
        self.halt(Some(problem), token)
    }
}
