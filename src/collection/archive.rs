//! The texts in a file: itself, or what it unpacks to.

use std::{
    io::{self, BufRead, BufReader, Read, Seek},
    iter,
    rc::Rc,
};

use flate2::{
    CrcReader,
    bufread::{DeflateDecoder, MultiGzDecoder},
};
use ruzstd::decoding::{
    BlockDecodingStrategy, FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};
use zip::{CompressionMethod, ZipArchive};

use super::{File, error::Error};
use crate::file::{self, Kind};

/// How much of an archive is read at once.
const BUFFER_BYTES: usize = 64 << 10;

/// One text, to be read from its start.
pub struct TextFile {
    pub name: Rc<str>,
    pub bytes: Box<dyn Read>,
    /// The file that it is, or is packed in.
    pub file: File,
    pub packed: bool,
}

pub type TextFiles = Box<dyn Iterator<Item = Result<TextFile, Error>>>;

/// Whether a file is an archive, and so needs a [`super::Scratch`].
pub fn is_packed(file: &File) -> bool {
    matches!(kind(file), Ok(Kind::Gzip | Kind::Zip | Kind::Zstd))
}

fn kind(file: &File) -> Result<Kind, Error> {
    let mut head = vec![0; file.source().size().min(file::SAMPLE_BYTES as u64) as usize];
    file.source().read_at(0, &mut head).map_err(|_| Error::Lost(file.name().into()))?;
    Ok(file::kind(file.name(), &head))
}

pub fn texts(file: File) -> TextFiles {
    open(file).unwrap_or_else(|error| Box::new(iter::once(Err(error))))
}

fn open(file: File) -> Result<TextFiles, Error> {
    let (bytes, packed): (Box<dyn Read>, _) = match kind(&file)? {
        Kind::Text => (Box::new(file.clone()), false),
        Kind::Gzip => (Box::new(MultiGzDecoder::new(buffered(&file))), true),
        Kind::Zstd => (Box::new(ZstdFrames { source: buffered(&file), frame: FrameDecoder::new() }), true),
        Kind::Zip => return zip_texts(file),
        Kind::Refused(problem) => return Err(Error::Refused(file.name().into(), problem.message)),
    };
    Ok(Box::new(iter::once(Ok(TextFile { name: file.name().into(), bytes, file, packed }))))
}

fn buffered(file: &File) -> BufReader<File> {
    BufReader::with_capacity(BUFFER_BYTES, file.clone())
}

/// The PGN files of a zip archive or, where it has none, its other texts.
fn zip_texts(file: File) -> Result<TextFiles, Error> {
    let mut archive = ZipArchive::new(BufReader::new(file.clone())).map_err(|_| file.failure())?;
    let ending_in = |endings: &[&str]| -> Vec<usize> {
        let names = archive.file_names_raw().map(|path| base_name(path).to_ascii_lowercase());
        // macOS adds a hidden twin of each file.
        let wanted = |name: &str| !name.starts_with("._") && endings.iter().any(|ending| name.ends_with(ending));
        names.enumerate().filter(|(_, name)| wanted(name)).map(|(entry, _)| entry).collect()
    };
    let choices = [ending_in(&[".pgn"]), ending_in(&[".epd", ".fen", ".txt"])];
    let entries = choices.into_iter().find(|entries| !entries.is_empty());
    let entries = entries.ok_or_else(|| Error::NoPgn(file.name().into()))?;
    Ok(Box::new(entries.into_iter().map(move |entry| zip_text(&mut archive, entry, file.clone()))))
}

fn base_name(path: &[u8]) -> String {
    String::from_utf8_lossy(path).rsplit(['/', '\\']).next().unwrap_or_default().into()
}

/// The zip crate's own reader borrows its archive, and so could not be put aside between steps.
fn zip_text(archive: &mut ZipArchive<BufReader<File>>, entry: usize, file: File) -> Result<TextFile, Error> {
    let entry = archive.by_index_raw(entry).map_err(|_| file.failure())?;
    let mut data = file.clone();
    entry.data_start().and_then(|start| data.seek(io::SeekFrom::Start(start)).ok()).ok_or_else(|| file.failure())?;
    let data = BufReader::with_capacity(BUFFER_BYTES, data.take(entry.compressed_size()));
    let bytes: Box<dyn Read> = match entry.compression() {
        CompressionMethod::STORE if !entry.encrypted() => Box::new(data),
        CompressionMethod::DEFLATE if !entry.encrypted() => Box::new(DeflateDecoder::new(data)),
        _ => return Err(Error::Locked(file.name().into())),
    };
    let bytes = Box::new(Checksummed { bytes: CrcReader::new(bytes), expected: entry.crc32() });
    Ok(TextFile { name: base_name(entry.name_raw()).into(), bytes, file, packed: true })
}

/// Fails at its end unless the bytes have the expected checksum.
struct Checksummed {
    bytes: CrcReader<Box<dyn Read>>,
    expected: u32,
}

impl Read for Checksummed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.bytes.read(buffer)? {
            0 if self.bytes.crc().sum() != self.expected => Err(io::ErrorKind::InvalidData.into()),
            count => Ok(count),
        }
    }
}

/// Reads every frame, where ruzstd's own reader stops after one. The Lichess database has thousands.
struct ZstdFrames {
    source: BufReader<File>,
    frame: FrameDecoder,
}

impl Read for ZstdFrames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self { source, frame } = self;
        while frame.can_collect() == 0 {
            if !frame.is_finished() {
                frame.decode_blocks(&mut *source, BlockDecodingStrategy::UptoBlocks(1)).map_err(io::Error::other)?;
            } else if frame.get_checksum_from_data().is_some_and(|sum| Some(sum) != frame.get_calculated_checksum()) {
                return Err(io::ErrorKind::InvalidData.into());
            } else if source.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match frame.reset(&mut *source) {
                    Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                        length, ..
                    })) => {
                        source.seek_relative(length.into())?;
                    }
                    other => other.map_err(io::Error::other)?,
                }
            }
        }
        frame.read(buffer)
    }
}
