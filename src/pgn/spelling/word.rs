//! One word of movetext that is not in its standard form.

use super::{
    blank,
    lexer::{Number, TokenKind},
    mark,
    notation::{self, Written},
    quirk::Quirk,
    result,
    stream::Stream,
};

/// The number of the move that stands here, if one does.
pub fn numbered_move(stream: Stream) -> Option<Number> {
    let mut stream = stream.near();
    let number = number(&mut stream, true)?;
    blank::skip(&mut stream, false);
    notation::read(&mut stream).map(|_| number)
}

/// Passes `12.`, `12...`, `12. …`, `12)` or a bare `12` before a move.
pub fn number(stream: &mut Stream, is_main_line: bool) -> Option<Number> {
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

/// Passes a word, which a move number may precede.
pub fn read(stream: &mut Stream, is_numbered: bool) -> TokenKind {
    if let Some(result) = result::read(stream).or_else(|| result::read_words(stream)) {
        return TokenKind::Result(result);
    }
    if let Some((written, suffix)) = notation::read(stream) {
        return TokenKind::Move(written, suffix);
    }
    if stream.attempt(side_label).is_some() {
        return TokenKind::Blank;
    }
    if mark::measure(stream) {
        stream.quirks.add(Quirk::Aside);
        return TokenKind::Aside;
    }
    // After a number, N is a knight's move that is cut short, not a novelty.
    if let Some(glyph) =
        stream.attempt(|stream| mark::glyph(stream).filter(|&glyph| !is_numbered || glyph != mark::NOVELTY))
    {
        return TokenKind::Glyph(glyph);
    }
    if stream.eat("*") {
        TokenKind::Result(result::UNKNOWN)
    } else if stream.eat("-") {
        stream.quirks = Quirk::Punctuation.into();
        TokenKind::Dash
    } else if stream.eat_all(".…") > 0 || mark::remark(stream) {
        TokenKind::Blank
    } else if stream.attempt(|stream| stream.eat("$").then(|| stream.number())?).is_some() {
        stream.quirks.add(Quirk::Aside);
        TokenKind::Aside
    } else {
        skip(stream);
        TokenKind::Unknown
    }
}

/// Passes the `White:` of `1. White: e4, Black: e5`.
fn side_label(stream: &mut Stream) -> Option<()> {
    if !(stream.eat_word("white|black") && stream.eat(":")) {
        return None;
    }
    stream.quirks.add(Quirk::Punctuation);
    let mut ahead = stream.near();
    blank::skip(&mut ahead, false);
    notation::read(&mut ahead).map(drop)
}

/// Passes at least one character, and then those up to the next space, bracket or mark.
pub fn skip(stream: &mut Stream) {
    stream.next();
    while stream.attempt(|stream| stream.next().filter(|&next| !" \n(){}[]<>,;:*\"`\u{1b}".contains(next))).is_some() {}
}

/// Passes the inside and end of brackets that hold no moves: `(!)`, `(1-0)`, `(e.p.)`, `(see diagram)`, `[%clk 1:00]`.
pub fn bracketed(stream: &mut Stream, closer: &str) -> Option<TokenKind> {
    let mut inside = stream.near();
    let is_command = closer == "]" && { inside }.eat("%#");
    let mut found = (0, TokenKind::Blank);
    while !inside.eat(closer) {
        if blank::one(&mut inside, false).is_some() {
            continue;
        }
        if inside.peek().is_none_or(|next| "()[]{};".contains(next)) || !is_command && numbered_move(inside).is_some() {
            return None;
        }
        match read(&mut inside, false) {
            TokenKind::Move(Written::Normal(normal), _) if normal.to_rank.is_none() && found.0 > 0 => {}
            TokenKind::Move(..) if !is_command => return None,
            TokenKind::Unknown if !is_command && found.0 == 0 && is_mistyped(&stream.text[stream.at..inside.at]) => {
                return None;
            }
            TokenKind::Blank => {}
            kind => found = (found.0 + 1, kind),
        }
    }
    stream.at = inside.at;
    Some(match found {
        (0, _) | (1, TokenKind::Glyph(_) | TokenKind::Result(_)) if !is_command => {
            stream.quirks = inside.quirks;
            found.1
        }
        _ => {
            stream.quirks.add(Quirk::Aside);
            TokenKind::Aside
        }
    })
}

/// Whether a word is more likely a mistyped move than part of a sentence: it is short, with a digit after a letter.
pub fn is_mistyped(word: &str) -> bool {
    let word = word.trim().as_bytes();
    let is_opening_code = matches!(word, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
    word.len() <= 8
        && !is_opening_code
        && word.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}
