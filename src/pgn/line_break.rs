//! Tells the line breaks that a comment's author meant from those that only wrap it.
//!
//! PGN has no sign for either. A break is meant if it comes far too early to be a wrap or, as in Markdown, after two
//! spaces. One space marks a wrap. The writer adds spaces only where the width would mislead.

use crate::problem::line_ends;

/// What stands before a break that is meant.
pub const MEANT: &str = "  ";

/// What stands before a break that only wraps.
pub const WRAPPED: &str = " ";

/// No text is taken to be wrapped to fewer columns than this.
const NARROWEST: usize = 40;

/// How many characters the last line of `text` has. It counts no further than matters here.
pub fn column(text: &str) -> usize {
    text.chars().rev().take(NARROWEST).take_while(|character| !matches!(character, '\n' | '\r')).count()
}

/// Whether the first word of `next` would have fitted after `column`, however narrow the text.
pub fn is_early(column: usize, next: &str) -> bool {
    let word = next.chars().take(NARROWEST).take_while(|&character| !character.is_whitespace() && character != '}');
    column + 1 + word.count() <= NARROWEST
}

/// Words parted by single spaces, lines by the breaks that were meant, and paragraphs by one blank line.
///
/// `first_column` is where the text starts in its line. Without it, or in a `[%command]`, no single break is kept.
pub fn reflow(text: &str, first_column: Option<usize>) -> String {
    let mut flowed = String::with_capacity(text.len());
    let text = text.trim_ascii_end();
    let mut rest = text.trim_ascii_start();
    let mut is_in_command = false;
    while let Some(length) = rest.bytes().position(|byte| byte.is_ascii_whitespace()) {
        let next = rest[length..].trim_ascii_start();
        let gap = &rest[length..rest.len() - next.len()];
        let before = &text[..text.len() - rest.len() + length];
        let word = &rest[..length];
        if word.contains(['[', ']']) {
            is_in_command = word.rfind("[%") > word.rfind(']');
        }
        flowed.push_str(word);
        flowed.push_str(match if gap == " " { 0 } else { line_ends(gap.as_bytes()) } {
            1 if !is_in_command && first_column.is_some_and(|first| is_meant(first, before, gap, next)) => "\n",
            0 | 1 => " ",
            _ => "\n\n",
        });
        rest = next;
    }
    flowed + rest
}

fn is_meant(first_column: usize, before: &str, gap: &str, next: &str) -> bool {
    let is_first_line = !before.bytes().rev().any(|byte| matches!(byte, b'\n' | b'\r'));
    let column = if is_first_line { first_column + column(before) } else { column(before) };
    match gap.split(['\n', '\r']).next() {
        Some(MEANT) => true,
        Some("") => is_early(column, next),
        _ => false,
    }
}
