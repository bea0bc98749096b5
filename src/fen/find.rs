//! Tells positions from games, and one position from the next.

use super::plain::Plain;
use super::tokens::{self, Layout};
use super::{address, locate, pieces};
use crate::problem::Span;

/// A text is judged by this many bytes first, so that a huge game costs no more than a small one.
const HEAD_BYTES: usize = 16 * 1024;

/// The positions in `text`, or none if it is a game or anything else. Together the spans cover the text.
///
/// ```
/// use plyboard::fen::find;
///
/// assert_eq!(find("8/8/8/8/8/8/8/K6k w - -\n8/8/8/8/8/8/8/k6K b - -").len(), 2);
/// assert!(find("1. e4 {8/8/8/8/8/8/8/K6k w - - 0 1}").is_empty());
/// ```
pub fn find(text: &str) -> Vec<Span> {
    let starts_in = |text| {
        let plain = Plain::new(text);
        let Leading { starts, game } = leading_in(&plain, looks_like_game);
        let has_moves = locate::board(&plain.text, 0).is_some_and(|board| moves_follow(&plain.text, board.span()));
        if game.is_some() || has_moves { Vec::new() } else { starts }
    };
    let mut starts = starts_in(&text[..text.floor_char_boundary(HEAD_BYTES)]);
    if text.len() > HEAD_BYTES && !starts.is_empty() {
        starts = starts_in(text);
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// The positions that a text starts with.
pub struct Leading {
    /// Where the text of each starts.
    pub starts: Vec<usize>,
    /// Where the text of a game starts, if one follows them.
    pub game: Option<usize>,
}

/// The positions before the first game. `is_game` judges the lines between them.
pub fn leading(text: &str, is_game: fn(&str) -> bool) -> Leading {
    leading_in(&Plain::new(text), is_game)
}

fn leading_in(plain: &Plain, is_game: fn(&str) -> bool) -> Leading {
    let text = plain.text.as_str();
    let Some(first) = locate::board(text, 0).map(|board| board.span()) else {
        if (pieces::is_list(text) || address::numbered_start(text).is_some()) && !looks_like_game(text) {
            return Leading { starts: vec![0], game: None };
        }
        return Leading { starts: Vec::new(), game: is_game(text).then_some(0) };
    };
    if is_game(&text[..first.start]) || opens_comment(&text[..first.start]) {
        return Leading { starts: Vec::new(), game: Some(0) };
    }
    let (mut starts, mut end) = (vec![0], first.end);
    loop {
        while let Some(board) = locate::board_on_next_line(text, end) {
            if opens_comment(&text[end..board.start]) {
                break;
            }
            starts.push(plain.source_end(board.start));
            end = board.end;
        }
        let next = next_board(text, end);
        let gap = &text[end..next.as_ref().map_or(text.len(), |board| board.start)];
        let (own_line, other_lines) = gap.split_once('\n').unwrap_or((gap, ""));
        let start = plain.source_end(end + boundary(gap, own_line.len()));
        if is_game(other_lines) || next.is_some() && opens_comment(gap) {
            return Leading { starts, game: Some(start) };
        }
        let Some(board) = next else { return Leading { starts, game: None } };
        starts.push(start);
        end = board.end;
    }
}

/// The next board after the one that ends at `end`, unless it is quoted in an EPD operation of that one.
fn next_board(text: &str, end: usize) -> Option<Span> {
    let board = locate::board(text, end)?.span();
    let gap = &text[end..board.start];
    if gap.contains('\n') || gap.matches('"').count().is_multiple_of(2) {
        return Some(board);
    }
    let line_end = board.end + text[board.end..].find('\n')?;
    Some(locate::board(text, line_end)?.span())
}

/// Where, in the gap between two boards, the first position's text ends. Titles go with the position below them.
fn boundary(gap: &str, own_line: usize) -> usize {
    if own_line == gap.len() {
        return gap.rfind([' ', '\t', ',', ';']).map_or(gap.len(), |at| at + 1);
    }
    let mut end = own_line + 1;
    let is_complete = gap[..own_line].split_ascii_whitespace().count() >= 5;
    for line in gap[end..].split_inclusive('\n').filter(|line| line.ends_with('\n')) {
        let holds_fields = line.split_ascii_whitespace().all(|word| !is_complete && tokens::is_field(word));
        if !holds_fields && !line.trim_end().ends_with(';') || looks_like_game(line) {
            break;
        }
        end += line.len();
    }
    end
}

fn moves_follow(text: &str, board: Span) -> bool {
    let rest = &text[Layout::new(text, board).end..];
    starts_with_numbered_move(rest.trim_start_matches([' ', '"', '*', '`']))
}

/// Whether `prose` ends inside a PGN comment, rather than inside an object of JSON.
fn opens_comment(prose: &str) -> bool {
    prose
        .rsplit_once('{')
        .is_some_and(|(_, inside)| !inside.contains('}') && !inside.trim_start().starts_with(['"', '\'']))
}

/// Whether the text between positions holds a tag or moves.
pub fn looks_like_game(prose: &str) -> bool {
    prose.lines().any(|line| {
        let line = line.trim_start_matches([' ', '\t', '>', '*', '`', '"']);
        let later_words = line.match_indices(' ').map(|(at, _)| &line[at + 1..]);
        let mut words = line.trim_start_matches(|c: char| c.is_ascii_digit()).split_ascii_whitespace();
        has_tag(line)
            || starts_with_numbered_move(line)
            || later_words.filter(|rest| starts_with_numbered_move(rest)).count() > 1
            || words.next().is_some_and(is_move) && words.next().is_some_and(is_move)
    })
}

/// Whether a line holds the start of a tag pair.
pub fn has_tag(line: &str) -> bool {
    line.split('[').skip(1).any(|inside| {
        let inside = inside.trim_start();
        let (name, value) = inside.split_at(inside.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let is_fen = name.eq_ignore_ascii_case("fen") && value.starts_with([' ', '\t']);
        is_fen || !name.is_empty() && value.trim_start().starts_with(['"', '\''])
    })
}

/// Whether `text` starts like `12. Nf3` or `1...e5`.
pub fn starts_with_numbered_move(text: &str) -> bool {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_number.len() < text.len() && after_number.starts_with('.') && {
        let word = after_number.trim_start_matches(['.', ' ']);
        is_move(&word[..word.bytes().take(12).take_while(|&byte| byte > b' ').count()])
    }
}

/// Whether a word looks like a move, in any language.
fn is_move(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| c.is_ascii_punctuation());
    let has_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let is_castling = ["O-O", "0-0", "o-o"].iter().any(|castling| word.starts_with(castling));
    is_castling || has_square && word.len() <= 7 && !word.contains(['/', ','])
}
