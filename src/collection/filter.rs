//! Which games have the tags that a query asks for.

use std::ops::RangeInclusive;

use super::{Column, Query, date, index::Index, names::fold};

const SEARCHED: &[Column] =
    &[Column::White, Column::Black, Column::Event, Column::Site, Column::Opening, Column::Eco, Column::Date];

/// Conditions that must all hold.
#[derive(Default)]
pub struct Filter {
    conditions: Vec<Condition>,
    buffer: String,
}

/// A test that one of some columns must pass.
struct Condition {
    columns: &'static [Column],
    test: Test,
    /// The verdict on each name that has been tried. Most names stand in many games.
    verdicts: Vec<Option<bool>>,
}

enum Test {
    Words(Vec<String>),
    Result(String),
    Days(RangeInclusive<u32>),
    Rating(RangeInclusive<u32>),
}

impl Filter {
    pub fn new(query: &Query) -> Self {
        let mut filter = Self::default();
        if !query.result.is_empty() {
            filter.require(&[Column::Result], Test::Result(query.result.clone()));
        }
        let [from, until] = [&query.from, &query.until].map(|date| date::days(date));
        if let Some(days) = between(from.map(|days| *days.start()), until.map(|days| *days.end())) {
            filter.require(&[Column::Date], Test::Days(days));
        }
        if let Some(ratings) = between(query.lowest.trim().parse().ok(), query.highest.trim().parse().ok()) {
            filter.require(&[Column::WhiteElo], Test::Rating(ratings.clone()));
            filter.require(&[Column::BlackElo], Test::Rating(ratings));
        }
        let sides: &[_] = match query.colour.as_str() {
            "white" => &[Column::White],
            "black" => &[Column::Black],
            _ => &[Column::White, Column::Black],
        };
        let player = words(&query.player);
        if !player.is_empty() {
            filter.require(sides, Test::Words(player));
        }
        for word in words(&query.search) {
            match word.as_str() {
                "1-0" | "0-1" | "1/2-1/2" => filter.require(&[Column::Result], Test::Result(word)),
                _ => filter.require(SEARCHED, Test::Words(vec![word])),
            }
        }
        filter
    }

    fn require(&mut self, columns: &'static [Column], test: Test) {
        self.conditions.push(Condition { columns, test, verdicts: Vec::new() });
    }

    pub fn admits(&mut self, index: &Index, game: u32) -> bool {
        self.conditions.iter_mut().all(|Condition { columns, test, verdicts }| {
            verdicts.resize(index.names.count(), None);
            let mut names = columns.iter().map(|&column| index.name(game, column));
            let mut judge = |name| test.passes(fold(index.names.written(name), &mut self.buffer));
            names.any(|name| *verdicts[name.index()].get_or_insert_with(|| judge(name)))
        })
    }
}

impl Test {
    fn passes(&self, value: &str) -> bool {
        match self {
            Self::Words(words) => words.iter().all(|word| value.contains(word)),
            Self::Result(result) => value == result,
            Self::Days(days) => {
                date::days(value).is_some_and(|its| its.start() <= days.end() && days.start() <= its.end())
            }
            Self::Rating(ratings) => value.parse().is_ok_and(|rating| ratings.contains(&rating)),
        }
    }
}

fn between(low: Option<u32>, high: Option<u32>) -> Option<RangeInclusive<u32>> {
    low.or(high).map(|_| low.unwrap_or(0)..=high.unwrap_or(u32::MAX))
}

/// Commas part words too, so that `Carlsen, M` finds `Magnus Carlsen`, and a lone dash between names is no word.
fn words(text: &str) -> Vec<String> {
    let mut buffer = String::new();
    let words = fold(text, &mut buffer).split([' ', '\t', ',', '"']).filter(|word| !word.trim_matches('-').is_empty());
    words.map(String::from).collect()
}
