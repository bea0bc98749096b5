//! Gathering games and positions into one text.

use std::{
    cmp::Reverse,
    ops::{ControlFlow, Range},
};

use super::{entry::Entry, error::Error, index::Index};
use crate::{
    fen, paste,
    pgn::{self, Keep},
};

/// About the most text that one piece holds. A sorted list costs up to one pass over the file for each piece.
const PIECE_BYTES: u64 = 32 << 20;
const GAMES_A_STEP: usize = 64;

/// The listed games, a piece at a time.
#[derive(Default)]
pub struct Download {
    /// The list as it was at the first step.
    games: Vec<u32>,
    /// Whether they are all positions, which then need not be written as games.
    pub only_positions: bool,
    /// The places in that list of the games in this piece.
    piece: Range<usize>,
    texts: Vec<String>,
    /// Those of the places that are yet to be read, the last in the file first.
    unread: Vec<usize>,
    /// What must stand before the next game, unless that follows in the file too.
    gap: &'static str,
}

impl Download {
    /// How many games are done, of how many.
    pub fn progress(&self) -> (u64, u64) {
        ((self.piece.end - self.unread.len()) as u64, self.games.len() as u64)
    }

    /// Reads some games, and gives a piece if that completes one. Breaks when all have been given.
    pub fn step(&mut self, index: &mut Index, listed: &[u32]) -> Result<ControlFlow<(), Option<String>>, Error> {
        if self.piece.end == 0 {
            self.games = listed.to_vec();
            self.only_positions = listed.iter().all(|&game| index.is_position(game));
        }
        if self.unread.is_empty() {
            self.plan_piece(index);
        }
        if self.piece.is_empty() {
            return Ok(ControlFlow::Break(()));
        }
        for place in self.unread.drain(self.unread.len().saturating_sub(GAMES_A_STEP)..).rev() {
            let entry = index.current(self.games[place])?;
            self.texts[place - self.piece.start] =
                if self.only_positions { as_line(entry.text) } else { as_pgn(entry) };
        }
        Ok(ControlFlow::Continue(self.unread.is_empty().then(|| self.join(index))))
    }

    /// Reading a piece in the order of the file visits each block once, however the list is sorted.
    fn plan_piece(&mut self, index: &Index) {
        let (start, mut size) = (self.piece.end, 0);
        self.piece = start..start;
        while size < PIECE_BYTES && self.piece.end < self.games.len() {
            size += index.size(self.games[self.piece.end]);
            self.piece.end += 1;
        }
        self.texts = vec![String::new(); self.piece.len()];
        self.unread = self.piece.clone().collect();
        self.unread.sort_unstable_by_key(|&place| Reverse(self.games[place]));
    }

    fn join(&mut self, index: &Index) -> String {
        let mut piece = String::with_capacity(self.texts.iter().map(|text| text.len() + 2).sum());
        let is_verbatim = |game| !index.is_edited(game) && !index.is_position(game);
        let undisturbed = |a, b| index.follows(a, b) && is_verbatim(a) && is_verbatim(b);
        for (place, text) in self.piece.clone().zip(self.texts.drain(..)) {
            if place > 0 && !self.only_positions && !undisturbed(self.games[place - 1], self.games[place]) {
                piece.push_str(self.gap);
            }
            piece.push_str(&text);
            self.gap = gap_after(&text);
        }
        piece
    }
}

fn as_line(mut position: String) -> String {
    if !position.ends_with(['\n', '\r']) {
        position.push('\n');
    }
    position
}

fn as_pgn(entry: Entry) -> String {
    if !entry.is_position {
        return entry.text;
    }
    pgn::write(&paste::position_as_game(&fen::read(&entry.text)), Keep::ALL)
}

/// All entries as their files have them.
pub fn whole(index: &mut Index) -> Result<String, Error> {
    let mut whole = String::new();
    for game in 0..index.count() {
        if game > 0 && !index.follows(game - 1, game) {
            whole.push_str(gap_after(&whole));
        }
        whole.push_str(&index.original(game)?.text);
    }
    Ok(whole)
}

/// The line ends that a text lacks to end in an empty line.
fn gap_after(text: &str) -> &'static str {
    let ending = &text[text.trim_end().len()..];
    &"\n\n"[ending.matches('\n').count().min(2)..]
}
