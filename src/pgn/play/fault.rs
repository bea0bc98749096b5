//! What happens at a fault: it is explained, and the rest of its line is kept as unread text.

use std::ops::ControlFlow;

use shakmaty::{Move, Position, Role, san::San};

use super::{Player, Skipped, explain, repair, resolve};
use crate::{
    pgn::spelling::{
        lexer::{Lexer, Piece, Token},
        notation::Written,
        stream::Stream,
    },
    problem::{Kind, Problem},
    rules, words,
};

impl Player<'_, '_> {
    /// Where a piece starts, with its number.
    fn start_of(&self, piece: &Piece) -> usize {
        piece.number.map_or(piece.span.start, |number| number.start)
    }

    /// Gives up the rest of the current line.
    pub(super) fn fail(&mut self, problem: Problem, piece: &Piece) -> ControlFlow<()> {
        if self.outer.is_empty() {
            return self.halt(Some(problem), piece);
        }
        self.played.report.add(problem);
        let from = self.start_of(piece);
        self.line.doubt.get_or_insert(from);
        // A variation with no move has no place in the tree, so its text goes with the move before it.
        self.skipped = Some(Skipped { from: Some(from), depth: usize::from(piece.token == Token::Open) });
        ControlFlow::Continue(())
    }

    /// Gives up the rest of the game.
    pub(super) fn halt(&mut self, problem: Option<Problem>, piece: &Piece) -> ControlFlow<()> {
        problem.into_iter().for_each(|problem| self.played.report.add(problem));
        let rest = &self.text[self.start_of(piece)..];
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
    pub(super) fn halt_unplayable(&mut self, piece: &Piece) -> ControlFlow<()> {
        let message = "The moves cannot be played, because the FEN’s position is not legal.";
        let problem = Problem::error(Kind::Illegal, piece.span.clone(), message);
        // A variant or a bad FEN has had its error.
        self.halt((!self.played.report.has_error()).then_some(problem), piece)
    }

    #[cold]
    pub(super) fn bad_move(&mut self, piece: &Piece, written: Written, fits: &[Move]) -> ControlFlow<()> {
        if !piece.is_move() && self.skips_afterword(piece) {
            return ControlFlow::Break(());
        }
        self.played.has_bad_move = true;
        self.played.has_bad_castling |= self.may_be_castling(written);
        let kind = if matches!(written, Written::Drop | Written::Descriptive) { Kind::Unsupported } else { Kind::Move };
        let mut problem = Problem::error(kind, piece.span.clone(), "");
        if self.played.report.has_room() {
            let label = format!("{} {}", self.label_number(), &self.text[piece.span.clone()]);
            problem.message = explain::unplayable(&self.line.position, &label, written, self.plan.language, fits);
            problem = self.add_cause(problem, written, fits);
        }
        self.fail(problem, piece)
    }

    /// The number of the move at hand, as the text has it.
    pub(super) fn label_number(&self) -> crate::game::MoveNumber {
        let mut number = self.expected_number();
        if let Some(written) = self.number {
            number.number = written.value;
            number.mover = shakmaty::Color::from_black(written.is_black);
        }
        number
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
        let suits_other_side = || {
            let passed = rules::pass(position).zip(language.respell(written));
            passed.is_some_and(|(passed, san)| resolve::fits(&passed, written, san, language).len() == 1)
        };
        let is_first = self.played.moves == 0;
        let cause = match &self.plan.fen {
            _ if !fits.is_empty() || problem.kind != Kind::Move => None,
            Some(fen) if is_first && suits_other_side() => {
                problem = repair::other_side(problem, self.text, fen, expected.mover);
                Some(format!("The FEN has {side} to move."))
            }
            None if is_first && (number.number > 1 || number.mover.is_black()) => {
                Some("These moves start in the middle of a game, so they need its earlier moves or a FEN.".into())
            }
            _ if is_first => None,
            _ if number.mover != expected.mover && self.line.before.is_none() => {
                Some(format!("A variation replaces the move just before it, which is {side}’s."))
            }
            _ if number.mover != expected.mover && suits_other_side() => {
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

    pub(super) fn early_variation(&mut self, piece: &Piece) -> ControlFlow<()> {
        if self.plan.position.is_none() {
            return self.halt_unplayable(piece);
        }
        let message = "This variation comes before any move that it could replace.";
        self.played.report.add(Problem::error(Kind::Structure, piece.span.clone(), message));
        // Only the variation is lost: it opens and is passed over.
        let variation = super::Line { bracket: piece.span.clone(), ..self.line.clone() };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        self.build(super::Builder::open);
        self.skipped = Some(Skipped { from: Some(piece.span.end), depth: 0 });
        ControlFlow::Continue(())
    }

    pub(super) fn stray_bracket(&mut self, piece: &Piece) -> ControlFlow<()> {
        let span = piece.span.clone();
        let message = "This bracket closes no variation.";
        let mut rest = Lexer::new(Stream::new(self.text, span.end));
        // With moves after it, the bracket that opened it may be lost, and a variation taken for the game.
        if rest.any(|piece| piece.token != Token::Blank) {
            return self
                .fail(Problem::error(Kind::Structure, span.clone(), message).repair("Remove it", span, ""), piece);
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

    pub(super) fn unclosed_comment(&mut self, piece: &Piece) -> ControlFlow<()> {
        let start = piece.span.start;
        let mut problem =
            Problem::error(Kind::Unclosed, start..start + 1, "This comment is never closed: its } is missing.");
        let inside = start + 1..self.text.len();
        for end in self.resumption(&inside).into_iter().chain([inside.end]) {
            problem = repair::close(problem, self.text, end, "}");
        }
        self.halt(Some(problem), piece)
    }
}
