//! What a person can choose about the page.

use shakmaty::EnPassantMode;

use crate::diagram::Theme;

/// One thing to choose, and its choices. The first choice is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The colours of the squares.
    Board,
    /// Light or dark.
    Appearance,
    /// Piece letters or figurines.
    Notation,
    /// The main line in columns or as text.
    Layout,
    /// When a generated FEN names an en passant square.
    EnPassant,
    /// How long autoplay shows a move.
    Speed,
}

const SPEEDS: [(&str, u32); 5] = [("1×", 1200), ("2×", 600), ("4×", 300), ("¼×", 4800), ("½×", 2400)];

impl Setting {
    /// Every setting.
    pub const ALL: [Self; 6] =
        [Self::Board, Self::Appearance, Self::Notation, Self::Layout, Self::EnPassant, Self::Speed];

    /// What the page calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Appearance => "Appearance",
            Self::Notation => "Notation",
            Self::Layout => "Main line",
            Self::EnPassant => "En passant square in FENs",
            Self::Speed => "Speed",
        }
    }

    /// What the page calls its choices.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Board => Theme::ALL.map(|theme| theme.name).into(),
            Self::Appearance => vec!["System", "Light", "Dark"],
            Self::Notation => vec!["Letters", "Figurines"],
            Self::Layout => vec!["Columns", "Flowing text"],
            Self::EnPassant => vec!["Always (standard)", "Only when legal"],
            Self::Speed => SPEEDS.map(|speed| speed.0).into(),
        }
    }
}

/// The index of the choice for each [`Setting`].
///
/// Their names are stored, and format 1 stored these numbers, so settings and choices keep both and grow at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings([u8; Setting::ALL.len()]);

impl Settings {
    /// The index of the choice.
    pub fn get(self, setting: Setting) -> usize {
        self.0[setting as usize].into()
    }

    /// Takes the choice with that index, or the default where there is none.
    pub fn set(&mut self, setting: Setting, choice: usize) {
        self.0[setting as usize] = if choice < setting.choices().len() { choice as u8 } else { 0 };
    }

    /// The colours of the squares.
    pub fn theme(self) -> Theme {
        Theme::ALL[self.get(Setting::Board)]
    }

    /// Whether moves show figurines for piece letters.
    pub fn figurines(self) -> bool {
        self.get(Setting::Notation) == 1
    }

    /// Whether the main line is flowing text.
    pub fn flowing(self) -> bool {
        self.get(Setting::Layout) == 1
    }

    /// When a generated FEN names an en passant square.
    pub fn en_passant(self) -> EnPassantMode {
        [EnPassantMode::Always, EnPassantMode::Legal][self.get(Setting::EnPassant)]
    }

    /// How long autoplay shows a move, in milliseconds.
    pub fn pace(self) -> u32 {
        SPEEDS[self.get(Setting::Speed)].1
    }
}
