//! How an engine judged a position.

use std::fmt;

use shakmaty::Color;

/// ChessBase stores a mate as this, less the half-moves that lead to it.
const CHESSBASE_MATE: u32 = 30_000;

/// The lead, in centipawns, that fills three quarters of the bar.
const CLEAR_LEAD: i64 = 300;

/// An engine's verdict. It prints from White's side: `+0.31`, `−1.20`, `#3`, `#−3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// White's lead in hundredths of a pawn.
    Centipawns(i32),
    /// The winner, and how many more moves it needs. None are needed where the mate stands on the board.
    Mate(Color, u32),
}

impl Evaluation {
    /// The value of `[%eval]`: `0.31`, `0.31,18`, `#-3`, `-#3`, or ChessBase's centipawns and depth, `31,18`.
    pub(super) fn from_command(value: &str) -> Option<Self> {
        match value.split_once(',') {
            Some((score, _)) if !score.contains(['.', '#', 'M']) => Self::from_chessbase(score),
            split => Self::read(split.map_or(value, |(score, _)| score), Color::White),
        }
        .filter(|score| !matches!(score, Self::Mate(_, 0)))
    }

    /// A score of cutechess or TCEC, as `side` sees it. They count a mate in half-moves, the one just played included.
    pub(super) fn from_engine(score: &str, side: Color) -> Option<Self> {
        Some(match Self::read(score, side)? {
            Self::Mate(winner, half_moves) if score.contains('M') => Self::Mate(winner, half_moves / 2),
            other => other,
        })
    }

    /// One number of `[%evp]`. Those from [`CHESSBASE_MATE`] up stand for a finished game or no verdict.
    pub(super) fn from_chessbase(score: &str) -> Option<Self> {
        let (side, digits) = signed(score, Color::White);
        let size = super::scaled(digits, 0)?;
        match CHESSBASE_MATE.checked_sub(size)? {
            0 => None,
            half_moves @ ..1000 => Some(Self::Mate(side, half_moves.div_ceil(2))),
            _ => Self::lead(side, size),
        }
    }

    fn read(score: &str, side: Color) -> Option<Self> {
        let (side, size) = signed(score, side);
        match size.strip_prefix(['#', 'M']).map(|count| signed(count, side)) {
            Some((winner, count)) => Some(Self::Mate(winner, super::scaled(count, 0)?)),
            None => Self::lead(side, super::scaled(size, 2)?),
        }
    }

    fn lead(side: Color, centipawns: u32) -> Option<Self> {
        Some(Self::Centipawns(i32::try_from(centipawns).ok()? * side.fold_wb(1, -1)))
    }

    /// White's part of the evaluation bar, in thousandths. Small leads count for more than large ones.
    pub fn share(self) -> u32 {
        match self {
            Self::Centipawns(lead) => (500 + 480 * i64::from(lead) / (i64::from(lead).abs() + CLEAR_LEAD)) as u32,
            Self::Mate(winner, _) => winner.fold_wb(1000, 0),
        }
    }
}

/// The side that a signed number favours, and the number without its sign.
fn signed(text: &str, side: Color) -> (Color, &str) {
    let text = text.trim();
    text.strip_prefix(['-', '−']).map_or((side, text.trim_start_matches('+')), |size| (!side, size))
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(lead) => {
                let sign = match lead {
                    ..0 => "−",
                    0 => "",
                    1.. => "+",
                };
                let size = lead.unsigned_abs();
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
            Self::Mate(winner, 0) => f.write_str(winner.fold_wb("1–0", "0–1")),
            Self::Mate(winner, moves) => write!(f, "#{}{moves}", winner.fold_wb("", "−")),
        }
    }
}
