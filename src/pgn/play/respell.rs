//! Hands pgn-reader the standard spelling of each token, and pairs each of its callbacks with that token.
//!
//! pgn-reader drops what it does not know without a word. Here every token is spelled as exactly one of its own, so one
//! that is dropped cannot go unseen. Text is respelled only as it is asked for, so stopping early saves the rest.

use std::{cell::RefCell, collections::VecDeque, io, ops::ControlFlow};

use pgn_reader::{Nag, RawComment, Reader, Skip, Visitor};
use shakmaty::san::SanPlus;

use crate::pgn::spelling::{
    language::Language,
    lexer::{Lexer, Token, TokenKind},
    stream::Stream,
};

/// How much text is respelled at a time.
const BATCH: usize = 400;

/// pgn-reader shifts its buffer at every token while fewer bytes than this are left.
const LOOKAHEAD: usize = 256;

/// Takes each token in turn, with the move that pgn-reader found in it.
pub trait Listener {
    fn take(&mut self, token: Token, san: Option<SanPlus>) -> ControlFlow<()>;
}

/// Reads movetext to its end, or until the listener breaks off.
pub fn read(moves: Stream, language: Language, listener: &mut impl Listener) -> ControlFlow<()> {
    let mut lexer = Lexer::new(moves);
    lexer.is_english = language.is_english();
    let waiting = RefCell::new(VecDeque::with_capacity(BATCH / 2));
    let respeller = Respeller { text: moves.text, lexer: Some(lexer), language, waiting: &waiting };
    let mut pairing = Pairing { waiting: &waiting, listener };
    if let Ok(Some(flow)) = Reader::new(respeller).read_game(&mut pairing) {
        flow?;
    }
    let dropped = waiting.borrow_mut().pop_front();
    dropped.map_or(ControlFlow::Continue(()), |token| listener.take(Token { kind: TokenKind::Unknown, ..token }, None))
}

struct Respeller<'a> {
    text: &'a str,
    /// `None` once the text has ended.
    lexer: Option<Lexer<'a>>,
    language: Language,
    waiting: &'a RefCell<VecDeque<Token>>,
}

impl io::Read for Respeller<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(lexer) = &mut self.lexer else { return Ok(0) };
        let mut waiting = self.waiting.borrow_mut();
        let mut length = 0;
        while length < BATCH {
            let Some(token) = lexer.next() else {
                // A blank line ends the game before the padding is reached.
                buffer[length..length + LOOKAHEAD].fill(b'\n');
                self.lexer = None;
                return Ok(length + LOOKAHEAD);
            };
            let respelled;
            let word = match token.kind {
                TokenKind::Standard => &self.text.as_bytes()[token.span.clone()],
                _ => {
                    respelled = respell(&token, self.language);
                    respelled.as_bytes()
                }
            };
            // A copy of any length is a slow call in WebAssembly, and a standard move has fewer than eight bytes.
            match self.text.as_bytes()[token.span.start..]
                .first_chunk::<8>()
                .filter(|_| token.kind == TokenKind::Standard)
            {
                Some(chunk) => buffer[length..length + 8].copy_from_slice(chunk),
                None => buffer[length..length + word.len()].copy_from_slice(word),
            }
            length += word.len() + 1;
            buffer[length - 1] = b' ';
            waiting.push_back(token);
        }
        Ok(length)
    }
}

/// A token in standard spelling. What has no such form is an empty comment; its text is taken from its span.
fn respell(token: &Token, language: Language) -> std::borrow::Cow<'static, str> {
    match token.kind {
        TokenKind::Move(written, suffix) => {
            match language.respell(written).map(|san| SanPlus { san, suffix }.to_string()) {
                // A word that starts with a digit would be taken for a move number.
                Some(word) if word.starts_with(|first: char| first.is_ascii_digit()) => format!("P{word}").into(),
                Some(word) => word.into(),
                None => "{}".into(),
            }
        }
        TokenKind::Glyph(glyph) => format!("${glyph}").into(),
        TokenKind::Open => "(".into(),
        TokenKind::Close => ")".into(),
        _ => "{}".into(),
    }
}

struct Pairing<'a, L> {
    waiting: &'a RefCell<VecDeque<Token>>,
    listener: &'a mut L,
}

type Flow<T = ()> = ControlFlow<ControlFlow<()>, T>;

impl<L: Listener> Pairing<'_, L> {
    #[inline]
    fn pair(&mut self, san: Option<SanPlus>) -> Flow {
        let token = self.waiting.borrow_mut().pop_front();
        token.map_or(ControlFlow::Continue(()), |token| self.listener.take(token, san)).map_break(ControlFlow::Break)
    }
}

impl<L: Listener> Visitor for Pairing<'_, L> {
    type Tags = ();
    type Movetext = ();
    type Output = ControlFlow<()>;

    fn begin_tags(&mut self) -> Flow {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> Flow {
        ControlFlow::Continue(())
    }

    #[inline]
    fn san(&mut self, (): &mut (), san: SanPlus) -> Flow {
        self.pair(Some(san))
    }

    fn nag(&mut self, (): &mut (), _: Nag) -> Flow {
        self.pair(None)
    }

    fn comment(&mut self, (): &mut (), _: RawComment<'_>) -> Flow {
        self.pair(None)
    }

    fn begin_variation(&mut self, (): &mut ()) -> Flow<Skip> {
        self.pair(None).map_continue(|()| Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> Flow {
        self.pair(None)
    }

    fn end_game(&mut self, (): ()) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
