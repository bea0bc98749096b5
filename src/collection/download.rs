//! Gathering games into one PGN text.

use super::{error::Error, index::Index};

/// About the most text that one piece holds.
const PIECE_BYTES: u64 = 16 << 20;

/// The listed games, a piece at a time.
#[derive(Default)]
pub struct Download {
    /// The list as it was for the first piece.
    games: Vec<u32>,
    done: usize,
    /// What must stand before the next game, unless that follows in the file too.
    gap: &'static str,
}

impl Download {
    /// How many games are done, of how many.
    pub fn progress(&self) -> (u64, u64) {
        (self.done as u64, self.games.len() as u64)
    }

    pub fn next_piece(&mut self, index: &mut Index, listed: &[u32]) -> Result<Option<String>, Error> {
        if self.done == 0 {
            self.games = listed.to_vec();
        }
        let (start, mut size) = (self.done, 0);
        while size < PIECE_BYTES && self.done < self.games.len() {
            size += index.size(self.games[self.done]);
            self.done += 1;
        }

        // Reading in the order of the file visits each block once, however the list is sorted.
        let mut places: Vec<_> = (start..self.done).collect();
        places.sort_unstable_by_key(|&place| self.games[place]);
        let mut texts = vec![String::new(); places.len()];
        for place in places {
            texts[place - start] = index.edited_text(self.games[place])?;
        }

        let mut piece = String::with_capacity(size as usize);
        let undisturbed = |a, b| index.follows(a, b) && !index.is_edited(a) && !index.is_edited(b);
        for (place, text) in (start..).zip(&texts) {
            if place > 0 && !undisturbed(self.games[place - 1], self.games[place]) {
                piece.push_str(self.gap);
            }
            piece.push_str(text);
            self.gap = gap_after(text);
        }
        Ok((!texts.is_empty()).then_some(piece))
    }
}

/// All games as their files have them.
pub fn whole(index: &mut Index) -> Result<String, Error> {
    let mut whole = String::new();
    for game in 0..index.count() {
        if game > 0 && !index.follows(game - 1, game) {
            whole.push_str(gap_after(&whole));
        }
        whole.push_str(&index.text(game)?);
    }
    Ok(whole)
}

/// The line ends that a text lacks to end in an empty line.
fn gap_after(text: &str) -> &'static str {
    let ending = &text[text.trim_end().len()..];
    &"\n\n"[ending.matches('\n').count().min(2)..]
}
