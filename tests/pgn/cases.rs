//! The inputs of `fixtures/cases.json`, which are modelled on other readers' bug reports.

use plyboard::{
    fen, file,
    paste::{self, Pasted},
    problem::Problem,
};
use serde_json::Value;

use crate::support::{export, problems};

/// What the error must say, for each game that cannot be read.
const ERRORS: [(&str, &str); 7] = [
    ("promotion-to-king", "5. hxg8=K is illegal: a pawn cannot promote to a king."),
    ("ambiguous-move", "3. Nd2 could be Nbd2 or Nfd2."),
    ("illegal-move-mid-game", "2... Nf6 is illegal: the king is in check."),
    ("drop-move-no-variant-tag", "4. P@d5 is a piece drop, as in crazyhouse"),
    ("unclosed-comment", "This comment is never closed"),
    ("moves-for-wrong-side", "1. Rh7 is illegal: Black has no rook. The FEN has Black to move."),
    ("prose-inside-movetext", "“better” is not a move."),
];

fn cases(kind: &str) -> Vec<(String, String, Option<String>)> {
    let all: Vec<Value> = serde_json::from_str(include_str!("../fixtures/cases.json")).unwrap();
    let case = |case: &Value| {
        let mut input = case["input"].as_str().unwrap().to_owned();
        if let Some(label) = case["encoding"].as_str() {
            input = file::decode(&encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&input).0).into();
        }
        (case["id"].as_str().unwrap().to_owned(), input, case["clean"].as_str().map(str::to_owned))
    };
    let cases: Vec<_> = all.iter().filter(|case| case["kind"] == kind).map(case).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn each_game_reads_as_its_clean_text_or_gives_its_error() {
    for (id, input, clean) in cases("pgn") {
        assert_eq!(paste::recognise(&input), Pasted::Games, "{id}");
        let error = problems(&input).into_iter().find(Problem::is_error).map(|error| error.message);
        match clean {
            Some(clean) => assert_eq!((export(&input), error), (export(&clean), None), "{id}"),
            None => {
                let (_, expected) = ERRORS.iter().find(|(known, _)| *known == id).unwrap();
                assert!(error.as_ref().is_some_and(|error| error.starts_with(expected)), "{id}: {error:?}");
            }
        }
        assert_eq!(export(&export(&input)), export(&input), "{id}");
    }
}

#[test]
fn a_clean_text_has_no_problem_but_an_illegal_position() {
    for (id, _, clean) in cases("pgn") {
        let mut found = problems(&clean.unwrap_or_default());
        found.retain(|problem| problem.kind != plyboard::problem::Kind::Illegal);
        assert_eq!(found, [], "{id}");
    }
}

#[test]
fn each_position_is_recognised_and_read() {
    for (id, input, clean) in cases("fen") {
        let Pasted::Positions(spans) = paste::recognise(&input) else { panic!("{id} is not a position") };
        let [span] = &spans[..] else { panic!("{id} has several positions") };
        let reading = fen::read(&input[span.clone()]);
        assert_eq!((!reading.problems.iter().any(Problem::is_error)).then(|| reading.fen()), clean, "{id}");
    }
}
