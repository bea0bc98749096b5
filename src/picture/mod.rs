//! What leaves the page to be looked at: a board as a file of its own, an animation, a handout.

pub mod animation;
pub mod gif;
pub mod handout;
mod name;

use html_escape::encode_text;
pub use name::file_name;
use shakmaty::Color;

use crate::{
    diagram::{Diagram, Theme, geometry::BOARD, svg},
    game::{Cursor, Game, Heading},
    rules::Ending,
    words,
};

/// The height of the strip under the board, in SVG units.
const CAPTION: i32 = 60;

/// How many letters fit in the caption.
const CAPTION_LENGTH: usize = 54;

/// From here on, as in Chinese and Japanese, a character is about two letters wide.
const FIRST_WIDE: char = '\u{2e80}';

/// The whole of a picture.
pub const PICTURE: Area = Area { x: 0, y: 0, width: BOARD, height: BOARD + CAPTION };

/// A rectangle of a picture, in SVG units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub width: i32,
    /// The height.
    pub height: i32,
}

/// A board above a caption, which says who is to move and who is playing.
///
/// ```
/// use plyboard::{diagram::Theme, game::{Cursor, Game}, picture::Picture};
///
/// let game = Game::default();
/// let picture = Picture::at(&game, &Cursor::new(&game), shakmaty::Color::White, Theme::ALL[0]);
/// assert!(picture.svg().contains("White to move"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The board.
    pub diagram: Diagram,
    /// The colours of its squares.
    pub theme: Theme,
    /// Who is to move, or why nobody is.
    pub status: String,
    /// The game's title, which may be empty.
    pub title: String,
}

impl Picture {
    /// The cursor's position.
    pub fn at(game: &Game, cursor: &Cursor, orientation: Color, theme: Theme) -> Self {
        let diagram = Diagram::at(game, cursor, orientation);
        let status = match cursor.position().and_then(Ending::of) {
            Some(ending @ (Ending::Checkmate { .. } | Ending::Stalemate)) => ending.words().to_owned(),
            _ => format!("{} to move", words::side(diagram.turn)),
        };
        Self { diagram, theme, status, title: Heading::new(&game.tags).title }
    }

    /// An SVG file that needs nothing from outside itself.
    pub fn svg(&self) -> String {
        let title = format!("<title>{}</title>", xml_text(&self.description(), usize::MAX));
        document(PICTURE, &[title, svg::layers(&self.diagram, self.theme), self.caption()].concat())
    }

    /// The picture in words.
    pub fn description(&self) -> String {
        format!("{}: {}", if self.title.is_empty() { "Chess position" } else { &self.title }, self.status)
    }

    fn caption(&self) -> String {
        let (middle, baseline) = (BOARD + CAPTION / 2, BOARD + CAPTION / 2 + 8);
        let disc = self.diagram.turn.fold_wb("#fffdf8", "#12100f");
        let (status, title) = (&self.status, xml_text(&self.title, CAPTION_LENGTH.saturating_sub(self.status.len())));
        format!(
            r##"<rect y="{BOARD}" width="{BOARD}" height="{CAPTION}" fill="#33302d"/><circle cx="30" cy="{middle}" r="12" fill="{disc}" stroke="#ddd7cd" stroke-width="2"/><g font-family="system-ui,sans-serif" font-size="22"><text x="54" y="{baseline}" font-weight="600" fill="#fffdf8">{status}</text><text x="{}" y="{baseline}" text-anchor="end" fill="#ddd7cd">{title}</text></g>"##,
            BOARD - 18
        )
    }
}

/// An SVG file that shows one area of `content`.
fn document(Area { x, y, width, height }: Area, content: &str) -> String {
    // Some programs skip everything in an `<svg>` of no size, so the definitions are taken out of theirs.
    let definitions = svg::DEFINITIONS.trim_end().trim_end_matches("</svg>").split_once('>').unwrap_or_default().1;
    let definitions = if content.contains("<use") || content.contains("url(#") { definitions } else { "" };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" role="img">{content}{definitions}</svg>"#
    )
}

/// As much of `text` as is `room` letters wide, escaped, and without the characters that XML forbids.
fn xml_text(text: &str, mut room: usize) -> String {
    let mut shown = String::new();
    for character in text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')) {
        let Some(left) = room.checked_sub(if character < FIRST_WIDE { 1 } else { 2 }) else {
            shown.push('…');
            break;
        };
        shown.push(character);
        room = left;
    }
    encode_text(&shown).into_owned()
}
