//! Reads a paste as the page does, and puts what came of it in a form that is short to compare.

use plyboard::{
    paste::{self, Pasted},
    pgn::{self, Keep, Reading},
    problem::Problem,
};

/// Every game of a text, with the spans of its problems relative to the whole.
pub fn read_all(text: &str) -> Vec<Reading> {
    let shifted = |span: std::ops::Range<usize>| {
        let Reading { game, problems } = pgn::read(&text[span.clone()]);
        Reading { game, problems: problems.into_iter().map(|problem| problem.shifted(span.start)).collect() }
    };
    pgn::games(text).map(shifted).collect()
}

pub fn export(text: &str) -> String {
    read_all(text).iter().map(|reading| pgn::write(&reading.game, Keep::ALL) + "\n").collect()
}

pub fn problems(text: &str) -> Vec<Problem> {
    read_all(text).into_iter().flat_map(|reading| reading.problems).collect()
}

/// An export on one line, without its `Result` tags and those that say "unknown".
pub fn brief(export: &str) -> String {
    let is_telling = |line: &&str| !line.starts_with("[Result ") && !line.ends_with("?\"]") && *line != "[SetUp \"1\"]";
    export.lines().filter(is_telling).flat_map(str::split_ascii_whitespace).collect::<Vec<_>>().join(" ")
}

/// Asserts that each text gives its games without an error, and that their export reads back unchanged.
#[track_caller]
pub fn assert_read(samples: &[(&str, &str)]) {
    let wrong = samples.iter().filter_map(|&(text, expected)| {
        let (written, problems) = (export(text), problems(text));
        let is_right = brief(&written) == expected && !problems.iter().any(Problem::is_error);
        let messages: Vec<_> = problems.iter().map(|problem| &problem.message).collect();
        let pasted = paste::recognise(text);
        (!is_right || export(&written) != written || pasted != Pasted::Games)
            .then(|| format!("{text:?}\n  gave {}\n  not  {expected}\n  {pasted:?} {messages:?}\n", brief(&written)))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

/// Asserts that each text gives the same games without an error.
#[track_caller]
pub fn assert_all_read_as(expected: &str, texts: &[&str]) {
    assert_read(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}
