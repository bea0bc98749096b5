//! The browser's files and its private storage, as a collection reads them.

use std::{cell::Cell, io, ops::Range, rc::Rc};

use js_sys::{Array, Uint8Array};
use plyboard::collection::{File, MemoryScratch, SCRATCH_DIRECTORY, Scratch, Source};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileReaderSync, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetDirectoryOptions,
    FileSystemGetFileOptions, FileSystemReadWriteOptions, FileSystemSyncAccessHandle,
};

use crate::worker;

const LEAST_AHEAD: u64 = 256 << 10;
const MOST_AHEAD: u64 = 8 << 20;

thread_local! {
    /// One for all files, however many are open.
    static AHEAD: Cell<Option<Ahead>> = const { Cell::new(None) };
}

/// The page's files.
pub fn open(files: &Array) -> Vec<File> {
    let open = |file: web_sys::File| File::new(file.name(), Chosen { size: file.size() as u64, blob: file.into() });
    files.iter().map(|file| open(file.unchecked_into())).collect()
}

/// Room to unpack in: private storage where it is `needed` and allowed, and otherwise memory.
pub async fn scratch(needed: bool) -> Rc<dyn Scratch> {
    // A first try fails if a page clears the directory at that very moment.
    for _ in 0..if needed { 2 } else { 0 } {
        if let Ok(stored) = Stored::create().await {
            return Rc::new(stored);
        }
    }
    Rc::new(MemoryScratch::default())
}

/// Lets go of what was read ahead, so that the next read notices whether its file has changed.
pub fn rest() {
    AHEAD.take();
}

/// A file that a person chose. The browser refuses to read it once it has changed.
struct Chosen {
    blob: Blob,
    size: u64,
}

impl Source for Chosen {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let end = offset + buffer.len() as u64;
        let ahead = match AHEAD.take().filter(|ahead| ahead.blob == self.blob) {
            Some(ahead) if ahead.range.start <= offset && end <= ahead.range.end => ahead,
            last => {
                let size = last.map_or(LEAST_AHEAD, |last| last.next_size(offset));
                Ahead::read(&self.blob, offset..self.size.min(offset + size).max(end))?
            }
        };
        let start = (offset - ahead.range.start) as u32;
        ahead.bytes.subarray(start, start + buffer.len() as u32).copy_to(buffer);
        AHEAD.set(Some(ahead));
        Ok(())
    }
}

/// A stretch of a file. Each read is several round trips to another process, so reading in order takes ever more.
struct Ahead {
    blob: Blob,
    range: Range<u64>,
    bytes: Uint8Array,
}

impl Ahead {
    fn read(blob: &Blob, range: Range<u64>) -> io::Result<Self> {
        let slice = blob.slice_with_f64_and_f64(range.start as f64, range.end as f64);
        let buffer = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
        let bytes = Uint8Array::new(&buffer.map_err(|_| io::ErrorKind::NotFound)?.into());
        // A file that has vanished has no size, and so its slices are empty.
        all_of((range.end - range.start) as usize, Some(bytes.length().into()))?;
        Ok(Self { blob: blob.clone(), range, bytes })
    }

    fn next_size(&self, offset: u64) -> u64 {
        let size = self.range.end - self.range.start;
        let is_in_order = (self.range.start..self.range.end + size).contains(&offset);
        if is_in_order { MOST_AHEAD.min(4 * size) } else { LEAST_AHEAD }
    }
}

impl Drop for Ahead {
    /// Frees the bytes now. The garbage collector would let a hundred megabytes of them pile up.
    fn drop(&mut self) {
        let _not_in_older_browsers = self.bytes.buffer().unchecked_ref::<Transferable>().transfer(0);
    }
}

#[wasm_bindgen]
extern "C" {
    type Transferable;

    #[wasm_bindgen(method, catch)]
    fn transfer(this: &Transferable, size: u32) -> Result<JsValue, JsValue>;
}

/// A file in private storage. It cannot be removed while it is open, so the page may clear the directory at any time.
struct Stored {
    handle: FileSystemSyncAccessHandle,
    size: Cell<u64>,
}

impl Stored {
    async fn create() -> Result<Self, JsValue> {
        let storage = worker::scope().navigator().storage();
        if storage.is_undefined() {
            return Err(JsValue::UNDEFINED);
        }
        let (make_directory, make_file) = (FileSystemGetDirectoryOptions::new(), FileSystemGetFileOptions::new());
        make_directory.set_create(true);
        make_file.set_create(true);
        let root: FileSystemDirectoryHandle = JsFuture::from(storage.get_directory()).await?.into();
        let directory = root.get_directory_handle_with_options(SCRATCH_DIRECTORY, &make_directory);
        let directory: FileSystemDirectoryHandle = JsFuture::from(directory).await?.into();
        let file = directory.get_file_handle_with_options(&js_sys::Math::random().to_bits().to_string(), &make_file);
        let file: FileSystemFileHandle = JsFuture::from(file).await?.into();
        Ok(Self { handle: JsFuture::from(file.create_sync_access_handle()).await?.into(), size: 0.into() })
    }
}

impl Source for Stored {
    fn size(&self) -> u64 {
        self.size.get()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        all_of(buffer.len(), self.handle.read_with_u8_array_and_options(buffer, &at(offset)).ok())
    }
}

impl Scratch for Stored {
    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        all_of(bytes.len(), self.handle.write_with_u8_array_and_options(bytes, &at(self.size())).ok())?;
        self.size.set(self.size() + bytes.len() as u64);
        Ok(())
    }
}

fn at(offset: u64) -> FileSystemReadWriteOptions {
    let options = FileSystemReadWriteOptions::new();
    options.set_at(offset as f64);
    options
}

/// Fails unless as many bytes were `moved` as were `wanted`.
fn all_of(wanted: usize, moved: Option<f64>) -> io::Result<()> {
    if moved == Some(wanted as f64) { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
}
