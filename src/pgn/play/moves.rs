//! Plays one move, and holds its number and its sign of check against the position.

use std::ops::ControlFlow;

use shakmaty::{
    Chess, Move, Position,
    san::{San, SanPlus, Suffix},
};

use super::{Player, Step, exact, resolve};
use crate::{
    game::MoveNumber,
    pgn::{
        MAX_MOVES,
        spelling::{
            blank,
            lexer::{Number, Token, TokenKind},
            notation::{self, Written},
            quirk::Quirk,
            stream::Stream,
            word,
        },
    },
    problem::{Kind, Problem},
    rules, words,
};

impl Player<'_, '_> {
    #[inline]
    pub(super) fn play_move(&mut self, token: &Token, san: Option<SanPlus>) -> ControlFlow<()> {
        self.number = token.number.or(self.number);
        let plan = self.plan;
        if self.played.moves == MAX_MOVES
            || self.played.result.is_some()
            || plan.position.is_none()
            || plan.halt.is_some()
        {
            self.check_barriers(token)?;
        }
        let exact =
            san.filter(|_| token.kind == TokenKind::Standard).and_then(|san| exact::find(&self.line.position, san.san));
        let played = match exact {
            Some(exact) => Some(exact),
            None => match self.resolve_loosely(token, san) {
                Ok(played) => played,
                Err((written, fits)) => return self.bad_move(token, written, &fits),
            },
        };
        if let Some(watch) = &mut self.watch
            && watch(Step { span: &token.span, position: &self.line.position, played }).is_break()
        {
            self.played.was_stopped = true;
            return ControlFlow::Break(());
        }
        self.advance(token, played, san.and_then(|san| san.suffix));
        ControlFlow::Continue(())
    }

    /// Stops if no move may be played here, whichever it is.
    fn check_barriers(&mut self, token: &Token) -> ControlFlow<()> {
        let span = token.span.clone();
        if let Some(problem) = self.plan.halt.as_ref().filter(|problem| problem.span.start <= span.start) {
            self.halt(Some(problem.clone()), token)
        } else if self.plan.position.is_none() {
            self.halt_unplayable(token)
        } else if self.played.moves == MAX_MOVES {
            let message = "The game has more than 500,000 moves, which is the limit.";
            self.halt(Some(Problem::error(Kind::Limit, span, message)), token)
        } else if let Some((result, _)) = self.played.result.take() {
            self.halt(Some(super::repair::moves_after_result(result, span)), token)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The one move that fits, or else all that do.
    fn resolve_loosely(&mut self, token: &Token, san: Option<SanPlus>) -> Result<Option<Move>, (Written, Vec<Move>)> {
        let written = match token.kind {
            TokenKind::Move(written, _) => written,
            _ => notation::read(&mut Stream::over(self.text, &token.span)).map_or(Written::Descriptive, |read| read.0),
        };
        let position = &self.line.position;
        if written == Written::Null && !position.is_check() {
            self.played.report.mention(token.quirks, &token.span);
            return Ok(None);
        }
        let fits = san.map_or_else(Vec::new, |san| resolve::fits(position, written, san.san, self.plan.language));
        let [played] = fits[..] else { return Err((written, fits)) };
        self.played.report.mention(token.quirks, &token.span);
        self.played.report.mention(resolve::quirks(written, played), &token.span);
        Ok(Some(played))
    }

    #[inline]
    fn advance(&mut self, token: &Token, played: Option<Move>, marked: Option<Suffix>) {
        let jumps = self.number.take().is_some_and(|number| self.check_number(number, token));
        let line = &mut self.line;
        // Most games have no variation, and copying a position costs more than playing a move.
        if self.may_branch {
            line.before = Some(line.position.clone());
        }
        let san = match played {
            Some(played) if self.played.tree.is_some() => San::from_move(&line.position, played),
            _ => San::Null,
        };
        rules::play(&mut line.position, played);
        if let Some(tree) = &mut self.played.tree {
            tree.play(played, SanPlus { san, suffix: suffix(&line.position) });
            if jumps {
                tree.annotation().numbers_jump = true;
            }
        }
        let is_false = match marked {
            Some(Suffix::Check) => !line.position.is_check(),
            Some(Suffix::Checkmate) => !line.position.is_checkmate(),
            None => false,
        };
        if is_false {
            self.played.report.mention(Quirk::FalseCheck, &token.span);
        }
        self.played.moves += 1;
        self.last_move = (token.span.end, marked.is_some());
    }

    /// The number that the next move should have in this text.
    pub(super) fn expected_number(&self) -> MoveNumber {
        let number = i64::from(self.line.position.fullmoves().get()) + self.line.shift;
        MoveNumber { number: number.clamp(0, u32::MAX.into()) as u32, mover: self.line.position.turn() }
    }

    /// Notes a number that does not fit, and says whether moves may have been lost.
    #[inline]
    fn check_number(&mut self, written: Number, token: &Token) -> bool {
        let expected = self.expected_number();
        let fits = written.value == expected.number && !(written.is_black && expected.mover.is_white());
        !fits && self.note_number(written, expected, token)
    }

    #[cold]
    fn note_number(&mut self, written: Number, expected: MoveNumber, token: &Token) -> bool {
        let (found, wanted) = (written.value, expected.number);
        self.line.shift += i64::from(found) - i64::from(wanted);
        self.line.doubt.get_or_insert(written.start);
        let is_first = self.played.moves == 0;
        let last = wanted.saturating_sub(expected.mover.is_white().into());
        let message = if found == wanted {
            format!(
                "This move is numbered as Black’s, but it is {}’s turn. A move may be missing.",
                words::side(expected.mover)
            )
        } else if self.line.shift == 0 {
            // One mistyped number has had its note.
            return false;
        } else if is_first && self.plan.fen.is_some() {
            format!("The moves are numbered from {found}, but the FEN says move {wanted}. Its numbering is used.")
        } else if is_first {
            format!(
                "The moves are numbered from {found}, but were played from the starting position, as no FEN is given."
            )
        } else if found > wanted && last > 0 {
            format!("The move numbers jump from {last} to {found}. Moves may be missing.")
        } else {
            format!("This move is numbered {found}, but it is move {wanted}. Moves may be repeated or out of place.")
        };
        self.played.report.add(Problem::note(Kind::Structure, written.start..token.span.end, message));
        !(is_first && self.plan.fen.is_some())
    }

    /// Whether a dash by itself stands where the numbers call for a move. Blogs turn `--` into one.
    pub(super) fn is_null_move(&self, token: &Token) -> bool {
        let expected = self.expected_number();
        if expected.mover.is_white() {
            return self.played.moves > 0 && token.number.is_some_and(|number| !number.is_black);
        }
        let mut next = Stream::new(self.text, token.span.end);
        blank::skip(&mut next, false);
        word::numbered_move(next).is_some_and(|next| !next.is_black && next.value > expected.number)
    }

    pub(super) fn play_dash(&mut self, token: &Token) -> ControlFlow<()> {
        let null = Token { kind: TokenKind::Move(Written::Null, None), quirks: Quirk::Null.into(), ..token.clone() };
        self.play_move(&null, None)
    }
}

fn suffix(position: &Chess) -> Option<Suffix> {
    position.is_check().then(|| if position.is_checkmate() { Suffix::Checkmate } else { Suffix::Check })
}
