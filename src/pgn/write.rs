//! Writes a game in the standard's export format.

use std::{borrow::Cow, fmt::Write, mem};

use shakmaty::{CastlingMode, Setup};

use super::{
    ROSTER, line_break,
    spelling::{
        brace::{self, End},
        result,
    },
};
use crate::{
    fen,
    game::{
        Game, NodeId, Step, Tags,
        comment::{self, Part},
    },
};

/// The standard wants lines of fewer than 80 characters.
const WIDTH: usize = 79;

/// The commands that record time.
const CLOCKS: [&str; 5] = ["clk", "emt", "egt", "mct", "timestamp"];

/// What an export holds besides tags and the main line. Unread text is always kept, so that a gap stays marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keep {
    /// Comments and glyphs, with every command but the clocks.
    pub comments: bool,
    /// Variations.
    pub variations: bool,
    /// Clock times.
    pub clocks: bool,
}

impl Keep {
    /// The whole game.
    pub const ALL: Self = Self { comments: true, variations: true, clocks: true };

    fn of(self, text: &str) -> Cow<'_, str> {
        if self.comments && self.clocks {
            return text.into();
        }
        let kept = comment::parts(text).map(|part| match part {
            Part::Command { name: comment::UNREAD, raw, .. } => raw,
            Part::Command { name, raw, .. } if CLOCKS.contains(&name) => {
                if self.clocks {
                    raw
                } else {
                    " "
                }
            }
            Part::Command { raw, .. } | Part::Prose(raw) => {
                if self.comments {
                    raw
                } else {
                    " "
                }
            }
        });
        kept.collect::<String>().into()
    }
}

/// A game as PGN, ending in a line end. Reading it gives the same game, and writing that gives the same bytes.
///
/// ```
/// use plyboard::pgn::{self, Keep};
///
/// let game = pgn::read("1.e4 e5 2.Sf3!").game;
/// assert!(pgn::write(&game, Keep::ALL).ends_with("[Result \"*\"]\n\n1. e4 e5 2. Nf3 $1 *\n"));
/// ```
pub fn write(game: &Game, keep: Keep) -> String {
    let tags = export_tags(game);
    let mut lines = Lines::default();
    for (name, value) in ordered(&tags) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
        lines.text.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    lines.text.push('\n');
    write_moves(game, keep, &mut lines);
    lines.word(tags.get("Result").unwrap_or("*"));
    lines.end_line();
    lines.text
}

/// The game's tags, with the seven that every export has and those that describe its first position.
fn export_tags(game: &Game) -> Tags {
    let mut tags = game.tags.clone();
    for name in ROSTER {
        if tags.get(name).is_none() {
            tags.push(name, if name == "Date" { "????.??.??" } else { "?" });
        }
    }
    tags.set("Result", tags.get("Result").map_or("*", result::of_tag));
    let is_chess960 = game.mode() == CastlingMode::Chess960;
    if is_chess960 {
        tags.set("Variant", "Chess960");
    }
    let is_described = match tags.get("FEN") {
        // A tag that could be read only in part stays as it was written.
        Some(given) => fen::read_as(given, game.mode()).setup == *game.start(),
        None => *game.start() == Setup::initial() && !is_chess960,
    };
    if !is_described {
        tags.set("FEN", fen::write(game.start()));
    }
    if tags.get("FEN").is_some() {
        tags.set("SetUp", "1");
    }
    tags
}

/// The seven tags in their order, then the others by name.
fn ordered(tags: &Tags) -> impl Iterator<Item = (&str, &str)> {
    let rank = |name| ROSTER.iter().position(|&known| known == name).unwrap_or(ROSTER.len());
    let mut all: Vec<_> = tags.iter().enumerate().map(|(at, (name, value))| (rank(name), name, at, value)).collect();
    all.sort_unstable();
    all.into_iter().map(|(_, name, _, value)| (name, value))
}

fn write_moves(game: &Game, keep: Keep, lines: &mut Lines) {
    let mut depth = 0;
    let mut interrupted = true;
    write_glyphs(game, NodeId::ROOT, keep, lines);
    for step in game.walk() {
        if let Step::Open(_) = step {
            depth += 1;
        }
        if keep.variations || depth == 0 {
            interrupted = match step {
                Step::Move(id) => write_move(game, id, interrupted, keep, lines),
                Step::Comment(_, text) => lines.comment(&keep.of(text)) || interrupted,
                Step::Open(_) => lines.open(),
                Step::Close(_) => lines.close(),
            };
        }
        if let Step::Close(_) = step {
            depth -= 1;
        }
    }
}

/// Writes a move with its glyphs, and says whether a reply needs its number again.
fn write_move(game: &Game, id: NodeId, interrupted: bool, keep: Keep, lines: &mut Lines) -> bool {
    let number = game.number(id);
    if interrupted || number.mover.is_white() {
        lines.word(number);
    }
    lines.word(game[id].san);
    write_glyphs(game, id, keep, lines);
    false
}

fn write_glyphs(game: &Game, id: NodeId, keep: Keep, lines: &mut Lines) {
    if keep.comments {
        for glyph in &game[id].annotation().glyphs {
            lines.word(format_args!("${glyph}"));
        }
    }
}

/// Whether a comment reads back from braces. A `}` would end it early, and what looks like a game leave it unclosed.
fn fits_braces(comment: &str) -> bool {
    let longest = || format!("{{{}}}", comment.replace('\n', &[line_break::MEANT, "\n"].concat()));
    let is_closed = || matches!(brace::end(&longest(), 0), End::Closed(_));
    !(comment.contains('}') || comment.contains('{') && comment.contains("\"]")) && is_closed()
}

/// Words, wrapped into lines. The last word is held back, since a bracket may yet be joined to it.
#[derive(Default)]
struct Lines {
    text: String,
    column: usize,
    held: String,
    joins_next: bool,
}

impl Lines {
    fn word(&mut self, word: impl std::fmt::Display) {
        if !mem::take(&mut self.joins_next) {
            self.place();
        }
        let _ = write!(self.held, "{word}");
    }

    fn open(&mut self) -> bool {
        self.word("(");
        self.joins_next = true;
        true
    }

    fn close(&mut self) -> bool {
        self.joins_next = self.held.len() < WIDTH;
        self.word(")");
        true
    }

    /// Writes a comment unless it is blank, and says whether it did.
    fn comment(&mut self, text: &str) -> bool {
        let text = text.trim_ascii();
        if fits_braces(text) {
            self.in_braces(text);
        } else {
            for paragraph in text.replace(['\u{2028}', '\u{2029}'], " ").split("\n\n") {
                self.paragraph_alone(paragraph.trim_ascii());
            }
        }
        !text.is_empty()
    }

    /// Any line end would close a `;` comment, so where one is needed each line becomes a comment of its own.
    fn paragraph_alone(&mut self, text: &str) {
        if fits_braces(text) {
            return self.in_braces(text);
        }
        for line in text.lines().map(str::trim_ascii) {
            if fits_braces(line) { self.in_braces(line) } else { self.after_semicolon(line) }
        }
    }

    fn in_braces(&mut self, text: &str) {
        let mut lines = text.lines().map(str::trim_ascii);
        let Some(first) = lines.next() else { return };
        self.word("{");
        self.words(first);
        let mut follows_blank = false;
        for line in lines {
            if !line.is_empty() {
                if follows_blank {
                    self.break_paragraph()
                } else {
                    self.break_line(line)
                }
                self.words(line);
            }
            follows_blank = line.is_empty();
        }
        self.held.push('}');
    }

    fn break_paragraph(&mut self) {
        self.end_line();
        self.text.push('\n');
    }

    fn break_line(&mut self, next: &str) {
        // The mark is placed with the last word, so that it has room on the line.
        self.held.push_str(line_break::MEANT);
        self.place();
        let unmarked = self.text.len() - line_break::MEANT.len();
        if line_break::is_early(line_break::column(&self.text[..unmarked]), next) {
            self.text.truncate(unmarked);
        }
        self.end_line();
    }

    fn after_semicolon(&mut self, text: &str) {
        self.word(";");
        text.split_ascii_whitespace().for_each(|word| self.held.extend([" ", word]));
        self.end_line();
    }

    fn words(&mut self, text: &str) {
        let mut words = text.split_ascii_whitespace();
        self.held.extend(words.next());
        for word in words {
            // At the start of a line these would look like an escape, a quotation, a tag or a new game.
            if word.starts_with(['%', '>', '\u{feff}'])
                || word.starts_with('[') && !word.starts_with("[%")
                || word.starts_with("1.")
            {
                self.held.extend([" ", word]);
            } else {
                self.word(word);
            }
        }
    }

    fn place(&mut self) {
        // A combining accent takes no column, so that a text wraps alike however its accents are stored.
        let width = self.held.chars().filter(|character| !('\u{300}'..='\u{36f}').contains(character)).count();
        if self.column > 0 && width > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            if !fits && line_break::is_early(line_break::column(&self.text), &self.held) {
                self.text.push_str(line_break::WRAPPED);
            }
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.column += width;
        self.text.push_str(&self.held);
        self.held.clear();
    }

    fn end_line(&mut self) {
        self.place();
        self.text.push('\n');
        self.column = 0;
    }
}
