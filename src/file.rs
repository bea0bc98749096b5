//! What a file is, and its bytes as text. The tables behind this are large, so the page leaves it to its worker.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use infer::MatcherType;

use crate::problem::{self, Problem};

/// How many bytes [`kind`] and [`encoding`] weigh. Detection is too slow for a whole database.
pub const SAMPLE_BYTES: usize = 64 * 1024;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Text, which may be PGN, FEN or EPD.
    Text,
    /// A gzip stream.
    Gzip,
    /// A zip archive.
    Zip,
    /// A Zstandard stream.
    Zstd,
    /// Something that cannot be opened, with what to do instead.
    Refused(Problem),
}

/// Databases have no signature that `infer` knows, so their names tell.
const DATABASES: [(&str, &str); 3] = [
    (
        "cbh cbv cbz cbg cba cbp cbt cbc cbs cbe cbj cbf cbone 2cbh 2cbg 2cbv 2cba ctg",
        "a ChessBase database. Export its games from ChessBase as PGN, and open that file",
    ),
    (
        "si3 sg3 sn3 si4 sg4 sn4 si5 sg5 sn5",
        "a Scid database. Export its games from Scid as PGN (in the Tools menu), and open that file",
    ),
    ("cdp", "a Chess Assistant database. Export its games as PGN, and open that file"),
];
const ARCHIVE: &str = "an archive. Unpack it, and open the PGN file inside";
const DOCUMENT: &str = "a document, not plain text. Copy the moves from it, and paste them here";
const PDF: &str = "a PDF. Copy the moves from it, and paste them here";
const IMAGE: &str = "an image. Moves and positions are read from text only; use Edit position to set up what it shows";
const BINARY: &str = "binary data, or UTF-16 text without its byte order mark. Save the games as PGN in UTF-8";

/// Names a file's kind from its name and first bytes.
///
/// ```
/// use plyboard::file::{Kind, kind};
///
/// assert_eq!(kind("games.pgn", b"1. e4 e5"), Kind::Text);
/// assert!(matches!(kind("games.pgn", b"%PDF-1.7"), Kind::Refused(problem) if problem.message.contains("PDF")));
/// ```
pub fn kind(name: &str, head: &[u8]) -> Kind {
    let head = &head[..head.len().min(SAMPLE_BYTES)];
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
    if let Some((_, what)) = DATABASES.iter().find(|(known, _)| known.split(' ').any(|known| known == extension)) {
        return Kind::Refused(refusal(what));
    }
    // Some signatures are two letters, with which a player's name may start as well.
    let is_binary = Encoding::for_bom(head).is_none() && head.iter().any(|&byte| byte < b'\t');
    Kind::Refused(refusal(match infer::get(head).map(|found| (found.extension(), found.matcher_type())) {
        _ if head.is_empty() => "empty",
        Some(("gz", _)) => return Kind::Gzip,
        Some(("zip", _)) => return Kind::Zip,
        Some(("zst", _)) => return Kind::Zstd,
        Some(("pdf", _)) => PDF,
        Some(("rtf", _) | (_, MatcherType::Doc | MatcherType::Book)) => DOCUMENT,
        Some((_, MatcherType::Image)) if is_binary || extension != "pgn" && extension != "txt" => IMAGE,
        Some((_, MatcherType::Archive)) if is_binary => ARCHIVE,
        _ if extension == "svg" => IMAGE,
        _ if is_binary && head.iter().take(16).any(|&byte| byte < b'\t' || !byte.is_ascii()) => BINARY,
        _ => return Kind::Text,
    }))
}

impl Kind {
    /// Why a reader that unpacks nothing cannot open the file.
    pub fn refusal(self) -> Option<Problem> {
        match self {
            Self::Text => None,
            Self::Gzip | Self::Zip | Self::Zstd => Some(refusal(ARCHIVE)),
            Self::Refused(problem) => Some(problem),
        }
    }
}

fn refusal(what: &str) -> Problem {
    Problem::error(problem::Kind::Unsupported, 0..0, format!("This file is {what}."))
}

/// The encoding of a text, from its byte order mark or a sample around its first byte that is not ASCII.
///
/// Pure ASCII gives UTF-8, so a caller that reads in slices asks again at the first slice that is not.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        detector.guess(None, Utf8Detection::Allow)
    })
}

/// A whole file as text, without its byte order mark.
///
/// ```
/// assert_eq!(plyboard::file::decode(b"[White \"M\xfcller\"]"), "[White \"Müller\"]");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}
