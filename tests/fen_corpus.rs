//! The `fen` cases, and the public EPD suites and FEN tables where they are present.

use std::{fs, path::Path};

use plyboard::fen::{self, chess960, explain::Verdict, legality};
use plyboard::rules::{self, Ending};
use serde_json::Value;
use shakmaty::CastlingMode;

fn corpus(file: &str) -> Option<String> {
    let bytes = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus").join(file));
    let bytes = bytes.inspect_err(|_| eprintln!("skipped: ../shared/corpus/{file} is not present")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).filter(|line| !line.is_empty()).map(|line| line.split('\t').collect())
}

#[test]
fn every_case_gives_its_clean_fen_or_an_error() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/cases.json")).unwrap();
    let cases = Vec::from_iter(cases.iter().filter(|case| case["kind"] == "fen"));
    assert!(!cases.is_empty());
    for case in cases {
        let input = case["input"].as_str().unwrap();
        assert_eq!(fen::find(input).len(), 1, "{}", case["id"]);
        let reading = fen::read(input);
        assert_eq!((!reading.has_error()).then(|| reading.fen()).as_deref(), case["clean"].as_str(), "{}", case["id"]);
    }
}

#[test]
fn no_game_is_taken_for_a_position() {
    let Some(table) = corpus("expected.tsv") else { return };
    let mut files = Vec::from_iter(rows(&table).map(|row| row[0]).filter(|file| file.ends_with(".pgn")));
    files.dedup();
    assert!(!files.is_empty());
    for file in files {
        assert_eq!(fen::find(&corpus(file).unwrap()), [], "{file}");
    }
}

#[test]
fn every_epd_line_loads_with_its_operations() {
    let files =
        ["endgame", "endgame-dm-4", "endgame-dm-5", "bratko-kopec"].map(|name| format!("python-chess/{name}.epd"));
    let files = files.into_iter().chain(["puzzle", "wacnew"].map(|name| format!("chess-artist/{name}.epd")));
    for text in files.filter_map(|file| corpus(&file)) {
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')));
        let spans = fen::find(&text);
        assert_eq!(spans.len(), lines.len());
        for (span, line) in spans.into_iter().zip(lines) {
            let reading = fen::read(&text[span]);
            assert!(line.split(' ').take(4).eq(reading.fen().split(' ').take(4)), "{line}");
            assert_eq!((reading.operations.len(), &reading.problems), (line.matches(';').count(), &vec![]), "{line}");
            assert_eq!(reading.best_moves().is_empty(), !line.contains(" bm "), "{line}");
        }
    }
}

#[test]
fn legality_check_mate_and_stalemate_agree_with_kokopu() {
    let Some(table) = corpus("kokopu/positions.csv") else { return };
    for row in rows(&table).filter(|row| matches!(row[2], "regular" | "chess960")) {
        let reading = fen::read_as(row[3], CastlingMode::from_chess960(row[2] == "chess960"));
        let position = rules::playable(&reading.setup, reading.mode);
        let ending = position.as_ref().and_then(Ending::of);
        let found = [
            // kokopu does not count material: its legal positions are the playable ones.
            Verdict::of(&reading) != Verdict::Illegal,
            position.is_some() && legality::checkers(&reading.setup.board, reading.setup.turn).any(),
            matches!(ending, Some(Ending::Checkmate { .. })),
            ending == Some(Ending::Stalemate),
        ];
        assert_eq!(found, [5, 10, 11, 12].map(|column| row[column] == "true"), "{}", row[0]);
    }
}

#[test]
fn the_960_starts_agree_with_scharnagl() {
    let Some(table) = corpus("kokopu/scharnagl.csv") else { return };
    assert_eq!(rows(&table).count(), 960);
    for row in rows(&table) {
        let (number, setup) = (row[0].parse().unwrap(), fen::read(row[3]).setup);
        assert_eq!(chess960::number(&setup.board), Some(number));
        assert_eq!(chess960::start(number), Some(fen::read(&fen::write(&setup)).setup));
    }
    assert_eq!(chess960::start(chess960::STARTS), None);
}
