//! Text that could not be read, kept in a comment as `[%unread ...]`.

use percent_encoding::percent_decode_str;

use crate::game::comment::{UNREAD, without_command};

/// The comment that holds `text`. Whatever would end the comment or its command is percent-encoded.
pub(super) fn comment(text: &str) -> String {
    let mut value = String::with_capacity(text.len());
    // Like any comment this one is re-wrapped, but the line end after a `;` has a meaning.
    let mut keeps_line_end = false;
    for character in text.trim().chars() {
        match character {
            '%' => value.push_str("%25"),
            '{' => value.push_str("%7B"),
            '}' => value.push_str("%7D"),
            '[' => value.push_str("%5B"),
            ']' => value.push_str("%5D"),
            '\n' | '\r' if keeps_line_end => value.extend(["%0A", if character == '\n' { "\n" } else { "\r" }]),
            _ => value.push(character),
        }
        keeps_line_end = character == ';' || keeps_line_end && !matches!(character, '\n' | '\r');
    }
    format!("[%{UNREAD}{}{value}]", if value.is_empty() { "" } else { " " })
}

/// What replaces a comment, `written` with its braces or semicolon, to put its unread `text` among the moves.
///
/// The rest of the comment stays before that text, with the move that it is about.
pub(super) fn put_back(written: &str, text: &str) -> String {
    let (mark, inside) = written.split_at(1);
    let (inside, end) = if mark == "{" { (inside.strip_suffix('}').unwrap_or(inside), "} ") } else { (inside, "\n") };
    let rest = without_command(inside, UNREAD);
    if rest.is_empty() { text.into() } else { [mark, &rest, end, text].concat() }
}

/// The text that the value of an `[%unread]` command stands for.
///
/// ```
/// assert_eq!(plyboard::pgn::unread_text("2. Ke3 %7Bbold%7D"), "2. Ke3 {bold}");
/// ```
pub fn unread_text(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}
