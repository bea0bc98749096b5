//! A collection's state in words.

use super::{Continuation, Fault, Job, Listing};

/// A number with its thousands set off.
pub fn grouped(number: u32) -> String {
    let mut digits = number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `2 games`, `3 positions`, or `1 game and 2 positions`.
pub fn entries(games: u32, positions: u32) -> String {
    match (games, positions) {
        (_, 0) => counted(games, "game"),
        (0, _) => counted(positions, "position"),
        _ => format!("{} and {}", counted(games, "game"), counted(positions, "position")),
    }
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
        match self {
            Self::Index => "Reading games",
            Self::Search => "Looking for the position",
            Self::Check => "Checking games",
            Self::Download => "Gathering games",
        }
    }
}

impl Listing {
    /// All the [`entries`], or some of them: `12 of 5,000 games`.
    pub fn count(&self) -> String {
        let all = entries(self.games - self.positions, self.positions);
        if self.listed == self.games { all } else { format!("{} of {all}", grouped(self.listed)) }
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
        format!(
            "{}: {}, White won {white}%, drawn {drawn}%, Black won {black}%",
            self.name,
            counted(self.games, "game")
        )
    }
}
