//! The symbols and meanings of numeric annotation glyphs.

use std::{borrow::Cow, ops::RangeInclusive};

use shakmaty::Color;

use crate::words;

/// The glyphs that judge a move, from `!` to `?!`. A move has one at most.
pub const OF_MOVE: RangeInclusive<u8> = 1..=6;

/// The glyphs that judge a position, from `=` to `−+`.
pub const OF_POSITION: [u8; 8] = [10, 13, 14, 15, 16, 17, 18, 19];

/// The glyphs that ask for a diagram.
pub const DIAGRAMS: [u8; 3] = [201, 220, 221];

/// From 22 to 139 the standard pairs its glyphs, White's first. Each row is a run of pairs about one theme.
const THEMES: [(u8, &str, &[&str]); 26] = [
    (22, "⊙", &["is in zugzwang"]),
    (24, "○", &["has a little more space", "has more space", "has far more space"]),
    (30, "↻", &["is slightly ahead in development", "is ahead in development", "is far ahead in development"]),
    (36, "↑", &["has the initiative", "has a lasting initiative"]),
    (40, "→", &["has the attack"]),
    (42, "", &["has too little for the material"]),
    (44, "=∞", &["has compensation", "has more than enough for the material"]),
    (48, "⊞", &["has a little more of the centre", "controls the centre", "dominates the centre"]),
    (54, "≫", &["has a little more of the kingside", "controls the kingside", "dominates the kingside"]),
    (60, "≪", &["has a little more of the queenside", "controls the queenside", "dominates the queenside"]),
    (66, "", &["has a weak back rank", "has a safe back rank"]),
    (70, "", &["has an exposed king", "has a safe king", "has a badly placed king", "has a well placed king"]),
    (78, "", &["has very weak pawns", "has weak pawns", "has strong pawns", "has very strong pawns"]),
    (86, "", &["has a badly placed knight", "has a well placed knight"]),
    (90, "", &["has a badly placed bishop", "has a well placed bishop"]),
    (94, "", &["has a badly placed rook", "has a well placed rook"]),
    (98, "", &["has a badly placed queen", "has a well placed queen"]),
    (102, "", &["has badly coordinated pieces", "has well coordinated pieces"]),
    (106, "", &["played the opening very badly", "played the opening badly"]),
    (110, "", &["played the opening well", "played the opening very well"]),
    (114, "", &["played the middlegame very badly", "played the middlegame badly"]),
    (118, "", &["played the middlegame well", "played the middlegame very well"]),
    (122, "", &["played the ending very badly", "played the ending badly"]),
    (126, "", &["played the ending well", "played the ending very well"]),
    (130, "⇆", &["has a little counterplay", "has counterplay", "has decisive counterplay"]),
    (136, "⊕", &["is short of time", "is in severe time trouble"]),
];

/// A glyph as it is printed, and what it means. One without a symbol of its own prints as its number.
///
/// ```
/// use plyboard::game::glyph::describe;
///
/// assert_eq!(describe(17), ("∓".into(), "Black is clearly better".into()));
/// ```
pub fn describe(glyph: u8) -> (Cow<'static, str>, Cow<'static, str>) {
    let (symbol, meaning) = single(glyph)
        .map(|(symbol, meaning)| (symbol, meaning.into()))
        .or_else(|| paired(glyph))
        .unwrap_or(("", "Annotation glyph".into()));
    (if symbol.is_empty() { format!("${glyph}").into() } else { symbol.into() }, meaning)
}

fn single(glyph: u8) -> Option<(&'static str, &'static str)> {
    Some(match glyph {
        1 => ("!", "Good move"),
        2 => ("?", "Mistake"),
        3 => ("!!", "Brilliant move"),
        4 => ("??", "Blunder"),
        5 => ("!?", "Interesting move"),
        6 => ("?!", "Dubious move"),
        7 | 8 => ("□", "Only move"),
        9 => ("??", "Worst move"),
        10..=12 => ("=", "Equal position"),
        13 => ("∞", "Unclear position"),
        14 => ("⩲", "White is slightly better"),
        15 => ("⩱", "Black is slightly better"),
        16 => ("±", "White is clearly better"),
        17 => ("∓", "Black is clearly better"),
        18 | 20 => ("+−", "White is winning"),
        19 | 21 => ("−+", "Black is winning"),
        140 => ("∆", "With the idea"),
        141 => ("∇", "Aimed against"),
        142 => ("⌓", "Better is"),
        143 => ("≤", "Worse is"),
        144 => ("=", "Equivalent is"),
        145 => ("RR", "Editor's remark"),
        146 => ("N", "Novelty"),
        201 | 220 | 221 => ("D", "Diagram"),
        _ => return None,
    })
}

fn paired(glyph: u8) -> Option<(&'static str, Cow<'static, str>)> {
    let &(first, symbol, meanings) = THEMES.iter().rfind(|theme| theme.0 <= glyph)?;
    let meaning = meanings.get(usize::from(glyph - first) / 2)?;
    let side = words::side(Color::from_white(glyph.is_multiple_of(2)));
    Some((symbol, format!("{side} {meaning}").into()))
}
