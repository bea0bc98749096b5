//! Cuts movetext into spanned pieces that account for every byte.

use shakmaty::san::Suffix;

use super::{
    blank,
    brace::{self, End},
    mark,
    notation::{self, Written},
    quirk::{Quirk, Quirks},
    result,
    stream::Stream,
};
use crate::problem::Span;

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
        self.token == Token::Unknown && !is_mistyped(&text[self.span.clone()])
    }
}

/// The pieces of a stretch of movetext.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    stream: Stream<'a>,
    starts_line: bool,
    depth: usize,
    /// Whether `Nf3` can be passed on as it is.
    pub is_english: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(stream: Stream<'a>) -> Self {
        Self { stream: Stream::new(stream.text, stream.at), starts_line: true, depth: 0, is_english: true }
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
        (self.stream.at, self.starts_line) = (end, false);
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

    #[inline(never)]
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
        let number = self.stream.attempt(|stream| number(stream, self.depth == 0));
        if number.is_some() {
            self.starts_line = false;
            self.skip_blanks();
        }
        let start = self.stream.at;
        let has_next_number = number.is_some() && self::number(&mut { self.stream }, self.depth == 0).is_some();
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
                if mark == b';' { Token::Comment } else { Token::Blank }
            }
            _ => self.bracket().unwrap_or_else(|| word(&mut self.stream, is_numbered)),
        }
    }

    fn bracket(&mut self) -> Option<Token> {
        let stream = &mut self.stream;
        let bracket = stream.attempt(|stream| stream.next().filter(|next| "()[]".contains(*next)))?;
        if matches!(bracket, ')' | ']') {
            self.depth = self.depth.saturating_sub(1);
            return Some(Token::Close);
        }
        stream.attempt(|stream| bracketed(stream, if bracket == '(' { ")" } else { "]" })).or_else(|| {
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
        self.standard().or_else(|| self.standard_mark()).or_else(|| self.any())
    }
}

/// The number of the move that stands here, if one does.
pub fn numbered_move(stream: Stream) -> Option<Number> {
    let mut stream = stream.near();
    let number = number(&mut stream, true)?;
    blank::skip(&mut stream, false);
    notation::read(&mut stream).map(|_| number)
}

/// Passes `12.`, `12...`, `12. …`, `12)` or a bare `12` before a move.
fn number(stream: &mut Stream, is_main_line: bool) -> Option<Number> {
    let start = stream.at;
    stream.peek().filter(char::is_ascii_digit)?;
    if result::read(&mut { *stream }).is_some()
        || mark::measure(&mut { *stream })
        || notation::read(&mut { *stream }).is_some()
    {
        return None;
    }
    let value = stream.number()?;
    let mut dots = 0;
    while let Some(dot) = stream.attempt(|stream| stream.find(|&next| next != ' ').filter(|&next| ".…".contains(next)))
    {
        dots += if dot == '.' { 1 } else { 3 };
    }
    let is_marked = dots > 0 || is_main_line && stream.eat(")");
    if stream.attempt(|stream| (stream.eat("-") && !{ *stream }.eat("-+/")).then_some(())).is_some() {
        stream.quirks.add(Quirk::Punctuation);
    }
    if !is_marked {
        let mut ahead = stream.near();
        blank::skip(&mut ahead, false);
        notation::read(&mut ahead)?;
    }
    Some(Number { start, value, is_black: dots > 1 })
}

fn word(stream: &mut Stream, is_numbered: bool) -> Token {
    if let Some(result) = result::read(stream).or_else(|| result::read_words(stream)) {
        return Token::Result(result);
    }
    if let Some((written, suffix)) = notation::read(stream) {
        return Token::Move(written, suffix);
    }
    if mark::measure(stream) {
        stream.quirks.add(Quirk::Aside);
        return Token::Aside;
    }
    // After a number, N is a knight's move that is cut short, not a novelty.
    if let Some(glyph) =
        stream.attempt(|stream| mark::glyph(stream).filter(|&glyph| !is_numbered || glyph != mark::NOVELTY))
    {
        return Token::Glyph(glyph);
    }
    if stream.eat("*") {
        Token::Result(result::UNKNOWN)
    } else if stream.eat("-") {
        stream.quirks = Quirk::Punctuation.into();
        Token::Dash
    } else if stream.eat_all(".…") > 0 || mark::remark(stream) {
        Token::Blank
    } else if stream.attempt(|stream| stream.eat("$").then(|| stream.number())?).is_some() {
        stream.quirks.add(Quirk::Aside);
        Token::Aside
    } else {
        skip_word(stream);
        Token::Unknown
    }
}

/// Passes at least one character, and then those up to the next space, bracket or mark.
pub fn skip_word(stream: &mut Stream) {
    stream.next();
    while stream.attempt(|stream| stream.next().filter(|&next| !" \n(){}[]<>,;:*\"`\u{1b}".contains(next))).is_some() {}
}

/// Passes the inside and end of brackets that hold no moves: `(!)`, `(1-0)`, `(e.p.)`, `(see diagram)`, `[%clk 1:00]`.
fn bracketed(stream: &mut Stream, closer: &str) -> Option<Token> {
    let mut inside = stream.near();
    let is_command = closer == "]" && { inside }.eat("%#");
    let mut tokens = (0, Token::Blank);
    while !inside.eat(closer) {
        if blank::one(&mut inside, false).is_some() {
            continue;
        }
        if inside.peek().is_none_or(|next| "()[]{};".contains(next)) || !is_command && numbered_move(inside).is_some() {
            return None;
        }
        match word(&mut inside, false) {
            Token::Move(Written::Normal(normal), _) if normal.to_rank.is_none() && tokens.0 > 0 => {}
            Token::Move(..) if !is_command => return None,
            Token::Unknown if !is_command && tokens.0 == 0 && is_mistyped(&stream.text[stream.at..inside.at]) => {
                return None;
            }
            Token::Blank => {}
            token => tokens = (tokens.0 + 1, token),
        }
    }
    stream.at = inside.at;
    Some(match tokens {
        (0, _) | (1, Token::Glyph(_) | Token::Result(_)) => {
            stream.quirks = inside.quirks;
            tokens.1
        }
        _ => {
            stream.quirks.add(Quirk::Aside);
            Token::Aside
        }
    })
}

/// Whether a word is more likely a mistyped move than part of a sentence: it is short, with a digit after a letter.
fn is_mistyped(word: &str) -> bool {
    let word = word.trim().as_bytes();
    let is_opening_code = matches!(word, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
    word.len() <= 8
        && !is_opening_code
        && word.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}
