//! The text that a person gave, which is input only: edits on the board never rewrite it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    document::Document,
    paste::{self, Pasted},
};

/// A text with what it holds.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The text. It is empty for a large file, which stays in the worker.
    pub text: Arc<str>,
    /// What the box shows in place of the text: the name of a file, a link or a large paste.
    pub label: Option<String>,
    /// The file that it is, if any.
    pub file: Option<FileName>,
    /// Whether it was typed, repaired or built here, and so exists nowhere else.
    pub is_handmade: bool,
    /// What the text holds.
    pub contents: Contents,
}

/// How a file, or several that were opened together, are known when they are opened again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileName {
    /// What the page calls it.
    pub name: String,
    /// Its size in bytes.
    pub size: u64,
}

/// What a [`Source`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    /// Nothing but white space.
    #[default]
    Nothing,
    /// Neither a game nor a position.
    Refused,
    /// One game or position.
    One,
    /// Several games. A position counts as a game without moves.
    Games,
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
        let (contents, document) = match paste::without_chess(&text) {
            Some(Pasted::Nothing) => (Contents::Nothing, Document::default()),
            Some(Pasted::Refused(problem)) => (Contents::Refused, Document::refusal(text.clone(), problem)),
            _ => {
                let found = (0..).zip(paste::items(&text)).find(|(_, item)| offset.min(text.len()) <= item.span.end);
                let (number, item) = found.unwrap_or((0, paste::Item { span: 0..text.len(), is_position: false }));
                let contents = if item.span.len() < text.len() { Contents::Games } else { Contents::One };
                (contents, Document::of_item(&text, number, &item))
            }
        };
        (Self { text, contents, ..Self::default() }, document)
    }

    /// The same source as a file, whose name the box shows.
    pub fn named(self, file: FileName) -> Self {
        Self { label: Some(file.name.clone()), file: Some(file), ..self }
    }

    /// Whether it holds more than one game or position.
    pub fn is_several(&self) -> bool {
        self.contents == Contents::Games
    }

    /// Whether its text can be changed in the box. The games of a file are changed one by one instead.
    pub fn is_editable(&self) -> bool {
        let is_file_of_games = self.file.is_some() && self.is_several();
        !self.text.is_empty() && !is_file_of_games
    }
}
