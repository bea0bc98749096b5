//! The legal moves that a written move can mean. A loose reading counts only where exactly one fits.

use shakmaty::{Chess, Move, Position, Role, Square, san::San};

use super::{exact, explain};
use crate::pgn::{
    report::quote,
    spelling::{
        language::{Language, capital},
        lexer::{Lexer, TokenKind},
        notation::{self, Normal, Written, is_figurine},
        quirk::{Quirk, Quirks},
        stream::Stream,
    },
};

/// Every legal move that fits `written` in a language.
pub fn fits_in(position: &Chess, written: Written, language: Language) -> Vec<Move> {
    language.respell(written).map_or_else(Vec::new, |san| fits(position, written, san, language))
}

/// Every legal move that fits `written`, whose standard spelling is `san`.
pub fn fits(position: &Chess, written: Written, san: San, language: Language) -> Vec<Move> {
    let exact = exact::find(position, san);
    match (written, san) {
        (Written::Castle(None), _) => position.legal_moves().into_iter().filter(|played| played.is_castle()).collect(),
        (Written::Normal(normal), San::Normal { role, promotion, .. }) if exact.is_none() || is_loose(&normal) => {
            let mut found = Vec::new();
            for played in position.legal_moves() {
                if played.promotion() == promotion
                    && moves_piece(played, &normal, role, language)
                    && goes(position, played, &normal)
                {
                    // By file and then by rank, as a player would list them.
                    let order = |played: &Move| played.from().map(Square::flip_diagonal);
                    found.insert(found.partition_point(|earlier| order(earlier) < order(&played)), played);
                }
            }
            found
        }
        _ => Vec::from_iter(exact),
    }
}

/// Whether the first letter may be a file's or a piece's. `bxc3` is standard, and so the pawn's move if it can be.
fn is_loose(normal: &Normal) -> bool {
    normal.letter_as_file().is_some() && (!normal.capture || normal.shouted || normal.to_rank.is_none())
}

/// Whether a move is made by the piece that is named.
fn moves_piece(played: Move, normal: &Normal, role: Role, language: Language) -> bool {
    let is_from = |file| played.from().is_some_and(|from| from.file() == file);
    let may_name_piece = normal.to_rank.is_some() && (language.lower_case || normal.shouted);
    let named = normal.letter.filter(|_| may_name_piece).and_then(|letter| language.role(letter));
    match normal.letter_as_file() {
        Some(file) if normal.rank.is_some() => is_from(file),
        Some(file) => played.role() == Role::Pawn && is_from(file) || Some(played.role()) == named,
        None => played.role() == role && normal.file.is_none_or(is_from),
    }
}

/// Whether a move goes from and to where it is said to.
fn goes(position: &Chess, played: Move, normal: &Normal) -> bool {
    let names_file = normal.file.is_some() || normal.letter_as_file().is_some();
    let arrives = |to: Square| to.file() == normal.to_file && normal.to_rank.is_none_or(|rank| to.rank() == rank);
    if normal.rank.is_some_and(|rank| played.from().is_none_or(|from| from.rank() != rank)) {
        false
    } else if let Some(side) = played.castling_side() {
        // From its square the king may go to the rook's, or two files along.
        let king_to = side.king_to(position.turn());
        let is_leap = played.from().is_some_and(|from| from.distance(king_to) > 1);
        names_file && normal.rank.is_some() && (arrives(played.to()) || is_leap && arrives(king_to))
    } else {
        // A piece's x may be missing or false, but `d5` and `xd5` are different pawns' moves.
        let is_settled = played.role() != Role::Pawn || names_file;
        arrives(played.to()) && (is_settled || played.is_capture() == normal.capture)
    }
}

/// What was unusual in a move, now that its meaning is known.
pub fn quirks(written: Written, played: Move) -> Quirks {
    let mut quirks = Quirks::default();
    let Written::Normal(normal) = written else { return quirks };
    let names_squares = normal.rank.is_some() && (normal.file.is_some() || normal.letter_as_file().is_some());
    if normal.capture && !played.is_capture() {
        quirks.add(Quirk::FalseCapture);
    } else if !normal.capture && played.is_capture() && !names_squares {
        quirks.add(Quirk::Capture);
    }
    if let Some(letter) = normal.letter.filter(|&letter| !is_figurine(letter)) {
        let is_file = normal.letter_as_file().is_some() && (names_squares || played.role() == Role::Pawn);
        if is_file == (capital(letter) == letter) {
            quirks.add(Quirk::Case);
        } else if !is_file && played.role() == Role::Pawn {
            quirks.add(Quirk::PawnLetter);
        }
    }
    quirks
}

/// Reads one typed move, in any spelling that a game may use.
///
/// # Errors
///
/// Gives a sentence on why it is no move, is illegal, or could be several.
///
/// ```
/// use plyboard::pgn::read_move;
/// use shakmaty::Chess;
///
/// let start = Chess::default();
/// assert_eq!(read_move(&start, "Sf3"), read_move(&start, "g1-f3"));
/// assert_eq!(read_move(&start, "Bc4").unwrap_err(), "Bc4 is illegal: the pawn on e2 is in the way.");
/// ```
pub fn read_move(position: &Chess, text: &str) -> Result<Move, String> {
    let text = text.trim();
    let mut words =
        Lexer::new(Stream::new(text, 0)).filter(|token| !matches!(token.kind, TokenKind::Blank | TokenKind::Glyph(_)));
    let only = words.next().filter(|_| words.next().is_none());
    let Some((written, _)) = only.and_then(|token| notation::read(&mut Stream::over(text, &token.span))) else {
        return Err(format!("{} is not a move. Write one as in e4, Nf3 or O-O.", quote(text)));
    };
    let mut found = fits_in(position, written, Language::ENGLISH);
    let letter = if let Written::Normal(normal) = written { normal.piece_letter().or(normal.promotion) } else { None };
    // One move is too little to tell a mistaken English letter from a foreign one, except for the Dutch knight.
    if Language::ENGLISH.respell(written).is_none() || found.is_empty() && letter == Some('P') {
        for language in Language::rivals(letter.as_slice()).into_iter().filter(|language| !language.is_rare()) {
            let mut more = fits_in(position, written, language);
            more.retain(|played| !found.contains(played));
            found.extend(more);
        }
    }
    match &found[..] {
        &[played] => Ok(played),
        others => Err(explain::unplayable(position, text, written, Language::ENGLISH, others)),
    }
}
