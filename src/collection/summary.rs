//! A collection's state in words.

use super::{Continuation, Fault, Job, Listing};

/// A number with its thousands set off.
pub fn grouped(number: u32) -> String {
    let mut digits = number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

fn games(count: u32) -> String {
    grouped(count) + if count == 1 { " game" } else { " games" }
}

/// What to call some files together.
pub fn files_label(first: &str, count: u32) -> String {
    if count > 1 { format!("{first} and {} more", count - 1) } else { first.into() }
}

/// The name to download the games of a file under.
///
/// ```
/// use plyboard::collection::summary::download_name;
///
/// assert_eq!(download_name("2013-01.pgn.zst"), "2013-01 games.pgn");
/// assert_eq!(download_name(""), "games.pgn");
/// ```
pub fn download_name(label: &str) -> String {
    let stem = label.rsplit_once('.').map_or("", |(stem, _)| stem.trim_end_matches(".pgn"));
    format!("{stem} games.pgn").trim_start().into()
}

impl Job {
    /// What is being done.
    pub fn doing(self) -> &'static str {
        ["Reading games", "Looking for the position", "Checking games", "Gathering games"][self as usize]
    }
}

impl Listing {
    /// `5,000 games`, or `12 of 5,000 games`.
    pub fn count(&self) -> String {
        if self.listed == self.games {
            games(self.games)
        } else {
            format!("{} of {}", grouped(self.listed), games(self.games))
        }
    }

    /// Why the list may lack games, if it may.
    pub fn caveat(&self) -> Option<String> {
        self.stopped.map(|job| format!("{} was stopped, so the list is not complete.", job.doing()))
    }
}

impl Fault {
    /// `Line 12: …`, with the file's name where several are open.
    pub fn words(&self) -> String {
        let of = if self.file.is_empty() { "" } else { " of " };
        format!("Line {}{of}{}: {}", self.line, self.file, self.message)
    }
}

impl Continuation {
    /// White's wins, the draws and Black's wins, in per cent of the games that have a result. They add up to 100.
    pub fn shares(&self) -> [u32; 3] {
        let [white, drawn, black] = self.results;
        let all = white + drawn + black;
        let share = |games: u32| (200 * games + all) / (2 * all).max(1);
        [share(white), share(white + drawn) - share(white), share(all) - share(white + drawn)]
    }

    /// Everything about it in a sentence.
    pub fn words(&self) -> String {
        let [white, drawn, black] = self.shares();
        format!("{}: {}, White won {white}%, drawn {drawn}%, Black won {black}%", self.name, games(self.games))
    }
}
