//! What was pasted?

mod split;

use percent_encoding::percent_decode_str;

pub(crate) use split::Splitter;

use crate::{
    fen::{self, epd::Operation},
    game::Game,
    pgn,
    problem::{Kind, Problem, Span},
};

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
    /// Games, perhaps with positions among them, for [`items`].
    Games,
    /// Neither, with what to do instead.
    Refused(Problem),
}

/// One game or position of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Its text, with the titles and prose that go with it.
    pub span: Span,
    /// Whether it is for [`fen::read`] rather than [`pgn::read`].
    pub is_position: bool,
}

/// The games and positions of a text, found one by one. Together they cover it.
///
/// A FEN above moves that are played from it is part of that game. A text with no chess in it is one faulty game.
///
/// ```
/// let text = "8/8/8/8/8/8/8/K6k w - -\n[White \"Tal\"]\n1. e4 1-0\n8/8/8/8/8/8/8/k6K b - -";
/// assert!(plyboard::paste::items(text).map(|item| item.is_position).eq([true, false, true]));
/// ```
pub fn items(text: &str) -> impl Iterator<Item = Item> {
    let mut splitter = Splitter::default();
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, found) = (end, splitter.next(&text[end..], false)?);
        end += found.len;
        Some(Item { span: start..end, is_position: found.outline.is_none() })
    })
}

/// A position as it is written among games: with a FEN tag and no moves. Its EPD operations are tags too.
pub fn position_as_game(position: &fen::Reading) -> Game {
    let mut game = Game::new(position.setup.clone(), position.mode);
    game.tags.set("FEN", position.fen());
    for Operation { opcode, operands } in &position.operations {
        game.tags.set(if opcode == "id" { "Event" } else { opcode }, operands);
    }
    game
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
    without_chess(text).unwrap_or_else(|| {
        let positions: Option<_> = items(text).map(|item| item.is_position.then_some(item.span)).collect();
        positions.map_or(Pasted::Games, Pasted::Positions)
    })
}

/// What a text is if it has no [`items`] worth reading. Unlike [`recognise`], this stops at the first that it finds.
pub(crate) fn without_chess(text: &str) -> Option<Pasted> {
    const FIRST_LINES: usize = 1024;
    let is_blank = |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}');
    let start = text.len() - text.trim_start_matches(is_blank).len();
    if start == text.len() {
        return Some(Pasted::Nothing);
    }
    if let Some(problem) = encoded_moves(text) {
        return Some(Pasted::Refused(problem));
    }
    let has_chess = pgn::find_game(&text[..text.floor_char_boundary(FIRST_LINES)], 0).is_some_and(|game| game.is_sure)
        || items(text).next().is_some_and(|first| first.is_position || first.span.end < text.len())
        || pgn::find_game(text, 0).is_some();
    (!has_chess).then(|| Pasted::Refused(refusal(text, start..text.trim_end().len())))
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
