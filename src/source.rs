//! The text that a person gave, which is input only: edits on the board never rewrite it.

use std::sync::Arc;

use crate::{
    document::Document,
    paste::{self, Pasted},
    pgn,
    problem::Span,
};

/// A text with what it holds.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The text. It is empty for a file that stays in the worker.
    pub text: Arc<str>,
    /// What the box shows in place of the text: the name of a file, a link or a large paste.
    pub label: Option<String>,
    /// Whether this is the text before it with a small change, as in a run of typing or after a repair.
    pub continues: bool,
    /// What the text holds.
    pub contents: Contents,
}

/// What a [`Source`] holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    /// Nothing but white space.
    #[default]
    Nothing,
    /// One game, or something that cannot be read at all.
    One,
    /// Several games.
    Games,
    /// One position or more.
    Positions(Vec<Span>),
}

impl Source {
    /// Looks at a text and reads its first game or position.
    ///
    /// ```
    /// use plyboard::source::{Contents, Source};
    ///
    /// let (source, document) = Source::read("1. e4 e5 1-0\n\n1. d4 0-1".into());
    /// assert_eq!(source.contents, Contents::Games);
    /// assert_eq!(document.game.main_line().count(), 2);
    /// ```
    pub fn read(text: Arc<str>) -> (Self, Document) {
        Self::read_at(text, 0)
    }

    /// Looks at a text and reads the game or position in which the byte `offset` lies.
    pub fn read_at(text: Arc<str>, offset: usize) -> (Self, Document) {
        let (contents, document) = match paste::recognise(&text) {
            Pasted::Nothing => (Contents::Nothing, Document::default()),
            Pasted::Refused(problem) => (Contents::One, Document::refusal(text.clone(), problem)),
            Pasted::Positions(spans) => {
                let span = spans.iter().rfind(|span| span.start <= offset).or(spans.first());
                let document = Document::part_of(&text, span.cloned().unwrap_or_default(), Document::position);
                (Contents::Positions(spans), document)
            }
            Pasted::Games => {
                let span = pgn::games(&text).find(|span| offset <= span.end).unwrap_or(0..text.len());
                let contents = if span.len() < text.len() { Contents::Games } else { Contents::One };
                (contents, Document::part_of(&text, span, Document::game))
            }
        };
        (Self { text, label: None, continues: false, contents }, document)
    }

    /// A file or link whose text the page does not hold.
    pub fn labelled(label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), contents: Contents::One, ..Self::default() }
    }
}
