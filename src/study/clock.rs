//! Times on a chess clock, and the rules that add to them.

use std::fmt;

/// A stretch of time in milliseconds. It prints as a clock shows it: `1:05:23`, `2:59`, and `0:09.4` when short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub u32);

impl Millis {
    /// Reads `1:05:23`, `0:09:58.4`, `9:58` or a number of seconds.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut fields = text.trim().splitn(3, ':');
        fields.try_fold(0_u32, |sum, field| sum.checked_mul(60)?.checked_add(super::scaled(field, 3)?)).map(Self)
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, tenths) = (self.0 / 1000, self.0 / 100 % 10);
        match seconds {
            3600.. => write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
            ..20 if tenths > 0 => write!(f, "0:{seconds:02}.{tenths}"),
            _ => write!(f, "{}:{:02}", seconds / 60, seconds % 60),
        }
    }
}

/// What a player's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// The time that is left.
    Left(Millis),
    /// The time used so far, in a game that does not say how much there was.
    Used(Millis),
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left(time) => write!(f, "{time}"),
            Self::Used(time) => write!(f, "{time} used"),
        }
    }
}

/// The `TimeControl` tag: `180+2`, `40/5400+30:1800+30`.
pub(super) struct TimeControl {
    /// Empty where the tag is missing or cannot be read.
    periods: Vec<Period>,
    /// The increment that is assumed then.
    assumed: u32,
}

/// A clock that rises by more than this many milliseconds has entered a new period.
const MAX_INCREMENT: u32 = 60_000;

/// No tournament has had more, and a move's cost must not depend on a tag's length.
const MAX_PERIODS: usize = 8;

struct Period {
    moves: Option<u32>,
    base: Millis,
    increment: Millis,
}

impl Period {
    fn read(text: &str) -> Option<Self> {
        let (moves, times) = match text.split_once('/') {
            Some((moves, times)) => (Some(super::scaled(moves, 0).filter(|&moves| moves > 0)?), times),
            None => (None, text),
        };
        let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
        Some(Self { moves, base: Millis::read(base)?, increment: Millis::read(increment)? })
    }
}

impl TimeControl {
    /// Broadcasts often have no tag. The increment is then the least that explains the `rises` of the clocks.
    pub fn read(tag: &str, rises: impl Iterator<Item = u32>) -> Self {
        let periods = tag.split(':').take(MAX_PERIODS).map(Period::read).collect::<Option<Vec<_>>>();
        // Only a period with a number of moves can have another after it, so `5:00` is no time control.
        let ordered = |periods: &Vec<Period>| periods.iter().rev().skip(1).all(|period| period.moves.is_some());
        let assumed = rises.filter(|&rise| rise <= MAX_INCREMENT).max().unwrap_or(0);
        Self { periods: periods.filter(ordered).unwrap_or_default(), assumed }
    }

    /// The time that each player starts with.
    pub fn base(&self) -> Option<Millis> {
        self.periods.first().map(|period| period.base)
    }

    /// The milliseconds that a player gains by completing a move, counted from 1. The last period repeats.
    pub fn gain(&self, mut number: u32) -> u32 {
        for (index, period) in self.periods.iter().enumerate() {
            let next = self.periods.get(index + 1);
            match period.moves {
                Some(moves) if number > moves && next.is_some() => number -= moves,
                Some(moves) if number.is_multiple_of(moves) => {
                    return period.increment.0.saturating_add(next.unwrap_or(period).base.0);
                }
                _ => return period.increment.0,
            }
        }
        self.assumed
    }
}
