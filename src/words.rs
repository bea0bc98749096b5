//! English names for the things on a board.

use shakmaty::{Color, Piece, Role, Square};

/// `"White"` or `"Black"`.
pub fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// `"pawn"` to `"king"`.
pub fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// `"White king"` and the like.
pub fn piece(piece: Piece) -> String {
    format!("{} {}", side(piece.color), role(piece.role))
}

/// `"e4, white pawn"` or `"e5, empty"`.
pub fn square(square: Square, occupant: Option<Piece>) -> String {
    format!("{square}, {}", occupant.map_or_else(|| "empty".into(), |occupant| piece(occupant).to_ascii_lowercase()))
}

/// `"1 pawn"` or `"2 pawns"`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `"a, b and c"`.
pub fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
