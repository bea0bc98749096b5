//! Reading and writing PGN.

mod result;
#[allow(dead_code)]
mod unread;
mod write;

use std::ops::ControlFlow;

use shakmaty::{
    CastlingMode, Chess, Move, Position,
    san::{San, SanPlus},
};
pub use unread::unread_text;
pub use write::{Keep, write};

use crate::{
    fen,
    game::{Game, NodeId, Tags},
    problem::{Kind, Problem, Span},
    rules,
};

/// The size of the largest game that is read.
pub const MAX_GAME_BYTES: usize = 8 * 1024 * 1024;

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// A game as far as it could be read, and what there is to say about its text.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// Errors and notes, in the order of the text.
    pub problems: Vec<Problem>,
}

/// The games of a text. Together they cover it.
pub fn games(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    let ends = text.match_indices("\n[Event ").map(|(at, _)| at + 1).chain([text.len()]);
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
}

/// Reads one move.
pub fn read_move(position: &Chess, text: &str) -> Result<Move, String> {
    San::from_ascii(text.as_bytes())
        .ok()
        .and_then(|san| san.to_move(position).ok())
        .ok_or_else(|| format!("{text} is illegal"))
}

/// Reads one game.
pub fn read(text: &str) -> Reading {
    let mut builder = Builder { reading: Reading { game: Game::default(), problems: Vec::new() }, lines: Vec::new() };
    let _ = pgn_reader::Reader::new(format!("{text} ").as_bytes()).read_game(&mut builder);
    builder.reading
}

struct Builder {
    reading: Reading,
    lines: Vec<(NodeId, Chess, Chess)>,
}

impl pgn_reader::Visitor for Builder {
    type Tags = Tags;
    type Movetext = ();
    type Output = ();
    fn begin_tags(&mut self) -> ControlFlow<(), Tags> {
        ControlFlow::Continue(Tags::default())
    }
    fn tag(&mut self, tags: &mut Tags, name: &[u8], value: pgn_reader::RawTag<'_>) -> ControlFlow<()> {
        tags.push(String::from_utf8_lossy(name), value.decode_utf8_lossy());
        ControlFlow::Continue(())
    }
    fn begin_movetext(&mut self, tags: Tags) -> ControlFlow<()> {
        let game = &mut self.reading.game;
        if let Some(read) = tags.get("FEN").map(|text| fen::read_as(text, CastlingMode::Standard)) {
            *game = Game::new(read.setup, read.mode);
        }
        game.tags = tags;
        let Some(position) = game.first_position() else { return ControlFlow::Break(()) };
        self.lines.push((NodeId::ROOT, position.clone(), position));
        ControlFlow::Continue(())
    }
    fn san(&mut self, _: &mut (), san: SanPlus) -> ControlFlow<()> {
        let Some((node, before, position)) = self.lines.last_mut() else { return ControlFlow::Break(()) };
        let played = san.san.to_move(position).ok();
        if played.is_none() && (san.san != San::Null || position.is_check()) {
            self.reading.problems.push(Problem::error(Kind::Move, 0..0, format!("{san} is illegal.")));
            return ControlFlow::Break(());
        }
        *before = position.clone();
        rules::play(position, played);
        *node = self.reading.game.add(*node, played, san);
        ControlFlow::Continue(())
    }
    fn nag(&mut self, _: &mut (), nag: pgn_reader::Nag) -> ControlFlow<()> {
        self.reading.game.annotation_mut(self.lines[self.lines.len() - 1].0).glyphs.push(nag.0);
        ControlFlow::Continue(())
    }
    fn comment(&mut self, _: &mut (), text: pgn_reader::RawComment<'_>) -> ControlFlow<()> {
        self.reading
            .game
            .annotation_mut(self.lines[self.lines.len() - 1].0)
            .after
            .push(String::from_utf8_lossy(text.0).into());
        ControlFlow::Continue(())
    }
    fn begin_variation(&mut self, _: &mut ()) -> ControlFlow<(), pgn_reader::Skip> {
        let (node, before, _) = self.lines[self.lines.len() - 1].clone();
        self.lines.push((self.reading.game[node].parent.unwrap_or(node), before.clone(), before));
        ControlFlow::Continue(pgn_reader::Skip(false))
    }
    fn end_variation(&mut self, _: &mut ()) -> ControlFlow<()> {
        self.lines.truncate((self.lines.len() - 1).max(1));
        ControlFlow::Continue(())
    }
    fn outcome(&mut self, _: &mut (), outcome: pgn_reader::Outcome) -> ControlFlow<()> {
        self.reading.game.tags.set("Result", outcome.as_str());
        ControlFlow::Continue(())
    }
    fn end_game(&mut self, _: ()) {}
}
