//! What is said, kept and offered where a game cannot be read.

use plyboard::{
    paste::{self, Pasted},
    problem::Problem,
};

use crate::support::{brief, export, problems};

fn first_error(text: &str) -> Problem {
    problems(text).into_iter().find(Problem::is_error).unwrap_or_else(|| panic!("no error in {text:?}"))
}

/// Asserts that each sample gives what it should, and lists all that do not.
#[track_caller]
fn assert_each(samples: &[(&str, &str)], outcome: impl Fn(&str) -> String) {
    let outcomes = samples.iter().map(|&(text, expected)| (text, expected, outcome(text)));
    let wrong = outcomes.filter(|(_, expected, found)| found != expected);
    let wrong: String =
        wrong.map(|(text, expected, found)| format!("{text:?}\n  gave {found}\n  not  {expected}\n")).collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn an_illegal_move_is_explained() {
    let samples = [
        ("1. e4 e5 2. Nf6", "2. Nf6 is illegal: no white knight can reach f6."),
        ("1. e4 e5 2. Ke3", "2. Ke3 is illegal: White’s king cannot reach e3."),
        ("1. e4 e5 2. e5", "2. e5 is illegal: the pawn on e5 is in the way."),
        ("1. Nf3 d5 2. Bg2", "2. Bg2 is illegal: White’s own pawn is on g2."),
        ("1. Nf3 d5 2. Ra3", "2. Ra3 is illegal: the pawn on a2 is in the way."),
        ("1. e4 e5 2. exd5", "2. exd5 is illegal: there is nothing to capture on d5."),
        ("1. d4 e6 2. Nc3 Bb4 3. Ne4", "3. Ne4 is illegal: the knight on c3 is pinned to the king."),
        ("1. e4 b6 2. d4 Ba6 3. Ke2", "3. Ke2 is illegal: the king would be in check on e2."),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "3. a3 is illegal: the game has ended in checkmate."),
        (
            "1. e4 b6 2. g3 Ba6 3. Bg2 e6 4. Nf3 d6 5. O-O",
            "5. O-O is illegal: the king would cross or land on an attacked square.",
        ),
        (
            "1. e4 e5 2. Ke2 Nf6 3. Ke1 d6 4. O-O",
            "4. O-O is illegal: White no longer has the right to castle kingside.",
        ),
        ("e2e4 e7e5 e3e4", "2. e3e4 is illegal: White has no pawn on e3."),
        ("1. e4 e5 2. Sf3 Sc6 3. Lc5", "3. Lc5 is illegal: no white bishop can reach c5."),
        ("1. e4 e5 2. Lc5", "2. Lc5 is illegal: no white bishop can reach c5."),
        ("1. e4 e5 2. Nf3 Nc6 3. Lb5", "3. Lb5 cannot be read: L is no piece in English."),
        ("1. e4 e5 2. Nc4 Nf6", "2. Nc4 is illegal: no white knight can reach c4."),
        ("1. e4 e5 2. Kf3 Kc6", "2. Kf3 is illegal: White’s king cannot reach f3."),
        ("1. e4 d5 2. exd5 cxd5", "2... cxd5 is illegal: no black pawn can reach d5."),
        (
            "1. e4 2. d4",
            "2. d4 is illegal: no black pawn can reach d4. It is Black’s turn, so a move seems to be missing.",
        ),
        ("1. e4 e5 4. Nxe5", "4. Nxe5 is illegal: no white knight can reach e5. Move 2 was expected here."),
        (
            "23. Rxe5 Nxe5",
            "23. Rxe5 is illegal: no white rook can reach e5. These moves start in the middle of a game, so they need its earlier moves or a FEN.",
        ),
        (
            "1. e4 (1... c5) e5",
            "1... c5 cannot be played: it is numbered as Black’s move. A variation replaces the move just before it, which is White’s.",
        ),
        ("1. d4 e6 2. c4 bb4+ 3. nc3 nf6 4. bd2 bxc3 5. bc3", "5. bc3 could be bxc3 or Bxc3."),
        (
            "1. P-K4 P-K4 2. N-KB3",
            "1. P-K4 is descriptive notation, which is not supported. Write the moves as in 1. e4 e5 2. Nf3.",
        ),
        (
            "1. P4R P4R",
            "1. P4R is descriptive notation, which is not supported. Write the moves as in 1. e4 e5 2. Nf3.",
        ),
        (
            "1. e4 e5 2. Pf3",
            "Pf3 names the pawn in English or the knight in Dutch, and the game plays as far either way.",
        ),
        ("1. e4 e5 2. Nf9 Nc6", "“Nf9” is not a move."),
        ("1. e4 e5 2. Nf3 Nc", "“Nc” is not a move."),
        ("Dear all", "No game was found in this text."),
        ("[White \"A\"] 1. 5254 5755", "“5254” is not a move. Remarks between moves belong in {braces}."),
        (
            "[FEN \"8/8/8/8/8/8/4P3/8 w - - 0 1\"] 1. e4",
            "The moves cannot be played, because the FEN’s position is not legal.",
        ),
    ];
    assert_each(&samples, |text| first_error(text).message);
}

#[test]
fn a_fault_costs_only_the_rest_of_its_line_and_nothing_is_lost() {
    let samples = [
        (
            "1. e4 e5 (1... c5 2. Ke3 (2. d4) d6) 2. Nf3 1-0",
            "1. e4 e5 (1... c5 {[%unread 2. Ke3 (2. d4) d6]}) 2. Nf3 1-0",
        ),
        ("1. e4 e5 (1... Ke6 2. d4) 2. Nf3", "1. e4 e5 {[%unread 1... Ke6 2. d4]} 2. Nf3 *"),
        ("1. e4 (1. d4 (1. c4) Ke6) e5", "1. e4 (1. d4 {[%unread Ke6]}) (1. c4) 1... e5 *"),
        ("1. e4 ((1. d4) 1. c4) e5", "1. e4 ({[%unread 1. d4]} 1. c4) 1... e5 *"),
        ("1. e4 Ke6 {50% [x]} ; a\n2. d4 0-1", "1. e4 {[%unread Ke6 %7B50%25 %5Bx%5D%7D ; a%0A 2. d4]} 0-1"),
        ("1. e4 Ke6 1-0\n1. d4 d5 0-1", "1. e4 {[%unread Ke6]} 1-0 1. d4 d5 0-1"),
        ("1. e4 (1. d4 d5 1-0\n1. c4 c5 0-1", "1. e4 (1. d4 d5) {[%unread]} 1-0 1. c4 c5 0-1"),
        ("1. e4 {oops e5\n\n1. d4 {fine} d5", "1. e4 {[%unread %7Boops e5]} * 1. d4 {fine} 1... d5 *"),
        ("1. e4 {oops 1-0 [White \"B\"] 1. d4 {fine}", "1. e4 {[%unread %7Boops 1-0]} * [White \"B\"] 1. d4 {fine} *"),
        ("1. e4 (1. d4\n[White \"B\"]\n1. c4", "1. e4 (1. d4) {[%unread]} * [White \"B\"] 1. c4 *"),
        ("1. e4 <better is d4> e5", "1. e4 {[%unread <better is d4> e5]} *"),
        ("1. e4 e5 1... c5) 2. d4", "1. e4 e5 {[%unread 1... c5) 2. d4]} *"),
        ("1. e4 e5 1-0 2. Nf3 Nc6", "1. e4 e5 {[%unread 2. Nf3 Nc6]} 1-0"),
        ("1. e4 e5\n\nThen came:\n\n2. Nf3 Nc6", "1. e4 e5 {[%unread Then came: 2. Nf3 Nc6]} *"),
        ("1. e4 e5 2. Se2 Sc6", "1. e4 e5 2. Ne2 Nc6 *"),
        ("1. e4 e5 2. Se2 d6", "1. e4 e5 {[%unread 2. Se2 d6]} *"),
        ("[Variant \"Atomic\"] {Boom} 1. e4 e5 1-0", "[Variant \"Atomic\"] {Boom} {[%unread 1. e4 e5]} 1-0"),
        ("[FEN \"8/8/9\"] 1. e4", "[FEN \"8/8/9\"] {[%unread 1. e4]} *"),
    ];
    assert_each(&samples, |text| brief(&export(text)));
    for (text, _) in samples.into_iter().filter(|(_, written)| written.contains("%unread")) {
        let written = export(text);
        assert_eq!(export(&written), written, "{text}");
        assert!(first_error(text).is_error() && first_error(&written).is_error());
    }
}

#[test]
fn the_first_repair_mends_the_text() {
    let samples = [
        ("1. Nf3 d5 2. d3 e6 3. Nd2 Nf6 4. Nc3", "1. Nf3 d5 2. d3 e6 3. Nfd2 Nf6 4. Nc3"),
        ("1. e4 e5 2. Nf4 Nc6 3. Nxe5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb6 a6 4. Lxc6", "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6"),
        ("1. e4 e5 2. Nf9 Nc6 3. Nxe5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5"),
        ("1. e4e5 2. Nf3", "1. e4 e5 2. Nf3"),
        ("1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. Kg1 d6 5. Re1", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O d6 5. Re1"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8", "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8=Q+"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1... Kg7", "[FEN \"7k/P7/8/8/8/8/8/K7 b - - 0 1\"] 1... Kg7"),
        ("1. e4 e5 2. Nf3 better than d4 here Nc6 *", "1. e4 e5 2. Nf3 {better than d4 here} Nc6 *"),
        ("1. e4 e5 (better is 1... c5) 2. Nf3", "1. e4 e5 ({better is} 1... c5) 2. Nf3"),
        ("1. e4 {best by test e5 2. Nf3", "1. e4 {best by test} e5 2. Nf3"),
        ("1. e4 e5 (1... c5 2. Nf3 d6 2. Nf3 Nc6", "1. e4 e5 (1... c5 2. Nf3 d6) 2. Nf3 Nc6"),
        ("1. e4 } e5", "1. e4  e5"),
        ("1. e4 e5 1-0 2. Nf3", "1. e4 e5  2. Nf3"),
        ("1. e4 e5 2. Se2 d6 3. 0-0", "1. e4 e5 2. Ne2 d6 3. 0-0"),
        ("[Variant \"Najdorf\"]\n1. e4", "\n1. e4"),
    ];
    let mend = |text: &str| {
        let repair = problems(text).into_iter().filter(Problem::is_error).flat_map(|error| error.repairs).next();
        repair.map_or_else(|| "no repair".into(), |repair| repair.applied(text, 0))
    };
    assert_each(&samples, mend);
}

#[test]
fn an_article_becomes_an_annotated_game_in_one_click() {
    let text = "1. e4 e5 2. f4\n\nThis is the King's Gambit; 2. Nf3 is usual.\n\n2... exf4 3. Bc4\n\nNow 3... Qh4+ follows.\n\n3... Qh4+ - check!\n";
    let mended = first_error(text).repairs.last().unwrap().applied(text, 0);
    assert!(!problems(&mended).iter().any(Problem::is_error));
    assert!(brief(&export(&mended)).ends_with("2... exf4 3. Bc4 {Now 3... Qh4+ follows.} 3... Qh4+ $1 *"));
}

#[test]
fn each_language_of_a_tie_is_one_click() {
    let text = "1. e4 e5 2. Se2 d6";
    let choices = first_error(text).repairs.into_iter().map(|repair| (repair.applied(text, 0), repair.label));
    let expected =
        [("1. e4 e5 2. Ne2 d6", "Read as German or Scandinavian"), ("1. e4 e5 2. Be2 d6", "Read as Czech or Slovak")];
    assert!(choices.eq(expected.map(|(text, label)| (text.to_owned(), label.to_owned()))));
}

#[test]
fn legal_text_that_may_hide_a_mistake_gets_a_note() {
    let samples = [
        ("1. e4 e5; 2. Nf3 Nc6", "A ; makes the rest of its line a comment, so the moves after it were not played."),
        (
            "1. e4 {oops e5 2. Nf3 {good} Nc6",
            "This comment runs on into the next one. If its } is missing, it has swallowed moves.",
        ),
        (
            "1. e4 {oops (1. d4) {good} e5",
            "This comment runs on into the next one. If its } is missing, it has swallowed moves.",
        ),
        ("1. e4\n%e5 *", "A % makes the rest of its line a comment, so the moves after it were not played."),
        ("1. e4 {a} ; b} 1... e5", "A ; makes the rest of its line a comment, so the moves after it were not played."),
        (
            "1. e4 e5 2. Nxf3",
            "A move is written as a capture but takes nothing. Check that no move before it is missing or wrong.",
        ),
        (
            "1. e4 e5 2. Qh5+",
            "A move is marked as check or mate but is not. Check that no move before it is missing or wrong.",
        ),
        ("1. f3 e5 2. g4 Qh4# 1-0", "The result is given as 1-0, but Black has given checkmate."),
        ("[Result \"0-1\"] 1. e4 1-0", "The moves end with 1-0, but the Result tag says 0-1. The tag was believed."),
    ];
    assert_each(&samples, |text| problems(text).into_iter().map(|problem| problem.message).collect());
}

#[test]
fn an_address_with_encoded_moves_is_decoded_by_a_click() {
    let decoded = |text: &str| match paste::recognise(text) {
        Pasted::Refused(problem) => problem.repairs[0].applied(text, 0),
        other => format!("{other:?}"),
    };
    let samples = [
        ("https://lichess.org/analysis/pgn/1.+e4+e5#2", "1. e4 e5"),
        ("https://lichess.org/analysis/pgn/e4_f5_Qh5+?color=black", "e4 f5 Qh5+"),
        ("https://www.chess.com/analysis?pgn=1.%20e4%20%7Bhi%7D&flip=true", "1. e4 {hi}"),
    ];
    assert_each(&samples, decoded);
}

#[test]
fn a_paste_without_moves_is_named() {
    let samples = [
        ("https://lichess.org/AbCd1234/black#12", "This is the address of a Lichess game, which holds no moves."),
        (
            "look: https://www.chess.com/game/live/123456789",
            "This is the address of a Chess.com game, which holds no moves.",
        ),
        ("https://example.org/game?id=e4", "This address holds no moves."),
        ("1. Control the centre\n2. Castle early", "No game or position was found here."),
        ("a4 paper, 12.50 each", "No game or position was found here."),
    ];
    assert_each(&samples, |text| match paste::recognise(text) {
        Pasted::Refused(problem) => problem.message.split_inclusive(". ").next().unwrap().trim().into(),
        other => format!("{other:?}"),
    });
    assert_eq!(paste::recognise("\u{feff} \n"), Pasted::Nothing);
}
