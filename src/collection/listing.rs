//! The list of games that a query gives.

use std::ops::Range;

use super::{
    Column, Continuation, Query, Row, Sort, batch::Task, examination::Examination, filter::Filter, index::Index, order,
    position::Target,
};

/// The results that [`Continuation::results`] counts.
const RESULTS: [&str; 3] = ["1-0", "1/2-1/2", "0-1"];

#[derive(Default)]
pub struct List {
    pub query: Query,
    pub filter: Filter,
    pub search: Option<Examination>,
    pub check: Option<Examination>,
    /// The listed games, as of the last [`Self::refresh`].
    pub games: Vec<u32>,
    pub continuations: Vec<Continuation>,
    /// Whether anything has changed since then.
    pub stale: bool,
    /// All games in order, kept so that typing a search sorts nothing.
    order: Vec<u32>,
}

impl List {
    pub fn ask(&mut self, query: Query) {
        if query.sort != self.query.sort {
            self.unsort();
        }
        if query.position != self.query.position {
            self.search = (!query.position.is_empty()).then(|| Examination::new(Task::Find(query.position.clone())));
        }
        self.search.iter_mut().for_each(Examination::resume);
        if query.faulty {
            self.check.get_or_insert_default().resume();
        }
        (self.filter, self.query, self.stale) = (Filter::new(&query), query, true);
    }

    /// Forgets the order, as a game's tags have changed.
    pub fn unsort(&mut self) {
        (self.order, self.stale) = (Vec::new(), true);
    }

    pub fn refresh(&mut self, index: &Index) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        match self.query.sort {
            _ if self.order.len() == index.count() as usize => {}
            Sort { column: Some(column), descending } => self.order = order::sorted(index, column, descending),
            Sort { column: None, .. } => self.order.extend(self.order.len() as u32..index.count()),
        }
        let Self { query, filter, search, check, games, order, .. } = self;
        let faulty = |game| check.as_ref().is_some_and(|check| check.faults.contains_key(&game));
        let reaches = |game| search.as_ref().is_none_or(|search| search.next_move(game).is_some());
        games.clear();
        games.extend(
            order
                .iter()
                .filter(|&&game| reaches(game) && (!query.faulty || faulty(game)) && filter.admits(index, game)),
        );
        self.continuations = self.tally(index).unwrap_or_default();
    }

    /// Counts what was played in the position, and then narrows the list to the move that is asked for.
    fn tally(&mut self, index: &Index) -> Option<Vec<Continuation>> {
        let (search, target) = (self.search.as_ref()?, Target::new(&self.query.position)?);
        let named = |next_move| Continuation { name: target.continuation(next_move), ..Continuation::default() };
        let mut continuations: Vec<_> = (0..target.continuations()).map(named).collect();
        self.games.retain(|&game| {
            let Some(next_move) = search.next_move(game) else { return false };
            let Continuation { name, games, results } = &mut continuations[usize::from(next_move)];
            *games += 1;
            if let Some(result) = RESULTS.iter().position(|&result| result == index.value(game, Column::Result)) {
                results[result] += 1;
            }
            self.query.continuation.is_empty() || self.query.continuation == *name
        });
        continuations.retain(|continuation| continuation.games > 0);
        continuations.sort_by_key(|continuation| std::cmp::Reverse(continuation.games));
        Some(continuations)
    }

    pub fn place_of(&self, game: u32) -> Option<usize> {
        self.games.iter().position(|&listed| listed == game)
    }

    pub fn rows(&self, index: &Index, places: Range<usize>) -> Vec<Row> {
        let row = |&game| Row {
            game,
            cells: Column::SHOWN.iter().map(|&(column, _)| index.value(game, column).into()).collect(),
            is_position: index.original_kinds()[game as usize],
            edited: index.is_edited(game),
            fault: self.check.as_ref().and_then(|check| check.faults.get(&game).cloned()),
        };
        self.games[places].iter().map(row).collect()
    }
}
