//! Guess the move. The entries of a list are the puzzles of one set.

use std::mem;

use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

use super::{Mode, Workspace};
use crate::{
    game::{Game, NodeId},
    study::{
        self,
        guess::{self, Guess, Verdict},
    },
    words,
};

/// A game whose moves are hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessing {
    /// The last node that could be seen at the start.
    from: NodeId,
    /// The revision of a position whose best moves were added to be guessed. They go again unless it is edited.
    puzzle: Option<u64>,
    /// Set once a side is chosen.
    pub guess: Option<Guess>,
    /// What became of the last guess.
    pub feedback: Feedback,
}

/// What became of a guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// Whether it was right, unless the move was given away.
    pub is_right: Option<bool>,
    /// That in words.
    pub words: String,
    /// What the game says about a wrong move.
    pub remark: String,
}

impl Guessing {
    /// What the student is to do now.
    pub fn prompt(&self, game: &Game) -> String {
        let Some(guess) = self.guess else { return String::new() };
        let side = words::side(guess.side);
        match (guess.question(game), guess.is_over) {
            (Some(_), _) => format!("Find {side}'s move."),
            (None, true) if guess.score.asked == 0 => format!("There is no move for {side} to find here."),
            (None, true) => "That is the end of the line.".into(),
            (None, false) => String::new(),
        }
    }

    /// The comments on the student's last move and on the reply, which follows too soon for the first to be read alone.
    pub fn comments(&self, game: &Game) -> String {
        let Some(guess) = self.guess else { return String::new() };
        let own = game[guess.reached].parent.filter(|_| game.number(guess.reached).mover != guess.side);
        Vec::from_iter(own.into_iter().chain([guess.reached]).map(|id| comment(game, id))).join("\n").trim().into()
    }
}

fn comment(game: &Game, id: NodeId) -> String {
    Vec::from_iter(game[id].annotation().after.iter().flat_map(|comment| study::prose(comment))).join(" ")
}

impl Workspace {
    /// The state of the guessing, while it goes on.
    pub fn guessing(&self) -> Option<&Guessing> {
        if let Mode::Guessing(guessing) = &self.scene().mode { Some(guessing) } else { None }
    }

    /// While set, only the way to this node can be seen or visited.
    pub fn horizon(&self) -> Option<NodeId> {
        let guessing = self.guessing()?;
        match guessing.guess {
            Some(guess) if guess.is_over => None,
            Some(guess) => Some(guess.reached),
            None => Some(guessing.from),
        }
    }

    /// Whether the shown entry has moves to guess.
    pub fn can_guess(&self) -> bool {
        let has_moves = self.game().main_line().next().is_some() || !guess::best_moves(self.document()).is_empty();
        has_moves && self.editor().is_none()
    }

    /// Hides what follows the current node, or the whole game where nothing does.
    pub fn start_guessing(&mut self) {
        if !matches!(self.scene().mode, Mode::Viewing) {
            return;
        }
        let mut puzzle = None;
        if self.document().is_bare_position() {
            guess::set_puzzle(self.door.shown_mut().document_mut());
            puzzle = Some(self.scene().shown().revision());
        }
        let from = if self.game()[self.node()].next.is_some() { self.node() } else { NodeId::ROOT };
        *self.door.mode_mut() = Mode::Guessing(Guessing { from, puzzle, guess: None, feedback: Feedback::default() });
        self.go(from);
    }

    /// Shows the whole game again.
    pub fn stop_guessing(&mut self) {
        let Some(puzzle) = self.guessing().map(|guessing| guessing.puzzle) else { return };
        *self.door.mode_mut() = Mode::Viewing;
        if puzzle == Some(self.scene().shown().revision()) {
            self.door.shown_mut().document_mut().game.set_children(NodeId::ROOT, &[]);
            self.place_cursor(NodeId::ROOT);
        }
    }

    /// Lets the student find one side's moves.
    pub fn guess_as(&mut self, side: Color) {
        if let Some(from) = self.horizon() {
            self.orient(side);
            self.progress(Guess::new(self.document(), from, side), Some(Feedback::default()));
        }
    }

    /// Carries on a set of puzzles with the entry that is now shown.
    pub(super) fn guess_on(&mut self, last: Guess) {
        self.go(NodeId::ROOT);
        self.start_guessing();
        let guess = last.following(self.document());
        self.orient(guess.side);
        self.progress(guess, None);
    }

    /// Judges a move that was played at the horizon.
    pub(super) fn judge(&mut self, position: &Chess, played: Move) {
        if self.guess().is_none() {
            self.guess_as(position.turn());
        }
        let (game, san) = (self.game(), SanPlus::from_move(position.clone(), played));
        let Some(mut guess) = self.guess() else { return };
        let Some(verdict) = guess.judge(game, position, played) else { return };
        let (is_right, words) = match verdict {
            Verdict::Right(_) => (true, format!("{san} is right.")),
            Verdict::AlsoMate(node) => (true, format!("{san} mates too. The line has {}.", game[node].san)),
            Verdict::Wrong(None) => (false, format!("Not {san}.")),
            Verdict::Wrong(Some(_)) => (false, format!("{san} is only a side line.")),
        };
        let remark = if let Verdict::Wrong(Some(line)) = verdict { comment(game, line) } else { String::new() };
        self.progress(guess, Some(Feedback { is_right: Some(is_right), words, remark }));
    }

    /// Whether the next hidden move is the opponent's, for [`Self::reveal`] to play after a moment.
    pub fn is_reply_due(&self) -> bool {
        self.guess().is_some_and(|guess| !guess.is_over && guess.question(self.game()).is_none())
    }

    /// Shows the next hidden move: the opponent's reply, or the student's own, which then counts as missed.
    pub fn reveal(&mut self) {
        let Some(mut guess) = self.guess() else { return };
        let words = guess.question(self.game()).map(|answer| format!("The move was {}.", self.game()[answer].san));
        guess.reveal(self.game());
        self.progress(guess, words.map(|words| Feedback { words, ..Feedback::default() }));
    }

    pub(super) fn guess(&self) -> Option<Guess> {
        self.guessing()?.guess
    }

    fn progress(&mut self, guess: Guess, feedback: Option<Feedback>) {
        if let Mode::Guessing(guessing) = self.door.mode_mut() {
            guessing.guess = Some(guess);
            guessing.feedback = feedback.unwrap_or_else(|| mem::take(&mut guessing.feedback));
        }
        self.go(guess.reached);
    }
}
