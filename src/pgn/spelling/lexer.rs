//! Cuts movetext into spanned pieces that account for every byte.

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

/// What a piece of movetext is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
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
    /// Nothing but the piece's number and quirks.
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

/// A token, with the move number before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub number: Option<Number>,
    pub token: Token,
    pub span: Span,
    pub quirks: Quirks,
}

impl Piece {
    /// Where it starts, with its number.
    pub fn start(&self) -> usize {
        self.number.map_or(self.span.start, |number| number.start)
    }

    /// Whether this is surely a move. One without a rank, such as `de`, may be a word.
    pub fn is_move(&self) -> bool {
        match self.token {
            Token::Move(Written::Normal(normal), _) => normal.to_rank.is_some() || self.number.is_some(),
            Token::Move(Written::Castle(None) | Written::Null, _) => self.number.is_some(),
            token => matches!(token, Token::Standard | Token::Move(..)),
        }
    }

    /// Whether this is a word of a sentence, and not a mistyped move.
    pub fn is_prose(&self, text: &str) -> bool {
        self.token == Token::Unknown && !word::is_mistyped(&text[self.span.clone()])
    }
}

/// The pieces of a stretch of movetext.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    stream: Stream<'a>,
    starts_line: bool,
    depth: usize,
    /// How many pieces since the last move needed a closer look, comments aside.
    strays: usize,
    /// Whether `Nf3` can be passed on as it is.
    pub is_english: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(stream: Stream<'a>) -> Self {
        Self { stream: Stream::new(stream.text, stream.at), starts_line: true, depth: 0, strays: 0, is_english: true }
    }

    /// The pieces that say something.
    pub fn words(self) -> impl Iterator<Item = Piece> {
        self.filter(|piece| !matches!(piece.token, Token::Blank | Token::Escape))
    }

    #[inline]
    fn skip_spaces(&mut self) {
        while let Some(space @ (b' ' | b'\n' | b'\r')) = self.stream.byte() {
            self.starts_line |= space != b' ';
            self.stream.at += 1;
        }
    }

    /// Most pieces of most games: a standard move, perhaps after a standard number.
    #[inline]
    fn standard(&mut self) -> Option<Piece> {
        let bytes = self.stream.text.as_bytes();
        let start = self.stream.at;
        let (mut at, mut value, mut number) = (start, 0, None);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at).filter(|_| at < start + 9) {
            (at, value) = (at + 1, value * 10 + u32::from(digit - b'0'));
        }
        if at > start {
            let is_black = bytes[at..].starts_with(b"...");
            (bytes.get(at) == Some(&b'.')).then_some(())?;
            at += if is_black { 3 } else { 1 };
            while matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r')) {
                at += 1;
            }
            number = Some(Number { start, value, is_black });
        }
        let end = at + notation::standard_length(&bytes[at..]).filter(|_| self.is_english)?;
        (self.stream.at, self.starts_line, self.strays) = (end, false, 0);
        Some(Piece { number, token: Token::Standard, span: at..end, quirks: Quirks::default() })
    }

    /// The other pieces of standard text, which their first bytes tell.
    #[inline]
    fn standard_mark(&mut self) -> Option<Piece> {
        let start = self.stream.at;
        let token = match self.stream.text.as_bytes()[start..] {
            [b'{' | b')', ..] => self.token(false),
            [b'$', b'0'..=b'9', ..] => Token::Glyph(mark::glyph(&mut self.stream)?),
            [b'(', ..] => {
                let mut inside = Self { stream: Stream::new(self.stream.text, start + 1), ..*self };
                inside.skip_spaces();
                inside.standard().filter(|first| first.number.is_some())?;
                (self.stream.at, self.depth) = (start + 1, self.depth + 1);
                Token::Open
            }
            _ => return None,
        };
        self.starts_line = false;
        Some(Piece { number: None, token, span: start..self.stream.at, quirks: Quirks::default() })
    }

    /// A piece that is not standard. These are slow to tell apart, so only so many are read between two moves.
    #[inline(never)]
    fn unusual(&mut self) -> Option<Piece> {
        let mut piece = self.any()?;
        self.strays = if piece.is_move() { 0 } else { self.strays + usize::from(piece.token != Token::Comment) };
        if self.strays > MAX_PROSE_WORDS {
            self.stream.at = self.stream.text.len();
            (piece.token, piece.span.end) = (Token::Excess, self.stream.at);
        }
        Some(piece)
    }

    fn any(&mut self) -> Option<Piece> {
        self.stream.quirks = Quirks::default();
        let start = self.stream.at;
        self.skip_blanks();
        if !self.stream.quirks.is_empty() {
            return Some(Piece {
                number: None,
                token: Token::Blank,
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
        let token = if has_next_number { Token::Blank } else { self.token(number.is_some()) };
        self.starts_line = false;
        Some(Piece { number, token, span: start..self.stream.at, quirks: self.stream.quirks })
    }

    fn skip_blanks(&mut self) {
        self.starts_line |= blank::skip(&mut self.stream, self.starts_line).lines > 0;
    }

    fn token(&mut self, is_numbered: bool) -> Token {
        let stream = &mut self.stream;
        match stream.byte() {
            None => Token::Blank,
            Some(b'{') => {
                let (token, end) = match brace::end(stream.text, stream.at) {
                    End::Closed(end) => (Token::Comment, end),
                    End::Unclosed(_) => (Token::Unclosed, stream.text.len()),
                };
                stream.at = end;
                token
            }
            Some(mark @ (b';' | b'%')) if mark == b';' || self.starts_line => {
                stream.finish_line();
                if mark == b';' { Token::Comment } else { Token::Escape }
            }
            _ => self.bracket().unwrap_or_else(|| word::read(&mut self.stream, is_numbered)),
        }
    }

    fn bracket(&mut self) -> Option<Token> {
        let stream = &mut self.stream;
        let bracket = stream.attempt(|stream| stream.next().filter(|next| "()[]".contains(*next)))?;
        if matches!(bracket, ')' | ']') {
            self.depth = self.depth.saturating_sub(1);
            return Some(Token::Close);
        }
        stream.attempt(|stream| word::bracketed(stream, if bracket == '(' { ")" } else { "]" })).or_else(|| {
            if bracket == '[' {
                stream.quirks.add(Quirk::Square);
            }
            self.depth += 1;
            Some(Token::Open)
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        self.skip_spaces();
        self.standard().or_else(|| self.standard_mark()).or_else(|| self.unusual())
    }
}
