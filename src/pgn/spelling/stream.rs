//! A place in a text, from which characters are read in their plain form: any dash as `-`, any line end as `\n`.

use super::{
    entity,
    quirk::{Quirk, Quirks},
};
use crate::problem::Span;

/// How far a guess may look ahead. It keeps time linear, and lets a file be scanned in slices.
pub const REACH: usize = 1024;

/// What UTF-8 punctuation becomes when it is mistaken for Windows-1252.
const MISDECODED: [(&str, char); 8] =
    [("ï»¿", ' '), ("Â\u{a0}", ' '), ("Â½", '½'), ("Â±", '±'), ("â€“", '-'), ("â€”", '-'), ("â€¦", '…'), ("Ã—", '×')];

/// A place in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Stream<'a> {
    pub text: &'a str,
    pub at: usize,
    /// What was unusual in the characters passed so far.
    pub quirks: Quirks,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, quirks: Quirks::default() }
    }

    pub fn over(text: &'a str, span: &Span) -> Self {
        Self::new(&text[..span.end], span.start)
    }

    /// The same place in a text that ends after [`REACH`] bytes.
    pub fn near(self) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(self.at + REACH)], ..self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next byte as it is written.
    #[inline]
    pub fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    #[inline]
    pub fn peek(&self) -> Option<char> {
        { *self }.next()
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = *self;
        read(self).or_else(|| {
            *self = before;
            None
        })
    }

    /// Passes the next character if it is one of `choices`.
    pub fn eat(&mut self, choices: &str) -> bool {
        self.attempt(|stream| stream.next().filter(|&next| choices.chars().any(|choice| choice == next))).is_some()
    }

    /// Passes a run of `choices`, and gives its length.
    pub fn eat_all(&mut self, choices: &str) -> usize {
        std::iter::from_fn(|| self.eat(choices).then_some(())).count()
    }

    /// Passes `wanted`, which is in lower case, in any case.
    pub fn eat_text(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let is_there = wanted.chars().all(|wanted| ahead.next().map(|next| next.to_ascii_lowercase()) == Some(wanted));
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Passes the first of `words`, parted by `|`, that stands here as a whole word.
    pub fn eat_word(&mut self, words: &str) -> bool {
        let Some(first) = self.peek().map(|first| first.to_ascii_lowercase()) else { return false };
        let mut likely =
            words.as_bytes().split(|&byte| byte == b'|').filter(|word| !first.is_ascii() || word[0] == first as u8);
        likely.any(|word| {
            let word = str::from_utf8(word).unwrap_or_default();
            self.attempt(|stream| (stream.eat_text(word) && stream.ends_word()).then_some(())).is_some()
        })
    }

    /// Passes a run of digits, and gives its value.
    pub fn number(&mut self) -> Option<u32> {
        let digits = std::iter::from_fn(|| self.attempt(|stream| stream.next()?.to_digit(10)));
        digits.reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
    }

    pub fn ends_word(&self) -> bool {
        !self.peek().is_some_and(is_word_character)
    }

    /// Goes to the end of the line, which it does not pass.
    pub fn finish_line(&mut self) {
        let rest = self.rest().as_bytes();
        let mut ends = memchr::memchr3_iter(b'\n', b'\r', 0xE2, rest);
        self.at += ends
            .find(|&at| matches!(rest[at..], [b'\n' | b'\r', ..] | [_, 0x80, 0xA8 | 0xA9, ..]))
            .unwrap_or(rest.len());
    }

    /// Passes the next character, and gives it with only its entity undone.
    pub fn literal(&mut self) -> Option<char> {
        let rest = self.rest();
        let (character, length) = match entity::read(rest) {
            Some(entity) => {
                self.quirks.add(Quirk::Html);
                entity
            }
            None => rest.chars().next().map(|character| (character, character.len_utf8()))?,
        };
        self.at += length;
        Some(character)
    }

    #[cold]
    fn next_unusual(&mut self) -> Option<char> {
        match self.rest().as_bytes() {
            [b'\r', b'\n', ..] => return self.pass(2, '\n', None),
            [b'\\', b'r', b'\\', b'n', ..] => return self.pass(4, '\n', Some(Quirk::Escaped)),

            _ => {}
        }
        if self.byte() == Some(0xC3)
            && let Some(&(written, meant)) = MISDECODED.iter().find(|known| self.rest().starts_with(known.0))
        {
            return self.pass(written.len(), meant, Some(Quirk::Typography));
        }
        if let [b'\\', escaped, ..] = *self.rest().as_bytes()
            && b"nrt\"/[].*#+-!()_\n\r".contains(&escaped)
        {
            let meant = match escaped {
                b'n' | b'r' | b'\r' => '\n',
                b't' => ' ',
                other => other.into(),
            };
            return self.pass(2, meant, Some(Quirk::Escaped));
        }
        let mut character = self.literal()?;
        while is_invisible(character) {
            character = self.literal().unwrap_or(' ');
        }
        let plain = plain(character);
        let is_typographic = plain != character && !matches!(plain, ' ' | '\n') || plain == '…';
        self.pass(0, plain, is_typographic.then_some(Quirk::Typography))
    }

    fn pass(&mut self, length: usize, meant: char, quirk: Option<Quirk>) -> Option<char> {
        self.at += length;
        quirk.into_iter().for_each(|quirk| self.quirks.add(quirk));
        Some(meant)
    }
}

impl Iterator for Stream<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        let byte = self.byte()?;
        if matches!(byte, b' '..=b'~' | b'\n') && !matches!(byte, b'&' | b'\\') {
            self.at += 1;
            return Some(byte.into());
        }
        self.next_unusual()
    }
}

/// Whether a character is a Latin, Greek or Cyrillic letter. Unicode's own tables are too large for the page.
pub fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='ӿ')
}

pub fn is_word_character(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit()
}

/// Soft hyphens, joiners, direction marks and variation selectors, which may stand inside a word.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}'
    )
}

fn plain(character: char) -> char {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0' | '\u{1a}' | '\u{180e}' | '\u{200b}' | '\u{feff}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' | '⁃' | '─' | '﹘' | '﹣' | '⸺' => '-',
        '“'..='‟' | '«' | '»' | '″' => '"',
        '‘'..='‛' | '‹' | '›' | '′' | '´' => '\'',
        '⁄' | '∕' => '/',
        '․' | '。' => '.',
        '⋯' | '‥' => '…',
        // Full-width forms, which Chinese and Japanese keyboards type.
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
