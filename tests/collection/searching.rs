//! Playing through every game: for a position, and for problems.

use plyboard::{
    collection::{Continuation, Job, Limits, Query, Request, first_reaching},
    pgn,
};

use crate::{Driven, file, game, many};

/// After 1. d4 Nf6 2. c4 e6, with move counters that no game has.
const INDIAN: &str = "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 7 30";

fn indian() -> Query {
    Query { position: INDIAN.into(), ..Query::default() }
}

fn games() -> Driven {
    let games = [
        game("Ann", "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 1-0"),
        game("Ann", "1. e4 e5 0-1"),
        game("Bob", "1. c4 e6 2. d4 Nf6 3. Nc3 1/2-1/2"),
        game("Bob", "1. d4 Sf6 2. c4 e6 3. Sf3 0-1"),
        game("Bob", "1. d4 d5 (1... Nf6 2. c4 e6) 1-0"),
        game("Bob", "1. d4 Nf6 2. c4 e6 *"),
        // The same squares, without the right to castle.
        game("Bob", "1. d4 Nf6 2. Kd2 e6 3. c4 Ng8 4. Ke1 Nf6 5. a3 *"),
    ];
    Driven::of(&games.concat())
}

fn scores(driven: &mut Driven) -> Vec<(String, u32, [u32; 3])> {
    driven.finish().continuations.into_iter().map(|played| (played.name, played.games, played.results)).collect()
}

#[test]
fn a_position_is_found_through_transpositions_with_what_was_played() {
    let mut driven = games();
    assert_eq!(driven.list(indian()), [0, 2, 3, 5]);
    let expected = [("Nc3".into(), 2, [1, 1, 0]), ("Nf3".into(), 1, [0, 0, 1]), ("End".into(), 1, [0, 0, 0])];
    assert_eq!(scores(&mut driven), expected);
    assert_eq!(driven.list(Query { continuation: "Nc3".into(), ..indian() }), [0, 2]);
    assert_eq!(scores(&mut driven), expected);
}

#[test]
fn scores_are_of_the_filtered_games_and_a_wider_filter_finds_the_rest() {
    let mut driven = games();
    assert_eq!(driven.list(Query { player: "ann".into(), ..indian() }), [0]);
    assert_eq!(scores(&mut driven), [("Nc3".into(), 1, [1, 0, 0])]);
    assert_eq!(driven.list(indian()), [0, 2, 3, 5]);
}

#[test]
fn edits_are_searched() {
    let mut driven = games();
    driven.list(indian());
    driven.ask(Request::Edit(0, Some("1. e4 *".into())));
    driven.ask(Request::Edit(1, Some("1. c4 Nf6 2. d4 e6 3. g3 *".into())));
    assert_eq!(driven.list(indian()), [1, 2, 3, 5]);
}

#[test]
fn a_found_game_opens_at_the_position() {
    let game = pgn::read("1. c4 e6 2. d4 Nf6 3. Nc3").game;
    assert_eq!(game.label(first_reaching(&game, INDIAN).unwrap()), "2... Nf6");
    assert_eq!(first_reaching(&pgn::read("1. e4").game, INDIAN), None);
}

#[test]
fn shares_add_up() {
    let shares = |results| Continuation { results, ..Continuation::default() }.shares();
    assert_eq!([[1, 1, 1], [0, 0, 0], [5_000_000, 0, 0]].map(shares), [[33, 34, 33], [0, 0, 0], [100, 0, 0]]);
}

#[test]
fn a_small_collection_is_checked_unasked_and_one_bad_game_hides_no_other() {
    let text =
        [game("A", "1. e4 *"), game("B", "1. e4 {unclosed"), game("C", "1. e4 e5\n2. Ke3 *"), game("D", "1. Sf3 *")];
    let mut driven = Driven::of(&text.concat());
    let listing = driven.finish();
    let faults = listing.rows.iter().map(|row| row.fault.as_ref().map(|fault| (fault.line, fault.error)));
    assert_eq!(Vec::from_iter(faults), [None, Some((7, true)), Some((12, true)), Some((16, false))]);
    assert_eq!(Vec::from_iter(listing.errors.iter().map(|fault| fault.game)), [1, 2]);
    assert_eq!(driven.list(Query { faulty: true, ..Query::default() }), [1, 2, 3]);
}

#[test]
fn among_several_files_a_fault_names_its_own_and_counts_lines_in_it() {
    let mut driven = Driven::open(vec![file("a.pgn", many(3)), file("b.pgn", game("B", "1. e5 *"))]);
    assert!(driven.finish().errors[0].words().starts_with("Line 3 of b.pgn: "));
}

/// Three batches' worth, of which only the first, a middle and the last game reach the position.
fn long() -> Driven {
    let (hit, filler) =
        (game("Hit", "1. d4 Nf6 2. c4 e6 *"), game("", &format!("1. e4 {{{}}} *", "long ".repeat(2000))));
    Driven::of(&[hit.as_str(); 3].join(&filler.repeat(60)))
}

#[test]
fn findings_stream_in_and_may_come_in_any_order() {
    let mut driven = long();
    driven.collection.ask(Request::List(Box::new(indian())));
    let mut batches = Vec::from_iter(std::iter::from_fn(|| driven.collection.batch()));
    driven.collection.accept(batches.pop().unwrap().examine());
    let listing = driven.collection.listing();
    assert_eq!((listing.listed, listing.work.unwrap().0), (1, Job::Search));

    batches.iter().for_each(|batch| driven.collection.accept(batch.examine()));
    let listing = driven.collection.listing();
    assert_eq!((Vec::from_iter(listing.rows.iter().map(|row| row.game)), listing.work), (vec![0, 61, 122], None));
}

#[test]
fn findings_about_another_position_are_ignored() {
    let mut driven = long();
    driven.collection.ask(Request::List(Box::new(indian())));
    let late = driven.collection.batch().unwrap().examine();
    driven.collection.ask(Request::List(Box::new(Query { position: INDIAN.replace(" w ", " b "), ..indian() })));
    let current = driven.collection.batch().unwrap().examine();
    [late, current].into_iter().for_each(|findings| driven.collection.accept(findings));
    assert_eq!(driven.finish().listed, 0);
}

#[test]
fn cancelling_keeps_what_was_found_and_says_so() {
    let mut driven = long();
    driven.collection.ask(Request::List(Box::new(indian())));
    driven.collection.step();
    let listing = driven.ask(Request::Cancel);
    assert_eq!((listing.listed, listing.work, listing.stopped), (1, None, Some(Job::Search)));

    let mut driven = Driven::new(vec![file("a.pgn", many(1000))], Limits { slice: 20_000, ..Limits::default() });
    driven.collection.step();
    driven.replies = driven.collection.replies();
    assert_eq!(driven.opened().unwrap().text, many(1));
    let listing = driven.ask(Request::Cancel);
    assert!((1..1000).contains(&listing.games) && listing.stopped == Some(Job::Index));
}
