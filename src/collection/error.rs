//! Why a file, or the rest of it, was not read.

use thiserror::Error;

#[derive(Debug, Error)]
pub enum Error {
    #[error("{0} was changed, moved or deleted, and can no longer be read. Open it again.")]
    Lost(String),
    #[error("{0} is damaged or cut short, so games may be missing or wrong. Download it again.")]
    Damaged(String),
    #[error("{0} is locked with a password or packed in an unusual way. Unpack it, and open the PGN file inside.")]
    Locked(String),
    #[error("{0} holds no PGN file.")]
    NoPgn(String),
    #[error("{0} holds another archive. Unpack it, and open the PGN file inside.")]
    Nested(String),
    #[error("{0} is empty.")]
    Empty(String),
    #[error("{0} holds no chess game or position. Open a PGN, FEN or EPD file.")]
    NoChess(String),
    #[error("{0} holds no chess game or position in its first 8 MB. Open a PGN, FEN or EPD file.")]
    NoChessAtStart(String),
    #[error("{0}: {1}")]
    Refused(String, String),
    #[error("There is no room in the browser's storage to unpack {0}. Unpack it, and open the PGN file inside.")]
    NoRoom(String),
    #[error("{0} is past the limit of 4 GB that can be open at once. Split it into smaller files.")]
    TooLarge(String),
    #[error("{0} is past the limit of 5 million games; the rest are not listed. Split it into smaller files.")]
    TooMany(String),
}

impl Error {
    /// Whether the files after this one cannot be read either.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::NoRoom(_) | Self::TooLarge(_) | Self::TooMany(_))
    }
}
