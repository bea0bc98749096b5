//! Cuts movetext into spanned tokens that account for every byte.

use shakmaty::san::Suffix;

use super::{
    blank,
    brace::{self, End},
    mark,
    notation::{self, Written},
    quirk::{Quirk, Quirks},
    stream::Stream,
    word,
};
use crate::{pgn::MAX_PROSE_WORDS, problem::Span};

/// What a token of movetext is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A move in standard English notation, which needs no respelling.
    Standard,
    /// A move in any other spelling.
    Move(Written, Option<Suffix>),
    Glyph(u8),
    /// A comment in braces or after a semicolon.
    Comment,
    /// A line that starts with `%`, which the standard says to ignore.
    Escape,
    /// Something else that is kept as a comment, as it stands.
    Aside,
    Open,
    Close,
    Result(&'static str),
    /// A dash by itself: punctuation, or a null move that an editor has prettified.
    Dash,
    /// Nothing but the token's number and quirks.
    Blank,
    /// A comment that is never closed.
    Unclosed,
    Unknown,
    /// The rest of the text, after too long a stretch without a move.
    Excess,
}

/// A move number as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub start: usize,
    pub value: u32,
    /// It has the dots that announce Black's move.
    pub is_black: bool,
}

/// A word or sign of movetext, with the move number before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub number: Option<Number>,
    pub kind: TokenKind,
    pub span: Span,
    pub quirks: Quirks,
}

impl Token {
    /// Where it starts, with its number.
    pub fn start(&self) -> usize {
        self.number.map_or(self.span.start, |number| number.start)
    }

    /// Whether this is surely a move. One without a rank, such as `de`, may be a word.
    pub fn is_move(&self) -> bool {
        match self.kind {
            TokenKind::Move(Written::Normal(normal), _) => normal.to_rank.is_some() || self.number.is_some(),
            TokenKind::Move(Written::Castle(None) | Written::Null, _) => self.number.is_some(),
            kind => matches!(kind, TokenKind::Standard | TokenKind::Move(..)),
        }
    }

    /// Whether this is a word of a sentence, and not a mistyped move.
    pub fn is_prose(&self, text: &str) -> bool {
        self.kind == TokenKind::Unknown && !word::is_mistyped(&text[self.span.clone()])
    }
}

/// The tokens of a stretch of movetext.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    stream: Stream<'a>,
    starts_line: bool,
    depth: usize,
    /// How many tokens since the last move needed a closer look, comments aside.
    strays: usize,
    /// Whether `Nf3` can be passed on as it is.
    pub is_english: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(stream: Stream<'a>) -> Self {
        Self { stream: Stream::new(stream.text, stream.at), starts_line: true, depth: 0, strays: 0, is_english: true }
    }

    /// The tokens that say something.
    pub fn words(self) -> impl Iterator<Item = Token> {
        self.filter(|token| !matches!(token.kind, TokenKind::Blank | TokenKind::Escape))
    }

    #[inline]
    fn skip_spaces(&mut self) {
        while let Some(space @ (b' ' | b'\n' | b'\r')) = self.stream.byte() {
            self.starts_line |= space != b' ';
            self.stream.at += 1;
        }
    }

    /// Most tokens of most games: a standard move, perhaps after a standard number.
    #[inline]
    fn standard(&mut self) -> Option<Token> {
        let bytes = self.stream.text.as_bytes();
        let start = self.stream.at;
        let (mut at, mut value, mut number) = (start, 0, None);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at).filter(|_| at < start + 9) {
            (at, value) = (at + 1, value * 10 + u32::from(digit - b'0'));
        }
        if at > start {
            let is_black = bytes[at..].starts_with(b"...");
            if bytes.get(at) != Some(&b'.') {
                return None;
            }
            at += if is_black { 3 } else { 1 };
            while matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r')) {
                at += 1;
            }
            number = Some(Number { start, value, is_black });
        }
        let end = at + notation::standard_length(&bytes[at..]).filter(|_| self.is_english)?;
        (self.stream.at, self.starts_line, self.strays) = (end, false, 0);
        Some(Token { number, kind: TokenKind::Standard, span: at..end, quirks: Quirks::default() })
    }

    /// The other tokens of standard text, which their first bytes tell.
    #[inline]
    fn standard_mark(&mut self) -> Option<Token> {
        let start = self.stream.at;
        let kind = match self.stream.text.as_bytes()[start..] {
            [b'{' | b')', ..] => self.read_kind(false),
            [b'$', b'0'..=b'9', ..] => TokenKind::Glyph(mark::glyph(&mut self.stream)?),
            [b'(', ..] => {
                let mut inside = Self { stream: Stream::new(self.stream.text, start + 1), ..*self };
                inside.skip_spaces();
                inside.standard().filter(|first| first.number.is_some())?;
                (self.stream.at, self.depth) = (start + 1, self.depth + 1);
                TokenKind::Open
            }
            _ => return None,
        };
        self.starts_line = false;
        Some(Token { number: None, kind, span: start..self.stream.at, quirks: Quirks::default() })
    }

    /// A token that is not standard. These are slow to tell apart, so only so many are read between two moves.
    #[inline(never)]
    fn unusual(&mut self) -> Option<Token> {
        let mut token = self.any()?;
        self.strays = if token.is_move() { 0 } else { self.strays + usize::from(token.kind != TokenKind::Comment) };
        if self.strays > MAX_PROSE_WORDS {
            self.stream.at = self.stream.text.len();
            (token.kind, token.span.end) = (TokenKind::Excess, self.stream.at);
        }
        Some(token)
    }

    fn any(&mut self) -> Option<Token> {
        self.stream.quirks = Quirks::default();
        let start = self.stream.at;
        self.skip_blanks();
        if !self.stream.quirks.is_empty() {
            return Some(Token {
                number: None,
                kind: TokenKind::Blank,
                span: start..self.stream.at,
                quirks: self.stream.quirks,
            });
        }
        self.stream.byte()?;
        let number = self.stream.attempt(|stream| word::number(stream, self.depth == 0));
        if number.is_some() {
            self.starts_line = false;
            self.skip_blanks();
        }
        let start = self.stream.at;
        let has_next_number = number.is_some() && word::number(&mut { self.stream }, self.depth == 0).is_some();
        let kind = if has_next_number { TokenKind::Blank } else { self.read_kind(number.is_some()) };
        self.starts_line = false;
        Some(Token { number, kind, span: start..self.stream.at, quirks: self.stream.quirks })
    }

    fn skip_blanks(&mut self) {
        self.starts_line |= blank::skip(&mut self.stream, self.starts_line).lines > 0;
    }

    fn read_kind(&mut self, is_numbered: bool) -> TokenKind {
        let stream = &mut self.stream;
        match stream.byte() {
            None => TokenKind::Blank,
            Some(b'{') => {
                let (kind, end) = match brace::end(stream.text, stream.at) {
                    End::Closed(end) => (TokenKind::Comment, end),
                    End::Unclosed(_) => (TokenKind::Unclosed, stream.text.len()),
                };
                stream.at = end;
                kind
            }
            Some(mark @ (b';' | b'%')) if mark == b';' || self.starts_line => {
                stream.finish_line();
                if mark == b';' { TokenKind::Comment } else { TokenKind::Escape }
            }
            _ => self.bracket().unwrap_or_else(|| word::read(&mut self.stream, is_numbered)),
        }
    }

    fn bracket(&mut self) -> Option<TokenKind> {
        let stream = &mut self.stream;
        let bracket = stream.attempt(|stream| stream.next().filter(|next| "()[]".contains(*next)))?;
        if matches!(bracket, ')' | ']') {
            self.depth = self.depth.saturating_sub(1);
            return Some(TokenKind::Close);
        }
        stream.attempt(|stream| word::bracketed(stream, if bracket == '(' { ")" } else { "]" })).or_else(|| {
            if bracket == '[' {
                stream.quirks.add(Quirk::Square);
            }
            self.depth += 1;
            Some(TokenKind::Open)
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        self.skip_spaces();
        self.standard().or_else(|| self.standard_mark()).or_else(|| self.unusual())
    }
}
