//! Well-known positions to start from.

use std::sync::LazyLock;

use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Setup, san::San};

use super::{Draft, Edit};
use crate::fen;

/// Names, each with the moves or the FEN that give its position.
pub type Group = [(&'static str, &'static str)];

/// The presets, under their headings.
pub const GROUPS: [(&str, &Group); 2] = [("Openings", OPENINGS), ("Endgames", ENDGAMES)];

const OPENINGS: &Group = &[
    ("Caro-Kann Defence", "e4 c6 d4 d5"),
    ("Dutch Defence", "d4 f5"),
    ("English Opening", "c4"),
    ("French Defence", "e4 e6 d4 d5"),
    ("Grünfeld Defence", "d4 Nf6 c4 g6 Nc3 d5"),
    ("Italian Game", "e4 e5 Nf3 Nc6 Bc4"),
    ("King's Gambit", "e4 e5 f4"),
    ("King's Indian Defence", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"),
    ("London System", "d4 d5 Nf3 Nf6 Bf4"),
    ("Nimzo-Indian Defence", "d4 Nf6 c4 e6 Nc3 Bb4"),
    ("Queen's Gambit", "d4 d5 c4"),
    ("Ruy Lopez", "e4 e5 Nf3 Nc6 Bb5"),
    ("Scandinavian Defence", "e4 d5"),
    ("Scotch Game", "e4 e5 Nf3 Nc6 d4"),
    ("Sicilian Defence", "e4 c5"),
    ("Sicilian Najdorf", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"),
    ("Slav Defence", "d4 d5 c4 c6"),
];

const ENDGAMES: &Group = &[
    ("Kings only", "4k3/8/8/8/8/8/8/4K3 w -"),
    ("Kings and pawns", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w -"),
    ("Mate with the queen", "8/8/8/4k3/8/8/8/3QK3 w -"),
    ("Mate with the rook", "8/8/8/4k3/8/8/8/R3K3 w -"),
    ("Mate with two bishops", "8/8/8/4k3/8/8/8/2B1KB2 w -"),
    ("Mate with bishop and knight", "8/8/8/4k3/8/8/8/4KBN1 w -"),
    ("King and pawn against king", "4k3/8/8/8/8/8/4P3/4K3 w -"),
    ("Queen against rook", "8/8/3rk3/8/8/8/8/2Q1K3 w -"),
    ("Lucena position", "1K1k4/1P6/8/8/8/8/r7/2R5 w -"),
    ("Philidor position", "4k3/7R/r7/3KP3/8/8/8/8 b -"),
    ("Réti's study", "7K/8/k1P5/7p/8/8/8/8 w -"),
];

static SETUPS: LazyLock<Vec<(&str, Setup)>> = LazyLock::new(|| {
    let setup = |text: &str| if text.contains('/') { Some(fen::read(text).setup) } else { after(text) };
    GROUPS.iter().flat_map(|(_, group)| *group).filter_map(|(name, text)| Some((*name, setup(text)?))).collect()
});

/// The edit that loads the preset with that name.
pub fn load(name: &str) -> Option<Edit> {
    let (_, setup) = SETUPS.iter().find(|(known, _)| *known == name)?;
    Some(Edit::Load(setup.clone(), CastlingMode::Standard))
}

/// The name of the preset that `draft` is, or nothing.
pub fn name_of(draft: &Draft) -> &'static str {
    SETUPS.iter().find(|(_, setup)| setup == draft.setup()).map_or("", |(name, _)| name)
}

/// The edit that loads the Chess960 start with that number.
pub fn chess960(number: u32) -> Option<Edit> {
    Some(Edit::Load(fen::chess960::start(number)?, CastlingMode::Chess960))
}

fn after(moves: &str) -> Option<Setup> {
    let mut position = Chess::new();
    for word in moves.split(' ') {
        position.play_unchecked(word.parse::<San>().ok()?.to_move(&position).ok()?);
    }
    Some(position.to_setup(EnPassantMode::Legal))
}
