//! Wherever a file is cut into slices, it has the games and positions of the same text pasted.

use std::{fs, path::Path};

use plyboard::{
    collection::{Limits, Opened},
    file::decode,
    paste::{self, Item, Pasted},
    problem::Place,
};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::{Driven, file, many};

/// What games and their boundaries are made of, well and badly.
const PIECES: &[&str] = &[
    "[Event \"Köln ♞ 𝄞\"]\n",
    "[White \"A \\\"B\\\"\"]",
    "[Black “C”]\r\n",
    "[Site \"open",
    "[%clk 0:01:00]",
    "\n",
    "\n\n",
    "\r\n\r\n",
    "\r",
    " ",
    "\u{a0}",
    "\u{feff}",
    "1. e4 e5 2. Nf3 Nc6 ",
    "1. d4 ",
    "3. Bb5 ",
    "1… c5 ",
    "1-0",
    "½-½ ",
    "*",
    "{",
    "}",
    "{a comment\n\n[Event \"in it\"]\n}",
    "(",
    ")",
    "; to the line's end {",
    "\n% escaped\n",
    "Some prose. ",
    "\n4k3/8/8/8/8/8/8/4K2R w K - 0 20\n",
    "\n8/8/8/8/8/1k6/7q/K7 b - - bm Qh1; id \"a\";\n",
    "r3k3/8/8/8/8/8/8/4K3 b q - ",
    "20. Rh8+ ",
];

/// The scanner looks some kilobytes ahead, so texts must be longer than that for the cuts to matter.
fn texts() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        24 => select(PIECES).prop_map(String::from),
        2 => (1..30usize).prop_map(many),
        1 => (1..80usize).prop_map(|count| "8/8/8/8/8/8/8/K6k w - -\n".repeat(count)),
    ];
    prop::collection::vec(piece, 0..250).prop_map(|pieces| many(1) + &pieces.concat())
}

fn assert_same_games(bytes: &[u8], slice: usize) {
    let text = decode(bytes);
    let mut place = Place::START;
    let pasted = paste::items(&text).map(|Item { span, is_position }| {
        let start = place;
        place = start.after(&text[span.clone()]);
        (span.start as u64, start.line as u32, start.column as u32, is_position, text[span].to_owned())
    });
    let mut driven = Driven::new(vec![file("games.pgn", bytes)], Limits { slice, ..Limits::default() }).finished();
    let listed = driven
        .games()
        .into_iter()
        .map(|Opened { offset, line, column, is_position, text, .. }| (offset, line, column, is_position, text));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(pasted));
    if driven.finish().positions == 0 {
        assert_eq!(driven.download(), text);
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn utf8_has_the_games_of_a_paste(text in texts(), slice in 1..9000usize) {
        assert_same_games(text.as_bytes(), slice);
    }

    #[test]
    fn utf16_has_the_games_of_a_paste(text in texts(), slice in 1..9000usize, big_endian: bool) {
        // The first 64 KB are read at once, to find the encoding.
        let text = format!("\u{feff}{}{text}", many(400));
        let unit = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
        assert_same_games(&Vec::from_iter(text.encode_utf16().flat_map(unit)), slice);
    }
}

#[test]
fn code_pages_are_found_however_late_their_first_accent_comes() {
    use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    let samples = [
        (WINDOWS_1252, "Müller, Jürgen"),
        (WINDOWS_1251, "Ботвинник, Михаил"),
        (SHIFT_JIS, "これは羽生の対局です"),
        (UTF_8, "♞𝄞é"),
    ];
    for (encoding, name) in samples {
        let text = many(200) + &many(1200).replace("\"White ", &format!("\"{name}"));
        let bytes = encoding.encode(&text).0;
        assert_eq!(decode(&bytes), text);
        assert_same_games(&bytes, 997);
    }
}

#[test]
fn the_corpus_has_the_games_of_a_paste() {
    let Ok(folders) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus")) else {
        return eprintln!("skipped: ../shared/corpus is not present");
    };
    let paths = folders.flatten().filter_map(|folder| fs::read_dir(folder.path()).ok()).flatten().flatten();
    for path in paths
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "pgn" || ending == "epd"))
    {
        let bytes = fs::read(&path).unwrap();
        if bytes.len() < 200_000 && matches!(paste::recognise(&decode(&bytes)), Pasted::Games | Pasted::Positions(_)) {
            assert_same_games(&bytes, 3001);
        }
    }
}
