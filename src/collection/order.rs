//! Sorting games by a column.

use super::{
    Column, date,
    index::Index,
    names::{Arena, Name, fold},
};

/// The numbers of all games, in order.
pub fn sorted(index: &Index, column: Column, descending: bool) -> Vec<u32> {
    let games = 0..index.count();
    let ranks = ranks(index, column, descending);
    let mut ranked: Vec<_> = games.map(|game| (ranks[index.name(game, column).index()], game)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, game)| game).collect()
}

/// The place of each value of a column among the others, so that text is compared once a value, not once a game.
fn ranks(index: &Index, column: Column, descending: bool) -> Vec<u32> {
    const UNRANKED: u32 = u32::MAX;
    let mut ranks = vec![UNRANKED; index.names.count()];
    let (mut values, mut texts, mut buffer) = (Vec::new(), Arena::default(), String::new());
    for name in (0..index.count()).map(|game| index.name(game, column)) {
        if name != Name::NONE && ranks[name.index()] == UNRANKED {
            ranks[name.index()] = 0;
            let text = fold(index.names.written(name), &mut buffer);
            values.push((key(column, text), texts.push(text), name));
        }
    }
    let text = |number| texts.get(number);
    values.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| text(a.1).cmp(text(b.1))));
    if descending {
        values.reverse();
    }
    for (rank, equals) in (0..).zip(values.chunk_by(|a, b| a.0 == b.0 && text(a.1) == text(b.1))) {
        equals.iter().for_each(|(.., name)| ranks[name.index()] = rank);
    }
    ranks
}

/// What decides most comparisons. For text it is the first eight bytes.
fn key(column: Column, value: &str) -> u64 {
    match column {
        Column::WhiteElo | Column::BlackElo => value.parse().unwrap_or(0),
        Column::Date => date::days(value).map_or(0, |days| (*days.start()).into()),
        _ => u64::from_be_bytes(std::array::from_fn(|at| value.as_bytes().get(at).copied().unwrap_or(0))),
    }
}
