//! The one game or position that is open, with the text that it was read from.

use std::sync::Arc;

use crate::{
    fen,
    game::{Game, edit::History},
    pgn,
    problem::{Place, Problem, Repair, Span},
};

/// A game or position as it was read, and as it has been edited since.
#[derive(Clone)]
pub struct Document {
    /// The game. A position is a game without moves.
    pub game: Game,
    /// The edits made to `game`.
    pub history: History,
    /// The FEN's fields, where the text was a position.
    pub position: Option<fen::Reading>,
    /// What was wrong with `text`. Spans count from its start.
    pub problems: Vec<Problem>,
    /// The text of this game or position alone.
    pub text: Arc<str>,
    /// Where `text` starts in its paste or file.
    pub place: Place,
    /// The byte at which `text` starts in the source's text, if it is a part of that.
    pub offset: Option<usize>,
    /// Whether `text` itself holds work that is nowhere else, as after a repair to a game of a file.
    pub amended: bool,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Game::default(), Arc::default(), Vec::new())
    }
}

impl Document {
    fn new(game: Game, text: Arc<str>, problems: Vec<Problem>) -> Self {
        let history = History::default();
        Self { game, history, position: None, problems, text, place: Place::START, offset: None, amended: false }
    }

    /// Reads the text of one game.
    pub fn game(text: Arc<str>) -> Self {
        let reading = pgn::read(&text);
        Self::new(reading.game, text, reading.problems)
    }

    /// Reads the text of one position.
    pub fn position(text: Arc<str>) -> Self {
        let reading = fen::read(&text);
        let document = Self::new(Game::new(reading.setup.clone(), reading.mode), text, reading.problems.clone());
        Self { position: Some(reading), ..document }
    }

    /// Holds only the reason why `text`, a file or a link could not be read.
    pub fn refusal(text: Arc<str>, problem: Problem) -> Self {
        Self { offset: (!text.is_empty()).then_some(0), ..Self::new(Game::default(), text, vec![problem]) }
    }

    /// Reads one span of a source's text with [`Self::game`] or [`Self::position`].
    pub fn part_of(whole: &Arc<str>, span: Span, read: fn(Arc<str>) -> Self) -> Self {
        let text = if span.len() == whole.len() { whole.clone() } else { whole[span.clone()].into() };
        Self { place: Place::START.after(&whole[..span.start]), offset: Some(span.start), ..read(text) }
    }

    /// Whether the document holds work that its source does not.
    pub fn is_edited(&self) -> bool {
        self.amended || self.history.can_undo()
    }

    /// Whether any part of the text could not be read.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The document read anew after a repair to its own text.
    pub fn repaired(&self, repair: &Repair) -> Self {
        let read = if self.position.is_some() { Self::position } else { Self::game };
        Self { place: self.place, amended: true, ..read(repair.applied(&self.text, 0).into()) }
    }
}
