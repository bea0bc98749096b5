//! Results, however they are spelled.

use super::{
    quirk::Quirk,
    stream::{REACH, Stream},
};

pub const WHITE_WINS: &str = "1-0";
pub const BLACK_WINS: &str = "0-1";
pub const DRAW: &str = "1/2-1/2";
pub const UNKNOWN: &str = "*";

const PHRASES: [(&str, &str); 3] = [
    ("white wins|white won|black resigns|black resigned", WHITE_WINS),
    ("black wins|black won|white resigns|white resigned", BLACK_WINS),
    ("draw agreed|drawn|draw|remis|remise|tablas|patta|nulle|ничья", DRAW),
];

/// Passes a result written in figures, and gives its standard form.
pub fn read(stream: &mut Stream) -> Option<&'static str> {
    let is_here = |result: &&str| {
        stream
            .rest()
            .strip_prefix(result)
            .is_some_and(|rest| rest.bytes().next().is_none_or(|next| next.is_ascii_whitespace()))
    };
    if let Some(standard) = [WHITE_WINS, BLACK_WINS, DRAW].into_iter().find(is_here) {
        stream.at += standard.len();
        return Some(standard);
    }
    let start = stream.at;
    let result = stream.attempt(|stream| {
        let white = half_points(stream)?;
        let black = stream.attempt(|stream| {
            stream.eat(" ");
            if stream.eat_all("-:") == 0 {
                return None;
            }
            stream.eat(" \n");
            half_points(stream)
        });
        let goes_on = !stream.ends_word() || stream.peek() == Some('/') || is_followed_by_figure(*stream);
        match (white, black) {
            _ if goes_on => None,
            (2, Some(0)) => Some(WHITE_WINS),
            (0, Some(2)) => Some(BLACK_WINS),
            (1, Some(1)) => Some(DRAW),
            // By itself, 0.5 is more likely an engine's score.
            (1, None) if !stream.text[start..].starts_with('0') => Some(DRAW),
            _ => None,
        }
    })?;
    if stream.text[start..stream.at] != *result {
        stream.quirks.add(Quirk::Result);
    }
    Some(result)
}

fn half_points(stream: &mut Stream) -> Option<u8> {
    stream.peek().filter(|first| matches!(first, '0' | '1' | '½' | 'O' | 'o'))?;
    let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0), ("o", 0)];
    scores.into_iter().find(|(written, _)| stream.eat_text(written)).map(|(_, score)| score)
}

/// Whether this is the middle of something like `1-0-0` or `0:1.5`.
fn is_followed_by_figure(mut stream: Stream) -> bool {
    stream.eat("-.:") && stream.eat("0123456789Oo")
}

/// Passes a result written in words, if nothing but its figures follows on the line.
pub fn read_words(stream: &mut Stream) -> Option<&'static str> {
    stream.peek().filter(|&first| "WBDRTPNНwbdrtpnн".contains(first))?;
    stream.attempt(|stream| {
        let (_, result) = PHRASES.into_iter().find(|(words, _)| stream.eat_word(words))?;
        stream.eat_all(".!,");
        stream.quirks.add(Quirk::Result);
        let mut ahead = *stream;
        ahead.eat_all(" *_");
        (ahead.peek().is_none_or(|next| "\n<()".contains(next)) || read(&mut ahead).is_some()).then_some(result)
    })
}

/// Whether the `*` here is a result, and not Markdown's emphasis or bullet.
pub fn is_star(mut stream: Stream, starts_line: bool) -> bool {
    let before = &stream.text.as_bytes()[stream.at.saturating_sub(REACH / 4)..stream.at];
    let ends_emphasis = before.last().is_some_and(|last| !last.is_ascii_whitespace())
        && before.iter().rfind(|byte| matches!(byte, b'*' | b'\n' | b'\r')) == Some(&b'*');
    if ends_emphasis || !stream.eat("*") {
        return false;
    }
    let spaces = stream.eat_all(" ");
    match stream.peek() {
        None | Some('\n' | '<' | '`' | '"' | '{' | ';') => true,
        Some('[') => spaces > 0 || !starts_line,
        Some(_) => spaces > 0 && !starts_line,
    }
}

/// The standard form of a `Result` tag's value.
pub fn of_tag(value: &str) -> &'static str {
    let mut stream = Stream::new(value.trim(), 0);
    read(&mut stream).or_else(|| read_words(&mut stream)).unwrap_or(UNKNOWN)
}
