//! The inside of a comment or a tag's value, which keeps its own typography.

use super::{
    blank,
    quirk::{Quirk, Quirks},
    stream::Stream,
};

const NO_BREAK_SPACE: char = '\u{a0}';

/// A tag's value or a comment, freed of the wrappers that the game came in.
pub fn unwrapped(text: &str, wrappers: Quirks) -> String {
    let mut stream = Stream::new(text, 0);
    let mut plain = String::with_capacity(text.len());
    while let Some(byte) = stream.byte() {
        let html = if wrappers.has(Quirk::Html) { blank::html(&mut stream) } else { None };
        match (html, byte) {
            (Some(breaks_line), _) => plain.extend(breaks_line.then_some(' ')),
            (_, b'&') if wrappers.has(Quirk::Html) => plain.extend(stream.literal()),
            (_, b'\\') if wrappers.has(Quirk::Escaped) => plain.extend(stream.next()),
            (_, b'\n' | b'\r') => {
                plain.extend(stream.next());
                while wrappers.has(Quirk::Quoted) && stream.eat("> ") {}
            }
            _ => {
                let length = stream.rest().ceil_char_boundary(1);
                plain.push_str(&stream.rest()[..length]);
                stream.at += length;
            }
        }
    }
    plain
}

/// Web pages put a no-break space for any space, so one is kept only where French wants it: `« Échec ! »`.
pub fn plain_spaces(text: &str) -> String {
    let mut parts = text.split(NO_BREAK_SPACE);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let binds = plain.ends_with('«') || part.starts_with([':', ';', '!', '?', '»']);
        plain.push(if binds { NO_BREAK_SPACE } else { ' ' });
        plain.push_str(part);
    }
    plain
}
