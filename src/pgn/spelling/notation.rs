//! One move as it is written, before a language or a position gives it a meaning.

use shakmaty::{CastlingSide, File, Rank, san::Suffix};

use super::{
    blank, mark,
    quirk::Quirk,
    stream::{Stream, is_letter},
};

/// Stands for the Russian king, `Кр`, whose name has two letters.
pub const RUSSIAN_KING: char = 'Ҝ';

/// The letter O as it is typed in Latin, Cyrillic and Greek, and zero.
const OHS: &str = "Oo0ОоΟ";

/// What kind of move a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Normal(Normal),
    /// Castling, on either side if none is named.
    Castle(Option<CastlingSide>),
    Null,
    /// `N@f3`, as in crazyhouse.
    Drop,
    /// `P-K4`.
    Descriptive,
}

/// A piece's or pawn's move in algebraic notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Normal {
    /// The letter before the squares: a piece's in some language, or a file's.
    pub letter: Option<char>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub capture: bool,
    pub to_file: File,
    /// Missing in a pawn's capture such as `ed`.
    pub to_rank: Option<Rank>,
    pub promotion: Option<char>,
    /// The squares are in capitals, so case tells nothing.
    pub shouted: bool,
}

impl Normal {
    /// The file that the first letter names, if the move makes sense that way.
    pub fn letter_as_file(&self) -> Option<File> {
        // No language has a piece called E.
        let letter = self.letter.filter(|&letter| !letter.is_ascii_uppercase() || self.shouted || letter == 'E')?;
        let file = file_of(letter).filter(|_| self.file.is_none())?;
        (self.rank.is_some() || file.distance(self.to_file) == 1).then_some(file)
    }

    /// The first letter, if it can only be a piece's.
    pub fn piece_letter(&self) -> Option<char> {
        self.letter.filter(|_| self.letter_as_file().is_none())
    }
}

/// Passes a move with its sign of check.
pub fn read(stream: &mut Stream) -> Option<(Written, Option<Suffix>)> {
    // Every word is tried as a move, so the figures and signs that start none are turned away at once.
    stream.peek().filter(|first| !matches!(first, '!'..=',' | '.' | '/' | '1'..='9' | '['..='`' | '{'..='~'))?;
    let readers: [fn(&mut Stream) -> Option<Written>; 6] = [null, castle, descriptive, drop, normal, files_only];
    let written = readers.into_iter().find_map(|read| stream.attempt(|s| read(s).filter(|_| ends_move(s))))?;
    Some((written, mark::check(stream)))
}

/// Whether a move can end here: at the end of a word, or where something that is recognisable is joined to it.
fn ends_move(stream: &mut Stream) -> bool {
    if stream.ends_word() || mark::remark(&mut { *stream }) || mark::glyph(&mut { *stream }).is_some() {
        return true;
    }
    let mut ahead = *stream;
    if ahead.eat("xXх") && ahead.ends_word() {
        // Russian books mark mate with a cross.
        *stream = ahead;
        stream.quirks.add(Quirk::Check);
        return true;
    }
    let mut ahead = *stream;
    let is_glued = match ahead.number() {
        Some(_) => ahead.eat("."),
        None => ahead.eat_text("o-o") || normal(&mut ahead).is_some(),
    };
    stream.quirks.add(Quirk::Glued);
    is_glued
}

fn null(stream: &mut Stream) -> Option<Written> {
    stream.peek().filter(|&first| "-Zz0@<NnPp".contains(first))?;
    let is_plain = stream.rest().starts_with("--") || stream.rest().starts_with("Z0");
    if !is_plain {
        stream.quirks.add(Quirk::Null);
    }
    ["--", "z0", "0000", "@@@@", "<>", "null", "pass"].iter().any(|word| stream.eat_text(word)).then_some(Written::Null)
}

fn castle(stream: &mut Stream) -> Option<Written> {
    let start = stream.at;
    let side = if stream.eat(OHS) {
        let joint = [" - ", "--", "-", ""].into_iter().find(|joint| { *stream }.eat_text(joint))?;
        let oh = |stream: &mut Stream| {
            if !stream.eat_text(joint) {
                return None;
            }
            // Mail programs wrap lines after a hyphen.
            stream.attempt(|stream| (joint == "-" && stream.eat("\n")).then_some(()));
            stream.eat(OHS).then_some(())
        };
        oh(stream)?;
        Some(CastlingSide::from_queen_side(stream.attempt(oh).is_some()))
    } else {
        let is_verb = stream.eat_word("castles");
        if !(is_verb || stream.eat_word("castle")) {
            return None;
        }
        let is_short = stream.eat_word(" kingside| king side| king-side| short| kr| k");
        let is_long = !is_short && stream.eat_word(" queenside| queen side| queen-side| long| qr| q");
        if !(is_verb || is_short || is_long) {
            return None;
        }
        (is_short || is_long).then_some(CastlingSide::from_queen_side(is_long))
    };
    if !matches!(&stream.text[start..stream.at], "O-O" | "O-O-O") {
        stream.quirks.add(Quirk::Castling);
    }
    Some(Written::Castle(side))
}

/// `P-K4`, `KtxQBP`, or the Spanish `P4R`.
fn descriptive(stream: &mut Stream) -> Option<Written> {
    let name = |stream: &mut Stream, letters| (1..=4).contains(&stream.eat_all(letters)).then_some(());
    stream.peek().filter(char::is_ascii_uppercase)?;
    let mut spanish = *stream;
    if name(stream, "KQRBNPt").is_some() && stream.eat("-x×") {
        name(stream, "KQRBNPt")?;
        stream.eat("12345678");
    } else {
        name(&mut spanish, "PRDTAC").filter(|()| spanish.eat("12345678"))?;
        name(&mut spanish, "RDTAC")?;
        *stream = spanish;
    }
    (stream.ends_word() || mark::remark(&mut { *stream })).then_some(Written::Descriptive)
}

fn drop(stream: &mut Stream) -> Option<Written> {
    stream.eat("PNBRQpnbrq");
    stream.eat("@").then(|| file(stream).and(rank(stream)))?.map(|_| Written::Drop)
}

fn normal(stream: &mut Stream) -> Option<Written> {
    let with_letter = stream.attempt(|stream| {
        let letter = letter(stream)?;
        let shapes = [(true, true), (true, false), (false, true), (false, false)];
        let normal = shapes.into_iter().find_map(|shape| stream.attempt(|stream| squares(stream, shape)))?;
        Some(Normal { letter: Some(letter), ..normal })
    });
    let mut normal = with_letter.or_else(|| squares(stream, (false, false)))?;
    if normal.to_rank.is_some_and(|rank| matches!(rank, Rank::First | Rank::Eighth)) {
        let may_be_pawn = normal.piece_letter().is_none_or(|letter| "Pp♙♟".contains(letter));
        normal.promotion = stream.attempt(|stream| promotion(stream).filter(|_| may_be_pawn));
    }
    if normal.rank.is_some() && normal.letter_as_file().is_some() {
        stream.quirks.add(Quirk::Long);
    } else if normal.capture && normal.letter.is_none() {
        stream.quirks.add(Quirk::Capture);
    }
    Some(Written::Normal(normal))
}

/// A pawn's capture by its files alone: `ed`, `exd`, `ba=Q`.
fn files_only(stream: &mut Stream) -> Option<Written> {
    let letter = stream.next().filter(|letter| !letter.is_ascii_uppercase())?;
    stream.eat("x×:");
    let to_file = file_of(stream.next().filter(|letter| !letter.is_ascii_uppercase())?)?;
    let promotion = stream.attempt(|stream| promotion(stream).filter(char::is_ascii_uppercase));
    let (file, rank, to_rank) = (None, None, None);
    let normal =
        Normal { letter: Some(letter), file, rank, capture: true, to_file, to_rank, promotion, shouted: false };
    stream.quirks.add(Quirk::Capture);
    normal.letter_as_file().filter(|_| stream.ends_word()).map(|_| Written::Normal(normal))
}

fn letter(stream: &mut Stream) -> Option<char> {
    let letter = stream.next()?;
    if is_figurine(letter) {
        stream.quirks.add(Quirk::Figurine);
        stream.eat(" ");
    } else if !is_letter(letter) || "xXх".contains(letter) {
        return None;
    }
    let letter = match letter {
        'K' | 'К' | 'к' if stream.eat("pрР") => RUSSIAN_KING,
        'K' if stream.eat("t") => 'N',
        other => other,
    };
    // Web pages set the letter in a chess font.
    while stream.attempt(|stream| blank::html(stream).filter(|ends_line| !ends_line)).is_some() {}
    Some(letter)
}

fn squares(stream: &mut Stream, (has_file, has_rank): (bool, bool)) -> Option<Normal> {
    let from_file = if has_file { Some(file(stream)?) } else { None };
    let from_rank = if has_rank { Some(rank(stream)?) } else { None };
    let mut capture = stream.eat("x");
    if !capture && (stream.eat("X×:х✕") || stream.eat_text(" x ") || stream.eat_text(" × ")) {
        stream.quirks.add(Quirk::Capture);
        capture = true;
    } else if !capture && stream.eat("-") {
        stream.quirks.add(Quirk::Long);
    }
    // The captured piece may be named, as in Bb5xNc6.
    stream.attempt(|stream| (capture && stream.eat("QRBNP") && { *stream }.eat("abcdefgh")).then_some(()));
    let shouted = stream.peek()?.is_ascii_uppercase();
    if shouted {
        stream.quirks.add(Quirk::Case);
    }
    let (to_file, to_rank) = (file(stream)?, Some(rank(stream)?));
    Some(Normal { letter: None, file: from_file, rank: from_rank, capture, to_file, to_rank, promotion: None, shouted })
}

fn promotion(stream: &mut Stream) -> Option<char> {
    stream.attempt(|stream| (stream.eat(" ") && { *stream }.eat("=(")).then_some(()));
    let is_standard = !stream.eat_text("= ") && stream.eat("=");
    let is_bracketed = stream.eat("(");
    if !is_standard {
        stream.eat("/");
    }
    let letter = stream.next().filter(|&letter| is_letter(letter) && !"xXх".contains(letter) || is_figurine(letter))?;
    if !is_standard || is_bracketed || letter.is_ascii_lowercase() {
        stream.quirks.add(Quirk::Promotion);
    }
    let ends = if is_bracketed { stream.eat(")") } else { is_standard || stream.ends_word() };
    (ends || mark::remark(&mut { *stream })).then_some(letter)
}

fn file(stream: &mut Stream) -> Option<File> {
    file_of(stream.next()?)
}

/// Russian keyboards give Cyrillic letters that look like a, c and e.
fn file_of(letter: char) -> Option<File> {
    match letter {
        'а' => Some(File::A),
        'с' => Some(File::C),
        'е' => Some(File::E),
        _ => File::from_char(letter.to_ascii_lowercase()),
    }
}

fn rank(stream: &mut Stream) -> Option<Rank> {
    Rank::from_char(stream.next()?)
}

pub fn is_figurine(letter: char) -> bool {
    matches!(letter, '♔'..='♟')
}

/// The length of the move in standard English notation that starts `bytes`, if white space or a bracket follows.
#[inline]
pub fn standard_length(bytes: &[u8]) -> Option<usize> {
    let (length, may_promote) = match *bytes {
        [b'a'..=b'h', b'1'..=b'8', ..] => (2, true),
        [from @ b'a'..=b'h', b'x', to @ b'a'..=b'h', b'1'..=b'8', ..] if from.abs_diff(to) == 1 => (4, true),
        [b'O', b'-', b'O', b'-', b'O', ..] => (5, false),
        [b'O', b'-', b'O', ..] => (3, false),
        [b'K' | b'Q' | b'R' | b'B' | b'N', ref rest @ ..] => match *rest {
            [b'a'..=b'h', b'1'..=b'8', ..] => (3, false),
            [b'x' | b'a'..=b'h' | b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..] => (4, false),
            [b'a'..=b'h' | b'1'..=b'8', b'x', b'a'..=b'h', b'1'..=b'8', ..] => (5, false),
            _ => return None,
        },
        _ => return None,
    };
    let length = match bytes[length - 1..] {
        [_, b'=', b'Q' | b'R' | b'B' | b'N', ..] if may_promote => length + 2,
        // Its promotion is spelled in some other way.
        [b'1' | b'8', ..] if may_promote => return None,
        _ => length,
    };
    let length = length + usize::from(matches!(bytes.get(length), Some(b'+' | b'#')));
    matches!(bytes.get(length), None | Some(b' ' | b'\n' | b'\r' | b')' | b'!' | b'?')).then_some(length)
}
