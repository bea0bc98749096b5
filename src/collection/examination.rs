//! Sending games to be examined, and keeping what comes back, in whatever order it comes.

use std::collections::BTreeMap;

use super::{
    Batch, Fault, Findings,
    batch::{Finding, Task},
    error::Error,
    index::Index,
};

/// About this much text goes into a batch: a few milliseconds' work.
const BATCH_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    Sent,
    Done,
}

/// One task, over the games of an index.
#[derive(Default)]
pub struct Examination {
    pub task: Task,
    pub stopped: bool,
    /// The faults of a check, by game.
    pub faults: BTreeMap<u32, Fault>,
    states: Vec<State>,
    /// How each game that reaches the position goes on.
    next_moves: Vec<Option<u16>>,
    /// The next game to consider.
    next: u32,
    awaited: usize,
}

impl Examination {
    pub fn new(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    pub fn next_move(&self, game: u32) -> Option<u16> {
        *self.next_moves.get(game as usize)?
    }

    pub fn has_batch(&self, index: &Index) -> bool {
        !self.stopped && self.next < index.count()
    }

    /// How many games are done, of how many, unless all are.
    pub fn progress(&self, index: &Index) -> Option<(u64, u64)> {
        (self.has_batch(index) || !self.stopped && self.awaited > 0).then(|| (self.next.into(), index.count().into()))
    }

    /// Goes over the games again, for those that were not wanted before.
    pub fn resume(&mut self) {
        (self.next, self.stopped) = (0, false);
    }

    /// The next games that are `wanted` and have not been examined.
    pub fn batch(&mut self, index: &mut Index, mut wanted: impl FnMut(&Index, u32) -> bool) -> Result<Batch, Error> {
        self.states.resize(index.count() as usize, State::Unseen);
        let (mut games, mut size) = (Vec::new(), 0);
        while size < BATCH_BYTES && self.next < index.count() {
            let game = self.next;
            if self.states[game as usize] == State::Unseen && wanted(index, game) {
                // A check gives lines in the file, so it is of the text that is there.
                let entry = if self.task == Task::Check { index.original(game) } else { index.current(game) };
                let entry = entry.inspect_err(|_| self.stopped = true)?;
                size += entry.text.len();
                // Games that lie far apart cost a read each, however short they are.
                if let Some(&(last, _)) = games.last() {
                    size += index.distance(last, game).min(BATCH_BYTES as u64 / 16) as usize;
                }
                games.push((game, entry));
            }
            self.next += 1;
        }
        games.iter().for_each(|&(game, _)| self.states[game as usize] = State::Sent);
        self.awaited += games.len();
        Ok(Batch { task: self.task.clone(), games })
    }

    /// Examines an edited game anew. What is still on its way about the old text will be ignored.
    pub fn redo(&mut self, index: &mut Index, game: u32) -> Result<(), Error> {
        let batch = Batch { task: self.task.clone(), games: vec![(game, index.current(game)?)] };
        self.states.resize(index.count() as usize, State::Unseen);
        if self.states[game as usize] != State::Sent {
            self.states[game as usize] = State::Sent;
            self.awaited += 1;
        }
        self.accept(index, batch.examine());
        Ok(())
    }

    pub fn accept(&mut self, index: &Index, findings: Findings) {
        for (game, finding) in findings.games {
            let Some(state @ State::Sent) = self.states.get_mut(game as usize) else { continue };
            *state = State::Done;
            self.awaited -= 1;
            match finding {
                Finding::Fault(fault) => {
                    self.faults.insert(game, index.locate(fault));
                }
                Finding::Reached(next_move) => {
                    self.next_moves.resize(self.states.len(), None);
                    self.next_moves[game as usize] = Some(next_move);
                }
                Finding::Nothing => {
                    if let Some(next_move) = self.next_moves.get_mut(game as usize) {
                        *next_move = None;
                    }
                }
            }
        }
    }
}
