//! Public files, held against python-chess's reading of them. These run only where `../shared/corpus` is present.

use std::{fs, ops::ControlFlow, path::Path};

use plyboard::{
    file,
    game::{Cursor, Game},
    pgn::{self, Keep},
    problem::{Kind, Problem},
};

/// The files in which the reference is wrong or the text invalid on purpose, each with what happens there.
const DISPUTED: [(&str, &str); 13] = [
    ("chessops/headers-and-moves-on-the-same-line.pgn", "it misses the game on the tag's line"),
    ("chess.js/0.pgn", "it finds no moves in HTML"),
    ("kokopu/pgns/chess960/database.pgn", "it does not know the name chess-960"),
    ("kokopu/pgns/headers/database.pgn", "it joins two games; kokopu counts 16, as we do"),
    ("kokopu/pgns/misc/database.pgn", "it does not know the variant Regular"),
    ("kokopu/pgns/semantic-error/database.pgn", "it lets a player pass in check"),
    ("kokopu/pgns/syntactic-error-1/database.pgn", "it splits games at broken tags, and plays moves from prose"),
    ("kokopu/pgns/syntactic-error-2/database.pgn", "it takes a sentence for an empty game"),
    ("kokopu/pgns/syntactic-error-3/database.pgn", "it finds a null move in prose"),
    ("kokopu/pgns/syntactic-error-4/database.pgn", "an unclosed comment swallows its second game"),
    ("pgn-extract/nested-comment.pgn", "it finds a null move in a nested comment"),
    ("pgn-extract/test-fuzzydepth.pgn", "it joins games without tags"),
    ("pgn-extract/test-nobadresults.pgn", "it joins games without blank lines"),
];

/// Main-line half-moves, moves in all lines, and the last placement.
fn summary(game: &Game) -> [String; 3] {
    let mut cursor = Cursor::new(game);
    cursor.go(game, game.main_line().last().unwrap_or_default());
    let board = cursor.setup(game, shakmaty::EnPassantMode::Legal).board;
    [game.main_line().count().to_string(), game.moves().count().to_string(), board.to_string()]
}

#[test]
fn games_agree_with_the_reference_and_survive_export() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    let Ok(table) = fs::read_to_string(corpus.join("expected.tsv")) else {
        return eprintln!("skipped: there is no corpus at {}", corpus.display());
    };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let mut disputed = Vec::new();
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let (name, bytes) = (rows[0][0], fs::read(corpus.join(rows[0][0])).unwrap());
        let text = file::decode(&bytes);
        let games: Vec<_> = pgn::games(&text).map(|span| &text[span]).collect();
        let agreed = games.iter().zip(rows).filter(|(game, row)| agrees(name, game, row)).count();
        if agreed != rows.len() || games.len() != rows.len() {
            disputed.push(name);
        }
    }
    assert_eq!(disputed, DISPUTED.map(|(name, _)| name));
}

fn agrees(name: &str, text: &str, row: &[&str]) -> bool {
    let reading = pgn::read(text);
    let place = format!("{name}, game {}", row[1]);
    let written = pgn::write(&reading.game, Keep::ALL);
    assert_eq!(pgn::write(&pgn::read(&written).game, Keep::ALL), written, "{place}");
    assert_eq!(pgn::check(text), reading.problems, "{place}");
    assert!(!name.starts_with("bulk/") || reading.problems.is_empty(), "{place}: {:?}", reading.problems);
    let summary = summary(&reading.game);
    pgn::replay(text, &mut |index, position, next| {
        let last = || [index.to_string(), shakmaty::Position::board(position).to_string()];
        assert!(next.is_some() || last() == [&*summary[0], &*summary[2]], "{place}");
        ControlFlow::Continue(())
    });
    let has_error = reading.problems.iter().any(Problem::is_error);
    let is_variant = !row[5].is_empty() && reading.problems.iter().any(|problem| problem.kind == Kind::Unsupported);
    let agrees = is_variant || if row[6].is_empty() { !has_error && summary == row[2..5] } else { has_error };
    if !agrees {
        eprintln!("{place}: {summary:?}, not {:?}", &row[2..]);
    }
    agrees
}
