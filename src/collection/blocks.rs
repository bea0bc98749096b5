//! The text of all the files as one, of which any part can be read again.
//!
//! Only a table of blocks is held. Each block decodes by itself, so an offset in the text means the same in any
//! encoding.

use std::{ops::Range, rc::Rc};

use encoding_rs::Encoding;

use super::{Source, error::Error};

/// Whole characters, where they lie.
pub struct Block {
    pub file_name: Rc<str>,
    pub source: Rc<dyn Source>,
    pub offset: u64,
    pub size: usize,
    pub encoding: &'static Encoding,
}

#[derive(Default)]
pub struct Blocks {
    /// Each block with the range of the text that it holds.
    table: Vec<(Range<u64>, Block)>,
    /// The block that was read last, since games are mostly read in order.
    cached: Option<(usize, String)>,
}

impl Blocks {
    /// The length of the text.
    pub fn end(&self) -> u64 {
        self.table.last().map_or(0, |(range, _)| range.end)
    }

    /// Adds a block that decodes to `length` bytes.
    pub fn push(&mut self, block: Block, length: usize) {
        self.table.push((self.end()..self.end() + length as u64, block));
    }

    /// The name of the file that the text at `offset` is from.
    fn file_name(&self, offset: u64) -> &str {
        self.table.get(self.holding(offset)).map_or("", |(_, block)| &block.file_name)
    }

    pub fn read(&mut self, wanted: Range<u64>) -> Result<String, Error> {
        let mut text = String::with_capacity((wanted.end - wanted.start) as usize);
        let mut offset = wanted.start;
        while offset < wanted.end {
            let index = self.holding(offset);
            let held = self.table[index].0.clone();
            let end = wanted.end.min(held.end);
            match self
                .decoded(index)
                .and_then(|block| block.get((offset - held.start) as usize..(end - held.start) as usize))
            {
                Some(part) => text.push_str(part),
                None => return Err(Error::Lost(self.file_name(offset).into())),
            }
            offset = end;
        }
        Ok(text)
    }

    /// Makes the next read go to the file, and so notice whether it has changed.
    pub fn forget(&mut self) {
        self.cached = None;
    }

    fn holding(&self, offset: u64) -> usize {
        self.table.partition_point(|(range, _)| range.end <= offset)
    }

    fn decoded(&mut self, index: usize) -> Option<&str> {
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != index) {
            let Block { source, offset, size, encoding, .. } = &self.table[index].1;
            let mut bytes = vec![0; *size];
            source.read_at(*offset, &mut bytes).ok()?;
            self.cached = Some((index, encoding.decode_without_bom_handling(&bytes).0.into_owned()));
        }
        self.cached.as_ref().map(|(_, text)| text.as_str())
    }
}
