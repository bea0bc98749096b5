//! Finds where a game starts among prose, which may mention moves too.

use crate::pgn::{
    MAX_PROSE_WORDS,
    spelling::{
        blank,
        brace::{self, End},
        lexer::{Lexer, TokenKind},
        notation,
        quirk::Quirk,
        stream::Stream,
        tag, word,
    },
};

/// So many half-moves at the start of a line are a game, whatever follows them.
const A_GAME: usize = 6;
/// So many are a game even in the middle of a sentence.
const A_LONG_GAME: usize = 20;

/// Where a game starts.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub at: usize,
    pub is_tag: bool,
    /// False for moves that may be part of a sentence. They are the game only if the text has no other.
    pub is_sure: bool,
}

/// What precedes a word on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Nothing,
    /// Markdown that makes a heading or a list item.
    Markup,
    /// A colon, a FEN, or an engine's `moves`.
    Label,
    Prose,
}

/// The first sure start after `from`, or else the longest run of moves in a text that was searched to its end.
pub fn find(text: &str, from: usize) -> Option<Start> {
    let mut stream = Stream::new(text, from);
    let mut best: Option<(usize, Start)> = None;
    let mut lead = Lead::Nothing;
    for _ in 0..MAX_PROSE_WORDS {
        stream.quirks = Default::default();
        let before = stream.at;
        if blank::skip(&mut stream, lead == Lead::Nothing).lines > 0 {
            lead = Lead::Nothing;
        } else if lead == Lead::Prose && text[before..stream.at].contains(':') {
            lead = Lead::Label;
        }
        let at = stream.at;
        if stream.byte().is_none() {
            return best.map(|(_, start)| start);
        } else if tag::opens(stream) {
            return Some(Start { at, is_tag: true, is_sure: true });
        } else if lead == Lead::Nothing && skip_comment(&mut stream) {
            continue;
        }
        let is_marked = lead == Lead::Nothing && stream.quirks.has(Quirk::Markup);
        match weigh(stream, if is_marked { Lead::Markup } else { lead }) {
            (_, true) => return Some(Start { at, is_tag: false, is_sure: true }),
            (moves, _) if moves > best.map_or(0, |(most, _)| most) => {
                best = Some((moves, Start { at, is_tag: false, is_sure: false }));
            }
            _ if best.is_none() && lead == Lead::Nothing && is_bare_result(stream) => {
                best = Some((0, Start { at, is_tag: false, is_sure: false }));
            }
            _ => {}
        }
        lead = skip_word(&mut stream);
    }
    // From here on only a tag starts a game, which is far quicker to find.
    let at = brackets(stream).find(|&at| tag::opens(Stream::new(text, at)))?;
    Some(Start { at, is_tag: true, is_sure: true })
}

fn brackets(stream: Stream) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'[', stream.rest().as_bytes()).map(move |offset| stream.at + offset)
}

/// Whether a result is all that is left, which is a game without tags or moves.
fn is_bare_result(stream: Stream) -> bool {
    stream.rest().len() < 16 && matches!(stream.rest().trim_end(), "*" | "1-0" | "0-1" | "1/2-1/2")
}

/// Passes a comment or a `%` line that stands outside the moves.
pub fn skip_comment(stream: &mut Stream) -> bool {
    match stream.byte() {
        Some(b';' | b'%') => stream.finish_line(),
        // A brace before a quote opens JSON, with the game inside it.
        Some(b'{') if !stream.near().rest()[1..].trim_start().starts_with('"') => {
            match brace::end(stream.text, stream.at) {
                End::Closed(end) | End::Unclosed(end) => stream.at = end,
            }
        }
        _ => return false,
    }
    true
}

/// Passes a word of prose, and says what it is to the next.
fn skip_word(stream: &mut Stream) -> Lead {
    let start = stream.at;
    if stream.eat("(") {
        return Lead::Prose;
    }
    // A program's list of moves.
    if stream.eat("[") && { *stream }.eat("\"'") {
        return Lead::Label;
    }
    stream.at = start;
    word::skip(stream);
    let word = &stream.text[start..stream.at];
    if let Some(moves) = word.rfind("/pgn/") {
        stream.at = start + moves + "/pgn/".len();
        return Lead::Label;
    }
    if is_board(word) {
        skip_fen_fields(stream);
        return Lead::Label;
    }
    if word == "moves" && stream.text[..start].trim_end().ends_with(|last| matches!(last, 's' | '-' | '0'..='9')) {
        return Lead::Label;
    }
    Lead::Prose
}

/// Passes the fields after a FEN's board, whose `e3 0 1` would look like moves.
pub fn skip_fen_fields(stream: &mut Stream) {
    for field in ["wb", "KQkqABCDEFGHabcdefgh-", "abcdefgh36-", "0123456789", "0123456789"] {
        let ends = |stream: &Stream| stream.ends_word() && stream.peek() != Some('.');
        stream.attempt(|stream| (stream.eat_all(" ") > 0 && stream.eat_all(field) > 0 && ends(stream)).then_some(()));
    }
}

/// How many half-moves run on from here, and whether they are surely a game.
pub fn weigh(stream: Stream, lead: Lead) -> (usize, bool) {
    let stream = stream.near();
    let is_numbered = stream.peek().is_some_and(|first| first.is_ascii_digit() || first == '$');
    if !is_numbered && (lead == Lead::Prose || notation::read(&mut { stream }).is_none()) {
        return (0, false);
    }
    let next_game = brackets(stream).take(8).find(|&at| tag::opens(Stream::new(stream.text, at)));
    let stream = Stream::over(stream.text, &(stream.at..next_game.unwrap_or(stream.text.len())));
    let first = Lexer::new(stream).take(3).find(|token| !matches!(token.kind, TokenKind::Blank | TokenKind::Glyph(_)));
    let Some(first) = first.filter(|first| first.is_move() || first.kind == TokenKind::Unknown) else {
        return (0, false);
    };
    let is_first_move = first.number.is_none_or(|number| number.value == 1 && !number.is_black);
    let opens = is_first_move || lead != Lead::Prose && follows_fen(stream);
    let (mut moves, mut end, mut prose) = (0, stream.at, None);
    for token in Lexer::new(stream).take(4 * A_LONG_GAME).filter(|token| token.kind != TokenKind::Blank) {
        if token.is_prose(stream.text) {
            prose = Some(token.span.start);
            break;
        } else if moves == A_LONG_GAME || moves > 0 && matches!(token.kind, TokenKind::Result(_)) {
            return (moves, opens);
        }
        moves += usize::from(token.is_move() || token.kind == TokenKind::Unknown && token.number.is_some());
        end = token.span.end;
    }
    if moves == 0 || lead == Lead::Prose {
        return (moves, false);
    }
    let is_apart = prose.is_none_or(|prose| stands_apart(stream.text, end, prose, lead, is_numbered));
    let is_sure = is_apart || lead != Lead::Label && (moves >= A_GAME || ends_in_result(stream));
    // Without numbers, a sentence can start with a square's name.
    let moves = if is_numbered || is_apart || moves > 1 { moves } else { 0 };
    (moves, opens && is_sure && moves > usize::from(!is_numbered && lead != Lead::Label))
}

/// Whether the prose after some moves is no explanation of them.
fn stands_apart(text: &str, moves_end: usize, prose: usize, lead: Lead, is_numbered: bool) -> bool {
    let lines = blank::skip(&mut Stream::new(text, moves_end), false).lines;
    let is_label = || Stream::new(text, prose).take_while(|&next| next != '\n').any(|next| next == ':');
    let is_command = lead == Lead::Label && !is_numbered;
    let is_next_game = text[prose..].split(' ').next().is_some_and(is_board);
    is_next_game || lead != Lead::Markup && (lines > 1 || lines == 1 && (is_command || is_label()))
}

fn ends_in_result(mut stream: Stream) -> bool {
    let start = stream.at;
    stream.finish_line();
    let last = Lexer::new(Stream::over(stream.text, &(start..stream.at))).last();
    last.is_some_and(|token| matches!(token.kind, TokenKind::Result(_)))
}

/// Whether a FEN stands just before, so that the moves need not start at 1.
fn follows_fen(stream: Stream) -> bool {
    let before = &stream.text[stream.text.ceil_char_boundary(stream.at.saturating_sub(120))..stream.at];
    before.split_whitespace().any(is_board)
}

/// Whether a word is the first field of a FEN.
pub fn is_board(word: &str) -> bool {
    word.bytes().filter(|&byte| byte == b'/').count() == 7 && !word.contains("//")
}
