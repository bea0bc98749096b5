//! Files in every encoding, and files that hold no text.

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use plyboard::file::{self, Kind};

#[test]
fn text_is_decoded_from_its_code_page() {
    let samples: [(&Encoding, &str); 3] = [
        (WINDOWS_1252, "[White \"Müßig, Zoë\"] 1. e4 {début} 1… e6 ½–½"),
        (WINDOWS_1250, "[White \"Dvořák, Jiří\"] 1. e4 {Bílý útočí na střed a černý čeká.} *"),
        (WINDOWS_1251, "[White \"Алехин, Александр\"] 1. e4 e5 2. Кf3 {Белые развивают коня.} *"),
    ];
    for (encoding, text) in samples {
        let late = " ".repeat(2 * file::SAMPLE_BYTES) + text;
        assert_eq!(file::decode(&encoding.encode(&late).0), late);
        assert_eq!(file::decode(text.as_bytes()), text);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect();
            assert_eq!((file::kind("a.pgn", &bytes), &*file::decode(&bytes)), (Kind::Text, text));
        }
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let samples: [(&str, &[u8], &str); 10] = [
        ("games.pgn", b"", "empty"),
        ("games.CBH", b"\0\0\x2c", "ChessBase"),
        ("games.si4", b"Scid.si\0", "Scid"),
        ("games.pgn", b"%PDF-1.4\n", "PDF"),
        ("board.pgn", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image"),
        ("board.svg", b"<svg xmlns=", "image"),
        ("games.7z", b"7z\xbc\xaf\x27\x1c\0\x04", "archive"),
        ("games.zip", b"PK\x03\x04\x14\0", "archive"),
        ("games.rtf", b"{\\rtf1 1. e4}", "document"),
        ("games.pgn", b"1\0.\0 \0e\x004\0", "UTF-16"),
    ];
    for (name, head, what) in samples {
        let refusal = file::kind(name, head).refusal();
        assert!(refusal.as_ref().is_some_and(|problem| problem.message.contains(what)), "{name}: {refusal:?}");
    }
    assert_eq!(file::kind("a.pgn.gz", b"\x1f\x8b\x08\0"), Kind::Gzip);
    assert_eq!(file::kind("club.txt", b"BMW Open\n1. e4"), Kind::Text);
}
