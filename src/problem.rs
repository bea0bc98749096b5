//! What went wrong or was assumed while reading, and where.

use std::ops::Range;

use shakmaty::Bitboard;

/// A range of bytes in the text that was read. Both ends lie on character boundaries.
pub type Span = Range<usize>;

/// Whether the text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something could not be read, so what is shown is incomplete.
    Error,
    /// Everything was read, but something was assumed, mended or is worth knowing.
    Note,
}

impl Severity {
    /// `"error"` or `"note"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Note => "note",
        }
    }
}

/// The family that a problem belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A word that is not standard PGN or FEN.
    Spelling,
    /// A move that is illegal or ambiguous.
    Move,
    /// A comment, variation or tag that is never closed.
    Unclosed,
    /// Tags, brackets, move numbers or results that are out of place.
    Structure,
    /// Text around a game or position that is no part of it.
    Skipped,
    /// A FEN field that is bad, missing or mended.
    Field,
    /// A position that cannot arise in a game.
    Illegal,
    /// A variant, notation, file or address that holds nothing readable.
    Unsupported,
    /// Input past a stated limit.
    Limit,
}

/// One edit of the text that would likely mend a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// What the edit does, short enough for a button.
    pub label: String,
    /// The text to replace.
    pub span: Span,
    /// What replaces it.
    pub text: String,
}

impl Repair {
    /// `whole` after the edit, where the part that was read starts at `offset`.
    pub fn applied(&self, whole: &str, offset: usize) -> String {
        [&whole[..offset + self.span.start], &self.text, &whole[offset + self.span.end..]].concat()
    }
}

/// Something that the person who gave the text should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Whether the text was understood.
    pub severity: Severity,
    /// The problem's family.
    pub kind: Kind,
    /// The text concerned.
    pub span: Span,
    /// A sentence for a chess player, without line or column.
    pub message: String,
    /// The squares concerned, if any.
    pub squares: Bitboard,
    /// Likely ways to mend it, the likeliest first.
    pub repairs: Vec<Repair>,
}

impl Problem {
    /// Something that could not be read.
    pub fn error(kind: Kind, span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, kind, span, message, squares: Bitboard::EMPTY, repairs: Vec::new() }
    }

    /// Something that was assumed, mended or is worth knowing.
    pub fn note(kind: Kind, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(kind, span, message) }
    }

    /// Names the squares concerned.
    pub fn on(self, squares: Bitboard) -> Self {
        Self { squares, ..self }
    }

    /// Offers to replace `span` with `text`.
    pub fn repair(mut self, label: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.repairs.push(Repair { label: label.into(), span, text: text.into() });
        self
    }

    /// The same problem in a text where the part that was read starts at `offset`.
    pub fn shifted(mut self, offset: usize) -> Self {
        let repairs = self.repairs.iter_mut().map(|repair| &mut repair.span);
        for span in repairs.chain([&mut self.span]) {
            *span = span.start + offset..span.end + offset;
        }
        self
    }

    /// Whether something could not be read.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line. LF, CR and CRLF each end one.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Place {
    /// Where a text starts.
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place reached by reading `text` from here.
    ///
    /// ```
    /// use plyboard::problem::Place;
    ///
    /// assert_eq!(Place::START.after("1. e4\r\n1… "), Place { line: 2, column: 4 });
    /// ```
    pub fn after(self, text: &str) -> Self {
        let bytes = text.as_bytes();
        match memchr::memrchr2(b'\n', b'\r', bytes) {
            Some(last) => Self { line: self.line + line_ends(bytes), column: 1 + text[last + 1..].chars().count() },
            None => Self { column: self.column + text.chars().count(), ..self },
        }
    }
}

/// How many lines end in `bytes`.
pub fn line_ends(bytes: &[u8]) -> usize {
    let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
}

/// A problem's line, cut to a readable length around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt<'a> {
    /// What leads up to the span.
    pub before: &'a str,
    /// The span, or its start.
    pub marked: &'a str,
    /// What follows it.
    pub after: &'a str,
}

impl<'a> Excerpt<'a> {
    const CONTEXT: usize = 28;

    /// Quotes `span` of `text`.
    pub fn new(text: &'a str, span: &Span) -> Self {
        let cut = |at: usize| text.floor_char_boundary(at);
        let (start, end) = (cut(span.start), cut(span.end.clamp(span.start, span.start + 2 * Self::CONTEXT)));
        let first_line = |text: &'a str| text.split(['\n', '\r']).next().unwrap_or_default();
        let marked = first_line(&text[start..end]);
        let end = start + marked.len();
        let before = text[cut(start.saturating_sub(Self::CONTEXT))..start].rsplit(['\n', '\r']).next();
        let (before, after) = (before.unwrap_or_default(), first_line(&text[end..cut(end + Self::CONTEXT)]));
        // Half a move would read as another move, so a side that was cut short loses its outer word.
        let is_cut = |neighbour: Option<char>| neighbour.is_some_and(|character| !character.is_whitespace());
        Self {
            before: before
                .split_once(' ')
                .filter(|_| is_cut(text[..start - before.len()].chars().next_back()))
                .map_or(before, |(_, whole)| whole),
            marked,
            after: after
                .rsplit_once(' ')
                .filter(|_| is_cut(text[end + after.len()..].chars().next()))
                .map_or(after, |(whole, _)| whole),
        }
    }
}
