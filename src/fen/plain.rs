//! A text as it was before addresses, markup and typography got at it, with the way back to the original.

use crate::problem::Span;

/// Stands for a letter that has no place in a FEN.
pub const FOREIGN: u8 = 0x7f;

/// Tags that web pages and forums put in and around a FEN.
const TAGS: [&str; 17] =
    ["a", "b", "br", "code", "div", "em", "fen", "i", "li", "p", "pre", "span", "strong", "td", "tr", "tt", "wbr"];

const ENTITIES: [(&str, char); 11] = [
    ("amp", '&'),
    ("apos", '\''),
    ("gt", '>'),
    ("lt", '<'),
    ("mdash", '-'),
    ("minus", '-'),
    ("nbsp", ' '),
    ("ndash", '-'),
    ("quot", '"'),
    ("shy", '\u{ad}'),
    ("sol", '/'),
];

/// ASCII text whose lines end in LF. Lines that start with `#` and hold no board are left blank.
pub struct Plain<'a> {
    pub source: &'a str,
    pub text: String,
    /// Each stretch of `text` that differs from the source, and the stretch that it stands for.
    changes: Vec<(Span, Span)>,
}

impl<'a> Plain<'a> {
    pub fn new(source: &'a str) -> Self {
        let mut plain = Self { source, text: String::with_capacity(source.len()), changes: Vec::new() };
        let mut at = 0;
        loop {
            let ordinary = source.as_bytes()[at..].iter().take_while(|&&byte| is_ordinary(byte)).count();
            plain.text.push_str(&source[at..at + ordinary]);
            at += ordinary;
            let Some(length) = plain.push_special(&source[at..], at) else { return plain };
            at += length;
        }
    }

    /// Adds what the start of `rest` stands for, and gives its length.
    fn push_special(&mut self, rest: &str, at: usize) -> Option<usize> {
        let first = rest.chars().next()?;
        let starts_line = self.text.is_empty() || self.text.ends_with('\n');
        let (meant, length) = match first {
            '#' if starts_line => comment(rest, at == 0),
            '%' => percent(rest),
            '&' => entity(rest),
            '\\' => backslash(rest, self.text.bytes().rev().take(100).any(|byte| byte == b'/')),
            '=' => quoted_printable(rest),
            '\u{1b}' => colour_code(rest),
            '<' => tag(rest, '>'),
            '[' => tag(rest, ']'),
            '\r' => Some((Some('\n'), 1 + usize::from(rest.starts_with("\r\n")))),
            _ => None,
        }
        .unwrap_or((Some(first), first.len_utf8()));
        let start = self.text.len();
        if let Some(meant) = meant {
            push_ascii(&mut self.text, meant);
        }
        if self.text.len() - start != length || !first.is_ascii() {
            self.changes.push((start..self.text.len(), at..at + length));
        }
        Some(length)
    }

    /// The part of the source that `span` of the text stands for.
    pub fn source_span(&self, span: Span) -> Span {
        let end = self.source_end(span.end);
        let before = self.changes.partition_point(|(plain, _)| plain.start <= span.start);
        let start = self.changes[..before].last().map_or(span.start, |(plain, source)| {
            if span.start < plain.end { source.start } else { source.end + span.start - plain.end }
        });
        start.min(end)..end
    }

    /// Where in the source the text before `at` ends.
    pub fn source_end(&self, at: usize) -> usize {
        let before = self.changes.partition_point(|(plain, _)| plain.start < at);
        self.changes[..before].last().map_or(at, |(plain, source)| source.end + at.saturating_sub(plain.end))
    }

    /// `span` as the source has it.
    pub fn quote(&self, span: Span) -> &'a str {
        &self.source[self.source_span(span)]
    }

    /// Whether something in `span` was a look-alike of the character that was read.
    pub fn has_look_alikes(&self, span: Span) -> bool {
        self.changes.iter().filter(|(plain, _)| span.contains(&plain.start)).any(|(plain, source)| {
            !self.source[source.clone()].is_ascii() && self.text[plain.clone()].bytes().any(|b| b.is_ascii_graphic())
        })
    }
}

fn is_ordinary(byte: u8) -> bool {
    byte.is_ascii()
        && !matches!(byte, b'#' | b'%' | b'&' | b'\\' | b'=' | b'<' | b'[' | b'\r' | 0..=8 | 11 | 12 | 26 | 27)
}

/// The character that an escape stands for, if any, and the escape's length.
type Unescaped = Option<(Option<char>, usize)>;

/// A Markdown heading or a numbered line may hold the position itself, so those are no comments.
fn comment(rest: &str, is_first: bool) -> Unescaped {
    let line = &rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())];
    let after_number = line[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_number.len() + 1 < line.len() && after_number.starts_with([' ', '.', ':', ')']);
    let is_whole_text = is_first && rest[line.len()..].trim_start().is_empty();
    (line.matches('/').count() < 7 || !is_numbered && !is_whole_text).then_some((None, line.len()))
}

fn hex(digits: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?)
}

/// `%2F`, and `%252F` from an address that was encoded twice.
fn percent(rest: &str) -> Unescaped {
    let twice = rest.strip_prefix("%25").and_then(|after| hex(after.get(..2)?));
    if let Some(meant) = twice.filter(char::is_ascii) {
        return Some((Some(meant), 5));
    }
    let length = 3 * (hex(rest.get(1..3)?)? as u8).leading_ones().max(1) as usize;
    let decoded = percent_encoding::percent_decode_str(rest.get(..length)?).decode_utf8().ok()?;
    Some((decoded.chars().next(), length))
}

fn entity(rest: &str) -> Unescaped {
    let end = rest.bytes().take(10).position(|byte| byte == b';')?;
    let name = &rest[1..end];
    let meant = match name.strip_prefix('#') {
        Some(number) => number.strip_prefix(['x', 'X']).map_or_else(|| char::from_u32(number.parse().ok()?), hex)?,
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((Some(meant), end + 1))
}

/// The escapes of JSON, Markdown and the shell. Where backslashes part the ranks, `\n` and `\r` start one.
fn backslash(rest: &str, follows_slashes: bool) -> Unescaped {
    match rest[1..].chars().next()? {
        'u' => Some((Some(hex(rest.get(2..6)?)?), 6)),
        'n' | 'r' if follows_slashes => Some((Some('\n'), 2)),
        '\n' | '\r' => Some((None, 1)),
        escaped => (escaped.is_ascii_punctuation() || escaped == ' ').then_some((Some(escaped), 2)),
    }
}

/// The soft line break and the space of an e-mail.
fn quoted_printable(rest: &str) -> Unescaped {
    let escapes = [("=\n", None), ("=\r\n", None), ("=20", Some(' '))];
    escapes.into_iter().find(|(escape, _)| rest.starts_with(escape)).map(|(escape, meant)| (meant, escape.len()))
}

/// What a terminal colours its text with.
fn colour_code(rest: &str) -> Unescaped {
    let after = rest[1..].strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some((None, rest.len() - after.strip_prefix('m')?.len()))
}

/// A tag without attributes, or one of HTML with attributes that hold no position.
fn tag(rest: &str, close: char) -> Unescaped {
    let end = rest.bytes().take(80).position(|byte| char::from(byte) == close)?;
    let inside = rest[1..end].trim_matches(['/', ' ']);
    let name = if close == '>' && !inside.contains('/') { inside.split(' ').next()? } else { inside };
    let meant = match *TAGS.iter().find(|known| known.eq_ignore_ascii_case(name))? {
        "br" | "div" | "li" | "p" | "tr" if close == '>' => Some('\n'),
        "td" => Some('\t'),
        _ => None,
    };
    Some((meant, end + 1))
}

fn push_ascii(text: &mut String, meant: char) {
    let ascii = match meant {
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return,
        '½' => return text.push_str("1/2"),
        '¼' => return text.push_str("1/4"),
        '¾' => return text.push_str("3/4"),
        '⅛' => return text.push_str("1/8"),
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\t' => b'\t',
        _ if meant.is_whitespace() => b' ',
        _ if meant.is_ascii() => meant as u8,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | 'ー' => b'-',
        '⁄' | '∕' | '⧸' => b'/',
        '\u{2018}'..='\u{201f}' | '«' | '»' | '‹' | '›' | '「' | '」' => b'"',
        '！'..='～' => (meant as u32 - 0xfee0) as u8,
        '♔'..='♟' => b"KQRBNPkqrbnp"[meant as usize - '♔' as usize],
        // Cyrillic and Greek letters that look the same.
        'К' | 'Κ' => b'K',
        'В' | 'Β' => b'B',
        'Р' | 'Ρ' => b'P',
        'Ν' => b'N',
        'к' => b'k',
        'р' => b'p',
        'а' => b'a',
        'с' => b'c',
        'е' => b'e',
        _ if meant < '\u{2000}' => FOREIGN,
        _ => b'.',
    };
    text.push(ascii.into());
}
