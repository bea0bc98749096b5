//! Edits survive a repair, or the caller is told that they did not.

use plyboard::{
    game::{Game, carry_edits},
    pgn::{self, Keep},
    study::annotate::{self, Place},
};

fn export(game: &Game) -> String {
    pgn::write(game, Keep::ALL)
}

/// Takes the texts of the original, the edited, the repaired and the expected game.
#[track_caller]
fn carries(texts: [&str; 4]) -> bool {
    let [original, edited, mut repaired, expected] = texts.map(|text| pgn::read(text).game);
    let is_complete = carry_edits(&original, &edited, &mut repaired);
    assert_eq!(export(&repaired), export(&expected));
    is_complete
}

fn first_repair(text: &str) -> String {
    pgn::check(text).iter().find_map(|problem| problem.repairs.first()).unwrap().applied(text, 0)
}

#[test]
fn annotations_and_tags_are_carried_and_stale_unread_text_is_not() {
    assert!(carries([
        "[Site \"X\"] [Round \"1\"] 1. Nf3 {Old} d5 2. d3 e6 3. Nd2 Nf6 1-0",
        "[White \"Ann\"] [Round \"1\"] 1. Nf3! d5 2. d3 e6 {Mine [%unread 3. Nd2 Nf6] [%cal Gb1d2]} 0-1",
        "[Site \"X\"] [Round \"2\"] 1. Nf3 {Old} d5 2. d3 e6 3. Nbd2 Nf6 1-0",
        "[White \"Ann\"] [Round \"2\"] 1. Nf3! d5 2. d3 e6 {Mine [%cal Gb1d2]} 3. Nbd2 Nf6 0-1",
    ]));
}

#[test]
fn moves_added_at_the_fault_join_the_repaired_line_or_become_variations() {
    assert!(carries([
        "1. e4 e5 2. Nf9 Nc6",
        "1. e4 e5 2. f4 (2. Nf3 {Mine} d6)",
        "1. e4 e5 2. Nf3 Nc6",
        "1. e4 e5 2. Nf3 {Mine} (2. f4) Nc6 (2... d6)",
    ]));
}

#[test]
fn lines_are_deleted_and_promoted() {
    assert!(carries([
        "1. e4 (1. d4) {A} e5 (1... c5) {B} 2. Nf9",
        "1. e4 {A} c5 (1... e5 {B})",
        "1. e4 (1. d4) {A} e5 (1... c5) {B} 2. Nf3",
        "1. e4 {A} c5 (1... e5 {B} 2. Nf3)",
    ]));
}

#[test]
fn what_the_repair_adds_or_still_cannot_read_stays() {
    assert!(carries(["1. e4 so e5", "1. e4 {Mine}", "1. e4 {so} e5", "1. e4 {Mine} {so} e5"]));
    assert!(carries(["1. e4 e9", "1. e4 {Mine}", "1. e4 Ke7", "1. e4 {Mine} Ke7"]));
    assert!(carries(["1. e4 (1. d4) e9", "1. e4", "1. e4 (1. d4) Ke7", "1. e4 Ke7"]));
}

#[test]
fn edits_without_a_place_are_reported() {
    let [white, black] = ["w", "b"].map(|turn| format!("[FEN \"7k/8/8/8/8/8/8/K6N {turn} - - 0 1\"] 1... Kg7"));
    assert!(!carries([&white, &white.replace("1... Kg7", "1. Ka2"), &black, &black]));
    assert!(!carries(["1. e4 e5", "1. e4 e5 {Mine}", "1. e4 c5", "1. e4 c5"]));
    assert!(carries(["1. e4 e5", "1. e4 {Mine} e5", "1. e4 c5", "1. e4 {Mine} c5"]));
    assert!(!carries(["1. e4 e9", "1. e4 {[%unread mine]}", "1. e4 e5", "1. e4 e5"]));
}

#[test]
fn a_conflict_drops_nothing_and_is_reported() {
    assert!(!carries(["1. e4 e5 2. Nf9", "1. e4", "1. e4 e5 2. Nf3", "1. e4 e5 2. Nf3"]));
    assert!(!carries(["1. e4 {A e5}", "1. e4 {B e5}", "1. e4 {A} e5", "1. e4 {B e5} {A} e5"]));
}

#[test]
fn a_very_long_game_needs_no_stack() {
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(10_000);
    let original = format!("Nc3 ({moves}) Nc6 Nb1 Nb8 {moves}");
    let edited = format!("Nc3 Nc6 Nb1 Nb8 {moves} {moves} {{Mine}}");
    assert!(carries([&original, &edited, &original, &edited]));
}

#[test]
fn unread_text_is_put_back_from_a_comment_that_has_prose_too() {
    for prose in ["Mine", "Two\nlines", "A } brace"] {
        let mut game = pgn::read("1. e4 e5 2. Nf9 Nc6").game;
        let last = game.main_line().last().unwrap();
        *game.annotation_mut(last) = annotate::with_text(game[last].annotation(), Place::After, prose);
        let put_back = first_repair(&export(&game));
        assert!(!put_back.contains("%unread"), "{put_back}");
        let mended = pgn::read(&first_repair(&put_back));
        assert_eq!((mended.problems.len(), mended.game.main_line().count()), (0, 4));
        assert_eq!(annotate::text(mended.game[last].annotation(), Place::After), prose);
    }
}
