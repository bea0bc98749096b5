//! The harmless ways in which a text departs from the standard. Each is worth one note a game.

use crate::problem::Kind;

/// A set of departures from the standard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quirks(u32);

macro_rules! quirks {
    ($($name:ident, $kind:ident, $message:literal;)*) => {
        /// One departure from the standard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Quirk { $($name),* }

        const NOTES: &[(Kind, &str)] = &[$((Kind::$kind, $message)),*];
    };
}

quirks! {
    Html, Skipped, "The game came as HTML, which was read as plain text.";
    Markup, Skipped, "Markdown or forum markup was skipped.";
    Colour, Skipped, "A terminal’s colour codes were skipped.";
    Quoted, Skipped, "The > marks of a quoted message were skipped.";
    Escaped, Spelling, "Backslash escapes were read as the characters that they stand for.";
    Typography, Spelling, "Typographic dashes, quotes and dots were read as plain ones.";
    Punctuation, Skipped, "Punctuation between the moves was skipped.";
    Glued, Spelling, "Moves were written with no space between them.";
    Figurine, Spelling, "Figurines were read as piece letters.";
    Case, Spelling, "Letters in the wrong case were read where only one move fits.";
    Long, Spelling, "Moves that name both squares were shortened to standard notation.";
    Capture, Spelling, "Captures were respelled in standard notation, as in exd5.";
    FalseCapture, Move, "A move is written as a capture but takes nothing. Check that no move before it is missing or wrong.";
    FalseCheck, Move, "A move is marked as check or mate but is not. Check that no move before it is missing or wrong.";
    PawnLetter, Spelling, "The letter before a pawn’s move was dropped.";
    Castling, Spelling, "Castling was respelled as O-O or O-O-O.";
    Promotion, Spelling, "Promotions were respelled in standard notation, as in e8=Q.";
    Check, Spelling, "Signs for check and mate were respelled as + and #.";
    EnPassant, Spelling, "The remark “en passant” was dropped: the move says it all.";
    Null, Spelling, "A passed turn was read as the null move, --.";
    Symbol, Spelling, "Evaluation symbols were read as annotation glyphs.";
    Result, Spelling, "The result was respelled in its standard form.";
    Tag, Structure, "Tags that do not have the form [Name \"value\"] were mended.";
    Square, Structure, "Square brackets around moves were read as a variation.";
    Aside, Structure, "Remarks, times and scores outside braces were kept as comments.";
    Nested, Structure, "Comments cannot be nested, so a spare } was dropped.";
}

impl Quirks {
    pub fn add(&mut self, quirk: Quirk) {
        self.0 |= 1 << quirk as u32;
    }

    pub fn has(self, quirk: Quirk) -> bool {
        self.0 & 1 << quirk as u32 != 0
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds `others`, and gives the notes on those that were new.
    pub fn merge(&mut self, others: Self) -> impl Iterator<Item = (Kind, &'static str)> + use<> {
        let new = others.0 & !self.0;
        self.0 |= new;
        (0..NOTES.len()).filter(move |bit| new >> bit & 1 != 0).map(|bit| NOTES[bit])
    }
}

impl From<Quirk> for Quirks {
    fn from(quirk: Quirk) -> Self {
        Self(1 << quirk as u32)
    }
}
