//! The inside of a comment: prose, and commands such as `[%clk 0:03:00]`.

use std::iter;

/// A stretch of a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// Words for people.
    Prose(&'a str),
    /// `[%name value]`. The `[#]` that asks for a diagram is the command [`DIAGRAM`].
    Command {
        /// The name, without `%`.
        name: &'a str,
        /// The value, trimmed.
        value: &'a str,
        /// The whole command as it was written.
        raw: &'a str,
    },
}

/// The name that [`parts`] gives to `[#]`.
pub const DIAGRAM: &str = "#";

/// The command that holds text which could not be read.
pub const UNREAD: &str = "unread";

/// Cuts a comment into prose and commands, leaving nothing out.
///
/// ```
/// use plyboard::game::comment::{Part, parts};
///
/// let clock = Part::Command { name: "clk", value: "0:03:00", raw: "[%clk 0:03:00]" };
/// assert!(parts("Fast! [%clk 0:03:00]").eq([Part::Prose("Fast! "), clock]));
/// ```
pub fn parts(comment: &str) -> impl Iterator<Item = Part<'_>> {
    let mut rest = comment;
    iter::from_fn(move || {
        let start = rest.match_indices('[').map(|(at, _)| at).find(|&at| opens_command(&rest[at..]));
        let command = start.and_then(|start| Some(start..start + rest[start..].find(']')? + 1));
        let is_command = command.as_ref().is_some_and(|command| command.start == 0);
        let raw;
        (raw, rest) = rest.split_at(command.map_or(rest.len(), |span| if is_command { span.end } else { span.start }));
        if !is_command {
            return (!raw.is_empty()).then_some(Part::Prose(raw));
        }
        let inside = raw[1..raw.len() - 1].trim_start_matches('%');
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        Some(Part::Command { name, value: value.trim(), raw })
    })
}

fn opens_command(text: &str) -> bool {
    text.starts_with("[%") || text.starts_with("[#]")
}

/// The values of every command called `wanted` in these comments.
pub fn commands<'a>(comments: &'a [String], wanted: &'a str) -> impl Iterator<Item = &'a str> {
    comments.iter().flat_map(|comment| parts(comment)).filter_map(move |part| match part {
        Part::Command { name, value, .. } if name == wanted => Some(value),
        _ => None,
    })
}

/// A comment without its commands, as paragraphs of single-spaced words. A blank line ends a paragraph.
pub fn paragraphs(comment: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut line_ends = 2;
    let mut spaced = false;
    for part in parts(comment) {
        let Part::Prose(prose) = part else {
            line_ends = if line_ends > 1 { line_ends } else { 0 };
            continue;
        };
        for character in prose.chars() {
            if character.is_whitespace() {
                line_ends += usize::from(character == '\n');
                spaced = true;
                continue;
            }
            match paragraphs.last_mut().filter(|_| line_ends < 2) {
                Some(paragraph) => {
                    if spaced {
                        paragraph.push(' ');
                    }
                    paragraph.push(character);
                }
                None => paragraphs.push(character.into()),
            }
            (line_ends, spaced) = (0, false);
        }
    }
    paragraphs
}
