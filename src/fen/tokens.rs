//! Sorts the words after a board into the other five fields, by their looks as well as their order.

use shakmaty::{Color, Square};

use super::locate::is_letter;
use super::{Field, epd, find};
use crate::problem::Span;

/// More words than five fields can be broken into.
const MAX_WORDS: usize = 16;

/// Where each field stands in the plain text.
pub struct Layout {
    spans: [Option<Span>; 6],
    /// Where the last of them ends.
    pub end: usize,
}

impl Layout {
    /// The fields of the board that lies at `board`.
    pub fn new(text: &str, board: Span) -> Self {
        let mut words = Words { text, spans: words(text, board.end), next: 0 };
        let turn = words.take_turn().or_else(|| words.take_misfit(is_rights));
        let (mut castling, dash) = words.take_castling();
        castling = castling.or_else(|| words.take_misfit(is_square));
        let en_passant = words.take(is_square).or(dash).or_else(|| words.take(is_dash));
        let en_passant = en_passant.or_else(|| words.take_misfit(is_number));
        let [halfmoves, fullmoves] = if words.next > 0 { words.take_counters() } else { [None, None] };
        let end = words.spans[..words.next].last().map_or(board.end, |word| word.end);
        Self { spans: [Some(board), turn, castling, en_passant, halfmoves, fullmoves], end }
    }

    pub fn get(&self, field: Field) -> Option<Span> {
        self.spans[field as usize].clone()
    }

    /// How many fields are there, the board included.
    pub fn count(&self) -> usize {
        self.spans.iter().flatten().count()
    }
}

/// The side that a word names.
pub fn side(word: &str) -> Option<Color> {
    let names = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    Color::ALL.into_iter().find(|color| names(crate::words::side(*color)))
}

/// The square that a word names, in either case.
pub fn square(word: &str) -> Option<Square> {
    let &[file, rank] = word.as_bytes() else { return None };
    Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok()
}

/// Whether a word could be any field but the board.
pub fn is_field(word: &str) -> bool {
    matches!(word, "w" | "b") || is_dash(word) || is_wings(word) || is_square(word) || is_number(word)
}

fn is_square(word: &str) -> bool {
    square(word).is_some()
}

fn is_dash(word: &str) -> bool {
    word == "-"
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_wings(word: &str) -> bool {
    word.bytes().all(|byte| b"KQkq".contains(&byte))
}

fn is_rights(word: &str) -> bool {
    word.len() <= 8 && word.bytes().all(|byte| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h'))
}

/// The words and dashes from `from` on, as far as only separators lie between them.
fn words(text: &str, from: usize) -> Vec<Span> {
    let bytes = text.as_bytes();
    let skip = |at: usize, belongs: &dyn Fn(u8) -> bool| at + bytes[at..].iter().take_while(|&&b| belongs(b)).count();
    // Commas, tabs and the like separate the fields only where they follow the board; elsewhere they end a cell.
    let first_gap = &bytes[from..skip(from, &|byte| b" \n\t_+,;|/\"*".contains(&byte))];
    let separates = |byte| b" \n_>".contains(&byte) || first_gap.contains(&byte);
    let mut words: Vec<Span> = Vec::new();
    let mut at = from;
    while words.len() < MAX_WORDS {
        let start = skip(at, &|byte| separates(byte) || byte == b'\t' && words.len() != 3);
        at = match bytes[start..] {
            [b'-', b'1'..=b'9', ..] if start > at && words.len() > 2 => skip(start + 1, &is_letter),
            [b'-', ..] => start + 1,
            [b'w' | b'b', b'K' | b'Q' | b'k' | b'q', ..] if words.is_empty() => start + 1,
            [b'0', b'1'..=b'9', ..] if start == at => start + 1,
            _ => skip(start, &is_letter),
        };
        if at == start {
            break;
        }
        // What is glued to the castling letters, as in `KQkqe3`, is a word of its own.
        let wings = skip(start, &|byte| b"KQkq".contains(&byte));
        if wings > start && is_square(&text[wings..at]) {
            at = wings;
        }
        words.push(start..at);
    }
    words
}

struct Words<'a> {
    text: &'a str,
    spans: Vec<Span>,
    next: usize,
}

impl<'a> Words<'a> {
    fn peek(&self, ahead: usize) -> Option<&'a str> {
        Some(&self.text[self.spans.get(self.next + ahead)?.clone()])
    }

    /// What stands before the word that is `ahead` of the next one.
    fn gap(&self, ahead: usize) -> Option<&'a str> {
        let index = self.next + ahead;
        Some(&self.text[self.spans.get(index.checked_sub(1)?)?.end..self.spans.get(index)?.start])
    }

    fn rest(&self) -> &'a str {
        self.spans.get(self.next).map_or("", |word| &self.text[word.start..])
    }

    /// Takes `count` words as one field.
    fn advance(&mut self, count: usize) -> Span {
        self.next += count;
        self.spans[self.next - count].start..self.spans[self.next - 1].end
    }

    fn take(&mut self, fits: fn(&str) -> bool) -> Option<Span> {
        if fits(self.peek(0)?) {
            return Some(self.advance(1));
        }
        let is_wrapped = self.gap(1)? == "\n" && fits(&[self.peek(0)?, self.peek(1)?].concat());
        is_wrapped.then(|| self.advance(2))
    }

    /// Takes `w` or `b`, or a side's name unless that starts a sentence about something else.
    fn take_turn(&mut self) -> Option<Span> {
        let is_prose = self.peek(0)?.len() > 1 && self.peek(1).is_some_and(|next| !is_field(next) && next != "to");
        if is_prose { None } else { self.take(|word| side(word).is_some()) }
    }

    /// Takes a word that is no field but stands in the place of one, as the word after it shows.
    fn take_misfit(&mut self, fits_next: fn(&str) -> bool) -> Option<Span> {
        let word = self.peek(0).filter(|word| !is_dash(word) && !is_wings(word) && !fits_next(word))?;
        let start = self.spans[self.next].start;
        let is_placed = match self.peek(1) {
            Some(next) => is_dash(next) || is_wings(next) || fits_next(next) && next.len() > 1 || is_number(next),
            None => word.len() <= 4 && self.rest().trim_end() == word,
        };
        let is_prose = self.text[..start].ends_with(['\n', ',', '\t']) || epd::starts(self.rest());
        let is_counter = is_number(word) && self.peek(1).is_none_or(is_number);
        (is_placed && !is_prose && !is_counter).then(|| self.advance(1))
    }

    /// The castling field, which may be padded (`KQ--`) or broken (`KQ kq`), and a last dash that may be the next field.
    fn take_castling(&mut self) -> (Option<Span>, Option<Span>) {
        let first = self.next;
        while let Some(word) = self.peek(0) {
            let is_negative = word.len() > 1 && word.starts_with('-') && self.next == first + 1;
            let joins =
                is_wings(word) || is_rights(word) && self.next > 0 && (self.next == first || self.gap(0) == Some(""));
            if is_negative || !is_dash(word) && !joins {
                break;
            }
            self.next += 1;
        }
        match &self.spans[first..self.next] {
            [] => (None, None),
            [start, .., dash] if is_dash(&self.text[dash.clone()]) && !self.peek(0).is_some_and(is_square) => {
                (Some(start.start..self.spans[self.next - 2].end), Some(dash.clone()))
            }
            [start, ..] => (Some(start.start..self.spans[self.next - 1].end), None),
        }
    }

    fn take_counters(&mut self) -> [Option<Span>; 2] {
        // Of three numbers, the two around a line break are one.
        let are_three = (0..3).all(|ahead| self.peek(ahead).is_some_and(is_number)) && self.ends_line(2);
        let broken = (0..2).find(|&first| are_three && self.gap(first + 1) == Some("\n"));
        let halfmoves = self.take_counter(broken == Some(0)).or_else(|| self.take_misfit(is_number));
        let fullmoves = halfmoves.as_ref().and_then(|_| self.take_counter(broken == Some(1)));
        let fullmoves = fullmoves.or_else(|| halfmoves.as_ref().and_then(|_| self.take_misfit(is_number)));
        [halfmoves, fullmoves]
    }

    fn ends_line(&self, ahead: usize) -> bool {
        let after = self.text[self.spans[self.next + ahead].end..].trim_start_matches(' ');
        after.is_empty() || after.starts_with('\n')
    }

    /// Takes a number, unless it starts a result, a numbered move or the checks of Three-check.
    fn take_counter(&mut self, is_broken: bool) -> Option<Span> {
        let word = self.peek(0).filter(|word| word.len() > usize::from(word.starts_with('-')))?;
        let rest = self.rest();
        let is_other = ["1-0", "0-1", "1/2"].iter().any(|result| rest.starts_with(result))
            || find::starts_with_numbered_move(rest)
            || rest[word.len()..].starts_with('+') && self.peek(1).is_none() && self.gap(0) == Some(" ");
        (is_number(word.trim_start_matches('-')) && !is_other).then(|| self.advance(1 + usize::from(is_broken)))
    }
}
