//! What is open, as text. It is read again by the same path as a paste.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    collection::Kept,
    document::Document,
    fen,
    paste::{self, Pasted},
    pgn::{self, Keep},
    source::Source,
};

/// A source with all that was done on top of it. Its fields, in this order, are the stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// The source's text. It is empty where `games` stands for it.
    pub text: Arc<str>,
    /// What the box shows in place of the text.
    pub label: Option<String>,
    /// Where the open game or position starts in `text`.
    pub offset: u32,
    /// The list of games, with its open and edited games.
    pub games: Option<Kept>,
    /// The open game or position, where the source does not have it as it now is.
    pub own: Option<Part>,
    /// A position that was built and is shown in place of the open game.
    pub built: Option<Part>,
    /// The position in the editor, while that is open.
    pub editor: Option<Part>,
    /// The editor itself with its history, from [`crate::editor::Editor::save`].
    pub drafts: Option<String>,
}

/// One game or position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// Its PGN or FEN.
    pub text: Arc<str>,
    /// Whether it is a person's work, which is nowhere else.
    pub edited: bool,
}

impl Part {
    /// A document as it now is.
    pub fn of(document: &Document) -> Self {
        let text = match document.history.can_undo() {
            true => pgn::write(&document.game, Keep::ALL).into(),
            false => document.text.clone(),
        };
        Self { text, edited: document.is_edited() }
    }

    /// Whether it is a game rather than a position.
    pub fn is_game(&self) -> bool {
        matches!(paste::recognise(&self.text), Pasted::Games)
    }

    /// The document again. Its edits are part of its text, and can no longer be undone.
    pub fn read(&self) -> Document {
        Document { offset: None, amended: self.edited, ..Source::read(self.text.clone()).1 }
    }

    /// The same for a built position, which stays a position, and no game of a list, when moves were played in it.
    pub fn read_built(&self) -> Document {
        let mut document = self.read();
        document.position.get_or_insert_with(|| fen::read_as(&fen::write(document.game.start()), document.game.mode()));
        document
    }
}

impl Work {
    /// The source and its open document. For a list of games, [`Self::games`] has these instead.
    pub fn read(&self) -> (Source, Document) {
        let (source, document) = Source::read_at(self.text.clone(), self.offset as usize + 1);
        let source = match &self.label {
            Some(label) if self.text.is_empty() => Source::labelled(label),
            label => Source { label: label.clone(), ..source },
        };
        (source, self.own.as_ref().map_or(document, Part::read))
    }

    /// Whether there is nothing to keep.
    pub fn is_empty(&self) -> bool {
        self.text.trim_start().is_empty() && self.games.is_none() && self.parts().next().is_none()
    }

    /// Whether a game or position in it was edited.
    pub fn is_edited(&self) -> bool {
        self.parts().any(|part| part.edited) || self.games.as_ref().is_some_and(Kept::is_edited)
    }

    /// The edited parts that `next`, which follows on the same source, no longer has.
    pub fn dropped_by<'a>(&'a self, next: &'a Self) -> impl Iterator<Item = &'a Part> {
        self.parts().filter(|part| part.edited && next.parts().all(|kept| kept.text != part.text))
    }

    /// Whether typing that leads from here to `text` only changes this work, rather than replacing it.
    pub fn survives_typing(&self, text: &str) -> bool {
        // Typing over a selection can wipe out a whole game with one key.
        const A_FEW_WORDS: usize = 20;
        let is_wiped = text.is_empty() || self.text.len() > 2 * text.len() + A_FEW_WORDS;
        !is_wiped && self.games.as_ref().is_none_or(|games| games.edits_fit(text))
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        [&self.own, &self.built, &self.editor].into_iter().flatten()
    }
}
