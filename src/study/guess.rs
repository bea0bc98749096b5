//! Guess the move: one side's moves are hidden until they are found.

use std::fmt;

use shakmaty::{Chess, Color, Move, Position};

use crate::game::{Game, NodeId};

/// How many questions were answered at the first try. It prints as `3 of 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Those answered at the first try.
    pub right: u32,
    /// Those tried or given up.
    pub asked: u32,
}

impl Score {
    /// Counts one more question.
    pub fn count(&mut self, right: bool) {
        self.asked += 1;
        self.right += u32::from(right);
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.right, self.asked)
    }
}

/// What became of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the move of the line, which goes on from this node.
    Right(NodeId),
    /// The line has another move, at this node, but the guess mates and so is as good.
    AlsoMate(NodeId),
    /// It is not the move. The game may have it as a variation, whose comment can say why.
    Wrong(Option<NodeId>),
}

/// One run through a line. It never changes the game.
///
/// ```
/// use plyboard::study::guess::{Guess, Verdict};
/// use plyboard::{game::NodeId, pgn};
/// use shakmaty::{Chess, Color};
///
/// let game = pgn::read("1. e4 e5 2. Nf3").game;
/// let mut guess = Guess::new(NodeId::ROOT, Color::White);
/// let start = Chess::new();
/// let tried = pgn::read_move(&start, "d4").unwrap();
/// assert_eq!(guess.judge(&game, &start, tried), Some(Verdict::Wrong(None)));
/// assert_eq!(guess.score.to_string(), "0 of 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Whose moves are to be found.
    pub side: Color,
    /// The last node that may be seen.
    pub reached: NodeId,
    /// The score so far.
    pub score: Score,
    /// Whether the hidden move has been counted already.
    counted: bool,
}

impl Guess {
    /// Hides all that follows `from`.
    pub fn new(from: NodeId, side: Color) -> Self {
        Self { side, reached: from, score: Score::default(), counted: false }
    }

    /// The hidden move, if it is for the student to find. Nobody is asked to find a null move.
    pub fn question(&self, game: &Game) -> Option<NodeId> {
        game[self.reached].next.filter(|&next| game.number(next).mover == self.side && game[next].played.is_some())
    }

    /// Whether the whole line has been shown.
    pub fn is_over(&self, game: &Game) -> bool {
        game[self.reached].next.is_none()
    }

    /// Judges a legal move in `position`, which is that of [`Self::reached`]. Only a first try scores.
    pub fn judge(&mut self, game: &Game, position: &Chess, played: Move) -> Option<Verdict> {
        let answer = self.question(game)?;
        let mut after = position.clone();
        after.play_unchecked(played);
        let verdict = match game.continuation(self.reached, played) {
            Some(found) if found == answer || after.is_checkmate() => Verdict::Right(found),
            _ if after.is_checkmate() => Verdict::AlsoMate(answer),
            variation => Verdict::Wrong(variation),
        };
        self.count(!matches!(verdict, Verdict::Wrong(_)));
        if let Verdict::Right(node) | Verdict::AlsoMate(node) = verdict {
            (self.reached, self.counted) = (node, false);
        }
        Some(verdict)
    }

    /// Shows the next move: the opponent's reply, or the student's own, which then counts as missed.
    pub fn reveal(&mut self, game: &Game) -> Option<NodeId> {
        let next = game[self.reached].next?;
        if self.question(game).is_some() {
            self.count(false);
        }
        (self.reached, self.counted) = (next, false);
        Some(next)
    }

    fn count(&mut self, right: bool) {
        if !self.counted {
            self.score.count(right);
            self.counted = true;
        }
    }
}
