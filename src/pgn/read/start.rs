//! A game's first position, from its `FEN` and `Variant` tags or from a FEN above its moves.

use std::borrow::Cow;

use shakmaty::{CastlingMode, Chess, Setup};

use crate::{
    fen,
    pgn::{Outline, Tag, report::quote, scan::opening, spelling::stream::Stream},
    problem::{Kind, Problem, Span},
    rules,
};

/// Names of ordinary chess and of Chess960, by their letters and digits.
const STANDARD: &str =
    " standard chess normal regular classical orthodox fromposition standardchess odds oddschess thematic";
const CHESS960: &str = "chess960 960 fischerandom fischerrandom fischerrandomchess fischerandomchess fischer frc dfrc \
    wildfr schach960 freestyle freestylechess chess9lx doublechess960 doublefischerrandom";

/// One candidate for the first position.
#[derive(Clone)]
pub struct Start {
    pub setup: Setup,
    pub mode: CastlingMode,
    /// `None` where no move can be played.
    pub position: Option<Chess>,
    /// Where its FEN is written.
    pub fen: Option<Span>,
    pub problems: Vec<Problem>,
}

impl Start {
    /// The position that the tags describe.
    pub fn of_tags(text: &str, outline: &Outline) -> Self {
        let variant = outline.tag(text, "Variant").map(|tag| (tag, mode_of(&tag.value(text))));
        let mode = variant.and_then(|(_, mode)| mode).unwrap_or(CastlingMode::Standard);
        let fen = outline.tag(text, "FEN").filter(|tag| !matches!(tag.value(text).trim(), "" | "?" | "-"));
        let mut start = match fen {
            Some(tag) => Self::of_fen(tag.value(text), tag.value.clone(), mode),
            None => Self::usual(mode),
        };
        let wants_fen = outline.tag(text, "SetUp").filter(|tag| tag.value(text) == "1");
        let wants_fen = wants_fen.or(variant.filter(|_| mode.is_chess960()).map(|(tag, _)| tag));
        if let Some(tag) = wants_fen
            && fen.is_none()
        {
            let message = "This tag calls for a FEN tag. There is none, so the usual starting position was used.";
            start.problems.push(Problem::note(Kind::Structure, tag.span.clone(), message));
        }
        if let Some((tag, None)) = variant {
            start.refuse_variant(text, tag);
        }
        if let Some(first) = fen {
            start.refuse_second_fen(text, outline, first);
        }
        start
    }

    fn usual(mode: CastlingMode) -> Self {
        let setup = Setup::initial();
        let position = if mode.is_standard() { Some(Chess::default()) } else { rules::playable(&setup, mode) };
        Self { setup, mode, position, fen: None, problems: Vec::new() }
    }

    /// Chess960 is taken as given, but standard chess only if the FEN does not say otherwise.
    fn of_fen(fen: Cow<str>, span: Span, mode: CastlingMode) -> Self {
        let read = if mode.is_chess960() { fen::read_as(&fen, mode) } else { fen::read(&fen) };
        let place = |problem: Problem| match fen {
            Cow::Borrowed(_) => problem.shifted(span.start),
            Cow::Owned(_) => Problem { span: span.clone(), repairs: Vec::new(), ..problem },
        };
        let problems: Vec<_> = read.problems.into_iter().map(place).collect();
        let position = rules::playable(&read.setup, read.mode).filter(|_| !problems.iter().any(Problem::is_error));
        Self { setup: read.setup, mode: read.mode, position, fen: Some(span), problems }
    }

    fn refuse_variant(&mut self, text: &str, tag: &Tag) {
        let message = format!(
            "The variant {} is not supported, so its moves were not played. Only standard chess and Chess960 are.",
            quote(&tag.value(text))
        );
        let problem = Problem::error(Kind::Unsupported, tag.span.clone(), message);
        self.problems = vec![problem.repair("It is standard chess: remove the tag", tag.span.clone(), "")];
        (self.mode, self.position) = (CastlingMode::Standard, None);
    }

    fn refuse_second_fen(&mut self, text: &str, outline: &Outline, first: &Tag) {
        let is_rival = |tag: &&Tag| tag.name(text).eq_ignore_ascii_case("FEN") && tag.value(text) != first.value(text);
        if let Some(second) = outline.tags.iter().find(is_rival) {
            let problem = Problem::error(Kind::Structure, second.span.clone(), "The game has two different FEN tags.");
            let problem = problem.repair("Keep the first", second.span.clone(), "");
            self.problems.push(problem.repair("Keep the second", first.span.clone(), ""));
            self.position = None;
        }
    }

    /// The position of the last FEN in the prose above the moves.
    pub fn of_prose(text: &str, prose: &Span, mode: CastlingMode) -> Option<Self> {
        let words = &text[prose.clone()];
        let board =
            words.split([' ', '\n', '\r', '\t', '"', ':', '`', '*', '>', '=']).rfind(|word| opening::is_board(word))?;
        let start = prose.start + words.rfind(board)?;
        let mut fields = Stream::over(text, &(start + board.len()..prose.end));
        opening::skip_fen_fields(&mut fields);
        let span = start..fields.at;
        fen::find(&text[span.clone()]).first()?;
        let mut found = Self::of_fen(text[span.clone()].into(), span.clone(), mode);
        found.problems.push(Problem::note(Kind::Structure, span, "The moves were played from this FEN."));
        Some(found)
    }

    /// The same FEN under the rules of Chess960, for a castling move that needs them.
    pub fn as_chess960(&self, text: &str) -> Option<Self> {
        let span = self.fen.clone().filter(|_| self.mode.is_standard())?;
        let mut start = Self::of_fen(text[span.clone()].into(), span.clone(), CastlingMode::Chess960);
        let message = "A castling move is legal only in Chess960, so the game was read as Chess960.";
        start.problems.push(Problem::note(Kind::Field, span, message));
        (start.setup != self.setup).then_some(start)
    }
}

/// The castling rules of a supported variant.
fn mode_of(variant: &str) -> Option<CastlingMode> {
    let name =
        variant.replace(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    let modes = [(STANDARD, CastlingMode::Standard), (CHESS960, CastlingMode::Chess960)];
    modes.into_iter().find(|(names, _)| names.split(' ').any(|known| known == name)).map(|(_, mode)| mode)
}
