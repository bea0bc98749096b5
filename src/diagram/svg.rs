//! A [`Diagram`] as SVG, one function a layer. The page updates layers one by one; pictures stack them all.
//!
//! Colours are attributes, not styles, so that the markup looks the same outside the page.

use std::fmt::Write;

use shakmaty::{Bitboard, Color, Piece, Square};

use super::{
    Diagram, Theme,
    geometry::{BOARD, SQUARE, centre, corner, square_in},
};
use crate::game::{
    glyph,
    shape::{Brush, Shape},
};

/// The drawings that [`pieces`] and [`marks`] refer to, as an `<svg>` element that shows nothing itself.
pub const DEFINITIONS: &str = include_str!("../../assets/pieces.svg");

const FONT: &str = r#"font-family="system-ui,sans-serif" font-weight="600""#;

/// The address of a piece's drawing in [`DEFINITIONS`], such as `#wK`.
pub fn href(piece: Piece) -> String {
    format!("#{}{}", piece.color.char(), piece.role.upper_char())
}

/// Every layer, bottom to top, in a box of [`BOARD`] units a side.
pub fn layers(diagram: &Diagram, theme: Theme) -> String {
    [squares(theme), marks(diagram), coordinates(diagram.orientation), pieces(diagram), overlay(diagram)].concat()
}

/// The chequered ground: a group for each row from the top, and in it a `<rect>` for each square from the left.
pub fn squares(theme: Theme) -> String {
    let mut svg = String::new();
    for row in 0..8 {
        svg.push_str(r#"<g shape-rendering="crispEdges">"#);
        for column in 0..8 {
            let (x, y, fill) =
                (column * SQUARE, row * SQUARE, if (row + column) % 2 == 0 { theme.light } else { theme.dark });
            let _ = write!(svg, r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{fill}"/>"#);
        }
        svg.push_str("</g>");
    }
    svg
}

/// The names of the ranks and files.
pub fn coordinates(orientation: Color) -> String {
    let mut svg = format!(r##"<g {FONT} font-size="17" fill="#2b2118" fill-opacity=".72">"##);
    for index in 0..8 {
        let (Some(left), Some(bottom)) = (square_in(0, index, orientation), square_in(index, 7, orientation)) else {
            continue;
        };
        let (rank, file, start) = (left.rank(), bottom.file(), index * SQUARE);
        let _ = write!(svg, r#"<text x="4" y="{}">{rank}</text>"#, start + 18);
        let _ = write!(svg, r#"<text x="{}" y="{}" text-anchor="end">{file}</text>"#, start + SQUARE - 4, BOARD - 6);
    }
    svg + "</g>"
}

/// A way to mark squares under the pieces.
#[derive(Clone, Copy)]
pub struct Mark {
    fill: &'static str,
    /// How much of the square's colour that hides.
    opacity: &'static str,
    squares: fn(&Diagram) -> Bitboard,
}

impl Mark {
    /// The last move, lit squares, unknown squares and check.
    pub const ALL: [Self; 4] = [
        Self {
            fill: "#e8c21f",
            opacity: ".48",
            squares: |diagram| diagram.last_move.into_iter().flat_map(<[Square; 2]>::from).collect(),
        },
        Self { fill: "#1d7fc4", opacity: ".45", squares: |diagram| diagram.lit },
        Self { fill: "url(#unknown)", opacity: "1", squares: |diagram| diagram.unknown },
        Self { fill: "url(#check)", opacity: "1", squares: |diagram| diagram.check.into_iter().collect() },
    ];

    /// The element that paints `outline` in this way.
    pub fn path(self, outline: &str) -> String {
        format!(r#"<path d="{outline}" fill="{}" fill-opacity="{}"/>"#, self.fill, self.opacity)
    }

    /// The path around the squares that have this mark.
    pub fn outline(self, diagram: &Diagram) -> String {
        let corners = (self.squares)(diagram).into_iter().map(|square| corner(square, diagram.orientation));
        corners.map(|(x, y)| format!("M{x} {y}h{SQUARE}v{SQUARE}H{x}z")).collect()
    }
}

/// Every [`Mark`] that is on the board.
pub fn marks(diagram: &Diagram) -> String {
    let outlines = Mark::ALL.into_iter().map(|mark| (mark, mark.outline(diagram))).filter(|(_, path)| !path.is_empty());
    outlines.map(|(mark, outline)| mark.path(&outline)).collect()
}

/// The pieces.
pub fn pieces(diagram: &Diagram) -> String {
    diagram.board.iter().map(|(square, occupant)| piece(occupant, square, diagram.orientation)).collect()
}

/// One piece on its square.
pub fn piece(piece: Piece, square: Square, orientation: Color) -> String {
    let (x, y) = corner(square, orientation);
    format!(r#"<use href="{}" transform="translate({x} {y})"/>"#, href(piece))
}

/// What lies over the pieces: legal targets, arrows, circles and the last move's glyph.
pub fn overlay(diagram: &Diagram) -> String {
    let mut svg = String::new();
    let orientation = diagram.orientation;
    for square in diagram.targets {
        let (x, y) = centre(square, orientation);
        let is_capture = diagram.board.occupied().contains(square);
        let look = if is_capture {
            r##"r="44" fill="none" stroke="#14405c" stroke-width="9""##
        } else {
            r##"r="14" fill="#14405c""##
        };
        let _ = write!(svg, r#"<circle cx="{x}" cy="{y}" {look} opacity=".4"/>"#);
    }
    for &(from, to) in &diagram.choices {
        let opacity = if diagram.chosen == Some((from, to)) { ".45" } else { ".2" };
        arrow(&mut svg, centre(from, orientation), centre(to, orientation), "#14405c", opacity);
    }
    for &Shape { brush, from, to } in &diagram.shapes {
        arrow(&mut svg, centre(from, orientation), centre(to, orientation), ink(brush), ".72");
    }
    if let Some((glyph, (_, square))) = diagram.glyph.zip(diagram.last_move) {
        badge(&mut svg, glyph, corner(square, orientation));
    }
    svg
}

/// The colour in which a brush draws.
pub fn ink(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "#15781b",
        Brush::Red => "#b3261e",
        Brush::Blue => "#1148ad",
        Brush::Yellow => "#e68f00",
    }
}

/// An arrow as one polygon, so that it is evenly translucent; or a circle where it has no length.
fn arrow(svg: &mut String, (x, y): (i32, i32), (to_x, to_y): (i32, i32), colour: &str, opacity: &str) {
    let (across, down) = (f64::from(to_x - x), f64::from(to_y - y));
    let length = across.hypot(down);
    let _ = if length == 0.0 {
        write!(
            svg,
            r#"<circle cx="{x}" cy="{y}" r="45" fill="none" stroke="{colour}" stroke-width="7" stroke-opacity="{opacity}"/>"#
        )
    } else {
        let (angle, neck) = (down.atan2(across).to_degrees().round() as i32, length as i32 - 44);
        write!(
            svg,
            r#"<path d="M22 -8H{neck}v-15l38 23-38 23v-15H22a8 8 0 0 1 0-16z" transform="translate({x} {y})rotate({angle})" fill="{colour}" fill-opacity="{opacity}"/>"#
        )
    };
}

/// A move's glyph, at the top right of its square but never past the board's edge.
fn badge(svg: &mut String, glyph: u8, (x, y): (i32, i32)) {
    const RADIUS: i32 = 19;
    let colour = match glyph {
        1 => "#2c7d32",
        2 => "#b85c00",
        3 => "#0b7a75",
        4 => "#c62828",
        5 => "#8e44ad",
        _ => "#2a6fb0",
    };
    let (x, y) = ((x + SQUARE - 8).min(BOARD - RADIUS - 2), (y + 8).max(RADIUS + 2));
    let _ = write!(
        svg,
        r##"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="{colour}" stroke="#fff" stroke-width="2"/><text x="{x}" y="{}" {FONT} font-size="23" text-anchor="middle" fill="#fff">{}</text>"##,
        y + 8,
        glyph::describe(glyph).0
    );
}
