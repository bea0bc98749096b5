//! Moves in words, for a screen reader.

use shakmaty::{
    CastlingSide, Chess, Move, Position, Square,
    san::{San, Suffix},
};

use crate::{
    game::{Annotation, Cursor, Game, Node, NodeId, glyph, shape::Shape},
    words,
};

/// The current move in words, with its glyphs, its comments, its arrows and any ending.
///
/// ```
/// use plyboard::game::{Cursor, Game};
///
/// let game = Game::default();
/// assert_eq!(plyboard::study::speech::announce(&game, &Cursor::new(&game)), "First position, White to move.");
/// ```
pub fn announce(game: &Game, cursor: &Cursor) -> String {
    let id = cursor.node();
    let annotation = game[id].annotation();
    let mut sentences = Vec::new();
    if id == NodeId::ROOT {
        sentences.push(format!("First position, {} to move", words::side(game.start().turn)));
    } else {
        let number = game.number(id);
        let kind = if game.opens_variation(id) { "Variation, move" } else { "Move" };
        sentences.push(format!("{kind} {}, {}: {}", number.number, words::side(number.mover), spoken(&game[id])));
    }
    sentences.extend(cursor.ending().map(|ending| ending.words().into()));
    sentences.extend(annotation.shown_glyphs().iter().map(|&glyph| glyph::describe(glyph).1.into()));
    sentences.extend(remarks(annotation));
    sentences.extend(annotation.shown_shapes().into_iter().map(shape));
    for sentence in sentences.iter_mut().filter(|sentence| !sentence.ends_with(['.', '!', '?', ':', '…'])) {
        sentence.push('.');
    }
    sentences.join(" ")
}

/// The paragraphs about a move, for the places that show one move at a time. Only the move list has all of a book.
pub fn remarks(annotation: &Annotation) -> Vec<String> {
    const MOST_COMMENTS: usize = 32;
    const LONGEST: usize = 20_000;
    let comments = annotation.before.iter().chain(&annotation.after).take(MOST_COMMENTS);
    comments.flat_map(|comment| super::prose(&comment[..comment.floor_char_boundary(LONGEST)])).collect()
}

/// A move such as `knight from g1 takes f3, check`. It names where a piece comes from if the notation does.
fn spoken(node: &Node) -> String {
    let mut text = match node.played {
        None => "passes".into(),
        Some(castle @ Move::Castle { .. }) => {
            let short = castle.castling_side() == Some(CastlingSide::KingSide);
            format!("castles {}", if short { "kingside" } else { "queenside" })
        }
        Some(played) => {
            let plain = matches!(node.san.san, San::Normal { file: None, rank: None, .. });
            let from = played.from().filter(|_| !plain).map_or_else(String::new, |from| format!(" from {from}"));
            let verb = if played.is_capture() { "takes" } else { "to" };
            let passing = if played.is_en_passant() { " en passant" } else { "" };
            format!("{}{from} {verb} {}{passing}", words::role(played.role()), played.to())
        }
    };
    if let Some(role) = node.played.and_then(Move::promotion) {
        text.extend([", promotes to ", words::role(role)]);
    }
    if node.san.suffix == Some(Suffix::Check) {
        text.push_str(", check");
    }
    text
}

fn shape(shape: Shape) -> String {
    let colour = shape.brush.name();
    if shape.is_circle() {
        format!("{colour} circle on {}", shape.from)
    } else {
        format!("{colour} arrow from {} to {}", shape.from, shape.to)
    }
}

/// The piece that was just picked up, and where it can go.
pub fn selection(position: &Chess, from: Square) -> String {
    let targets: Vec<_> = super::reach::targets(position, from).into_iter().map(|to| to.to_string()).collect();
    let picked = words::square(from, position.board().piece_at(from));
    if targets.is_empty() {
        format!("Selected {picked}. It cannot move.")
    } else {
        format!("Selected {picked}. It can go to {}.", targets.join(", "))
    }
}
