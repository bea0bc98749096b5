//! Guess the move: one side's moves are hidden until they are found.

use std::fmt;

use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

use crate::{
    document::Document,
    fen::Reading,
    game::{Game, NodeId},
};

/// How many questions were answered at the first try. It prints as `3 of 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Those answered at the first try.
    pub right: u32,
    /// Those tried or given up.
    pub asked: u32,
}

impl Score {
    fn count(&mut self, right: bool) {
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
/// use plyboard::{document::Document, game::NodeId, pgn};
/// use shakmaty::{Chess, Color};
///
/// let document = Document::game("1. e4 e5 2. Nf3".into());
/// let mut guess = Guess::new(&document, NodeId::ROOT, Color::White);
/// let start = Chess::new();
/// let tried = pgn::read_move(&start, "d4").unwrap();
/// assert_eq!(guess.judge(&document.game, &start, tried), Some(Verdict::Wrong(None)));
/// assert_eq!(guess.score.to_string(), "0 of 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Whose moves are to be found.
    pub side: Color,
    /// The last node that may be seen.
    pub reached: NodeId,
    /// Whether the whole line has been shown. It stays so if the student then plays on.
    pub is_over: bool,
    /// The moves found in this line.
    pub score: Score,
    /// The lines finished so far, and how many of them without a miss.
    pub solved: Score,
    /// Whether a variation is as right as the line, as with the best moves of an EPD record.
    takes_variations: bool,
    /// Whether the student's side has the game's first move.
    begins: bool,
    /// Whether the hidden move has been counted already.
    counted: bool,
}

impl Guess {
    /// Hides all that follows `from`.
    pub fn new(document: &Document, from: NodeId, side: Color) -> Self {
        let (score, solved) = Default::default();
        let begins = side == document.game.start().turn;
        let takes_variations = document.position.is_some() && !document.is_edited();
        let is_over = document.game[from].next.is_none();
        Self { side, reached: from, is_over, score, solved, begins, takes_variations, counted: false }
    }

    /// Goes on to the next game of a set. A student who had the first move has it again, whichever side that is.
    pub fn following(&self, document: &Document) -> Self {
        Self { solved: self.solved, ..Self::new(document, NodeId::ROOT, document.game.start().turn ^ !self.begins) }
    }

    /// The hidden move, if it is for the student to find. Nobody is asked to find a null move.
    pub fn question(&self, game: &Game) -> Option<NodeId> {
        self.hidden(game).filter(|&next| game.number(next).mover == self.side && game[next].played.is_some())
    }

    /// Judges a legal move in `position`, which is that of [`Self::reached`]. Only a first try scores.
    pub fn judge(&mut self, game: &Game, position: &Chess, played: Move) -> Option<Verdict> {
        let answer = self.question(game)?;
        let mut after = position.clone();
        after.play_unchecked(played);
        let verdict = match game.continuation(self.reached, played) {
            Some(found) if found == answer || self.takes_variations || after.is_checkmate() => Verdict::Right(found),
            _ if after.is_checkmate() => Verdict::AlsoMate(answer),
            variation => Verdict::Wrong(variation),
        };
        self.count(!matches!(verdict, Verdict::Wrong(_)));
        if let Verdict::Right(node) | Verdict::AlsoMate(node) = verdict {
            self.reach(game, node);
        }
        Some(verdict)
    }

    /// Shows the next move: the opponent's reply, or the student's own, which then counts as missed.
    pub fn reveal(&mut self, game: &Game) -> Option<NodeId> {
        let next = self.hidden(game)?;
        if self.question(game).is_some() {
            self.count(false);
        }
        self.reach(game, next);
        Some(next)
    }

    fn hidden(&self, game: &Game) -> Option<NodeId> {
        game[self.reached].next.filter(|_| !self.is_over)
    }

    fn reach(&mut self, game: &Game, node: NodeId) {
        (self.reached, self.is_over, self.counted) = (node, game[node].next.is_none(), false);
        if self.is_over && self.score.asked > 0 {
            self.solved.count(self.score.right == self.score.asked);
        }
    }

    fn count(&mut self, right: bool) {
        if !self.counted {
            self.score.count(right);
            self.counted = true;
        }
    }
}

/// The legal moves that an EPD record gives as best.
pub fn best_moves(document: &Document) -> Vec<Move> {
    document.position.as_ref().map(Reading::best_moves).unwrap_or_default()
}

/// Gives a position that has no moves its [`best_moves`], so that they can be guessed. This is not an edit.
pub fn set_puzzle(document: &mut Document) {
    let Some(position) = document.game.first_position().filter(|_| document.game[NodeId::ROOT].next.is_none()) else {
        return;
    };
    for best in best_moves(document) {
        document.game.add(NodeId::ROOT, Some(best), SanPlus::from_move(position.clone(), best));
    }
}
