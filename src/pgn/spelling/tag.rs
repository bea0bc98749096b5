//! Tag pairs, well or badly formed.

use std::borrow::Cow;

use super::{
    content,
    quirk::{Quirk, Quirks},
    stream::{REACH, Stream, is_letter, is_word_character},
};
use crate::problem::Span;

/// The tags that start a game even without quotes. Others, such as `[White to move]`, are more likely remarks.
const UNMISTAKABLE: &str = "event|site|date|fen|setup|variant";

/// Where a tag pair stands in a game's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub(in crate::pgn) span: Span,
    pub(in crate::pgn) name: Span,
    pub(in crate::pgn) value: Span,
    pub(in crate::pgn) quirks: Quirks,
    has_escape: bool,
}

impl Tag {
    /// Its name in the game's text, in whatever case it has there.
    pub fn name<'a>(&self, text: &'a str) -> &'a str {
        &text[self.name.clone()]
    }

    /// Its value in the game's text, unescaped.
    #[inline]
    pub fn value<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.unwrapped(text, Quirks::default())
    }

    /// Its value, freed of the wrappers that the game came in.
    #[inline]
    pub(in crate::pgn) fn unwrapped<'a>(&self, text: &'a str, wrappers: Quirks) -> Cow<'a, str> {
        let (written, wrappers) = (&text[self.value.clone()], wrappers.with(self.quirks));
        if wrappers.is_empty() && !self.has_escape { written.into() } else { unescape(written, wrappers).into() }
    }
}

fn unescape(written: &str, wrappers: Quirks) -> String {
    let plain = content::unwrapped(written, wrappers).replace('\n', " ");
    let mut characters = plain.chars().peekable();
    let unescaped = std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next_if(|next| matches!(next, '\\' | '"')).or(Some('\\')),
        other => Some(other),
    });
    unescaped.collect()
}

/// Whether a tag starts here so plainly that it must start a game.
pub fn opens(stream: Stream) -> bool {
    if standard(stream.near().text, stream.at).is_some() {
        return true;
    }
    let mut stream = stream.near();
    name(&mut stream).is_some_and(|name| has_plain_value(stream, &name) && !is_move(stream.text, &name))
}

/// Moves in square brackets are a variation. This is the slowest thing to ask of a name.
fn is_move(text: &str, name: &Span) -> bool {
    super::notation::read(&mut Stream::new(text, name.start)).is_some()
}

/// Whether what follows `name` is quoted, or closes a line that can only be a tag.
fn has_plain_value(mut stream: Stream, name: &Span) -> bool {
    if stream.eat("\"'") {
        return true;
    }
    stream.finish_line();
    let is_closed = stream.text[..stream.at].trim_end().ends_with(']');
    is_closed && (Stream::new(stream.text, name.start).eat_word(UNMISTAKABLE) || stream.eat("\n") && stream.eat("["))
}

/// Passes a tag pair.
#[inline]
pub fn read(stream: &mut Stream) -> Option<Tag> {
    let tag = standard(stream.text, stream.at).or_else(|| loose(Stream::new(stream.text, stream.at)))?;
    stream.at = tag.span.end;
    Some(tag)
}

#[inline]
fn standard(text: &str, start: usize) -> Option<Tag> {
    let rest = text.as_bytes()[start..].strip_prefix(b"[")?;
    let name = rest.iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    let value = rest[name..].strip_prefix(b" \"").filter(|_| name > 0)?;
    let length = value.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))?;
    let (name, value_start) = (start + 1..start + 1 + name, start + name + 3);
    value[length..].starts_with(b"\"]").then(|| Tag {
        span: start..value_start + length + 2,
        name,
        value: value_start..value_start + length,
        quirks: Quirks::default(),
        has_escape: false,
    })
}

#[cold]
fn loose(mut stream: Stream) -> Option<Tag> {
    let start = stream.at;
    let name = name(&mut stream).filter(|name| !is_move(stream.text, name))?;
    let is_plain = stream.byte() == Some(b'"');
    let value = match is_plain.then(|| stream.attempt(escaped_value)).flatten() {
        Some(value) => value,
        None => {
            let value = guessed_value(&mut stream)?;
            stream.quirks.add(Quirk::Tag);
            value
        }
    };
    let has_escape = stream.text[value.clone()].contains('\\');
    Some(Tag { span: start..stream.at, name, value, quirks: stream.quirks, has_escape })
}

/// Passes the bracket, the name and what parts it from the value.
fn name(stream: &mut Stream) -> Option<Span> {
    if !stream.eat("[") {
        return None;
    }
    stream.eat_all(" \n");
    let start = stream.at;
    stream.peek().filter(|&first| is_letter(first))?;
    let is_name = |next: char| is_word_character(next) || "_-+#?.".contains(next);
    stream.at += stream.rest().find(|next| !is_name(next))?;
    // The space in [White Elo "2000"] does not make it the White tag.
    stream.attempt(|stream| {
        if !(stream.eat(" ") && stream.peek()?.is_ascii_uppercase()) {
            return None;
        }
        stream.at += stream.rest().bytes().take(16).position(|next| !next.is_ascii_alphabetic())?;
        stream.rest().starts_with(" \"").then_some(())
    });
    let name = start..stream.at;
    if stream.eat(":=") {
        stream.quirks.add(Quirk::Tag);
    }
    let is_parted = stream.eat_all(" \n") > 0 || { *stream }.eat("\"");
    (is_parted && !name.is_empty()).then_some(name)
}

/// Passes a value in the standard's form, with its bracket.
fn escaped_value(stream: &mut Stream) -> Option<Span> {
    let bytes = stream.text.as_bytes();
    let start = stream.at + 1;
    let mut end = start;
    while *bytes.get(end).filter(|byte| !matches!(byte, b'\n' | b'\r'))? != b'"' {
        end += if matches!(bytes[end..], [b'\\', b'\\' | b'"', ..]) { 2 } else { 1 };
    }
    stream.at = end + 1;
    stream.eat_all(" \n");
    stream.eat("]").then_some(start..end)
}

/// Passes a value whose quotes are curly, unescaped or missing, or whose bracket is.
fn guessed_value(stream: &mut Stream) -> Option<Span> {
    let is_escaped = stream.byte() == Some(b'\\');
    let is_quoted = stream.eat("\"'");
    let start = stream.at;
    let mut last_quote = None;
    loop {
        let before = *stream;
        if !is_escaped && stream.byte() == Some(b'\\') {
            stream.at += 1;
            continue;
        }
        match stream.next() {
            Some('"' | '\'') if is_quoted => last_quote = Some((before.at, *stream)),
            _ if !is_quoted && before.at > start + REACH => return None,
            Some(']') if !is_quoted => return Some(start..before.at),
            Some(']') if last_quote.is_some_and(|(_, after)| stream.text[..before.at].trim_end().len() == after.at) => {
                return last_quote.map(|(end, _)| start..end);
            }
            Some('\n') if is_quoted && is_wrapped(*stream) => {}
            Some('[') if !opens(before) => {}
            None | Some('\n' | '[') => {
                if !is_quoted {
                    return None;
                }
                // An apostrophe is no closing quote, and what follows a real one may be the moves.
                let closing = last_quote.filter(|&(at, _)| !stream.text[at..].starts_with(['\'', '’']));
                let open_ended = start + stream.text[start..before.at].trim_end().trim_end_matches(']').len();
                let end;
                (end, *stream) = closing.unwrap_or((open_ended, before));
                return Some(start..end);
            }
            _ => {}
        }
    }
}

/// Whether this line is the rest of a value that a mail program has wrapped.
fn is_wrapped(line: Stream) -> bool {
    let mut end = line.near();
    end.finish_line();
    let rest = line.text[line.at..end.at].trim_end().strip_suffix("\"]");
    rest.is_some_and(|rest| !rest.contains(['[', '"']))
}
