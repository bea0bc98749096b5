//! Where a collection's bytes lie.

use std::{
    cell::{Cell, RefCell},
    io::{self, Read, Seek, SeekFrom},
    rc::Rc,
};

use super::error::Error;

/// Bytes that can be read in any order.
pub trait Source {
    /// How many bytes there are.
    fn size(&self) -> u64;

    /// Fills `buffer` with the bytes from `offset` on.
    ///
    /// # Errors
    ///
    /// Where they are not there, or no longer what they were.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;
}

/// Room for what archives unpack to, since they can only be read from their start.
pub trait Scratch: Source {
    /// Adds bytes at the end.
    ///
    /// # Errors
    ///
    /// Where there is no room for them.
    fn append(&self, bytes: &[u8]) -> io::Result<()>;
}

impl Source for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.get(offset as usize..).unwrap_or_default().read_exact(buffer)
    }
}

/// A [`Scratch`] of up to 256 MB, for where there is no storage.
#[derive(Default)]
pub struct MemoryScratch(RefCell<Vec<u8>>);

impl Source for MemoryScratch {
    fn size(&self) -> u64 {
        self.0.borrow().size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.0.borrow().read_at(offset, buffer)
    }
}

impl Scratch for MemoryScratch {
    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let mut held = self.0.borrow_mut();
        if held.len() + bytes.len() > 256 << 20 {
            return Err(io::ErrorKind::StorageFull.into());
        }
        held.extend_from_slice(bytes);
        Ok(())
    }
}

/// A named [`Source`]. Each clone reads from a place of its own.
#[derive(Clone)]
pub struct File {
    shared: Rc<Shared>,
    position: u64,
}

struct Shared {
    name: String,
    source: Rc<dyn Source>,
    consumed: Cell<u64>,
    lost: Cell<bool>,
}

impl File {
    /// A file of that name.
    pub fn new(name: impl Into<String>, source: impl Source + 'static) -> Self {
        let shared = Shared { name: name.into(), source: Rc::new(source), consumed: 0.into(), lost: false.into() };
        Self { shared: Rc::new(shared), position: 0 }
    }

    pub(super) fn name(&self) -> &str {
        &self.shared.name
    }

    pub(super) fn source(&self) -> &Rc<dyn Source> {
        &self.shared.source
    }

    /// How many bytes all clones have read, which measures progress even through an archive.
    pub(super) fn consumed(&self) -> u64 {
        self.shared.consumed.get().min(self.source().size())
    }

    /// Why reading failed. Unpackers wrap errors in their own, so the file remembers whether it was the cause.
    pub(super) fn failure(&self) -> Error {
        let name = self.name().into();
        if self.shared.lost.get() { Error::Lost(name) } else { Error::Damaged(name) }
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Shared { source, consumed, lost, .. } = &*self.shared;
        let count = source.size().saturating_sub(self.position).min(buffer.len() as u64);
        if count > 0 {
            source.read_at(self.position, &mut buffer[..count as usize]).inspect_err(|_| lost.set(true))?;
        }
        self.position += count;
        consumed.set(consumed.get() + count);
        Ok(count as usize)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.source().size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
