//! Plays a game's movetext, in one language and from one position.

mod build;
mod comments;
mod exact;
mod explain;
mod fault;
mod moves;
mod prose;
pub(super) mod repair;
mod resolve;
mod respell;

use std::{mem, ops::ControlFlow};

pub use build::Builder;
pub use resolve::read_move;
use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::{
    MAX_DEPTH,
    report::Report,
    spelling::{
        language::Language,
        lexer::{Number, Token, TokenKind},
        quirk::Quirk,
        result,
        stream::Stream,
    },
};
use crate::problem::{Kind, Problem, Span};

/// What to play, and how.
#[derive(Clone)]
pub struct Plan<'a> {
    /// The game's text up to the end of its moves, at their start.
    pub moves: Stream<'a>,
    pub language: Language,
    /// The first position, unless no move can be played.
    pub position: Option<Chess>,
    /// Where that position was given.
    pub fen: Option<Span>,
    pub has_result: bool,
    /// A problem at which reading must stop.
    pub halt: Option<Problem>,
    pub skips_variations: bool,
}

/// A move that is about to be played.
pub struct Step<'a> {
    pub span: &'a Span,
    pub position: &'a Chess,
    pub played: Option<Move>,
}

pub type Watch<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// What came of a plan.
#[derive(Default)]
pub struct Played {
    pub report: Report,
    pub tree: Option<Builder>,
    /// How many moves were played, in all lines.
    pub moves: usize,
    /// Where the main line ended.
    pub position: Chess,
    /// A result that was written in words or brackets.
    pub result: Option<(Span, &'static str)>,
    /// Whether the main line stops short.
    pub is_cut: bool,
    /// Whether a move could not be played, in any line.
    pub has_bad_move: bool,
    pub has_bad_castling: bool,
    /// Whether the watcher had seen enough.
    pub was_stopped: bool,
}

/// The main line, or a variation that is open.
#[derive(Clone)]
struct Line {
    position: Chess,
    /// The position before the last move, from which a variation starts.
    before: Option<Chess>,
    /// Its opening bracket.
    bracket: Span,
    /// How far the written move numbers are ahead of the true ones.
    shift: i64,
    /// The first place that does not fit, where a missing closing bracket most likely belongs.
    doubt: Option<usize>,
}

/// The rest of a variation, which is being passed over.
struct Skipped {
    /// Where the unread text starts, unless the variation is merely unwanted.
    from: Option<usize>,
    depth: usize,
}

struct Player<'a, 'w> {
    plan: &'a Plan<'a>,
    text: &'a str,
    watch: Option<Watch<'w>>,
    played: Played,
    line: Line,
    outer: Vec<Line>,
    skipped: Option<Skipped>,
    /// Whether the text could hold a variation.
    may_branch: bool,
    /// The end of the last move, and whether it had a sign of check.
    last_move: (usize, bool),
    /// A number that still waits for its move.
    number: Option<Number>,
}

/// Plays the moves, adding to `report` and, if there is one, to `tree`.
pub fn play(plan: &Plan, report: Report, tree: Option<Builder>, watch: Option<Watch>) -> Played {
    let position = plan.position.clone().unwrap_or_default();
    let mut player = Player {
        plan,
        text: plan.moves.text,
        watch,
        played: Played { report, tree, ..Played::default() },
        line: Line { position, before: None, bracket: 0..0, shift: 0, doubt: None },
        outer: Vec::new(),
        skipped: None,
        may_branch: may_branch(plan.moves.rest().as_bytes()),
        last_move: (plan.moves.at, false),
        number: None,
    };
    if respell::read(plan.moves, plan.language, &mut player).is_continue() && !player.outer.is_empty() {
        player.unclosed_variation();
    }
    Played { position: player.line.position, ..player.played }
}

/// Whether movetext has a bracket that starts no command, or an entity or other character that could stand for one.
fn may_branch(moves: &[u8]) -> bool {
    let mut brackets = memchr::memchr3_iter(b'(', b'[', b'&', moves);
    !moves.is_ascii() || brackets.any(|at| !moves[at..].starts_with(b"[%"))
}

impl respell::Listener for Player<'_, '_> {
    #[inline]
    fn take(&mut self, token: Token, san: Option<SanPlus>) -> ControlFlow<()> {
        if self.skipped.is_some() && token.kind != TokenKind::Excess {
            self.skip(&token);
            return ControlFlow::Continue(());
        }
        match token.kind {
            TokenKind::Standard | TokenKind::Move(..) => self.play_move(&token, san),
            _ => self.take_other(&token),
        }
    }
}

impl Player<'_, '_> {
    fn take_other(&mut self, token: &Token) -> ControlFlow<()> {
        let span = &token.span;
        self.number = token.number.or(self.number);
        match token.kind {
            TokenKind::Glyph(glyph) => self.glyph(glyph, span),
            TokenKind::Comment => self.comment(span),
            TokenKind::Escape => self.inspect_comment(span),
            TokenKind::Aside => self.aside(span),
            TokenKind::Open => self.open(token)?,
            TokenKind::Close if self.outer.is_empty() => self.stray_bracket(token)?,
            TokenKind::Close => self.close(),
            TokenKind::Result(result) if self.outer.is_empty() => self.played.result = Some((span.clone(), result)),
            TokenKind::Result(result::UNKNOWN) => {}
            TokenKind::Result(_) => self.aside(span),
            TokenKind::Dash if self.is_null_move(token) => return self.play_dash(token),
            TokenKind::Unclosed => return self.unclosed_comment(token),
            TokenKind::Unknown => return self.unknown_word(token),
            TokenKind::Excess => return self.halt_excess(token),
            TokenKind::Dash | TokenKind::Blank | TokenKind::Standard | TokenKind::Move(..) => {}
        }
        self.played.report.mention(token.quirks, span);
        ControlFlow::Continue(())
    }

    fn build(&mut self, step: impl FnOnce(&mut Builder)) {
        if let Some(tree) = &mut self.played.tree {
            step(tree);
        }
    }

    fn glyph(&mut self, glyph: u8, span: &Span) {
        // After a check, the + of += is the sign of check.
        let is_check = self.last_move == (span.start, false) && self.line.position.is_check();
        let glyph = if is_check && self.text[span.clone()] == *"+=" { 10 } else { glyph };
        self.build(|tree| tree.annotation().glyphs.push(glyph));
    }

    fn comment(&mut self, span: &Span) {
        self.inspect_comment(span);
        let (text, wrappers) = (self.text, self.played.report.quirks);
        self.build(|tree| tree.marked_comment(text, span, wrappers));
    }

    fn aside(&mut self, span: &Span) {
        self.played.report.mention(Quirk::Aside, span);
        let written = &self.text[span.clone()];
        let inside = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(written);
        let wrappers = self.played.report.quirks;
        self.build(|tree| tree.comment(inside, wrappers));
    }

    fn open(&mut self, token: &Token) -> ControlFlow<()> {
        let bracket = token.span.clone();
        if self.outer.len() == MAX_DEPTH {
            let message = "Variations are nested more than 1,000 deep, which is the limit.";
            return self.halt(Some(Problem::error(Kind::Limit, bracket, message)), token);
        }
        let Some(position) = self.line.before.clone() else { return self.early_variation(token) };
        let variation = Line { position, before: None, bracket, shift: self.line.shift, doubt: None };
        self.outer.push(mem::replace(&mut self.line, variation));
        self.number = None;
        self.build(Builder::open);
        if self.plan.skips_variations {
            self.skipped = Some(Skipped { from: None, depth: 0 });
        }
        ControlFlow::Continue(())
    }

    fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            (self.line, self.number) = (outer, None);
            self.build(Builder::close);
        }
    }

    fn skip(&mut self, token: &Token) {
        let Some(skipped) = &mut self.skipped else { return };
        match token.kind {
            TokenKind::Open => skipped.depth += 1,
            TokenKind::Close if skipped.depth > 0 => skipped.depth -= 1,
            TokenKind::Close => {
                self.keep_skipped(token.span.start);
                self.close();
            }
            _ => {}
        }
    }

    fn keep_skipped(&mut self, end: usize) {
        if let Some(from) = self.skipped.take().and_then(|skipped| skipped.from) {
            let text = &self.text[from..end];
            self.build(|tree| tree.unread(text));
        }
    }
}
