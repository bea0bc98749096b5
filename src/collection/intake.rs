//! Finding the games of some files, a slice at a time, with the scanner that reads a paste.

use std::{
    iter::{self, Peekable},
    rc::Rc,
};

use super::{
    File, Limits, Reply, Scratch,
    archive::{self, Part, Parts},
    error::Error,
    index::{Index, Place},
    stream::Stream,
};
use crate::{
    paste::{self, Pasted},
    pgn::{self, Scanner},
    problem,
};

pub struct Intake {
    files: Vec<File>,
    parts: Peekable<Parts>,
    scratch: Rc<dyn Scratch>,
    limits: Limits,
    reading: Option<Reading>,
    /// How many bytes have been read, unpacked.
    read: u64,
    /// The files that hold positions: their names and their text.
    positions: Vec<(Rc<str>, String)>,
}

/// The file that is being read.
struct Reading {
    stream: Stream,
    /// The text after the last game that was found.
    rest: String,
    /// Where that starts in the file.
    place: problem::Place,
    scanner: Scanner,
    /// Whether the text is known to be PGN.
    recognised: bool,
}

impl Intake {
    pub fn new(files: Vec<File>, scratch: Rc<dyn Scratch>, limits: Limits) -> Self {
        let mut size = 0;
        let too_large = files.iter().find(|file| {
            size += file.source().size();
            size > limits.bytes
        });
        let parts: Parts = match too_large {
            Some(file) => Box::new(iter::once(Err(Error::TooLarge(file.name().into())))),
            None => Box::new(files.clone().into_iter().flat_map(archive::parts)),
        };
        Self { files, parts: parts.peekable(), scratch, limits, reading: None, read: 0, positions: Vec::new() }
    }

    /// How many bytes are done, of how many.
    pub fn progress(&self) -> (u64, u64) {
        (self.files.iter().map(File::consumed).sum(), self.files.iter().map(|file| file.source().size()).sum())
    }

    /// Reads one slice, and says whether there are more. A file that fails does not stop the next.
    pub fn step(&mut self, index: &mut Index, replies: &mut Vec<Reply>) -> bool {
        let error = self.read_slice(index).err();
        replies.extend(error.iter().map(|error| Reply::Failed(error.to_string())));
        let more =
            !error.is_some_and(|error| error.is_final()) && (self.reading.is_some() || self.parts.peek().is_some());
        if !more && index.count() > 0 {
            replies.extend(
                self.positions.iter().map(|(name, _)| Reply::Failed(Error::Positions(name.to_string()).to_string())),
            );
        } else if !more && !self.positions.is_empty() {
            let texts: Vec<_> = self.positions.iter().map(|(_, text)| text.as_str()).collect();
            replies.push(Reply::Positions(texts.join("\n")));
        }
        more
    }

    fn read_slice(&mut self, index: &mut Index) -> Result<(), Error> {
        let next = self.reading.take().map(Ok).or_else(|| self.parts.next().map(|part| Reading::new(part?)));
        let Some(mut reading) = next.transpose()? else { return Ok(()) };
        let Reading { stream, rest, .. } = &mut reading;
        // A long game is scanned again after each slice, so slices grow with it.
        let (size, before) = (self.limits.slice.max(rest.len() / 2), stream.offset);
        stream.read(size, rest, &mut index.blocks, &self.scratch)?;
        self.read += stream.offset - before;
        if self.read > self.limits.bytes {
            return Err(Error::TooLarge(stream.part.file.name().into()));
        }
        if reading.recognised || self.recognise(&mut reading, index)? {
            reading.list_games(index, self.limits.games)?;
        }
        if reading.stream.ended {
            return reading.stream.failure.map_or(Ok(()), Err);
        }
        self.reading = Some(reading);
        Ok(())
    }

    /// Whether the text is PGN. It is judged as a paste is, once there is a whole game's worth of it.
    fn recognise(&mut self, reading: &mut Reading, index: &mut Index) -> Result<bool, Error> {
        let Reading { stream, rest, recognised, scanner, .. } = reading;
        if !stream.ended && scanner.game(rest, true).is_none() {
            return Ok(false);
        }
        let name = stream.part.name.clone();
        match paste::recognise(rest) {
            Pasted::Games => {
                index.begin_file(name);
                *recognised = true;
            }

            Pasted::Positions(_) | Pasted::Nothing if rest.len() > pgn::MAX_GAME_BYTES => {
                return Err(Error::NoGames(name.to_string()));
            }
            Pasted::Positions(_) if stream.ended => self.positions.push((name, std::mem::take(rest))),
            Pasted::Nothing if stream.ended => {
                return Err(stream.failure.take().unwrap_or(Error::Empty(name.to_string())));
            }
            Pasted::Positions(_) | Pasted::Nothing => {}
            Pasted::Refused(problem) => {
                return Err(stream.failure.take().unwrap_or(Error::Refused(name.to_string(), problem.message)));
            }
        }
        Ok(*recognised)
    }
}

impl Reading {
    fn new(part: Part) -> Result<Self, Error> {
        let (stream, place) = (Stream::new(part)?, problem::Place::START);
        Ok(Self { stream, rest: String::new(), place, scanner: Scanner::default(), recognised: false })
    }

    fn list_games(&mut self, index: &mut Index, most: u32) -> Result<(), Error> {
        let mut rest = self.rest.as_str();
        while let Some(outline) = self.scanner.game(rest, !self.stream.ended) {
            if index.count() == most {
                return Err(Error::TooMany(self.stream.part.file.name().into()));
            }
            let (start, problem::Place { line, column }) = (index.blocks.end() - rest.len() as u64, self.place);
            index.push(
                Place { start, size: outline.end as u32, line: line as u32, column: column as u32 },
                outline,
                rest,
            );
            self.place = self.place.after(&rest[..outline.end]);
            rest = &rest[outline.end..];
        }
        self.rest.drain(..self.rest.len() - rest.len());
        Ok(())
    }
}
