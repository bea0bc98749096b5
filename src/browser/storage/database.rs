//! The records in IndexedDB.

use idb::{DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::Uint8Array;
use plyboard::store::Change;
use wasm_bindgen::prelude::*;

const STORES: [&str; 2] = ["entries", "works"];

/// A transaction with its stores of entries and of works.
/// A connection lasts for only one, so none goes stale or stands in the way of a later release.
async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore, ObjectStore), Error> {
    let mut opening = Factory::new()?.open("plyboard", None)?;
    opening.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            let _ = STORES.map(|name| database.create_object_store(name, ObjectStoreParams::new()));
        }
    });
    let database = opening.await?;
    let transaction = database.transaction(&STORES, mode);
    database.close();
    let transaction = transaction?;
    let [entries, works] = STORES.map(|name| transaction.object_store(name));
    Ok((transaction, entries?, works?))
}

async fn commit(transaction: Transaction) -> Result<(), Error> {
    if transaction.await?.is_committed() { Ok(()) } else { Err(Error::TransactionCommitError(JsValue::NULL)) }
}

fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

async fn get(store: &ObjectStore, id: &str) -> Result<Option<Vec<u8>>, Error> {
    Ok(store.get(JsValue::from(id))?.await?.map(bytes))
}

pub async fn entries() -> Result<Vec<Vec<u8>>, Error> {
    let (_, entries, _) = begin(TransactionMode::ReadOnly).await?;
    Ok(entries.get_all(None, None)?.await?.into_iter().map(bytes).collect())
}

pub async fn entry(id: &str) -> Result<Option<Vec<u8>>, Error> {
    get(&begin(TransactionMode::ReadOnly).await?.1, id).await
}

pub async fn record(id: &str) -> Result<Option<(Vec<u8>, Vec<u8>)>, Error> {
    let (_, entries, works) = begin(TransactionMode::ReadOnly).await?;
    let Some(entry) = get(&entries, id).await? else { return Ok(None) };
    Ok(Some((entry, get(&works, id).await?.unwrap_or_default())))
}

pub async fn swap(id: &str, old: Option<&[u8]>, change: Change<'_>) -> Result<bool, Error> {
    let (transaction, entries, works) = begin(TransactionMode::ReadWrite).await?;
    if get(&entries, id).await?.as_deref() != old {
        return Ok(false);
    }
    let key = JsValue::from(id);
    match change {
        Change::Put { entry, work } => {
            if let Some(work) = work {
                works.put(&Uint8Array::from(work), Some(&key))?;
            }
            entries.put(&Uint8Array::from(entry), Some(&key))?;
        }
        Change::Delete => {
            works.delete(key.clone())?;
            entries.delete(key)?;
        }
    }
    commit(transaction).await.and(Ok(true))
}

pub async fn clear() -> Result<(), Error> {
    let (transaction, entries, works) = begin(TransactionMode::ReadWrite).await?;
    entries.clear()?;
    works.clear()?;
    commit(transaction).await
}
