//! Finding the games and positions of some files, a slice at a time, as they are found in a paste.

use std::{
    iter::{self, Peekable},
    rc::Rc,
};

use super::{
    File, Limits, Reply, Scratch,
    archive::{self, TextFile, TextFiles},
    entry::holds_chess,
    error::Error,
    index::{Index, Place},
    stream::Stream,
};
use crate::{
    paste::{self, Pasted, Splitter},
    pgn, problem,
};

pub struct Indexer {
    files: Vec<File>,
    texts: Peekable<TextFiles>,
    scratch: Rc<dyn Scratch>,
    limits: Limits,
    current: Option<CurrentFile>,
    /// How many bytes have been read, unpacked.
    read: u64,
}

/// The file that is being read.
struct CurrentFile {
    stream: Stream,
    /// The text after the last entry that was found.
    rest: String,
    /// Where that starts in the file.
    place: problem::Place,
    splitter: Splitter,
    /// Nothing is listed until this is known, so that a file of something else leaves no trace.
    holds_chess: bool,
}

impl Indexer {
    pub fn new(files: Vec<File>, scratch: Rc<dyn Scratch>, limits: Limits) -> Self {
        let mut size = 0;
        let too_large = files.iter().find(|file| {
            size += file.source().size();
            size > limits.bytes
        });
        let texts: TextFiles = match too_large {
            Some(file) => Box::new(iter::once(Err(Error::TooLarge(file.name().into())))),
            None => Box::new(files.clone().into_iter().flat_map(archive::texts)),
        };
        Self { files, texts: texts.peekable(), scratch, limits, current: None, read: 0 }
    }

    /// How many bytes are done, of how many.
    pub fn progress(&self) -> (u64, u64) {
        (self.files.iter().map(File::consumed).sum(), self.files.iter().map(|file| file.source().size()).sum())
    }

    /// Reads one slice, and says whether there are more. A file that fails does not stop the next.
    pub fn step(&mut self, index: &mut Index, replies: &mut Vec<Reply>) -> bool {
        if let Err(error) = self.read_slice(index) {
            replies.push(Reply::Failed(error.to_string()));
            if error.is_final() {
                return false;
            }
        }
        self.current.is_some() || self.texts.peek().is_some()
    }

    fn read_slice(&mut self, index: &mut Index) -> Result<(), Error> {
        let mut file = match self.current.take() {
            Some(file) => file,
            None => match self.texts.next() {
                Some(text) => CurrentFile::new(text?)?,
                None => return Ok(()),
            },
        };
        let CurrentFile { stream, rest, .. } = &mut file;
        // A long game is scanned again after each slice, so slices grow with it.
        let (size, before) = (self.limits.slice.max(rest.len() / 2), stream.offset);
        stream.read(size, rest, &mut index.blocks, &self.scratch)?;
        self.read += stream.offset - before;
        if self.read > self.limits.bytes {
            return Err(Error::TooLarge(stream.input.file.name().into()));
        }
        if !file.holds_chess {
            file.look_for_chess(index)?;
        }
        if file.holds_chess {
            file.list_entries(index, self.limits.games)?;
        }
        if file.stream.ended {
            return file.stream.failure.map_or(Ok(()), Err);
        }
        self.current = Some(file);
        Ok(())
    }
}

impl CurrentFile {
    fn new(input: TextFile) -> Result<Self, Error> {
        let (stream, place) = (Stream::new(input)?, problem::Place::START);
        Ok(Self { stream, rest: String::new(), place, splitter: Splitter::default(), holds_chess: false })
    }

    /// Fails once the file has ended, or has gone on for as long as the longest game, without any.
    fn look_for_chess(&mut self, index: &mut Index) -> Result<(), Error> {
        let name = self.stream.input.name.clone();
        if holds_chess(&self.rest) {
            self.holds_chess = true;
            index.begin_file(name);
        } else if self.stream.ended {
            return Err(self.stream.failure.take().unwrap_or_else(|| refusal(name.to_string(), &self.rest)));
        } else if self.rest.len() > pgn::MAX_GAME_BYTES {
            return Err(Error::NoChessAtStart(name.to_string()));
        }
        Ok(())
    }

    fn list_entries(&mut self, index: &mut Index, most: u32) -> Result<(), Error> {
        let mut rest = self.rest.as_str();
        while let Some(found) = self.splitter.next(rest, !self.stream.ended) {
            if index.count() == most {
                return Err(Error::TooMany(self.stream.input.file.name().into()));
            }
            let (start, problem::Place { line, column }) = (index.blocks.end() - rest.len() as u64, self.place);
            let (text, after) = rest.split_at(found.len);
            let place = Place { start, size: text.len() as u32, line: line as u32, column: column as u32 };
            index.push(place, found.outline, text);
            (self.place, rest) = (self.place.after(text), after);
        }
        self.rest.drain(..self.rest.len() - rest.len());
        Ok(())
    }
}

/// Why a whole text is of no use. One that is only an address gets the advice that a paste of it would.
fn refusal(name: String, text: &str) -> Error {
    let is_address = text.trim_start().starts_with("http") && !text.trim().contains(char::is_whitespace);
    match paste::recognise(text) {
        Pasted::Nothing => Error::Empty(name),
        Pasted::Refused(problem) if is_address => Error::Refused(name, problem.message),
        _ => Error::NoChess(name),
    }
}
