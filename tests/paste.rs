//! Cutting a paste into games and positions.

use plyboard::{
    paste::{self, Pasted},
    pgn,
};

const ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 20";
const EPD: &str = "8/8/8/8/8/1k6/7q/K7 b - - bm Qh1; id \"mate\";";
const TAGGED: &str = "[White \"Tal\"]\n\n1. e4 e5 1-0";

/// `P` for each position and `G` for each game, once each has been seen to read as that by itself.
#[track_caller]
fn kinds(text: &str) -> String {
    let (mut kinds, mut end) = (String::new(), 0);
    for item in paste::items(text) {
        let own = &text[item.span.clone()];
        assert_eq!(item.span.start, end, "{text:?}");
        assert!(paste::items(own).map(|alone| alone.is_position).eq([item.is_position]), "{own:?} in {text:?}");
        assert_eq!(paste::recognise(own) == Pasted::Games, !item.is_position, "{own:?}");
        kinds.push(if item.is_position { 'P' } else { 'G' });
        end = item.span.end;
    }
    assert_eq!(end, text.len());
    kinds
}

#[test]
fn two_positions_and_a_game_are_three_items_in_any_order() {
    let games = [TAGGED, "[White \"Tal\"]\n\n1. e4 e5", "1. e4 e5 2. Nf3 1-0", "1. e4 e5 2. Nf3", "e4 e5 Nf3 Nc6"];
    for (game, gap) in games.into_iter().flat_map(|game| ["\n", "\n\n", "\r\n", "\r"].map(|gap| (game, gap))) {
        for (parts, expected) in [([ROOK, EPD, game], "PPG"), ([ROOK, game, EPD], "PGP"), ([game, EPD, ROOK], "GPP")] {
            let text = parts.join(gap);
            assert_eq!((&*kinds(&text), paste::recognise(&text)), (expected, Pasted::Games), "{text:?}");
            let found = paste::items(&text).find(|item| !item.is_position).unwrap();
            assert_eq!(text[found.span].trim(), game);
        }
    }
}

#[test]
fn moves_without_a_result_end_at_the_positions_after_them() {
    assert_eq!(kinds(&format!("1. e4 e5\n{EPD}\n{ROOK}\n{TAGGED}")), "GPPG");
    assert_eq!(kinds(&format!("1. e4 e5\n1. d4 d5\n{EPD}")), "GGP");
}

#[test]
fn a_position_above_moves_that_are_played_from_it_is_their_start() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let cases = [
        (format!("{ROOK}\n20. Rh8+ Kd7"), "G"),
        (format!("{ROOK}\n\n20. Qh8+"), "G"),
        (format!("{ROOK} 1. Rh8+"), "G"),
        (format!("{ROOK}\n[White \"Tal\"]\n20. Rh8+ *"), "G"),
        (format!("{EPD}\n{ROOK}\n20. Rh8+ Kd7"), "PG"),
        (format!("{ROOK}\nSolution: 1. Rh8+\n\n{ROOK}\nSolution: 1. O-O\n"), "GG"),
        (format!("position fen {ROOK} moves h1h8\nposition fen {ROOK}\nposition fen {ROOK} moves e1g1"), "GPG"),
        (format!("{start}\n1. e4 e5"), "G"),
        (format!("{ROOK}\n{start}\n1. e4 e5"), "PPG"),
        (format!("{start}\n{TAGGED}"), "PG"),
    ];
    for (text, expected) in cases {
        assert_eq!(kinds(&text), expected, "{text:?}");
    }
}

#[test]
fn a_position_inside_a_game_is_no_item() {
    let texts = [
        "1. e4 {\n@\n} e5",
        "1. e4 e5 {\n@\n}",
        "1. e4 e5\n; @",
        "1. e4\ne5 ; @",
        "1. e4 e5 1-0\n{\n@\n}",
        "1. e4 e5\n@\n2. Nf3 Nc6",
        "{\n@\n}\n1. e4 e5",
        "@ 1. Rh8+ {\n@\n} Kd7",
        "[FEN \"@\"]\n\n*",
    ];
    for text in texts.map(|text| text.replace('@', ROOK)) {
        assert_eq!(kinds(&text), "G", "{text:?}");
    }
}

#[test]
fn moves_in_titles_and_operations_make_no_game() {
    let text = format!("After 1. e4 it is lost\n{ROOK}\n{EPD} c0 \"Line: 1. e4 e5 2. Nf3 1-0\";\nAvoid Rh8\n{ROOK}");
    assert_eq!(kinds(&text), "PPP");
    assert_eq!(kinds("1. B7/k7/8/8/K1B3q1/8/8/8 b - - 0 1\n2. r1b5/k7/8/8/K7/8/8/8 w - - 0 1\n"), "PP");
    assert_eq!(kinds("1|B7/k7/8/8/K1B3q1/8/8/8 b - - 0 1"), "P");
}

#[test]
fn long_lists_are_cut_on_both_sides_of_a_game() {
    let list: String = (1..=500).map(|number| format!("{number}. r1b1k2r/8/8/8/8/8/8/4K3 b kq - 0 1\n")).collect();
    let positions = "P".repeat(500);
    assert_eq!(kinds(&format!("{list}{TAGGED}\n{list}")), format!("{positions}G{positions}"));
    assert_eq!(kinds(&format!("{ROOK}, ").repeat(500)), positions);
}

#[test]
fn games_alone_are_cut_as_the_scanner_cuts_them() {
    let text = format!("Round 1\n{TAGGED}\n\nRound 2\n1. d4 d5 1/2-1/2\n{TAGGED}");
    assert!(paste::items(&text).map(|item| item.span).eq(pgn::games(&text)));
}

#[test]
fn prose_of_any_length_is_refused() {
    let prose = "Nothing to see here.\n".repeat(5000);
    assert!(matches!(paste::recognise(&prose), Pasted::Refused(_)));
    assert_eq!(paste::recognise(&(prose + TAGGED)), Pasted::Games);
}
