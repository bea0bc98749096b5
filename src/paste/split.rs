//! Cuts a text into games and positions, the same way wherever its slices end.
//!
//! Positions are looked for in a window at the start of what is left, which grows until it shows where one ends.

use std::collections::VecDeque;

use crate::{
    fen::{self, Leading},
    pgn::{self, Outline, Scanner},
    problem::Span,
};

const FIRST_WINDOW: usize = 2 << 10;
/// A position is read from no more text than this, so a board that comes later is not looked for.
const LONGEST_TITLE: usize = 64 << 10;
/// How much of what follows a game must be positions for the game to end there.
const TAIL_BYTES: usize = 16 << 10;

/// Finds the items of a text that may arrive in slices.
#[derive(Default)]
pub struct Splitter {
    scanner: Scanner,
    /// Scans a game again once the positions after it are cut off.
    rescanner: Scanner,
    /// The lengths of the next items, each of which has a board. One window shows many.
    lengths: VecDeque<usize>,
    follows_position: bool,
}

/// The item at the start of a text.
pub struct Found<'a> {
    pub len: usize,
    /// The parts of a game. A position has none.
    pub outline: Option<&'a Outline>,
}

impl Splitter {
    /// The item at the start of `text`, which must start where the last item ended.
    ///
    /// Gives `None` if the text is empty, or if `more` of it is to come that could change the answer.
    pub fn next(&mut self, text: &str, more: bool) -> Option<Found<'_>> {
        if self.lengths.is_empty() && !starts_as_pgn(text) {
            self.lengths = self.find_positions(text, more)?;
        }
        let outline = match self.lengths.pop_front() {
            None => self.scanner.game(text, more)?,
            Some(len) if has_moves(&text[..len]) => self.scanner.game(&text[..len], false)?,
            Some(len) => {
                self.follows_position = true;
                return Some(Found { len, outline: None });
            }
        };
        self.follows_position = false;
        self.lengths.clear();
        let outline = match positions_within(text, outline) {
            Some(end) => self.rescanner.game(&text[..end], false)?,
            None => outline,
        };
        Some(Found { len: outline.end, outline: Some(outline) })
    }

    /// The lengths of some of the positions that `text` starts with, which are none if it starts with a game.
    fn find_positions(&self, text: &str, more: bool) -> Option<VecDeque<usize>> {
        let mut size = FIRST_WINDOW;
        loop {
            if more && text.len() <= size {
                return None;
            }
            let window = first_lines(text, size);
            let Leading { starts, game } = fen::leading(window, is_game);
            let limit = if starts.is_empty() { LONGEST_TITLE } else { pgn::MAX_GAME_BYTES };
            let is_last_try = window.len() == text.len() || size >= limit;
            match (starts.len(), game) {
                (0 | 1, None) if !is_last_try => size *= 2,
                (0, _) => return Some(VecDeque::new()),
                (1, None) => return Some([window.len()].into()),
                (1, Some(game)) if self.is_played_from(window, game) => return Some(VecDeque::new()),
                (1, Some(game)) => return Some([game].into()),
                // The last one may go on beyond the window, or be the start of a game.
                _ => return Some(starts.windows(2).map(|pair| pair[1] - pair[0]).collect()),
            }
        }
    }

    /// Whether the position before `game` is where that game starts.
    ///
    /// It is if the moves need it. A lone one above untagged moves also is, unless they play better without it.
    fn is_played_from(&self, text: &str, game: usize) -> bool {
        let (position, moves) = text.split_at(game);
        if has_moves(position) {
            return true;
        }
        let (with, without) = (pgn::read(text).game, pgn::read(moves).game);
        let is_tagged = pgn::find_game(moves, 0).is_some_and(|start| start.is_tag);
        if is_tagged || self.follows_position {
            with.main_line().count() > without.main_line().count()
        } else {
            with.tags.get("FEN").is_some() || without.main_line().count() == 0
        }
    }
}

/// Standard PGN is told by this alone, and so pays nothing for the search for positions.
fn starts_as_pgn(text: &str) -> bool {
    let text = text.trim_ascii_start();
    let Some(inside) = text.strip_prefix('[') else { return fen::starts_with_numbered_move(text) };
    let name = inside.bytes().take_while(u8::is_ascii_alphanumeric).count();
    name > 0 && inside[name..].starts_with(" \"")
}

/// Up to `size` bytes, in whole lines where there are any: a board that is cut short can look like a move.
fn first_lines(text: &str, size: usize) -> &str {
    if text.len() <= size {
        return text;
    }
    let head = &text[..text.floor_char_boundary(size)];
    head.rfind(['\n', '\r']).filter(|&end| end >= size / 2).map_or(head, |end| &head[..=end])
}

/// Whether the prose around positions holds a game.
fn is_game(prose: &str) -> bool {
    let start = pgn::find_game(prose, 0);
    prose.lines().any(fen::has_tag) || start.is_some_and(|start| start.is_sure || fen::looks_like_game(prose))
}

/// Whether a position's own text goes on with moves, other than those in EPD operations.
fn has_moves(position: &str) -> bool {
    let Some(start) = pgn::find_game(position, 0).filter(|start| start.is_sure && !start.is_tag) else { return false };
    let reading = fen::read(position);
    // In a numbered list, the board itself can look like a first move: `1. B7/k7/…`.
    start.at > reading.span.start && reading.operations.is_empty()
}

/// Where positions start that the scanner took for prose around a game.
fn positions_within(text: &str, outline: &Outline) -> Option<usize> {
    // Moves that run into a FEN can pass for a sentence, so that the scanner goes on to the next game.
    let start = text[..outline.moves.start].find('[').unwrap_or(outline.moves.start);
    if let Some(at) = board_lines(text, 0..start).next()
        && is_game(&text[..at])
    {
        return Some(at);
    }
    let after = outline.result.as_ref().map_or(outline.moves.start, |(result, _)| result.end);
    board_lines(text, after..outline.end).find(|&at| {
        let rest = first_lines(&text[at..outline.end], TAIL_BYTES);
        let moves_go_on = outline.result.is_none() && pgn::find_game(rest, 0).is_some();
        !moves_go_on && !fen::find(rest).is_empty()
    })
}

/// Where the lines of `span` start, after its first, that seem to hold a board outside any comment.
fn board_lines(text: &str, span: Span) -> impl Iterator<Item = usize> {
    let (mut end, mut in_comment) = (span.start, false);
    let searched = if text[span.clone()].contains('/') { &text[span.clone()] } else { "" };
    searched.split_inclusive(['\n', '\r']).filter_map(move |line| {
        let (start, is_comment) = (end, in_comment || line.trim_start().starts_with([';', '%']));
        end += line.len();
        if let Some(brace) = line.rfind(['{', '}']) {
            in_comment = line[brace..].starts_with('{');
        }
        (start > span.start && !is_comment && line.matches('/').count() >= 7).then_some(start)
    })
}
