//! What was pasted?

use percent_encoding::percent_decode_str;

use crate::{
    fen, pgn,
    problem::{Kind, Problem, Span},
};

/// Only so much is looked at. A longer text is a collection of games, unless it starts as one of positions.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Sites whose addresses name a game without holding it, and how to get its moves.
const SITES: [(&str, &str, &str); 2] = [
    ("lichess.org/", "Lichess", "Open it there, choose “Share & export”, and copy the PGN."),
    ("chess.com/", "Chess.com", "Open it there, choose Share and then PGN, and copy that."),
];

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Only white space.
    Nothing,
    /// FEN or EPD, for [`fen::read`].
    Positions(Vec<Span>),
    /// PGN, for [`pgn::games`].
    Games,
    /// Neither, with what to do instead.
    Refused(Problem),
}

/// Says what a text holds.
///
/// ```
/// use plyboard::paste::{Pasted, recognise};
///
/// assert_eq!(recognise("Have a look: 1. e4 e5"), Pasted::Games);
/// assert!(matches!(recognise("https://lichess.org/AbCdEfGh"), Pasted::Refused(_)));
/// ```
pub fn recognise(text: &str) -> Pasted {
    let is_blank = |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}');
    let start = text.len() - text.trim_start_matches(is_blank).len();
    if start == text.len() {
        return Pasted::Nothing;
    }
    if let Some(problem) = encoded_moves(text) {
        return Pasted::Refused(problem);
    }
    let sample = &text[..text.floor_char_boundary(start + SAMPLE_BYTES)];
    let positions = fen::find(text);
    let game = pgn::find_game(sample, 0);
    // Moves after one FEN, or after an engine's "moves", are played from it. In a list they are only remarks.
    let is_played = |at: usize| positions.len() == 1 || text[..at].trim_end().ends_with("moves");
    if !positions.is_empty() && !game.is_some_and(|game| game.is_sure && !game.is_tag && is_played(game.at)) {
        Pasted::Positions(positions)
    } else if game.is_some() || sample.len() < text.len() {
        Pasted::Games
    } else {
        Pasted::Refused(refusal(text, start..text.trim_end().len()))
    }
}

/// An analysis board's address with moves that must be decoded first. Those parted by `_` are read as they stand.
fn encoded_moves(text: &str) -> Option<Problem> {
    let address = Some(text.trim()).filter(|address| address.starts_with("http") && !address.contains([' ', '\n']))?;
    let (_, rest) = address.split_once("/pgn/").or_else(|| address.split_once("pgn="))?;
    let encoded = rest.split(['?', '&', '#']).next().filter(|_| rest.contains(['%', '+', '?', '&', '#']))?;
    let spaced = encoded.replace(if encoded.contains('_') { '_' } else { '+' }, " ");
    let moves = percent_decode_str(&spaced).decode_utf8_lossy();
    let problem = Problem::error(Kind::Unsupported, 0..text.len(), "This address holds a game in encoded form.");
    Some(problem.repair("Decode it", 0..text.len(), moves))
}

fn refusal(text: &str, span: Span) -> Problem {
    let lower = text.to_ascii_lowercase();
    let message = match SITES.iter().find(|(address, ..)| lower.contains(address)) {
        Some((_, site, how)) => format!("This is the address of a {site} game, which holds no moves. {how}"),
        None if lower.contains("://") => {
            "This address holds no moves. Open it, and copy the game’s PGN from there.".into()
        }
        None => "No game or position was found here. Paste moves such as 1. e4 e5, a PGN, or a FEN.".into(),
    };
    Problem::error(Kind::Unsupported, span, message)
}
