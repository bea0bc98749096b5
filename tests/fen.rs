//! What a FEN is read as, and what is said about it.

use plyboard::fen::explain::{self, Verdict};
use plyboard::fen::{self, Field, Reading, Status, pieces};
use plyboard::problem::{Kind, Problem};
use shakmaty::{Bitboard, CastlingMode, Color, Rank, Square};

fn only_problem(text: &str) -> Problem {
    let problems = fen::read(text).problems;
    assert_eq!(problems.len(), 1, "{text}: {problems:?}");
    problems[0].clone()
}

/// The FEN after the likeliest repair of the only problem, which must leave none.
fn repaired(text: &str) -> String {
    let reading = fen::read(&only_problem(text).repairs[0].applied(text, 0));
    assert_eq!(reading.problems, [], "{text}");
    reading.fen()
}

fn sentences(text: &str) -> [String; 6] {
    let reading = fen::read(text);
    Field::ALL.map(|field| explain::sentence(&reading, field))
}

#[test]
fn an_error_points_at_its_text_and_names_its_cause() {
    let errors = [
        ("6k1/5ppp/8/8/7/8/5PPP/3R2K1 w - - 0 1", "7", "Rank 4 (“7”) has 7 squares instead of 8."),
        ("6k1/5pppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "5pppp", "Rank 7 (“5pppp”) has 9 squares"),
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K b - - 0 1", "3R2K", "Rank 1 (“3R2K”) has 7 squares"),
        ("6k/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "6k", "Rank 8 (“6k”) has 7 squares"),
        ("6k1/5pxp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "x", "In rank 7, “x” is neither a piece"),
        ("x5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "x", "In rank 8, “x”"),
        ("6k1/5p?p/8/8/8/8/5PPP/3R2K1 w - - 0 1", "?", "In rank 7, “?”"),
        ("6k1%2F5pép%2F8%2F8%2F8%2F8%2F5PPP%2F3R2K1 w - - 0 1", "é", "In rank 7, “é”"),
        ("r3*2r/8/8/8/8/8/8/R3K2R w - - 0 1", "*", "In rank 8, “*”"),
        ("r3k2r/8/8/8/8/8/8/R3?2R w - - 0 1", "?", "In rank 1, “?”"),
        ("r3k2r/8/8/8/8/8/PP-2PPP/R3K2R w - - 0 1", "PP-2PPP", "has 7 squares"),
        ("6k1/5ppp/9/8/8/8/5PPP/3R2K1 w - - 0 1", "9", "no count of empty squares"),
        ("6k1/8/8/8/8/8/8/6K1/RRRRRRRR w - - 0 1", "RRRRRRRR", "9 ranks instead of 8: the ninth"),
        ("6k1/8/8/8/8/8/8/6K1 x - - 0 1", "x", "The side to move is “x”, which is neither w nor b."),
        ("6k1/8/8/8/8/8/8/6K1 1 - - 0 1", "1", "The side to move is “1”"),
        ("6k1/8/8/8/8/8/8/6K1 w KQxq - 0 1", "KQxq", "The castling field is “KQxq”"),
        ("6k1/8/8/8/8/8/8/6K1 w - e9 0 1", "e9", "neither a square nor"),
        ("4k3/8/8/2pP4/8/8/8/4K3 w - c5 0 40", "c5", "with White to move it must be on rank 6 (c6)"),
        ("6k1/8/8/8/8/8/8/6K1 w - - x 1", "x", "The half-move clock is “x”"),
        ("6k1/8/8/8/8/8/8/6K1 w - - -1 1", "-1", "The half-move clock is “-1”"),
        ("6k1/8/8/8/8/8/8/6K1 w - - 0 y", "y", "The move number is “y”"),
        ("6k1/8/8/8/8/8/8/6K1 w - - 0 99999999999", "99999999999", "from 1 to 4294967295"),
    ];
    for (text, marked, message) in errors {
        let problem = only_problem(text);
        assert!(problem.is_error() && problem.message.contains(message), "{text}: {}", problem.message);
        assert_eq!(&text[problem.span], marked);
    }
}

#[test]
fn repairs_mend_the_text() {
    let repairs = [
        ("6k1/8/8/8/7/8/8/6K1 w - - 0 1", "6k1/8/8/8/8/8/8/6K1 w - - 0 1"),
        ("6kl/8/8/8/8/8/8/6K1 w - - 0 1", "6k1/8/8/8/8/8/8/6K1 w - - 0 1"),
        ("6k1/8/8/8/8/8/8/6K1/8 w - - 0 1", "6k1/8/8/8/8/8/8/6K1 w - - 0 1"),
        ("4k3/8/8/2pP4/8/8/8/4K3 w - c5 0 40", "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 40"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"),
        ("3R2k1/8/8/8/8/8/8/6K1 w - - 0 1", "3R2k1/8/8/8/8/8/8/6K1 b - - 0 1"),
        ("lichess.org/editor/P5k1/8/8/8/8/8/8/6K1_w_-_-_0_1?color=white", "6k1/8/8/8/8/8/8/6K1 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/1K5R w K - 0 1", "4k3/8/8/8/8/8/8/1K5R w H - 0 1"),
    ];
    for (text, mended) in repairs {
        assert_eq!(repaired(text), mended);
    }
}

#[test]
fn a_cut_fen_draws_what_arrived_and_no_more() {
    let text = "r3k2r/ppp2ppp/2n5/3p4/3P4/2";
    assert!(only_problem(text).message.contains("cut off: 5 of 8 ranks and 1 of 6 fields"));
    let reading = fen::read(text);
    assert_eq!(reading.unknown, Bitboard(0x00fc_ffff));
    assert_eq!(reading.setup.board.occupied().count(), 12);
    assert_eq!((reading.fen().as_str(), reading.status(Field::Board)), (text, Status::Partial));
    assert_eq!(sentences(text)[..3], ["A partial board: 5 of 8 ranks are known", "White to move", "Not known"]);

    let headless = fen::read("pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(headless.unknown, Bitboard::from(Rank::Eighth) | Rank::Seventh);
    assert_eq!(headless.setup.board.king_of(Color::White), Some(Square::E1));
}

#[test]
fn every_cut_of_a_board_is_an_error() {
    let board = "r3k2r/ppp2ppp/2n5/3p4/3P4/2N5/PPP2PPP/R3K2R";
    for end in "r3k2r/".len()..board.len() {
        let text = &board[..end];
        for text in [text.into(), format!("FEN: “{text}…”"), format!("https://lichess.org/editor/{text}")] {
            assert_eq!(fen::find(&text).len(), 1, "{text}");
            assert!(only_problem(&text).message.contains("cut off"), "{text}");
        }
    }
}

#[test]
fn a_change_of_case_is_suspected() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let suspicion = |text: &str| fen::read(text).problems.into_iter().find(|problem| problem.kind == Kind::Spelling);
    let capitalised = start.replacen('r', "R", 1);
    assert_eq!(suspicion(&capitalised).unwrap().repairs[0].applied(&capitalised, 0), start);
    for text in [start.to_lowercase(), start.to_uppercase()] {
        assert!(suspicion(&text).unwrap().message.contains("same case"));
    }
    assert_eq!(suspicion("R5k1/8/8/8/8/8/8/6K1 b - - 0 1"), None);
    assert_eq!(suspicion("R3k2r/8/8/8/8/8/8/4K3 b k - 0 1"), None);
}

#[test]
fn a_bad_rank_shifts_no_other() {
    let reading = fen::read("6k1/5ppp/8/8/7/8/5PPP/3R2K1 w - - 0 1");
    assert_eq!(reading.unknown, Rank::Fourth.into());
    assert_eq!(reading.setup.board.to_string(), "6k1/5ppp/8/8/8/8/5PPP/3R2K1");
}

#[test]
fn a_missing_side_is_worked_out_or_offered() {
    let turns = [
        ("6k1/8/8/8/8/8/8/6K1", Color::White, 1),
        ("3R2k1/8/8/8/8/8/8/6K1", Color::Black, 0),
        ("6k1/8/8/8/4P3/8/8/6K1 - e3 0 1", Color::Black, 1),
        ("6k1/8/8/8/8/8/8/6K1 white wins, black to move", Color::Black, 1),
        ("Black to play: 6k1/8/8/8/8/8/8/6K1", Color::Black, 1),
    ];
    for (text, turn, switches) in turns {
        let reading = fen::read(text);
        assert_eq!((reading.setup.turn, reading.status(Field::Turn)), (turn, Status::Assumed), "{text}");
        assert_eq!(reading.problems[0].repairs.len(), switches, "{text}");
        for switch in &reading.problems[0].repairs {
            assert_eq!(fen::read(&switch.applied(text, 0)).setup.turn, !turn);
        }
    }
}

#[test]
fn each_field_says_where_it_came_from() {
    use Status::{Assumed, Given, Repaired, Unreadable};
    let reading = fen::read("6k1/8/8/8/8/8/8/6K1 x KQ -");
    assert_eq!(Field::ALL.map(|field| reading.status(field)), [Given, Unreadable, Repaired, Given, Assumed, Assumed]);
}

#[test]
fn chess960_is_inferred_only_from_good_evidence() {
    let fens = [
        ("rk5r/8/8/8/8/8/8/RK5R w KQkq", "KQkq", true),
        ("rk5r/8/8/8/8/8/8/RK5R w HAha", "KQkq", true),
        ("rk5r/8/8/8/8/8/8/RK5R w Kkq", "Kkq", true),
        ("1k6/8/8/8/8/8/8/1K2R2R w E", "E", true),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "HA", true),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HAha", "KQkq", false),
        ("r3k2r/8/8/8/8/8/8/R2K3R w KQkq", "kq", false),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", "-", false),
        ("2kr3r/8/8/8/8/8/8/2KR3R w KQkq", "-", false),
        ("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq", "Qkq", false),
    ];
    for (text, rights, is_chess960) in fens {
        let reading = fen::read(text);
        assert_eq!(
            (reading.fen().split(' ').nth(2), reading.mode.is_chess960()),
            (Some(rights), is_chess960),
            "{text}"
        );
    }
    let settled = fen::read_as("4k3/8/8/8/8/8/8/RK5R w KQ - 0 1", CastlingMode::Chess960);
    assert_eq!((settled.setup.castling_rights.count(), settled.problems), (2, vec![]));
}

#[test]
fn addresses_give_orientation_and_rules() {
    let reading = fen::read("https://lichess.org/analysis/chess960/4k3/8/8/8/8/8/8/RK5R_w_KQ_-_0_1?color=black");
    assert_eq!((reading.mode, reading.orientation), (CastlingMode::Chess960, Some(Color::Black)));
    let numbered = "https://lichess.org/editor?variant=chess960&position=0";
    assert!(fen::find(numbered).len() == 1 && fen::read(numbered).fen().starts_with("bbqnnrkr/"));
}

#[test]
fn other_variants_are_named() {
    let fens = [
        ("6k1/8/8/8/8/8/8/6K1[Qp] w - - 0 1", "Crazyhouse"),
        ("6k1/8/8/8/8/8/8/6K1 w - - 0 1 +1+0", "Three-check"),
        ("https://lichess.org/analysis/atomic/6k1/8/8/8/8/8/8/6K1_w_-_-_0_1", "atomic"),
        ("6k1/8/8/8/8/8/8/6K1 w - - 3+3 0 1", "Three-check"),
    ];
    for (text, name) in fens {
        let problems = fen::read(text).problems;
        assert!(problems.iter().any(|it| it.kind == Kind::Unsupported && it.message.contains(name)), "{text}");
    }
}

#[test]
fn an_illegal_position_is_kept_with_its_reason() {
    let faults = [
        ("8/8/8/8/8/8/8/8 w - - 0 1", "The board is empty: both kings are missing.", 0),
        ("8/p7/8/8/8/8/8/8 w - - 0 1", "Both kings are missing.", 0),
        ("k7/8/8/8/8/8/8/K6K w - - 0 1", "White has 2 kings, on a1 and h1.", 2),
        ("8/8/8/8/8/8/k7/K7 w - - 0 1", "The kings stand next to each other, on a1 and a2.", 2),
        ("k6R/8/8/8/8/8/8/K6r w - - 0 1", "Both kings are in check.", 4),
        ("k6R/8/8/8/8/8/8/K7 w - - 0 1", "Black is in check from h8, but it is White to move.", 2),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "White has 9 pawns; a side starts with 8.", 9),
        ("k7/8/8/8/8/8/PPPPPPPP/K1B1B3 w - - 0 1", "it takes 1 promotion, with 0 pawns missing.", 2),
        ("k7/2N5/1N6/8/8/8/8/K7 b - - 0 1", "from b6 and c7, which no single move can bring about.", 3),
        ("k6R/8/8/8/4P3/8/8/K7 b - e3 0 1", "so the last move cannot have been the pawn's to e4.", 2),
    ];
    for (text, message, squares) in faults {
        let problem = only_problem(text);
        assert!(
            problem.kind == Kind::Illegal && !problem.is_error() && problem.message.ends_with(message),
            "{problem:?}"
        );
        assert_eq!((fen::read(text).fen().as_str(), problem.squares.count()), (text, squares));
    }
}

#[test]
fn the_verdict_states_how_the_game_stands() {
    let verdicts = [
        ("3R2k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "Checkmate, White wins"),
        ("4k3/4P3/4K3/8/8/8/8/8 b - - 0 1", "Stalemate"),
        ("4k3/8/8/8/8/8/8/4KN2 b - - 0 1", "Draw by insufficient material"),
        ("4k3/8/8/8/8/8/8/4KR2 b - - 100 90", "Fifty-move rule: a draw can be claimed"),
        ("3R2k1/8/8/8/8/8/8/6K1 b - - 0 1", "Black is in check"),
        ("3R2k1/8/8/8/8/8/8/6K1 w - - 0 1", "Illegal position"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "Illegal in a game, but playable"),
        ("3R2k1/8/8", "Partial position"),
    ];
    for (text, words) in verdicts {
        assert_eq!(Verdict::of(&fen::read(text)).words(), words);
    }
}

#[test]
fn the_fields_are_put_in_words() {
    let text = "r3k2r/8/8/8/3pP3/8/8/4K2R b Kkq e3 3 24";
    let expected = [
        "White has 3 pieces, Black has 4",
        "Black to move",
        "White may castle kingside only. Black may castle on both sides",
        "Black may take the pawn on e4 en passant, on e3",
        "3 half-moves since a capture or pawn move; a draw can be claimed at 100",
        "Move 24 of the game",
    ];
    assert_eq!(sentences(text), expected);
    let parts = |field| explain::parts(&fen::read(text), field);
    assert_eq!(parts(Field::Board)[4].meaning, "Rank 4: black pawn d4, white pawn e4");
    assert_eq!(parts(Field::Castling)[2].squares, Bitboard::from(Square::A8).with(Square::E8));
    assert_eq!(parts(Field::EnPassant)[0].squares, Square::E3.into());
}

#[test]
fn epd_operations_are_read() {
    let pairs = |reading: &Reading| {
        Vec::from_iter(reading.operations.iter().map(|it| format!("{}={}", it.opcode, it.operands)))
    };
    let operations = [
        ("- bm Rd8#; id \"a; b\";", vec!["bm=Rd8#", "id=a; b"]),
        ("- bm Rd8# Kf1", vec!["bm=Rd8# Kf1"]),
        ("- ce -30; acd 5; resign;", vec!["ce=-30", "acd=5", "resign="]),
        ("- c0 “1. e4 e5 2. Nf3”;", vec!["c0=1. e4 e5 2. Nf3"]),
        ("- 0 1 bm Rd8#;\nid \"x\";", vec!["bm=Rd8#", "id=x"]),
        ("- c0 \"from 8/8/8/8/8/8/8/K6k w\";", vec!["c0=from 8/8/8/8/8/8/8/K6k w"]),
        ("- 0 1 ;D1 20 ;D2 400", vec!["D1=20", "D2=400"]),
    ];
    for (rest, expected) in operations {
        let text = format!("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - {rest}");
        let reading = fen::read(&text);
        assert_eq!(pairs(&reading), expected);
        assert_eq!((fen::find(&text).len(), reading.problems), (1, vec![]), "{text}");
    }
    let reading = fen::read("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rd8# Qa1; hmvc 7; fmvn 31;");
    assert!(reading.fen().ends_with(" 7 31"));
    assert_eq!(Vec::from_iter(reading.best_moves().iter().map(|best| best.to())), [Square::D8]);
}

#[test]
fn piece_lists_are_read_and_written() {
    let lists = [
        "White: Kg1, Rd1, f2, g2\nBlack: Kg8, h7\nBlack to move",
        "Black to play. White: Kg1 Rd1 Pf2 Pg2; Black: Kg8 Ph7.",
        "white: king g1, rook on d1, pawns on f2 and g2. black: king g8, pawn h7. black to move",
        "White (4): Kg1, Rd1, f2, g2\nBlack (2): Kg8, h7\nBlack to move",
        "W: ♔g1, ♖d1, f2, g2 B: ♚g8, h7 (Black to move)",
    ];
    for list in lists {
        let reading = fen::read(list);
        assert_eq!((fen::find(list).len(), reading.has_error()), (1, false), "{list}");
        assert_eq!(reading.fen(), "6k1/7p/8/8/8/8/5PP1/3R2K1 b - - 0 1");
        assert_eq!(pieces::write(&reading.setup), lists[0]);
    }
    assert_eq!(fen::find("White: Kg1, Rd1, f2, g2").len(), 1);
    for (list, bad) in [("White: Kg1, Rd9, f2", "Rd9"), ("White: Kg1, f2 Black: Kg1", "Kg1")] {
        let problem = fen::read(list).problems.remove(0);
        assert_eq!((problem.is_error(), &list[problem.span]), (true, bad));
    }
}

#[test]
fn one_line_may_hold_any_number_of_boards() {
    assert_eq!(fen::find(&"8 8 8 8 8 8 8 K6k w, ".repeat(10_000)).len(), 10_000);
}

#[test]
fn text_past_the_limit_is_named() {
    let text = format!("6k1/8/8/8/8/8/8/6K1 w - - 0 1\n{}", "words ".repeat(20_000));
    assert_eq!(fen::read(&text).problems.last().map(|problem| problem.kind), Some(Kind::Limit));
}
