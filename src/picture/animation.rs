//! A game's main line as frames. Each is a stack of sprites, so that few drawings need be turned into pixels.

use shakmaty::{Board, Color, Square};

use super::{Area, CAPTION, PICTURE, Picture, document};
use crate::{
    diagram::{
        Diagram, Theme,
        geometry::{BOARD, SQUARE, corner},
        svg,
    },
    game::{Cursor, Game, NodeId},
};

/// A drawing that frames share. Equal sprites look the same wherever they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    content: String,
    window: Area,
    /// Whether it is worth keeping for later frames. Arrows are not: they are large and seldom the same.
    pub recurs: bool,
}

impl Sprite {
    /// The drawing as an SVG file.
    pub fn svg(&self) -> String {
        document(self.window, &self.content)
    }
}

/// The pictures of the first position and of every move of the main line.
pub fn frames(game: &Game, orientation: Color, theme: Theme) -> impl Iterator<Item = Picture> {
    let mut cursor = Cursor::new(game);
    game.line(NodeId::ROOT).map(move |id| {
        cursor.go(game, id);
        Picture::at(game, &cursor, orientation, theme)
    })
}

impl Picture {
    /// The picture as sprites, bottom to top, each with the area that it covers.
    pub fn sprites(&self) -> Vec<(Sprite, Area)> {
        let diagram = &self.diagram;
        let in_place = |content, window, recurs| (Sprite { content, window, recurs }, window);
        // What fills a square is drawn on a8, so that it is the same sprite on every square.
        let on = |square, content| {
            (
                Sprite { content, window: area(Square::A8, Color::White), recurs: true },
                area(square, diagram.orientation),
            )
        };
        let board = Area { height: BOARD, ..PICTURE };
        let mut sprites = vec![in_place(svg::squares(self.theme), board, true)];
        sprites.extend(Square::ALL.map(|square| on(square, marks_of(diagram, square))));
        sprites.push(in_place(svg::coordinates(diagram.orientation), board, true));
        sprites.extend(
            diagram.board.iter().map(|(square, piece)| on(square, svg::piece(piece, Square::A8, Color::White))),
        );
        sprites.push(in_place(svg::overlay(diagram), board, false));
        sprites.push(in_place(self.caption(), Area { y: BOARD, height: CAPTION, ..PICTURE }, true));
        sprites.retain(|(sprite, _)| !sprite.content.is_empty());
        sprites
    }
}

fn area(square: Square, orientation: Color) -> Area {
    let (x, y) = corner(square, orientation);
    Area { x, y, width: SQUARE, height: SQUARE }
}

/// The marks of one square, moved to a8. The other end of a last move lies out of sight, on h1.
fn marks_of(diagram: &Diagram, square: Square) -> String {
    let is_moved = diagram.last_move.is_some_and(|(from, to)| from == square || to == square);
    svg::marks(&Diagram {
        last_move: is_moved.then_some((Square::A8, Square::H1)),
        check: (diagram.check == Some(square)).then_some(Square::A8),
        ..Diagram::new(Board::empty(), diagram.turn)
    })
}
