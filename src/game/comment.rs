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

/// A comment without the commands of one name. The wider of the two gaps around each of them stays.
pub fn without_command(comment: &str, unwanted: &str) -> String {
    without(comment, |name| name == unwanted)
}

fn without(comment: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    let width = |gap: &str| (gap.matches('\n').count(), gap.len());
    let mut kept = String::with_capacity(comment.len());
    let (mut gap, mut gap_width) = ("", (0, 0));
    for part in parts(comment) {
        let raw = match part {
            Part::Command { name, .. } if is_unwanted(name) => continue,
            Part::Command { raw, .. } | Part::Prose(raw) => raw,
        };
        let (leading, rest) = raw.split_at(raw.len() - raw.trim_start().len());
        if width(leading) > gap_width {
            (gap, gap_width) = (leading, width(leading));
        }
        if !rest.is_empty() {
            let (words, trailing) = rest.split_at(rest.trim_end().len());
            kept.extend([if kept.is_empty() { "" } else { gap }, words]);
            (gap, gap_width) = (trailing, width(trailing));
        }
    }
    kept
}

/// Takes out every command of that name, and adds one at the end unless `value` is empty.
pub fn set_command(comments: &mut Vec<String>, name: &str, value: &str) {
    comments.retain_mut(|comment| {
        *comment = without_command(comment, name);
        !comment.is_empty()
    });
    if !value.is_empty() {
        let last = comments.pop().unwrap_or_default();
        comments.push(format!("{last} [%{name} {value}]").trim_start().into());
    }
}

/// A comment without its commands, as paragraphs of single-spaced lines. A blank line ends a paragraph.
pub fn paragraphs(comment: &str) -> Vec<String> {
    let prose = without(comment, |_| true);
    let lines: Vec<_> = prose.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
    lines.split(String::is_empty).filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect()
}
