//! The records in IndexedDB. The `idb` crate would be a few lines shorter, but never frees a request's handlers.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::window;
use plyboard::store::Change;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const STORES: [&str; 2] = ["entries", "works"];

async fn result(request: IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    request.result()
}

async fn commit(transaction: IdbTransaction) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
    .await
}

/// A transaction with its stores of entries and of works.
/// A connection lasts for only one, so none goes stale or stands in the way of a later release.
async fn begin(mode: IdbTransactionMode) -> Result<(IdbTransaction, IdbObjectStore, IdbObjectStore), JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open("plyboard")?;
    let request = opening.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = request.result().map(IdbDatabase::unchecked_from_js) {
            let _ = STORES.map(|name| database.create_object_store(name));
        }
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = result(opening.into()).await?.unchecked_into();
    let transaction =
        database.transaction_with_str_sequence_and_mode(&Array::from_iter(STORES.map(JsValue::from)), mode);
    database.close();
    let transaction = transaction?;
    let [entries, works] = STORES.map(|name| transaction.object_store(name));
    Ok((transaction, entries?, works?))
}

fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

async fn get(store: &IdbObjectStore, id: &str) -> Result<Option<Vec<u8>>, JsValue> {
    let value = result(store.get(&id.into())?).await?;
    Ok((!value.is_undefined()).then(|| bytes(value)))
}

pub async fn entries() -> Result<Vec<Vec<u8>>, JsValue> {
    let (_, entries, _) = begin(IdbTransactionMode::Readonly).await?;
    Ok(result(entries.get_all()?).await?.unchecked_into::<Array>().iter().map(bytes).collect())
}

pub async fn entry(id: &str) -> Result<Option<Vec<u8>>, JsValue> {
    get(&begin(IdbTransactionMode::Readonly).await?.1, id).await
}

pub async fn record(id: &str) -> Result<Option<(Vec<u8>, Vec<u8>)>, JsValue> {
    let (_, entries, works) = begin(IdbTransactionMode::Readonly).await?;
    let Some(entry) = get(&entries, id).await? else { return Ok(None) };
    Ok(Some((entry, get(&works, id).await?.unwrap_or_default())))
}

pub async fn swap(id: &str, old: Option<&[u8]>, change: Change<'_>) -> Result<bool, JsValue> {
    let (transaction, entries, works) = begin(IdbTransactionMode::Readwrite).await?;
    if get(&entries, id).await?.as_deref() != old {
        return Ok(false);
    }
    let key = JsValue::from(id);
    match change {
        Change::Put { entry, work } => {
            if let Some(work) = work {
                works.put_with_key(&Uint8Array::from(work), &key)?;
            }
            entries.put_with_key(&Uint8Array::from(entry), &key)?;
        }
        Change::Delete => {
            works.delete(&key)?;
            entries.delete(&key)?;
        }
    }
    commit(transaction).await.and(Ok(true))
}

pub async fn clear() -> Result<(), JsValue> {
    let (transaction, entries, works) = begin(IdbTransactionMode::Readwrite).await?;
    entries.clear()?;
    works.clear()?;
    commit(transaction).await.and(Ok(()))
}
