//! What an address says about the position in it. Nothing is fetched.

use shakmaty::{CastlingMode, Color, Setup};

use super::chess960;
use crate::problem::Span;

/// Lichess's names for variants whose FENs look like those of chess.
const VARIANTS: [&str; 7] =
    ["antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "threecheck"];

/// The address around a position.
pub struct Address {
    /// The whole address, the position included.
    pub span: Span,
    /// Its parts outside the position, in lower case.
    outside: String,
}

impl Address {
    /// The address that `position` of `text` lies in, if any.
    pub fn around(text: &str, position: Span) -> Option<Self> {
        let ends = |c: char| c.is_ascii_whitespace() || "\"()<>".contains(c);
        let start = text[..position.start].rfind(ends).map_or(0, |at| at + 1);
        let end = text[position.end..].find(ends).map_or(text.len(), |at| position.end + at);
        let before = &text[start..position.start];
        let outside = [before, &text[position.end..end]].concat().to_ascii_lowercase();
        (before.contains('.') && before.contains('/')).then_some(Self { span: start..end, outside })
    }

    pub fn mode(&self) -> Option<CastlingMode> {
        self.outside.contains("chess960").then_some(CastlingMode::Chess960)
    }

    pub fn orientation(&self) -> Option<Color> {
        ["color=black", "flip=true"].iter().any(|flag| self.outside.contains(flag)).then_some(Color::Black)
    }

    pub fn other_variant(&self) -> Option<&'static str> {
        self.outside.split(['/', '=', '&', '?']).find_map(|part| VARIANTS.into_iter().find(|name| *name == part))
    }
}

/// The Chess960 start in an address of Lichess's editor that gives only its number.
pub fn numbered_start(text: &str) -> Option<Setup> {
    let (_, query) = text.trim().split_once("lichess.org/editor?").filter(|(before, _)| !before.contains(' '))?;
    chess960::start(query.split('&').find_map(|pair| pair.strip_prefix("position="))?.parse().ok()?)
}
