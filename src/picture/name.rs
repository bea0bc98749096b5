//! Names for downloads.

use crate::game::Game;

/// File systems allow 255 bytes, and the name has two such parts.
const LONGEST_PART: usize = 60;

/// A name that any file system takes, made of the players or the event, and the year.
///
/// ```
/// let game = plyboard::pgn::read("[White \"Réti, Richard\"] [Black \"../Tartakower\"] [Date \"1910.??.??\"] *").game;
/// assert_eq!(plyboard::picture::file_name(&game, "pgn"), "Réti-vs-Tartakower-1910.pgn");
/// ```
pub fn file_name(game: &Game, extension: &str) -> String {
    let part = |tag, ends: &[char]| {
        let value = game.tags.known(tag)?.split(ends).next()?;
        let value = &value[..value.floor_char_boundary(LONGEST_PART)];
        let words = Vec::from_iter(value.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
        (!words.is_empty()).then(|| words.join("-"))
    };
    let subject = match (part("White", &[',']), part("Black", &[','])) {
        (Some(white), Some(black)) => Some([white, black].join("-vs-")),
        (white, black) => white.or(black).or_else(|| part("ChapterName", &[])).or_else(|| part("Event", &[])),
    };
    let subject = subject.unwrap_or_else(|| game.main_line().next().map_or("position", |_| "game").into());
    match part("Date", &['.', '-', '/']).filter(|year| year.len() == 4 && !subject.contains(year.as_str())) {
        Some(year) => format!("{subject}-{year}.{extension}"),
        None => format!("{subject}.{extension}"),
    }
}
