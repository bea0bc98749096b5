//! Piece lists, as books and blind players give a position: `White: Kg1, Rd1, f2, g2`.

use shakmaty::{Color, Role, Setup, Square};

use super::locate::is_letter;
use super::plain::Plain;
use super::{Field, Reading, Status, castling, fields, tokens};
use crate::problem::{Kind, Problem, Span};
use crate::words;

/// Words that carry no piece. Nor does a count of the men.
const FILLERS: [&str; 8] = ["and", "at", "on", "to", "move", "play", "piece", "pieces"];

/// The pieces of each side and the side to move, on three lines.
///
/// ```
/// use plyboard::fen::{pieces, read};
///
/// let list = "White: Kg1, Rd1, f2, g2\nBlack: Kg8\nBlack to move";
/// assert_eq!(pieces::write(&read(list).setup), list);
/// ```
pub fn write(setup: &Setup) -> String {
    let [white, black] = [Color::White, Color::Black].map(|color| {
        let mut items = Vec::new();
        for role in Role::ALL.into_iter().rev() {
            let letter = if role == Role::Pawn { String::new() } else { role.upper_char().into() };
            let by_file = setup.board.by_piece(role.of(color)).flip_diagonal().into_iter().map(Square::flip_diagonal);
            items.extend(by_file.map(|square| format!("{letter}{square}")));
        }
        if items.is_empty() { "none".into() } else { items.join(", ") }
    });
    format!("White: {white}\nBlack: {black}\n{} to move", words::side(setup.turn))
}

enum Word {
    Side(Color),
    /// The name of a piece, which holds for the bare squares after it.
    Name(Role),
    Man(Option<Role>, Square),
    /// What stands for an empty list.
    Nobody,
    Filler,
    Unknown,
}

impl Word {
    fn new(word: &str) -> Self {
        let is_name = |role: &Role| word.trim_end_matches('s').eq_ignore_ascii_case(words::role(*role));
        let (letter, square) = word.split_at(word.len().saturating_sub(2));
        let role = letter.chars().next().and_then(|letter| Role::from_char(if letter == 'S' { 'N' } else { letter }));
        if let Some(square) = tokens::square(square).filter(|_| letter.len() == usize::from(role.is_some())) {
            Self::Man(role, square)
        } else if let Some(color) = tokens::side(word) {
            Self::Side(color)
        } else if let Some(role) = Role::ALL.into_iter().find(is_name) {
            Self::Name(role)
        } else if word == "none" {
            Self::Nobody
        } else if word.parse::<u8>().is_ok() || FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) {
            Self::Filler
        } else {
            Self::Unknown
        }
    }
}

fn words_of(text: &str) -> impl Iterator<Item = (Span, Word)> {
    let mut next = 0;
    text.split(|c: char| !is_letter(c as u8)).filter_map(move |word| {
        let start = next;
        next += word.len() + 1;
        (!word.is_empty()).then(|| (start..start + word.len(), Word::new(word)))
    })
}

/// Whether `text` starts by naming a side and goes on mostly with men on squares, rather than with moves in turn.
pub(super) fn is_list(text: &str) -> bool {
    let (mut men, mut unknown, mut groups) = (0, 0, 0);
    let (mut has_king, mut follows_side) = (false, false);
    for (index, (_, word)) in words_of(text).enumerate() {
        match word {
            Word::Side(_) => follows_side = true,
            _ if index == 0 => return false,
            Word::Man(..) | Word::Nobody => {
                men += 1;
                groups += usize::from(std::mem::take(&mut follows_side));
            }
            Word::Unknown if men == 0 => return false,
            Word::Unknown => unknown += 1,
            Word::Name(_) | Word::Filler => {}
        }
        has_king |= matches!(word, Word::Man(Some(Role::King), _) | Word::Name(Role::King));
    }
    men > unknown && (has_king || groups <= 2 && (men > 2 || fields::named_turn(text).is_some()))
}

pub(super) fn read(plain: &Plain, reading: &mut Reading) {
    let (mut color, mut named) = (Color::White, Role::Pawn);
    for (span, word) in words_of(&plain.text) {
        let quoted = plain.quote(span.clone());
        let error = |message| Problem::error(Kind::Spelling, plain.source_span(span), message);
        match word {
            Word::Side(side) => (color, named) = (side, Role::Pawn),
            Word::Name(role) => named = role,
            Word::Man(_, square) if reading.setup.board.occupied().contains(square) => {
                let message = format!("“{quoted}” was left out: the list has already put a piece on {square}.");
                reading.report(Field::Board, error(message).on(square.into()));
            }
            Word::Man(role, square) => reading.setup.board.set_piece_at(square, role.unwrap_or(named).of(color)),
            Word::Nobody | Word::Filler => {}
            Word::Unknown => {
                reading
                    .report(Field::Board, error(format!("“{quoted}” is not a piece on a square, such as Kg1 or f2.")));
            }
        }
    }
    assume_the_rest(plain, reading);
}

fn assume_the_rest(plain: &Plain, reading: &mut Reading) {
    for field in &Field::ALL[Field::Castling as usize..] {
        reading.mark(*field, Status::Assumed);
    }
    reading.setup.castling_rights = castling::possible(&reading.setup.board, reading.mode);
    let why = fields::assume_turn(&plain.text, None, reading);
    if fields::named_turn(&plain.text).is_none() {
        fields::report_missing_turn(&why, reading);
    }
    let castling =
        if reading.setup.castling_rights.any() { "castling for kings and rooks at home" } else { "no castling" };
    let message =
        format!("A piece list gives no rights or counters. Assumed: {castling}, no en passant square, move 1.");
    reading.problems.push(Problem::note(Kind::Field, reading.span.clone(), message));
}
