//! Reading one text from its start, a block of whole characters at a time.

use std::{io::Read, rc::Rc};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{
    Scratch, Source,
    archive::TextFile,
    blocks::{Block, Blocks},
    error::Error,
};
use crate::file::{self, Kind};

pub struct Stream {
    pub input: TextFile,
    /// Whether all the text has been given.
    pub ended: bool,
    /// Why it ended early.
    pub failure: Option<Error>,
    /// How many bytes have been made into blocks.
    pub offset: u64,
    /// What has been read beyond that.
    ahead: Vec<u8>,
    /// Unknown for as long as the text is ASCII.
    encoding: Option<&'static Encoding>,
}

impl Stream {
    pub fn new(input: TextFile) -> Result<Self, Error> {
        let mut stream = Self { input, ended: false, failure: None, offset: 0, ahead: Vec::new(), encoding: None };
        if stream.input.packed {
            stream.fill(file::SAMPLE_BYTES);
            let name = stream.input.file.name().into();
            match file::kind("", &stream.ahead) {
                Kind::Text => {}
                Kind::Gzip | Kind::Zip | Kind::Zstd => return Err(Error::Nested(name)),
                Kind::Refused(_) => return Err(stream.failure.unwrap_or(Error::NoPgn(name))),
            }
        }
        Ok(stream)
    }

    /// Reads about `size` more bytes, makes them a block of `blocks`, and adds their text to `text`.
    pub fn read(
        &mut self,
        size: usize,
        text: &mut String,
        blocks: &mut Blocks,
        scratch: &Rc<dyn Scratch>,
    ) -> Result<(), Error> {
        self.fill(size);
        if self.encoding.is_none() && !self.ahead.is_ascii() {
            self.choose_encoding();
        }
        let encoding = self.encoding.unwrap_or(UTF_8);
        let size = if self.ended { self.ahead.len() } else { whole_characters(&self.ahead, encoding) };
        let bytes = &self.ahead[..size];
        let (source, offset): (Rc<dyn Source>, _) = if self.input.packed {
            let offset = scratch.size();
            scratch.append(bytes).map_err(|_| Error::NoRoom(self.input.file.name().into()))?;
            (scratch.clone(), offset)
        } else {
            (self.input.file.source().clone(), self.offset)
        };
        let (decoded, _) = encoding.decode_without_bom_handling(bytes);
        blocks.push(Block { file_name: self.input.name.clone(), source, offset, size, encoding }, decoded.len());
        text.push_str(&decoded);
        self.consume(size);
        Ok(())
    }

    fn fill(&mut self, size: usize) {
        let mut filled = self.ahead.len();
        self.ahead.resize(filled + size, 0);
        while filled < self.ahead.len() && !self.ended {
            let count = self.input.bytes.read(&mut self.ahead[filled..]).unwrap_or_else(|_| {
                self.failure = Some(self.input.file.failure());
                0
            });
            (filled, self.ended) = (filled + count, count == 0);
        }
        self.ahead.truncate(filled);
    }

    fn choose_encoding(&mut self) {
        let after_ascii = self.ahead.len() - Encoding::ascii_valid_up_to(&self.ahead);
        self.fill(file::SAMPLE_BYTES.saturating_sub(after_ascii));
        self.encoding = Some(file::encoding(&self.ahead));
        if let (0, Some((_, mark))) = (self.offset, Encoding::for_bom(&self.ahead)) {
            self.consume(mark);
        }
    }

    fn consume(&mut self, size: usize) {
        self.ahead.drain(..size);
        self.offset += size as u64;
    }
}

/// How many of the bytes are sure to end with the end of a character.
fn whole_characters(bytes: &[u8], encoding: &'static Encoding) -> usize {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let is_half = |unit: &[u8]| unit[usize::from(encoding == UTF_16LE)] & 0xFC == 0xD8;
        bytes.len() / 2 * 2 - if bytes.chunks_exact(2).next_back().is_some_and(is_half) { 2 } else { 0 }
    } else if encoding == UTF_8 {
        let last_start = bytes.iter().rev().take(4).position(|byte| byte & 0xC0 != 0x80);
        bytes.len() - last_start.map_or(0, |back| back + 1)
    } else {
        // In the East Asian encodings no byte below the digits is part of a longer character.
        let unsure = bytes.iter().rev().take(4096).take_while(|&&byte| byte >= b'0').count();
        bytes.len() - unsure
    }
}
