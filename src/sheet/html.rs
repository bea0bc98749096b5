//! A block of the move list as HTML. Parsing one string is far quicker than building its elements one by one.

use std::fmt::Write;

use html_escape::encode_text;
use shakmaty::{
    Color, Role,
    san::{San, SanPlus},
};

use super::{Item, Row, RowKind, Sheet};
use crate::{
    diagram::svg,
    game::{Game, NodeId, glyph},
};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 7;

/// How many bytes of unread text the list shows. The export keeps all of it.
const LONGEST_UNREAD: usize = 2_000;

impl Sheet {
    /// The rows of one block. A move has `data-move` and a fold `data-fold`, each with a [`NodeId::index`].
    pub fn html(&self, game: &Game, block: usize) -> String {
        let mut html = String::new();
        for row in &self.blocks[block].rows {
            open_row(&mut html, game, row);
            for item in &row.items {
                self.write_item(&mut html, game, row.kind, item);
                html.push(' ');
            }
            html.push_str("</div>");
        }
        html
    }

    fn write_item(&self, html: &mut String, game: &Game, row: RowKind, item: &Item) {
        let _ = match *item {
            Item::Move(id, numbered) => return self.write_move(html, game, id, numbered && row != RowKind::Pair),
            Item::Words(ref words) => write!(html, r#"<span class="words">{}</span>"#, prose_html(words)),
            Item::Fold(id, folded) => write!(
                html,
                r#"<span class="fold" role="button" aria-label="Variation {}" aria-expanded="{}" data-fold="{}"></span>"#,
                game.label(id),
                !folded,
                id.index()
            ),
            Item::Hidden(_, 0) => Ok(()),
            Item::Hidden(id, moves) => {
                write!(html, r#"<span class="more" data-fold="{}">{moves} more</span>"#, id.index())
            }
            Item::Unread(ref text) => {
                let shown = &text[..text.floor_char_boundary(LONGEST_UNREAD)];
                let cut = if shown.len() < text.len() { "…" } else { "" };
                write!(
                    html,
                    r#"<span class="unread"><b>Incomplete.</b> Not read: <code>{}{cut}</code></span>"#,
                    encode_text(shown)
                )
            }
            Item::Jump => {
                write!(html, r#"<span class="jump">The move numbers jump here; moves may be missing.</span>"#)
            }
        };
    }

    fn write_move(&self, html: &mut String, game: &Game, id: NodeId, numbered: bool) {
        let _ = write!(html, r#"<span role="button" data-move="{}">"#, id.index());
        if numbered {
            let _ = write!(html, "<small>{}</small> ", game.number(id));
        }
        html.push_str(&san_html(game[id].san, self.style.figurines));
        for &number in game[id].annotation().shown_glyphs() {
            let (symbol, meaning) = glyph::describe(number);
            let class = if glyph::OF_MOVE.contains(&number) { number } else { 0 };
            let _ = write!(html, r#"<abbr class="g{class}" title="{meaning}">{symbol}</abbr>"#);
        }
        html.push_str("</span>");
    }
}

fn open_row(html: &mut String, game: &Game, row: &Row) {
    let _ = match (row.kind, row.items.first()) {
        (RowKind::Pair, Some(&Item::Move(id, _))) => {
            let number = game.number(id);
            write!(
                html,
                r#"<div class="pair"><small>{}</small> {}"#,
                number.number,
                number.mover.fold_wb("", "<i>…</i> ")
            )
        }
        (RowKind::Flow(depth), _) => write!(html, r#"<div class="flow d{}">"#, depth.min(DEEPEST_INDENT)),
        _ => write!(html, r#"<div class="prose">"#),
    };
}

/// A paragraph of a comment as HTML, with its line breaks.
pub(crate) fn prose_html(paragraph: &str) -> String {
    encode_text(paragraph).replace('\n', "<br>")
}

/// A move as HTML. Figurines are the board's own drawings, named by their letters.
pub fn san_html(san: SanPlus, figurines: bool) -> String {
    let letters = san.to_string();
    if !figurines || !matches!(san.san, San::Normal { .. }) {
        return letters;
    }
    let figurine = |letter: char| match Role::from_char(letter).filter(|_| letter.is_ascii_uppercase()) {
        Some(role) => format!(
            r#"<svg class="figurine" viewBox="10 5 80 90" role="img" aria-label="{letter}"><use href="{}"/></svg>"#,
            svg::href(role.of(Color::White))
        ),
        None => letter.into(),
    };
    letters.chars().map(figurine).collect()
}
