//! The marks after a move: check, en passant and annotation symbols.

use shakmaty::san::Suffix;

use super::{quirk::Quirk, stream::Stream};

/// Each symbol with its glyph, the longer ones first. The first six are standard.
#[rustfmt::skip]
const SYMBOLS: [(&str, u8); 43] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/-", 16), ("-/+", 17), ("+/=", 14), ("=/+", 15), ("=/∞", 44), ("=∞", 44), ("+=", 14), ("=+", 15),
    ("+--", 20), ("+-", 18), ("-+", 19), ("=", 10), ("∞", 13), ("~", 13), ("≈", 10),
    ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("⊙", 22), ("⨀", 22), ("↻", 32), ("⟳", 32), ("↑", 36), ("→", 40),
    ("⇆", 132), ("⇄", 132), ("⊕", 138), ("∆", 140), ("∇", 141), ("⌓", 142), ("≤", 143),
];

pub const NOVELTY: u8 = 146;

/// The symbols that are letters, in the one case that they have.
const WORDS: [(&str, u8); 4] = [("N", NOVELTY), ("TN", NOVELTY), ("RR", 145), ("inf", 13)];

/// Passes `$14` or an annotation symbol, and gives its glyph.
pub fn glyph(stream: &mut Stream) -> Option<u8> {
    let first = stream.peek()?;
    if first == '$' {
        return stream.attempt(|stream| stream.next().and(stream.number())?.try_into().ok());
    }
    // Every word of prose comes here, and one byte is far quicker to compare than a character.
    let lead = first.encode_utf8(&mut [0; 4]).as_bytes()[0];
    let is_likely = |symbol: &str| symbol.as_bytes()[0] == lead;
    let glyph = match SYMBOLS.iter().position(|(symbol, _)| is_likely(symbol) && stream.eat_text(symbol)) {
        Some(standard @ 0..6) => return Some(SYMBOLS[standard].1),
        Some(other) => SYMBOLS[other].1,
        None => {
            WORDS
                .iter()
                .find(|(word, _)| {
                    is_likely(word) && stream.rest().starts_with(word) && stream.eat_word(&word.to_ascii_lowercase())
                })?
                .1
        }
    };
    stream.quirks.add(Quirk::Symbol);
    Some(glyph)
}

/// Passes the sign of check or mate that is joined to a move. The `+` of `+-` is not one.
pub fn check(stream: &mut Stream) -> Option<Suffix> {
    let mut ahead = *stream;
    if !matches!(stream.peek(), Some('+' | '#')) || glyph(&mut ahead).is_some() && !ahead.eat("+/") {
        return None;
    }
    if stream.eat("+") {
        let mut ahead = *stream;
        if glyph(&mut ahead).is_none() && stream.eat("+") {
            stream.quirks.add(Quirk::Check);
        }
        return Some(Suffix::Check);
    }
    stream.eat("#").then_some(Suffix::Checkmate)
}

/// Passes a remark that only repeats what the move before it does.
pub fn remark(stream: &mut Stream) -> bool {
    let quirk = if stream.eat_word("e.p|e. p|ep|en passant|a.p|i.v") {
        Quirk::EnPassant
    } else if stream.eat_all("+#†‡≠") > 0
        || stream.eat_word("ch|check|dis.ch|dis ch|dbl.ch|dbl ch|mate|checkmate|matt|mat")
    {
        Quirk::Check
    } else {
        return false;
    };
    stream.quirks.add(quirk);
    true
}

/// Passes an engine's score or a time, such as `+0.35`, `0.35/18`, `1:05` or `2.1s`.
pub fn measure(stream: &mut Stream) -> bool {
    let measure = stream.attempt(|stream| {
        stream.eat("+-");
        stream.number()?;
        let parts = (0..3).map_while(|_| stream.attempt(|stream| stream.eat(".:/").then(|| stream.number())?)).count();
        let has_unit = stream.eat("s");
        // Neither 1.0-0 nor 1.1.e4 is one.
        ((parts > 0 || has_unit) && stream.ends_word() && !{ *stream }.eat("-.")).then_some(())
    });
    measure.is_some()
}
