//! The browser's files and its private storage, as a collection reads them.

use std::{cell::Cell, io, rc::Rc};

use js_sys::{Array, Uint8Array};
use plyboard::collection::{File, MemoryScratch, SCRATCH_DIRECTORY, Scratch, Source};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileReaderSync, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetDirectoryOptions,
    FileSystemGetFileOptions, FileSystemReadWriteOptions, FileSystemSyncAccessHandle,
};

use crate::{read_ahead, worker};

/// The page's files.
pub fn open(files: &Array) -> Vec<File> {
    let open = |file: web_sys::File| File::new(file.name(), ChosenFile { size: file.size() as u64, blob: file.into() });
    files.iter().map(|file| open(file.unchecked_into())).collect()
}

/// Room to unpack in: private storage where it is `needed` and allowed, and otherwise memory.
pub async fn scratch(needed: bool) -> Rc<dyn Scratch> {
    if needed {
        // A first try fails if a page clears the directory at that very moment.
        for _ in 0..2 {
            if let Ok(file) = ScratchFile::create().await {
                return Rc::new(file);
            }
        }
    }
    Rc::new(MemoryScratch::default())
}

/// A file that a person chose. The browser refuses to read it once it has changed.
struct ChosenFile {
    blob: Blob,
    size: u64,
}

impl Source for ChosenFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        if read_ahead::read(&self.blob, offset, buffer) {
            return Ok(());
        }
        let slice = self.blob.slice_with_f64_and_f64(offset as f64, (offset + buffer.len() as u64) as f64);
        let bytes = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
        let bytes = Uint8Array::new(&bytes.map_err(|_| io::ErrorKind::NotFound)?.into());
        // A file that has vanished has no size, and so its slices are empty.
        all_of(buffer.len(), Some(bytes.length().into())).map(|()| bytes.copy_to(buffer))
    }
}

/// A file in private storage. It cannot be removed while it is open, so the page may clear the directory at any time.
struct ScratchFile {
    handle: FileSystemSyncAccessHandle,
    size: Cell<u64>,
}

impl ScratchFile {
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

impl Source for ScratchFile {
    fn size(&self) -> u64 {
        self.size.get()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        all_of(buffer.len(), self.handle.read_with_u8_array_and_options(buffer, &at(offset)).ok())
    }
}

impl Scratch for ScratchFile {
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
