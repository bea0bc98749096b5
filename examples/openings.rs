//! Writes the list of opening names from the tables of <https://github.com/lichess-org/chess-openings>:
//!
//!     cargo run --example openings -- chess-openings/[a-e].tsv > assets/openings.txt

use std::{collections::BTreeMap, env, error::Error, fs};

use plyboard::opening;
use shakmaty::{Chess, Position, san::SanPlus};

fn main() -> Result<(), Box<dyn Error>> {
    let mut names = BTreeMap::new();
    for path in env::args().skip(1) {
        for row in fs::read_to_string(path)?.lines().skip(1) {
            let [eco, name, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                return Err(format!("expected a code, a name and moves: {row}").into());
            };
            if let Some(other) = names.insert(opening::key(&play(moves)?), format!("{eco} {name}")) {
                return Err(format!("{name} has the same key as {other}").into());
            }
        }
    }
    for (key, entry) in names {
        println!("{key} {entry}");
    }
    Ok(())
}

fn play(moves: &str) -> Result<Chess, Box<dyn Error>> {
    let mut position = Chess::new();
    for word in moves.split_whitespace().filter(|word| !word.ends_with('.')) {
        position.play_unchecked(word.parse::<SanPlus>()?.san.to_move(&position)?);
    }
    Ok(position)
}
