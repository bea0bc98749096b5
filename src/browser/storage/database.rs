//! The records in IndexedDB.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::window;
use plyboard::store::{self, Entry, Record};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const NAME: &str = "plyboard";
const ENTRIES: &str = "entries";
const WORKS: &str = "works";

/// One change to the database, or one look at it: all of it happens, or none.
struct Transaction {
    whole: IdbTransaction,
    entries: IdbObjectStore,
    works: IdbObjectStore,
}

impl Transaction {
    /// A connection lasts for one transaction, so none goes stale or stands in the way of a later release.
    async fn begin(mode: IdbTransactionMode) -> Result<Self, JsValue> {
        let database = connect().await?;
        let whole = database.transaction_with_str_sequence_and_mode(&Array::of2(&ENTRIES.into(), &WORKS.into()), mode);
        database.close();
        let whole = whole?;
        Ok(Self { entries: whole.object_store(ENTRIES)?, works: whole.object_store(WORKS)?, whole })
    }

    async fn finish(&self) -> Result<(), JsValue> {
        let ended = Promise::new(&mut |resolve, reject| {
            self.whole.set_oncomplete(Some(&resolve));
            self.whole.set_onabort(Some(&reject));
        });
        JsFuture::from(ended).await.map(drop)
    }
}

/// Opens the database at whatever version it has, creating it the first time.
async fn connect() -> Result<IdbDatabase, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
    let request = opening.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = request.result().map(IdbDatabase::unchecked_from_js) {
            let _ = [ENTRIES, WORKS].map(|name| database.create_object_store(name));
        }
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        opening.set_onsuccess(Some(&resolve));
        opening.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await?;
    opening.result().map(JsCast::unchecked_into)
}

fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

/// The entries, and how many more there are that cannot be read.
pub async fn entries() -> Result<(Vec<Entry>, usize), JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readonly).await?;
    let request = transaction.entries.get_all()?;
    transaction.finish().await?;
    let values: Array = request.result()?.unchecked_into();
    let entries = Vec::from_iter(values.iter().filter_map(|value| store::decode(&bytes(value)).ok()));
    let unreadable = values.length() as usize - entries.len();
    Ok((entries, unreadable))
}

/// The record with that id, if there is one.
pub async fn record(id: &str) -> Result<Option<Result<Record, store::Unreadable>>, JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readonly).await?;
    let requests: [IdbRequest; 2] = [transaction.entries.get(&id.into())?, transaction.works.get(&id.into())?];
    transaction.finish().await?;
    let (entry, work) = (requests[0].result()?, requests[1].result()?);
    let read = |entry| store::decode(&bytes(entry)).map(|entry| Record { entry, bytes: bytes(work) });
    Ok((!entry.is_undefined()).then(|| read(entry)))
}

pub async fn put(record: &Record) -> Result<(), JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    let key = record.entry.id.as_str().into();
    transaction.works.put_with_key(&Uint8Array::from(&*record.bytes), &key)?;
    transaction.entries.put_with_key(&Uint8Array::from(&*store::encode(&record.entry)), &key)?;
    transaction.finish().await
}

/// Deletes the record with that id, or with none, every record.
pub async fn delete(id: Option<&str>) -> Result<(), JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    for store in [&transaction.entries, &transaction.works] {
        id.map_or_else(|| store.clear(), |id| store.delete(&id.into()))?;
    }
    transaction.finish().await
}
