//! Castling rights: which a board can have, and their letters in FEN, X-FEN and Shredder-FEN.
//!
//! As in shakmaty, a set of rights is the set of the rooks that have them.

use shakmaty::{Bitboard, Board, CastlingMode, CastlingSide, Color, File, Setup, Square};

/// Every right, in the order of `KQkq`.
pub const WINGS: [(Color, CastlingSide); 4] = [
    (Color::White, CastlingSide::KingSide),
    (Color::White, CastlingSide::QueenSide),
    (Color::Black, CastlingSide::KingSide),
    (Color::Black, CastlingSide::QueenSide),
];

/// The rooks that could castle on one wing. Only Chess960 can have more than one.
pub fn rooks(board: &Board, color: Color, side: CastlingSide, mode: CastlingMode) -> Bitboard {
    // In every start the king stands between its rooks, and so never in a corner.
    let homes = if mode.is_chess960() { !Bitboard::CORNERS } else { File::E.into() } & color.backrank();
    let Some(king) = board.king_of(color).filter(|&king| homes.contains(king)) else { return Bitboard::EMPTY };
    let allowed = if mode.is_chess960() { Bitboard::FULL } else { Bitboard::CORNERS };
    let rooks = board.by_piece(color.rook()) & color.backrank() & allowed;
    rooks.into_iter().filter(|&rook| (rook > king) == side.is_king_side()).collect()
}

/// Of `rooks` on one wing, the one nearest the corner, which is the one that `KQkq` mean.
pub fn outermost(rooks: Bitboard, side: CastlingSide) -> Option<Square> {
    if side.is_king_side() { rooks.last() } else { rooks.first() }
}

/// The rook with which `color` may castle on that wing.
pub fn held(setup: &Setup, color: Color, side: CastlingSide) -> Option<Square> {
    outermost(rooks(&setup.board, color, side, CastlingMode::Chess960) & setup.castling_rights, side)
}

/// `"kingside"` or `"queenside"`.
pub fn wing_name(side: CastlingSide) -> &'static str {
    if side.is_king_side() { "kingside" } else { "queenside" }
}

/// Every right that the board allows.
pub fn possible(board: &Board, mode: CastlingMode) -> Bitboard {
    read(board, "KQkq", mode).0
}

/// Whether a character can stand for a right.
pub(super) fn is_letter(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h')
}

/// Where the king and rook of a letter stand in standard chess.
pub(super) fn home(letter: char) -> [Square; 2] {
    let rook = match letter.to_ascii_lowercase() {
        'q' => File::A,
        other => File::from_char(other).unwrap_or(File::H),
    };
    [File::E, rook].map(|file| Square::from_coords(file, color_of(letter).backrank()))
}

fn color_of(letter: char) -> Color {
    Color::from_white(letter.is_ascii_uppercase())
}

/// The rook that a letter means, and all those on its wing.
fn rook_of(board: &Board, letter: char, mode: CastlingMode) -> Option<(Square, Bitboard)> {
    CastlingSide::ALL.into_iter().find_map(|side| {
        let wing = rooks(board, color_of(letter), side, mode);
        let rook = match letter.to_ascii_lowercase() {
            lower if lower == wing_letter(side) => outermost(wing, side),
            lower => (wing & File::from_char(lower)?).first(),
        };
        Some((rook?, wing))
    })
}

fn wing_letter(side: CastlingSide) -> char {
    if side.is_king_side() { 'k' } else { 'q' }
}

/// The rights that `letters` give, and the letters that the board does not allow.
pub(super) fn read(board: &Board, letters: &str, mode: CastlingMode) -> (Bitboard, String) {
    let (mut rights, mut stale) = (Bitboard::EMPTY, String::new());
    for letter in letters.chars() {
        match rook_of(board, letter, mode) {
            Some((rook, wing)) if (rights & wing).without(rook).is_empty() => rights.add(rook),
            _ => stale.push(letter),
        }
    }
    (rights, stale)
}

/// Chess960 where a file letter needs it, or both sides have king and rooks on the same unusual files.
/// Any other right that standard chess does not allow is more likely left over from an earlier position.
pub(super) fn infer_mode(board: &Board, letters: &str) -> CastlingMode {
    let is_unusual = |&letter: &char| {
        let [standard, shuffled] =
            [CastlingMode::Standard, CastlingMode::Chess960].map(|mode| rook_of(board, letter, mode));
        standard.is_none() && shuffled.is_some()
    };
    let unusual: String = letters.chars().filter(is_unusual).collect();
    let (rights, stale) = read(board, letters, CastlingMode::Chess960);
    let facing = |white: Bitboard, black: Bitboard| white & black.flip_vertical();
    let pairs = |role: Bitboard| facing(role & board.white(), role & board.black());
    let is_mirrored = stale.is_empty()
        && pairs(rights).any()
        && pairs(board.kings()).any()
        && rights.is_subset(pairs(board.rooks()) | pairs(board.rooks()).flip_vertical());
    let has_file_letter = unusual.contains(|letter| !"KQkq".contains(letter));
    CastlingMode::from_chess960(has_file_letter || is_mirrored && !unusual.is_empty())
}

/// The castling field: X-FEN, or Shredder-FEN's file letters where `KQkq` would be taken for stale rights.
pub fn write(board: &Board, rights: Bitboard) -> String {
    let x_fen = spell(board, rights, true);
    if x_fen.is_empty() {
        "-".into()
    } else if read(board, &x_fen, infer_mode(board, &x_fen)).0 == rights {
        x_fen
    } else {
        spell(board, rights, false)
    }
}

fn spell(board: &Board, rights: Bitboard, by_wing: bool) -> String {
    let letter = |(color, side)| {
        let wing = rooks(board, color, side, CastlingMode::Chess960);
        let rook = outermost(wing & rights, side)?;
        let lower = if by_wing && outermost(wing, side) == Some(rook) { wing_letter(side) } else { rook.file().char() };
        Some(color.fold_wb(lower.to_ascii_uppercase(), lower))
    };
    WINGS.into_iter().filter_map(letter).collect()
}
