//! Evaluations, clocks, material, speech, gestures, guessing and openings.

use std::fs;

use plyboard::{
    document::Document,
    game::{Cursor, Game, NodeId},
    opening::{Book, Trail},
    pgn,
    study::{
        Material, Moment, Timeline,
        graph::Graphs,
        guess::{self, Guess, Verdict},
        prose, reach, speech, telemetry,
    },
};
use proptest::{prelude::*, test_runner::RngSeed};
use shakmaty::{Bitboard, Color, Move, Position, Role, Square};

fn game(text: &str) -> Game {
    pgn::read(text).game
}

fn cursor_at(game: &Game, node: NodeId) -> Cursor {
    let mut cursor = Cursor::new(game);
    cursor.go(game, node);
    cursor
}

fn end(game: &Game) -> Cursor {
    cursor_at(game, game.line(NodeId::ROOT).last().unwrap())
}

/// One figure for the first position and each move of the main line, with `-` where there is none.
fn figures<T: ToString>(text: &str, pick: impl Fn(Moment) -> Option<T>) -> String {
    let game = game(text);
    let timeline = Timeline::of(&game);
    let shown = game.line(NodeId::ROOT).map(|id| pick(timeline.at(id)).map_or("-".into(), |figure| figure.to_string()));
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn evaluations_are_read_in_every_format_and_shown_from_whites_side() {
    for (text, expected) in [
        (
            "1. e4 {[%eval 0.3]} e5 {[%eval -1.256,20]} 2. f4 {[%eval +12]} d5 {[%eval 0.0]}",
            "- +0.30 −1.25 +12.00 0.00",
        ),
        ("1. e4 {[%eval #3]} e5 {[%eval #-2]} 2. f4 {[%eval -#4]} d5 {[%eval +#1]}", "- #3 #−2 #−4 #1"),
        ("1. e4 {[%eval 31,18]} e5 {[%eval -150,20]} 2. f4 {[%eval]} d5 {[%eval 1e9]}", "- +0.31 −1.50 - -"),
        ("{[%evp 0,4,19,-31,\n32767,29997,-29996] [%evp 58]} 1. e4 e5 2. f4 d5", "+0.19 −0.31 - #2 #−2"),
        ("{[%evp 2,3,10,20]} 1. e4 e5 2. f4 {[%eval 1.0]} d5", "- - +0.10 +1.00 -"),
        ("1. e4 {book} e5 {+0.31/18 1.2s} 2. f4 {-0.50/9} d5 {+M7/40 3s, Black wins}", "- - −0.31 −0.50 #−3"),
        ("1. e4 {d=3, wv=0.60,} e5 {d=9, wv=0.42, R50=50,} 2. f4 {d=1, wv=-M4,}", "- +0.60 +0.42 #−2"),
        ("1. f3 e5 2. g4 {[%eval #-1]} Qh4#", "- - - #−1 0–1"),
        ("1. f3 {1/2-1/2 at best} e5 {4.5/9} 2. g4 Qh4#", "- - - - -"),
    ] {
        assert_eq!(figures(text, |moment| moment.evaluation), expected, "{text}");
    }
}

#[test]
fn clocks_come_from_readings_or_from_the_time_spent() {
    for (control, moves, whites, spent) in [
        ("180+2", "{[%clk 0:03:00]} e5 2. f4 {[%clk 0:02:50]}", "3:00 3:00 3:00 2:50", "- - - 0:12"),
        ("?", "{[%clk 1:00:00]} e5 2. f4 {[%clk 0:00:09.45]}", "- 1:00:00 1:00:00 0:09.4", "- - - 59:50"),
        (
            "?",
            "{[%clk 9:00]} e5 2. f4 {[%clk 9:30]} d5 3. h3 {[%clk 9:20]}",
            "- 9:00 9:00 9:30 9:30 9:20",
            "- - - 0:00 - 0:40",
        ),
        ("?", "{[%clk 9:00]} e5 2. f4 {[%clk 38:00]}", "- 9:00 9:00 38:00", "- - - -"),
        ("90+30", "{[%clk 1:30:00]}", "- 1:30:00", "- -"),
        ("300+5", "{[%emt 0:00:10]} e5 2. f4 {[%emt 0:01:00]}", "5:00 4:55 4:55 4:00", "- 0:10 - 1:00"),
        ("2/600:60+1", "{[%emt 0:10]} e5 2. f4 {[%emt 20]}", "10:00 9:50 9:50 10:30", "- 0:10 - 0:20"),
        ("-", "{[%emt 0:00:10]} e5 2. f4 {[%emt 0:01:00]}", "0:00 used 0:10 used 0:10 used 1:10 used", "- 0:10 - 1:00"),
        ("1800+3", "{d=33, mt=37918, tl=1765082, wv=0.60,}", "30:00 29:25", "- 0:37"),
        ("10+0.5", "{+0.13/12 2.3s}", "0:10 0:08.2", "- 0:02.3"),
        ("60", "{[%clk soon]}", "- -", "- -"),
    ] {
        let text = format!("[TimeControl \"{control}\"]\n\n1. e4 {moves}");
        assert_eq!(figures(&text, |moment| moment.clocks.white), whites, "{text}");
        assert_eq!(figures(&text, |moment| moment.spent), spent, "{text}");
    }
}

#[test]
fn telemetry_is_folded_and_prose_is_not() {
    for (comment, folded, words) in [
        ("book", Some("book"), ""),
        ("book, mb=+0+0+0+0+0,", Some("book, mb=+0+0+0+0+0"), ""),
        ("d=1, pv=e4 e5, wv=M1, White mates", Some("d=1, pv=e4 e5, wv=M1"), "White mates"),
        ("[%clk 0:01:00] +0.31/18\n1.2s, Draw by adjudication", Some("+0.31/18\n1.2s"), "Draw by adjudication"),
        ("-0.10/9 3 pawns hang", Some("-0.10/9"), "3 pawns hang"),
        ("WhiteEngineOptions: Hash=16;", Some("WhiteEngineOptions: Hash=16;"), ""),
        ("book, but dubious", None, "book, but dubious"),
        ("e8=Q, b1=N and so on", None, "e8=Q, b1=N and so on"),
        ("1/2-1/2 Tal-Keres, 1959", None, "1/2-1/2 Tal-Keres, 1959"),
    ] {
        assert_eq!((telemetry(comment), prose(comment).concat().as_str()), (folded, words), "{comment}");
    }
}

#[test]
fn graphs_follow_the_main_line() {
    let game = game("1. e4 {+3.00/9 4s} e5 {+M3/9 1s} (1... c5 2. c3) 2. f4");
    let graphs = Graphs::of(&game, &Timeline::of(&game));
    assert_eq!(graphs.evaluation, "M0 1000V500L1 260L2 1000H3V1000Z");
    assert_eq!(graphs.time, ["M1 500V20", "M2 500V736"]);
    assert_eq!([-1.0, 0.4, 7.0].map(|x| game[graphs.node_at(x).unwrap()].depth), [0, 1, 3]);
}

#[test]
fn even_trades_cancel_out() {
    let game = game("1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxa2 4. Rxa2");
    let board = end(&game).position().unwrap().board().clone();
    assert_eq!(
        Material::of(&game.start().board, &board, Color::White),
        Material { captured: vec![Role::Queen.of(Color::Black)], lead: 8 }
    );
    assert_eq!(
        Material::of(&game.start().board, &board, Color::Black),
        Material { captured: vec![Role::Pawn.of(Color::White)], lead: 0 }
    );
}

#[test]
fn what_a_set_up_game_never_had_was_not_captured() {
    let game = game("[FEN \"r3k3/8/8/8/8/8/8/RQ2K3 w - - 0 1\"] 1. Rxa8+");
    let material = Material::of(&game.start().board, end(&game).position().unwrap().board(), Color::White);
    assert_eq!(material, Material { captured: vec![Role::Rook.of(Color::Black)], lead: 14 });
}

#[test]
fn moves_are_spoken_with_their_annotation() {
    for (text, expected) in [
        (
            "1. e4! {Best [%clk 0:01:00] [%cal Rd2d4]}",
            "Move 1, White: pawn to e4. Good move. Best. Red arrow from d2 to d4.",
        ),
        ("1. e4 a6 2. e5 d5 3. exd6", "Move 3, White: pawn from e5 takes d6 en passant."),
        ("1. f3 e5 2. g4 Qh4#", "Move 2, Black: queen to h4. Checkmate, Black wins."),
        ("[FEN \"4k3/P7/8/8/8/8/8/4K3 w - - 0 9\"] 9. a8=R+", "Move 9, White: pawn to a8, promotes to rook, check."),
        ("[FEN \"r3k3/8/8/8/8/8/8/4K3 b q - 0 1\"] 1... O-O-O", "Move 1, Black: castles queenside."),
    ] {
        let game = game(text);
        assert_eq!(speech::announce(&game, &end(&game)), expected);
    }
}

#[test]
fn a_king_castles_on_its_square_or_on_its_rook() {
    let position = game("[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 0 1\"] *").first_position().unwrap();
    let castle = Move::Castle { king: Square::E1, rook: Square::H1 };
    assert_eq!([Square::G1, Square::H1].map(|to| reach::moves(&position, Square::E1, to)), [[castle]; 2]);
    assert!(reach::targets(&position, Square::E1).is_superset(Bitboard::from_iter([Square::G1, Square::H1])));
    assert_eq!(reach::moves(&position, Square::A7, Square::A8).len(), 4);
    assert_eq!(reach::moves(&position, Square::E8, Square::E7), []);
}

#[test]
fn in_chess960_a_step_is_not_taken_for_castling() {
    let position = game("[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/5K1R w H - 0 1\"] *").first_position().unwrap();
    let castles = |to| reach::moves(&position, Square::F1, to).into_iter().map(Move::is_castle).collect::<Vec<_>>();
    assert_eq!([Square::G1, Square::H1].map(castles), [[false], [true]]);
}

fn try_move(guess: &mut Guess, game: &Game, typed: &str) -> Option<Verdict> {
    let cursor = cursor_at(game, guess.reached);
    let position = cursor.position().unwrap();
    guess.judge(game, position, pgn::read_move(position, typed).unwrap())
}

#[test]
fn only_a_first_try_scores() {
    let document = Document::game("1. e4 e5 (1... c5) 2. Nf3 Nc6 3. Bb5 a6".into());
    let game = document.game.clone();
    let nodes: Vec<_> = game.moves().collect();
    let mut guess = Guess::new(&document, NodeId::ROOT, Color::Black);
    assert_eq!(try_move(&mut guess, &game, "e4"), None);
    guess.reveal(&game);
    assert_eq!(try_move(&mut guess, &game, "c5"), Some(Verdict::Wrong(Some(nodes[2]))));
    assert_eq!(try_move(&mut guess, &game, "h5"), Some(Verdict::Wrong(None)));
    assert_eq!(try_move(&mut guess, &game, "e5"), Some(Verdict::Right(nodes[1])));
    guess.reveal(&game);
    try_move(&mut guess, &game, "Nc6");
    assert_eq!(guess.score.to_string(), "1 of 2");
    while guess.reveal(&game).is_some() {}
    assert_eq!((guess.score.to_string().as_str(), guess.is_over), ("1 of 3", true));
}

#[test]
fn any_mate_solves_a_puzzle() {
    let document = Document::game("[FEN \"6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1\"] 1. Ra8#".into());
    let game = document.game.clone();
    let mut guess = Guess::new(&document, NodeId::ROOT, Color::White);
    assert_eq!(try_move(&mut guess, &game, "Rb8"), game.main_line().next().map(Verdict::AlsoMate));
    assert_eq!((guess.score.to_string().as_str(), guess.is_over), ("1 of 1", true));
}

#[test]
fn epd_records_make_a_set_in_which_every_best_move_is_right() {
    let mut documents = ["4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7 Kd2;", "r3k3/8/8/8/8/8/8/4K3 b - - bm Ra2;"]
        .map(|record| Document::position(record.into()));
    documents.iter_mut().for_each(guess::set_puzzle);
    let mut guess = Guess::new(&documents[0], NodeId::ROOT, Color::White);
    assert!(matches!(try_move(&mut guess, &documents[0].game, "Kd2"), Some(Verdict::Right(_))));
    guess = guess.following(&documents[1]);
    guess.reveal(&documents[1].game);
    assert_eq!((guess.side, guess.solved.to_string().as_str()), (Color::Black, "1 of 2"));
}

#[test]
fn openings_are_named_by_position() {
    let book = Book(fs::read_to_string("assets/openings.txt").unwrap());
    let name = |text| Trail::default().follow(&book, &end(&game(text))).to_owned();
    assert_eq!(name("1. c4 e6 2. Nc3 Bb4 3. d4 Nf6"), "E20 Nimzo-Indian Defense");
    assert_eq!(
        name("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Kd2"),
        "B90 Sicilian Defense: Najdorf Variation"
    );
    assert_eq!(name("*"), "");
    assert_eq!(name("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4"), "");
    assert!(book.0.lines().is_sorted());
    let error_page = Book("<!doctype html>\n<p>Pas trouvé</p>".into());
    assert_eq!(Trail::default().follow(&error_page, &end(&game("1. e4"))), "");
}

#[test]
fn a_trail_gives_the_same_name_however_a_move_is_reached() {
    let book = Book(fs::read_to_string("assets/openings.txt").unwrap());
    let game = game("1. e4 (1. d4 Nf6 2. Kd2) c5 (1... e5 2. Nf3 Nc6 3. Bb5) 2. Nf3 d6");
    let cursors = Vec::from_iter((0..game.node_count()).map(|index| Cursor::at(&game, game.node_id(index).unwrap())));
    let mut trail = Trail::default();
    for from in &cursors {
        for to in &cursors {
            trail.follow(&book, from);
            assert_eq!(trail.follow(&book, to), Trail::default().follow(&book, to));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_figures_stay_inside_the_bar(
        comment in r"(\[%(eval|clk|emt|evp) |wv=|tl=|mt=|[-+#M.,:/s\] é]|[0-9]{1,11}){0,12}",
        control in "([0-9]{1,10}[/+:.]?){0,5}",
    ) {
        let mut game = game("1. e4 e5 2. f4");
        game.tags.set("TimeControl", control);
        for id in game.line(NodeId::ROOT).collect::<Vec<_>>() {
            game.annotation_mut(id).after.push(comment.clone());
        }
        let timeline = Timeline::of(&game);
        prop_assert!(!Graphs::of(&game, &timeline).time.concat().contains('-'));
        prop_assert!(game.moves().filter_map(|id| timeline.at(id).evaluation).all(|verdict| verdict.share() <= 1000));
    }
}
