//! Playing through games, to find a position or a problem. A batch needs nothing else, so any worker can take it.

use serde::{Deserialize, Serialize};

use super::{Fault, entry::Entry, position::Target};
use crate::problem::line_ends;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    #[default]
    Check,
    /// Look for the position with this FEN.
    Find(String),
}

/// Some games, and what to look for in them.
#[derive(Debug, Serialize, Deserialize)]
pub struct Batch {
    pub(super) task: Task,
    pub(super) games: Vec<(u32, Entry)>,
}

/// What a [`Batch`] held.
#[derive(Debug, Serialize, Deserialize)]
pub struct Findings {
    pub(super) task: Task,
    pub(super) games: Vec<(u32, Finding)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Finding {
    Nothing,
    /// The game reaches the position, and goes on in the way that [`Target::continuation`] names.
    Reached(u16),
    /// Its line counts from 0 at the start of the game.
    Fault(Fault),
}

impl Batch {
    /// Plays through the games.
    pub fn examine(&self) -> Findings {
        let games = self.games.iter();
        let games = match &self.task {
            Task::Check => games.map(|(game, entry)| (*game, check(*game, entry))).collect(),
            Task::Find(fen) => {
                let target = Target::new(fen);
                let find = |entry| target.as_ref().and_then(|target| target.find(entry));
                games.map(|(game, entry)| (*game, find(entry).map_or(Finding::Nothing, Finding::Reached))).collect()
            }
        };
        Findings { task: self.task.clone(), games }
    }
}

fn check(game: u32, entry: &Entry) -> Finding {
    let worst = entry.problems().into_iter().min_by_key(|problem| (!problem.is_error(), problem.span.start));
    let Some(problem) = worst else { return Finding::Nothing };
    let line = line_ends(&entry.text.as_bytes()[..problem.span.start]) as u32;
    Finding::Fault(Fault { game, line, error: problem.is_error(), file: String::new(), message: problem.message })
}
