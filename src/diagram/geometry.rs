//! Where squares lie. This is the only place that knows which way up a board is.

use shakmaty::{Color, File, Rank, Square};

/// The side of a square, in SVG units.
pub const SQUARE: i32 = 100;

/// The side of the board, in SVG units.
pub const BOARD: i32 = 8 * SQUARE;

/// A square's column and row, counted from 0 at the top left.
pub fn cell(square: Square, orientation: Color) -> (i32, i32) {
    let seen = orientation.fold_wb(square, square.rotate_180());
    (i32::from(seen.file()), 7 - i32::from(seen.rank()))
}

/// The square in that column and row, if they are on the board.
pub fn square_in(column: i32, row: i32, orientation: Color) -> Option<Square> {
    let seen = Square::from_coords(File::try_from(column).ok()?, Rank::try_from(row).ok()?.flip_vertical());
    Some(orientation.fold_wb(seen, seen.rotate_180()))
}

/// A square's top left corner, in SVG units.
pub fn corner(square: Square, orientation: Color) -> (i32, i32) {
    let (column, row) = cell(square, orientation);
    (column * SQUARE, row * SQUARE)
}

/// A square's centre, in SVG units.
pub fn centre(square: Square, orientation: Color) -> (i32, i32) {
    let (x, y) = corner(square, orientation);
    (x + SQUARE / 2, y + SQUARE / 2)
}

/// The square under a point, given as fractions of the board's width and height.
pub fn square_at(x: f64, y: f64, orientation: Color) -> Option<Square> {
    square_in((x * 8.0).floor() as i32, (y * 8.0).floor() as i32, orientation)
}
