//! Searching, filtering, sorting, stepping, editing and downloading.

use plyboard::collection::{Column, Query, Request, Sort, Viewport, summary};

use crate::{Driven, game, many};

fn games() -> [String; 5] {
    [
        game("Réti, Richard|2600|Tartakower, Savielly|2550|1910.??.??|Wien|B15", "1. e4 c6 1-0"),
        game("Carlsen, Magnus|2882|Đurić, Stefan|980|2014.05.01|Baku Open|C65", "1. e4 e5 ½-½"),
        game("de la Bourdonnais|?|carlsen, magnus|2800|15.03.2021|Online|A00", "1. a3 0-1"),
        game("Таль, Михаил|2700|Réti, Richard|2600|????.??.??|Baku", "1. d4 1-0"),
        game("?||?", "1. c4 *"),
    ]
}

fn driven() -> Driven {
    Driven::of(&games().concat())
}

fn listed(change: impl FnOnce(&mut Query)) -> Vec<u32> {
    let mut query = Query::default();
    change(&mut query);
    driven().list(query)
}

#[test]
fn rows_hold_the_tags_and_nothing_for_unknown_ones() {
    let rows = driven().finish().rows;
    assert_eq!(
        rows[1].cells,
        ["Carlsen, Magnus", "2882", "Đurić, Stefan", "980", "1/2-1/2", "2014.05.01", "Baku Open", "C65"]
    );
    assert_eq!(rows[4].cells, ["", "", "", "", "*", "", "", ""]);
}

#[test]
fn another_date_stands_in_for_an_unknown_one() {
    let text = "[EventDate \"2012.12.01\"]\n[Date \"????.??.??\"]\n[UTCDate \"2012.12.31\"]\n\n1. e4 *";
    assert_eq!(Driven::of(text).finish().rows[0].cells[Column::Date as usize], "2012.12.31");
}

#[test]
fn search_is_blind_to_case_accents_and_the_order_of_words() {
    let cases: [(&str, &[u32]); 9] = [
        ("RETI", &[0, 3]),
        ("re\u{301}ti", &[0, 3]),
        ("duric", &[1]),
        ("таль", &[3]),
        ("magnus carlsen", &[1, 2]),
        ("carlsen - baku", &[1]),
        ("c65 2014", &[1]),
        ("baku 1-0", &[3]),
        ("fischer", &[]),
    ];
    for (search, games) in cases {
        assert_eq!(listed(|query| query.search = search.into()), games, "{search}");
    }
}

#[test]
fn filters_narrow_the_list() {
    assert_eq!(listed(|query| query.player = "Carlsen, M".into()), [1, 2]);
    assert!(listed(|query| query.player = "carlsen stefan".into()).is_empty());
    assert_eq!(listed(|query| (query.player, query.colour) = ("carlsen".into(), "black".into())), [2]);
    assert_eq!(listed(|query| query.result = "1/2-1/2".into()), [1]);
    assert_eq!(listed(|query| query.result = "*".into()), [4]);
    assert_eq!(listed(|query| query.from = "2014-05-02".into()), [2]);
    assert_eq!(listed(|query| (query.from, query.until) = ("1910-06".into(), "2014".into())), [0, 1]);
    assert_eq!(listed(|query| query.lowest = "2600".into()), [3]);
    assert_eq!(listed(|query| query.highest = "2600".into()), [0]);
}

#[test]
fn every_column_sorts_by_its_meaning_with_unknowns_last() {
    let sorted = |column, descending| listed(|query| query.sort = Sort { column: Some(column), descending });
    assert_eq!(sorted(Column::White, false), [1, 2, 0, 3, 4]);
    assert_eq!(sorted(Column::White, true), [3, 0, 2, 1, 4]);
    assert_eq!(sorted(Column::BlackElo, false), [1, 0, 3, 2, 4]);
    assert_eq!(sorted(Column::Date, true), [2, 1, 0, 3, 4]);
    assert_eq!(sorted(Column::Event, false), [3, 1, 2, 0, 4]);
    assert_eq!(sorted(Column::Result, true), [1, 0, 3, 2, 4]);
}

#[test]
fn a_heading_sorts_up_then_down_then_not_at_all() {
    let up = Sort::default().after_choosing(Column::Date);
    let down = up.after_choosing(Column::Date);
    assert_eq!((up.descending, down.descending), (false, true));
    assert_eq!(down.after_choosing(Column::Date), Sort::default());
    assert_eq!(down.after_choosing(Column::Eco), Sort { column: Some(Column::Eco), descending: false });
}

#[test]
fn steps_follow_the_list_and_stop_at_its_ends() {
    let mut driven = driven();
    driven.list(Query { search: "carlsen".into(), ..Query::default() });
    let mut step = |rows| {
        driven.ask(Request::Step(rows));
        driven.opened().map(|opened| opened.game)
    };
    assert_eq!([1, 1, 1, -1, -1].map(&mut step), [Some(1), Some(2), None, Some(1), None]);
}

#[test]
fn a_window_past_the_end_gives_the_last_rows() {
    let listing = Driven::of(&many(300)).ask(Request::Window { first: 1000, count: 20 });
    assert_eq!((listing.first, listing.rows.len(), listing.rows[19].game), (280, 20, 299));
}

#[test]
fn a_download_has_the_listed_games_in_order_with_their_edits() {
    let (mut driven, games) = (driven(), games());
    let edited = "[White \"Aaron\"]\n[Black \"Réti\"]\n\n1. d4 {new} 1-0\n";
    assert!(driven.ask(Request::Edit(3, Some(edited.into()))).rows[3].edited);
    let sort = Sort { column: Some(Column::White), descending: false };
    assert_eq!(driven.list(Query { search: "reti".into(), sort, ..Query::default() }), [3, 0]);
    assert_eq!(driven.download(), format!("{edited}\n{}", games[0]));

    driven.ask(Request::Edit(3, None));
    assert_eq!(driven.download(), format!("{}{}", games[0], games[3]));
}

#[test]
fn a_sorted_download_of_many_pieces_loses_nothing() {
    let padding = " ".repeat(100_000);
    let games = Vec::from_iter((1000..1400).map(|rating| game(&format!("A|{rating}"), &format!("{{{padding}}} *"))));
    let mut driven = Driven::of(&games.concat());
    driven.list(Query { sort: Sort { column: Some(Column::WhiteElo), descending: true }, ..Query::default() });
    assert!(driven.download() == String::from_iter(games.into_iter().rev()));
}

#[test]
fn every_row_of_any_list_can_be_scrolled_into_view() {
    for rows in [3, 1000, 363_637, 5_000_000] {
        let mut view = Viewport { rows, height: 500, scrolled: 0 };
        for row in [rows - 1, rows / 2, rows / 2 + 1, rows / 3, 0].map(|row| row as u32) {
            view.scrolled = view.scrolled_to_show(row);
            let top = view.top_of(row) - view.scrolled;
            assert!(view.wanted().contains(&row) && top >= 0 && top + Viewport::ROW <= view.height, "{row} of {rows}");
        }
    }
}

#[test]
fn thousands_are_set_off() {
    assert_eq!([0, 999, 1000, 123_456, 5_000_000].map(summary::grouped), ["0", "999", "1,000", "123,456", "5,000,000"]);
}
