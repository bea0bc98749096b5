//! Files that are chosen or dropped, and the private storage that archives are unpacked in.

use gloo_file::File;
use gloo_timers::future::TimeoutFuture;
use js_sys::{AsyncIterator, IteratorNext};
use leptos::prelude::{document, window};
use plyboard::collection::SCRATCH_DIRECTORY;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DragEvent, FileList, FileSystemDirectoryHandle, HtmlElement};

use super::dom;

/// The id of the page's file input.
pub const INPUT: &str = "open-file";

pub fn of(list: Option<FileList>) -> Vec<File> {
    list.map(|list| gloo_file::FileList::from(list).to_vec()).unwrap_or_default()
}

/// A text as a file. The byte order mark leaves no doubt about its encoding.
pub fn from_text(text: &str) -> File {
    File::new("The pasted text", ["\u{feff}", text].concat().as_bytes())
}

/// Opens the browser's file chooser. A dialog is closed first, since nothing behind it can be used.
pub fn choose() {
    dom::close_dialog();
    if let Some(input) = document().get_element_by_id(INPUT) {
        input.unchecked_ref::<HtmlElement>().click();
    }
}

/// Takes files that are dropped anywhere on the page. While they hover, the body has the class `dropping`.
pub fn on_drop(open: impl Fn(Vec<File>) + 'static) {
    let hover = |event: &DragEvent, is_over: bool| {
        let has_files = event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        if let Some(body) = document().body().filter(|_| has_files) {
            event.prevent_default();
            let _ = body.class_list().toggle_with_force("dropping", is_over);
        }
    };
    dom::listen(&window(), "dragover", move |event| hover(event, true));
    dom::listen(&window(), "dragleave", move |event: &DragEvent| hover(event, event.related_target().is_some()));
    dom::listen(&window(), "drop", move |event| {
        hover(event, false);
        open(of(event.data_transfer().and_then(|data| data.files())));
    });
}

/// Removes what ended workers have unpacked. A file that a worker of any tab has open refuses to go.
pub fn clear_unpacked() {
    spawn_local(async {
        // A worker that was just ended lets go of its file a little later: up to two seconds, if it was busy.
        for wait in [200, 2500] {
            TimeoutFuture::new(wait).await;
            let _no_such_directory = remove_unpacked().await;
        }
    });
}

async fn remove_unpacked() -> Result<(), JsValue> {
    let storage = window().navigator().storage();
    if storage.is_undefined() {
        return Ok(());
    }
    let root: FileSystemDirectoryHandle = JsFuture::from(storage.get_directory()).await?.into();
    let directory: FileSystemDirectoryHandle =
        JsFuture::from(root.get_directory_handle(SCRATCH_DIRECTORY)).await?.into();
    let names: AsyncIterator = directory.keys();
    while let Some(name) = JsFuture::from(names.next()?).await?.unchecked_into::<IteratorNext>().value().as_string() {
        let _in_use = JsFuture::from(directory.remove_entry(&name)).await;
    }
    JsFuture::from(root.remove_entry(SCRATCH_DIRECTORY)).await.map(drop)
}
