//! What stands between words and means nothing: white space, markup and punctuation.

use super::{notation, quirk::Quirk, result, stream::Stream};

const HTML_BLOCKS: &str = "p|br|div|li|ol|ul|tr|table|tbody|pre|blockquote|hr|h1|h2|h3|h4|h5|h6|body|html|textarea";
const FORUM_TAGS: &str = "pgn|fen|chess|game|code|quote|spoiler|b|i|u|url|size|color|font|center";

/// What a run of blanks held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    /// How many lines ended in it.
    pub lines: usize,
    /// Where the last of them ended.
    pub line: Option<usize>,
}

/// Passes every blank. `starts_line` says that only blanks precede them on their line.
#[inline]
pub fn skip(stream: &mut Stream, starts_line: bool) -> Gap {
    let mut gap = Gap::default();
    loop {
        // White space before a word or a tag is by far the commonest gap.
        let (length, ends_line) = match stream.text.as_bytes()[stream.at..] {
            [b' ', ..] => (1, false),
            [b'\n', ..] => (1, true),
            [b'\r', b'\n', ..] => (2, true),
            [] | [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] | [b'[', b'A'..=b'Z', b'a'..=b'z', ..] => return gap,
            _ => match one(stream, starts_line || gap.lines > 0) {
                Some(ends_line) => (0, ends_line),
                None => return gap,
            },
        };
        stream.at += length;
        if ends_line {
            gap = Gap { lines: gap.lines + 1, line: Some(stream.at) };
        }
    }
}

/// Passes one blank, and says whether it ends a line.
pub fn one(stream: &mut Stream, starts_line: bool) -> Option<bool> {
    let mut after = *stream;
    let quirk = match after.next()? {
        space @ (' ' | '\n') => {
            *stream = after;
            return Some(space == '\n');
        }
        '<' => return html(stream),
        '\u{1b}' if colour_code(&mut after) => Quirk::Colour,
        '[' if forum_tag(&mut after) => Quirk::Markup,
        '`' | '~' if fence(&mut after) => Quirk::Markup,
        '*' if !result::is_star(*stream, starts_line) => Quirk::Markup,
        '`' | '_' | '|' | '•' | '·' => Quirk::Markup,
        '>' if starts_line => Quirk::Quoted,
        '#' if starts_line => Quirk::Markup,
        '-' | '=' if rule(&mut after) => Quirk::Markup,
        '-' if starts_line && after.peek() == Some(' ') => Quirk::Markup,
        '-' if after.eat(">") => Quirk::Punctuation,
        ',' | ':' | '"' | '\'' | '、' => Quirk::Punctuation,
        _ => return None,
    };
    after.quirks.add(quirk);
    *stream = after;
    Some(false)
}

/// Passes an HTML tag, and says whether it ends a line.
pub fn html(stream: &mut Stream) -> Option<bool> {
    let mut name = stream.near();
    let rest = name.rest().strip_prefix('<')?;
    let length = rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))? + 2;
    name.at += 1;
    name.eat("/");
    name.peek().filter(|&first| first.is_ascii_alphabetic() || first == '!')?;
    // A move or a remark in angle brackets is no tag.
    let inside = rest[..length - 2].trim_end_matches([' ', '/']);
    let is_tag = inside.starts_with('!') || inside.contains('=') || !inside.contains(' ');
    if !(is_tag && notation::read(&mut { name }).is_none_or(|_| name.rest().starts_with('h'))) {
        return None;
    }
    stream.at += length;
    stream.quirks.add(Quirk::Html);
    Some(name.eat_word(HTML_BLOCKS))
}

/// The rest of `[pgn]`, `[/quote]` or `[pgn height=500]`.
fn forum_tag(stream: &mut Stream) -> bool {
    stream.eat("/");
    let is_name = matches!(stream.rest().as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    if is_name || !stream.eat_word(FORUM_TAGS) {
        return false;
    }
    let rest = stream.near().rest();
    let inside = memchr::memchr2(b']', b'\n', rest.as_bytes())
        .map(|end| &rest[..end])
        .filter(|inside| inside.is_empty() || inside.split('"').next().is_some_and(|key| key.contains('=')));
    stream.at += inside.map_or(0, str::len);
    inside.is_some() && stream.eat("]")
}

/// The rest of a terminal's colour code.
fn colour_code(stream: &mut Stream) -> bool {
    let opens = stream.eat("[");
    stream.eat_all("0123456789;");
    opens && stream.eat("mK")
}

/// The rest of a code fence, with the name of its language.
fn fence(stream: &mut Stream) -> bool {
    let is_fence = stream.eat_all("`~") >= 2;
    if is_fence {
        stream.eat_word("pgn|fen|chess|text|txt|plaintext|plain|markdown|md");
    }
    is_fence
}

/// The rest of a line drawn with three or more dashes or equals signs.
fn rule(stream: &mut Stream) -> bool {
    let mut ahead = *stream;
    let is_rule = ahead.eat_all("-=") >= 2;
    if is_rule {
        *stream = ahead;
    }
    is_rule
}
