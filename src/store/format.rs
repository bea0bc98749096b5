//! The bytes of a stored value: the format's version, then the value in postcard's encoding.
//!
//! That encoding has no field names, so any change to a stored type is a new version, and needs a reader for the old.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

/// The version of the format that is written.
pub const VERSION: u8 = 1;

/// Stored data that this release cannot read, and must leave as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That was saved by a newer Plyboard, or is damaged. It cannot be opened, but it is still kept.")]
pub struct Unreadable;

/// A value as it is stored.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Only sequences of unknown length fail, and no stored type has one.
    postcard::to_allocvec(&(VERSION, value)).unwrap_or_default()
}

/// Reads what [`encode`] wrote.
///
/// # Errors
///
/// If the bytes are of another version, cut short, or followed by more.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let [VERSION, body @ ..] = bytes else { return Err(Unreadable) };
    match postcard::take_from_bytes(body) {
        Ok((value, [])) => Ok(value),
        _ => Err(Unreadable),
    }
}

/// [`encode`] for a store that holds only strings.
pub fn encode_text(value: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(encode(value))
}

/// Reads what [`encode_text`] wrote.
///
/// # Errors
///
/// As for [`decode`].
pub fn decode_text<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    decode(&URL_SAFE_NO_PAD.decode(text).map_err(|_| Unreadable)?)
}
