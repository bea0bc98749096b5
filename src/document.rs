//! One game or position, with the text that it was read from.

use std::sync::Arc;

use crate::{
    fen::{self, epd::Operation},
    game::{Game, Heading, edit::History},
    paste::{self, Item},
    pgn::{self, Keep},
    problem::{Place, Problem},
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
    /// Which game or position of its paste or file it is, counted from 0.
    pub number: u32,
    /// Where `text` starts in its paste or file.
    pub place: Place,
    /// The byte at which `text` starts in the source's text, if it is a part of that.
    pub offset: Option<usize>,
    /// Whether it holds work that `history` cannot undo, as after a reload, or a repair to a game of a file.
    pub amended: bool,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Game::default(), Arc::default(), Vec::new())
    }
}

impl Document {
    fn new(game: Game, text: Arc<str>, problems: Vec<Problem>) -> Self {
        let (history, place) = (History::default(), Place::START);
        Self { game, history, position: None, problems, text, number: 0, place, offset: None, amended: false }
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

    /// Reads the text of one game or position.
    pub fn read(text: Arc<str>, is_position: bool) -> Self {
        if is_position { Self::position(text) } else { Self::game(text) }
    }

    /// Reads the item of a source's text that has this number.
    pub fn of_item(whole: &Arc<str>, number: u32, Item { span, is_position }: &Item) -> Self {
        let text = if span.len() == whole.len() { whole.clone() } else { whole[span.clone()].into() };
        let place = Place::START.after(&whole[..span.start]);
        Self { number, place, offset: Some(span.start), ..Self::read(text, *is_position) }
    }

    /// Whether the document holds work that its source does not.
    pub fn is_edited(&self) -> bool {
        self.amended || self.history.can_undo()
    }

    /// Whether any part of the text could not be read.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Whether it is a position in which no move has been played.
    pub fn is_bare_position(&self) -> bool {
        self.position.is_some() && self.game.main_line().next().is_none()
    }

    /// What stands above its moves. A position is named by its EPD `id`, and with `answers` gives its other operations.
    pub fn heading(&self, answers: bool) -> Heading {
        let mut heading = Heading::new(&self.game.tags);
        if let Some(position) = self.position.as_ref().filter(|_| heading.title.is_empty()) {
            heading.title = position.operands("id").unwrap_or_default().into();
            let others = position.operations.iter().filter(|operation| answers && operation.opcode != "id");
            let mut details =
                Vec::from_iter(others.map(|Operation { opcode, operands }| format!("{opcode} {operands}")));
            details.extend(Some(heading.details).filter(|details| !details.is_empty()));
            heading.details = details.join(" · ");
        }
        heading
    }

    /// The document as it now is, as an entry of a file. A position keeps its name and its EPD operations.
    pub fn export(&self) -> String {
        let Some(position) = &self.position else { return pgn::write(&self.game, Keep::ALL) };
        if self.game.walk().next().is_none() && self.game.tags.iter().next().is_none() {
            return format!("{}\n", self.text.trim());
        }
        let mut game = self.game.clone();
        for (name, value) in paste::position_as_game(position).tags.iter() {
            if game.tags.known(name).is_none() {
                game.tags.set(name, value);
            }
        }
        pgn::write(&game, Keep::ALL)
    }
}
