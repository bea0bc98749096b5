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
    let head = Plain::new(&text[..text.floor_char_boundary(HEAD_BYTES)]);
    let mut starts = position_starts(&head).unwrap_or_default();
    if head.source.len() < text.len() && !starts.is_empty() {
        starts = position_starts(&Plain::new(text)).unwrap_or_default();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// Where in the source each position's text starts, or `None` for a game.
fn position_starts(plain: &Plain) -> Option<Vec<usize>> {
    let text = plain.text.as_str();
    let mut starts = Vec::new();
    let (mut end, mut from) = (0, 0);
    while let Some(board) = locate::board(text, from).map(|board| board.span()) {
        let gap = &text[end..board.start];
        if starts.is_empty() {
            if is_game(gap) || opens_comment(gap) || moves_follow(text, board.clone()) {
                return None;
            }
            starts.push(0);
        } else if !gap.contains('\n') && gap.matches('"').count() % 2 == 1 {
            // It is quoted in an EPD operation.
            from = text[board.end..].find('\n').map_or(text.len(), |at| board.end + at);
            continue;
        } else {
            let (own_line, other_lines) = gap.split_once('\n').unwrap_or((gap, ""));
            if is_game(other_lines) {
                return None;
            }
            starts.push(plain.source_end(end + boundary(gap, own_line.len())));
        }
        end = board.end;
        while let Some(board) = locate::board_on_next_line(text, end) {
            starts.push(plain.source_end(board.start));
            end = board.end;
        }
        from = end;
    }
    let is_other_form = || pieces::is_list(text) || address::numbered_start(text).is_some();
    if starts.is_empty() {
        return (is_other_form() && !is_game(text)).then(|| vec![0]);
    }
    (!text[end..].split_once('\n').is_some_and(|(_, other_lines)| is_game(other_lines))).then_some(starts)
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
        if !holds_fields && !line.trim_end().ends_with(';') {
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
fn is_game(prose: &str) -> bool {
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

fn has_tag(line: &str) -> bool {
    line.split('[').skip(1).any(|inside| {
        let inside = inside.trim_start();
        let (name, value) = inside.split_at(inside.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let is_fen = name.eq_ignore_ascii_case("fen") && value.starts_with([' ', '\t']);
        is_fen || !name.is_empty() && value.trim_start().starts_with(['"', '\''])
    })
}

/// Whether `text` starts like `12. Nf3` or `1...e5`.
pub(super) fn starts_with_numbered_move(text: &str) -> bool {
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
