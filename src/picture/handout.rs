//! A game as a page of a chess book, in HTML that `style/tools/print.css` sets.

use std::fmt::Write;

use html_escape::encode_text;
use shakmaty::Color;

use super::Picture;
use crate::{
    diagram::{Theme, geometry::BOARD, svg},
    fen,
    game::{Cursor, Game, Heading, NodeId, Step, comment, glyph},
    pgn,
    sheet::{prose_html, san_html},
    study,
};

/// The theme that needs the least ink.
const PAPER: Theme = Theme::ALL[3];

/// The diagram glyph that asks for Black's view.
const FROM_BLACK: u8 = 221;

/// The heading, the moves with their notes, and a diagram wherever one is asked for and at the end.
///
/// ```
/// let game = plyboard::pgn::read("1. e4 {[#] Best by test} e5 *").game;
/// let html = plyboard::picture::handout::html(&game, shakmaty::Color::White, false);
/// assert_eq!(html.matches("<figure>").count(), 2);
/// ```
pub fn html(game: &Game, orientation: Color, figurines: bool) -> String {
    let Heading { title, details, result } = Heading::new(&game.tags);
    let annotator = game.tags.known("Annotator").map(|name| format!("Notes by {name}")).unwrap_or_default();
    let [title, details, annotator] = [&title, &details, &annotator].map(encode_text);
    let class = game.main_line().next().map_or("position", |_| "notes");
    let html =
        format!(r#"<header><h1>{title}</h1><p>{details}</p><p>{annotator}</p></header><div class="{class}"><p>"#);
    let cursor = Cursor::new(game);
    let mut page = Page { game, orientation, figurines, html, cursor, drawn: None, depth: 0, in_moves: false };
    if *game.start() != shakmaty::Setup::initial() {
        page.diagram(orientation);
    }
    let mut numbered = true;
    for step in game.walk() {
        numbered = page.step(step, numbered);
    }
    page.finish(result.unwrap_or_default())
}

struct Page<'a> {
    game: &'a Game,
    orientation: Color,
    figurines: bool,
    html: String,
    /// The position that a diagram would show.
    cursor: Cursor,
    /// The node of the latest diagram.
    drawn: Option<NodeId>,
    /// How many variations are open.
    depth: usize,
    /// Whether the open paragraph holds moves of the main line, and not notes.
    in_moves: bool,
}

impl Page<'_> {
    /// Writes a step, and tells whether a move of Black's that follows needs its number.
    fn step(&mut self, step: Step, numbered: bool) -> bool {
        let length = self.html.len();
        match step {
            Step::Move(id) => return self.write_move(id, numbered),
            Step::Comment(_, text) => self.comment(text),
            Step::Open(id) => {
                self.paragraph(false);
                self.html += ["[", "("][self.depth.min(1)];
                self.depth += 1;
                self.cursor.go(self.game, self.game[id].parent.unwrap_or_default());
            }
            Step::Close(id) => {
                self.depth -= 1;
                self.append_to_text(["]", ")"][self.depth.min(1)]);
                self.cursor.go(self.game, self.game[id].parent.and_then(|fork| self.game[fork].next).unwrap_or(id));
            }
        }
        numbered || self.html.len() != length
    }

    /// Puts a mark right after the last word, and so before a diagram that ends a variation.
    fn append_to_text(&mut self, mark: &str) {
        let before_diagram = self.html.strip_suffix("</figure><p>").and_then(|html| html.rsplit_once("</p><figure>"));
        let end = before_diagram.map_or(self.html.as_str(), |(text, _)| text).trim_end().len();
        self.html.insert_str(end, mark);
    }

    /// Main-line moves and notes take turns, a paragraph each.
    fn paragraph(&mut self, of_moves: bool) {
        if std::mem::replace(&mut self.in_moves, of_moves) != of_moves {
            self.break_paragraph();
        }
    }

    fn break_paragraph(&mut self) {
        self.html += if self.in_moves { r#"</p><p class="line">"# } else { "</p><p>" };
    }

    /// Tells whether a diagram followed the move.
    fn write_move(&mut self, id: NodeId, numbered: bool) -> bool {
        self.paragraph(self.depth == 0);
        self.cursor.go(self.game, id);
        let (node, number) = (&self.game[id], self.game.number(id));
        self.html += "<span>";
        if numbered || number.mover.is_white() {
            let _ = write!(self.html, "{number} ");
        }
        self.html += &san_html(node.san, self.figurines);
        let mut view = None;
        for &number in &node.annotation().glyphs {
            match number {
                FROM_BLACK => view = Some(Color::Black),
                _ if glyph::DIAGRAMS.contains(&number) => view = Some(self.orientation),
                _ => self.html += &glyph::describe(number).0,
            }
        }
        self.html += "</span> ";
        if let Some(orientation) = view {
            self.diagram(orientation);
        }
        view.is_some()
    }

    fn comment(&mut self, text: &str) {
        let mut pieces = text.split("[#]").peekable();
        while let Some(piece) = pieces.next() {
            for (index, paragraph) in study::prose(piece).iter().enumerate() {
                self.paragraph(false);
                if index > 0 {
                    self.break_paragraph();
                }
                let _ = write!(self.html, "{} ", prose_html(paragraph));
            }
            if pieces.peek().is_some() {
                self.diagram(self.orientation);
            }
        }
        for unread in comment::commands(&[text.to_owned()], comment::UNREAD) {
            self.paragraph(false);
            let _ = write!(self.html, "<b>Incomplete.</b> Not read: {} ", encode_text(&pgn::unread_text(unread)));
        }
    }

    /// Draws the cursor's position, unless the latest diagram shows it.
    fn diagram(&mut self, orientation: Color) {
        let id = self.cursor.node();
        if self.drawn.replace(id) == Some(id) {
            return;
        }
        let Picture { diagram, status, .. } = Picture::at(self.game, &self.cursor, orientation, PAPER);
        let after = if id == NodeId::ROOT { String::new() } else { format!("After {} · ", self.game.label(id)) };
        let _ = write!(
            self.html,
            r#"</p><figure><svg viewBox="0 0 {BOARD} {BOARD}">{}</svg><figcaption>{after}{status}</figcaption></figure><p>"#,
            svg::layers(&diagram, PAPER)
        );
        self.in_moves = false;
    }

    fn finish(mut self, result: &str) -> String {
        self.paragraph(true);
        let _ = write!(self.html, "<span>{result}</span>");
        self.cursor.go(self.game, self.game.line(NodeId::ROOT).last().unwrap_or_default());
        self.diagram(self.orientation);
        if self.cursor.node() == NodeId::ROOT {
            let _ = write!(self.html, "<code>{}</code>", fen::write(self.game.start()));
        }
        self.html + "</p></div>"
    }
}
