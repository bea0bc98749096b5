//! The text of one game or position, and what can be told from it alone.

use serde::{Deserialize, Serialize};

use crate::{
    checksum::CRC_32,
    fen, paste,
    pgn::{self, Scanner},
    problem::Problem,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    pub is_position: bool,
}

impl Entry {
    pub fn new(text: String) -> Self {
        let is_position = paste::items(&text).next().is_some_and(|item| item.is_position);
        Self { text, is_position }
    }

    pub fn problems(&self) -> Vec<Problem> {
        if self.is_position { fen::read(&self.text).problems } else { pgn::check(&self.text) }
    }
}

/// The CRC-32 of an entry's text without the white space around it, for [`super::Request::Compare`].
pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.trim().as_bytes())
}

/// Whether a text has a real game or position. In enough prose or data, something always looks like one.
pub fn holds_chess(text: &str) -> bool {
    paste::items(text).any(|item| {
        let text = &text[item.span];
        if item.is_position { fen::read(text).unknown.count() <= 32 } else { is_real_game(text) }
    })
}

/// It takes a standard tag, a first move that is clearly one, a move and its answer, or a result and no error.
fn is_real_game(text: &str) -> bool {
    let mut scanner = Scanner::default();
    let Some(outline) = scanner.game(text, false) else { return false };
    if pgn::ROSTER.into_iter().chain(["FEN"]).any(|name| outline.tag(text, name).is_some()) {
        return true;
    }
    let after_number = text[outline.moves.clone()].trim_start().strip_prefix("1.").unwrap_or_default();
    let is_numbered = after_number.trim_start().starts_with(char::is_alphabetic);
    if is_numbered && pgn::find_game(text, 0).is_some_and(|start| start.is_sure) {
        return true;
    }
    let pgn::Reading { game, problems } = pgn::read(text);
    let is_complete = outline.result.is_some() && !problems.iter().any(Problem::is_error);
    let moves = game.main_line().count();
    moves >= 2 || game.tags.get("FEN").is_some() || is_complete && (moves == 1 || !outline.tags.is_empty())
}
