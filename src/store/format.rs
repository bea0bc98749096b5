//! The bytes of a stored value: the format's version, then the value in JSON.
//!
//! Fields have names, and one that is missing or unknown is no fault, so a stored type can grow within this version.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

/// The version of the format that is written.
pub const VERSION: u8 = 2;

/// Stored data that this release cannot read, and must leave as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That was saved by a newer Plyboard, or is damaged. It cannot be opened, but it is still kept.")]
pub struct Unreadable;

/// A type that is stored.
pub trait Stored: Serialize + DeserializeOwned {
    /// What format 1 stored in its place, in postcard's encoding.
    type Format1: DeserializeOwned + Into<Self>;

    fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        serde_json::to_writer(&mut bytes, self).expect("stored types are plain data");
        bytes
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        match bytes {
            [VERSION, json @ ..] => serde_json::from_slice(json).map_err(|_| Unreadable),
            [1, body @ ..] => match postcard::take_from_bytes::<Self::Format1>(body) {
                Ok((value, [])) => Ok(value.into()),
                _ => Err(Unreadable),
            },
            _ => Err(Unreadable),
        }
    }
}

/// Bytes for a store that holds only strings.
pub fn to_text(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn from_text(text: &str) -> Result<Vec<u8>, Unreadable> {
    URL_SAFE_NO_PAD.decode(text).map_err(|_| Unreadable)
}
