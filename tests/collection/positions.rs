//! Positions in the list, by themselves and among games.

use plyboard::collection::{Column, Limits, Query, Reply, Request, checksum};

use crate::{Driven, file, game, many};

const ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 20\n";
const MATE: &str = "8/8/8/8/8/1k6/7q/K7 b - - bm Qh1; id \"Corner mate\";\n";

fn mixed() -> Driven {
    Driven::of(&[ROOK, MATE, &game("Tal", "1. e4 1-0")].concat())
}

fn search(words: &str) -> Query {
    Query { search: words.into(), ..Query::default() }
}

#[test]
fn a_position_is_listed_and_found_by_its_id_or_else_its_fen() {
    let mut driven = mixed();
    let rows = driven.finish().rows;
    let shown = Vec::from_iter(rows.iter().map(|row| (row.is_position, &*row.cells[Column::Event as usize])));
    assert_eq!(shown, [(true, ROOK.trim()), (true, "Corner mate"), (false, "")]);
    assert_eq!(Vec::from_iter(driven.games().iter().map(|opened| opened.is_position)), [true, true, false]);
    assert_eq!((driven.list(search("corner")), driven.list(search("4K2R"))), (vec![1], vec![0]));
    assert_eq!(driven.list(Query { position: ROOK.replace("20", "1"), ..Query::default() }), [0]);
}

#[test]
fn the_count_names_what_there_is() {
    assert_eq!(mixed().finish().count(), "1 game and 2 positions");
    assert_eq!(Driven::of(&ROOK.repeat(3)).finish().count(), "3 positions");
    assert_eq!(Driven::of(&many(2)).finish().count(), "2 games");
    assert_eq!(mixed().ask(Request::List(Box::new(search("tal")))).count(), "1 of 1 game and 2 positions");
}

#[test]
fn files_of_positions_and_of_games_open_together() {
    let mut driven = Driven::open(vec![file("a.fen", ROOK), file("b.pgn", many(1)), file("c.epd", MATE)]);
    assert_eq!((driven.failures().len(), &*driven.finish().count()), (0, "1 game and 2 positions"));
    assert!(driven.replies.contains(&Reply::Whole(format!("{ROOK}\n{}{MATE}", many(1)))));
}

#[test]
fn positions_are_checked() {
    let mut driven = Driven::of(&[ROOK, "4k3/8/8/8/8/8/8/4K2X w - - 0 1\n", MATE].concat());
    assert_eq!(Vec::from_iter(driven.finish().errors.iter().map(|fault| (fault.game, fault.line))), [(1, 2)]);
}

#[test]
fn positions_download_as_lines_unless_a_game_is_among_them() {
    let mut driven = mixed();
    let text = driven.download();
    assert!(text.contains("[Event \"Corner mate\"]") && text.contains(&format!("[FEN \"{}\"]", ROOK.trim())));
    assert_eq!(Driven::of(&text).finish().count(), "3 games");
    driven.list(search("corner"));
    assert_eq!(driven.download(), MATE);
}

#[test]
fn a_position_with_moves_keeps_its_row_and_downloads_as_a_game() {
    let mut driven = Driven::of(&[ROOK, ROOK].concat());
    assert_eq!(driven.ask(Request::Edit(0, Some(MATE.trim().into()))).count(), "2 positions");
    assert_eq!(driven.download(), [MATE, ROOK].concat());

    let played = format!("[FEN \"{}\"]\n\n20. Rh8+ *\n", ROOK.trim());
    let listing = driven.ask(Request::Edit(0, Some(played.clone())));
    assert_eq!((&*listing.count(), listing.rows[0].is_position), ("2 positions", true));
    assert_eq!(listing.rows[0].cells[6], listing.rows[1].cells[6]);
    assert!(driven.download().starts_with(&format!("{played}\n[Event ")));
    assert!(driven.games()[0].is_position);
    assert_eq!(driven.ask(Request::Edit(0, None)).count(), "2 positions");
}

#[test]
fn positions_are_sent_whole_up_to_twice_the_size_of_games() {
    let is_sent = |text: String| Driven::of(&text).replies.contains(&Reply::Whole(text));
    let long = format!("{} c0 \"{}\";\n", MATE.trim(), "x".repeat(50_000));
    assert!(is_sent(long.repeat(90)));
    assert!(!is_sent(long.repeat(90) + &many(1)));
}

#[test]
fn checksums_are_compared_with_the_file_once_their_entries_are_found() {
    let compare = |checksums: &[(u32, &str)]| {
        let files = vec![file("a.pgn", many(300) + MATE)];
        let mut driven = Driven::new(files, Limits { slice: 5000, ..Limits::default() });
        driven.collection.ask(Request::Edit(300, Some(ROOK.into())));
        driven.ask(Request::Compare(checksums.iter().map(|&(number, text)| (number, checksum(text))).collect()));
        Vec::from_iter(driven.replies.into_iter().filter(|reply| matches!(reply, Reply::Compared(_))))
    };
    assert_eq!(compare(&[(300, MATE.trim()), (0, &many(1))]), [Reply::Compared(true)]);
    assert_eq!(compare(&[]), [Reply::Compared(true)]);
    assert_eq!(compare(&[(0, &many(1)), (300, ROOK)]), [Reply::Compared(false)]);
    assert_eq!(compare(&[(301, MATE)]), [Reply::Compared(false)]);
}
