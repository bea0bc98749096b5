//! Which games to list, and in what order.

use serde::{Deserialize, Serialize};

/// A tag that the index holds for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named after its tag")]
pub enum Column {
    White,
    WhiteElo,
    Black,
    BlackElo,
    Result,
    Date,
    Event,
    Eco,
    Site,
    Opening,
}

impl Column {
    /// How many columns there are.
    pub const COUNT: usize = 10;

    /// The columns of the list, with their headings. The others are only searched.
    pub const SHOWN: [(Self, &str); 8] = [
        (Self::White, "White"),
        (Self::WhiteElo, "White Elo"),
        (Self::Black, "Black"),
        (Self::BlackElo, "Black Elo"),
        (Self::Result, "Result"),
        (Self::Date, "Date"),
        (Self::Event, "Event"),
        (Self::Eco, "ECO"),
    ];
}

/// An order of games. Those that lack the tag come last either way, and equals stay in the order of the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sort {
    /// What to sort by, or `None` for the order of the file.
    pub column: Option<Column>,
    /// Whether the greatest comes first. Without a column it means nothing.
    pub descending: bool,
}

impl Sort {
    /// The order after a column's heading is pressed: ascending, then descending, then that of the file.
    pub fn after_choosing(self, column: Column) -> Self {
        match self {
            Self { column: Some(sorted), descending: true } if sorted == column => Self::default(),
            _ => Self { column: Some(column), descending: self.column == Some(column) },
        }
    }
}

/// What a game must be like to be listed. The texts are as they were typed; an empty one asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Query {
    /// Words that must each be in some column, blind to case and accents.
    pub search: String,
    /// Words that must all be in one player's name.
    pub player: String,
    /// `white` or `black`: the side that `player` must have.
    pub colour: String,
    /// The result as PGN writes it.
    pub result: String,
    /// The earliest date, in a form that [`super::date::days`] reads.
    pub from: String,
    /// The latest date.
    pub until: String,
    /// The lowest rating that either player may have.
    pub lowest: String,
    /// The highest rating that either player may have.
    pub highest: String,
    /// The FEN of a position that the main line must reach.
    pub position: String,
    /// What must follow that position, as [`super::Continuation::name`] gives it.
    pub continuation: String,
    /// Whether the game must have a problem. Asking for this checks every game.
    pub faulty: bool,
    /// The order of the list.
    pub sort: Sort,
}

impl Query {
    /// Whether it asks for a player, a result, dates or ratings.
    pub fn has_filters(&self) -> bool {
        [&self.player, &self.result, &self.from, &self.until, &self.lowest, &self.highest]
            .iter()
            .any(|text| !text.is_empty())
    }
}
