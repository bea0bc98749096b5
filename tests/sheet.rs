//! Setting a game as a move list.

use plyboard::{
    game::Game,
    pgn,
    sheet::{Folds, Sheet, Style},
};

/// The text of each row.
fn rows(game: &Game, folds: &Folds, style: Style) -> Vec<String> {
    let sheet = Sheet::new(game, folds, style);
    let html: String = (0..sheet.blocks()).map(|block| sheet.html(game, block)).collect();
    let text = |row: &str| row.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect::<String>();
    html.split_terminator("</div>").map(|row| text(row).trim().to_owned()).collect()
}

const GAME: &str =
    "{Intro} 1. e4! {One.\n\nTwo. [%clk 0:01:00]} e5 (1... c5 {Sharp} 2. Nf3 (2. c3) 2... d6) 2. Nf3 Nc6 $14 *";

#[test]
fn the_main_line_stands_in_columns_between_prose_and_variations() {
    let expected =
        ["Intro", "1 e4!", "One.", "Two.", "1 … e5", "1... c5 Sharp 2. Nf3", "2. c3", "2... d6", "2 Nf3 Nc6⩲"];
    assert_eq!(rows(&pgn::read(GAME).game, &Folds::default(), Style::default()), expected);
}

#[test]
fn a_folded_variation_shows_its_first_move_until_one_inside_is_revealed() {
    let game = pgn::read(GAME).game;
    let mut folds = Folds::all(&game);
    let style = Style { flowing: true, ..Style::default() };
    assert_eq!(rows(&game, &folds, style)[4..], ["1... e5", "1... c5 3 more", "2. Nf3 Nc6⩲"]);
    folds.reveal(&game, game.moves().find(|&id| game.label(id) == "2. c3").unwrap());
    assert_eq!(rows(&game, &folds, style), rows(&game, &Folds::default(), style));
}

#[test]
fn nothing_past_the_horizon_shows() {
    let game = pgn::read(GAME).game;
    let style = Style { horizon: game.main_line().nth(1), ..Style::default() };
    assert_eq!(rows(&game, &Folds::default(), style), ["Intro", "1 e4!", "One.", "Two.", "1 … e5"]);
}

#[test]
fn a_long_game_is_cut_into_small_blocks_that_know_their_moves() {
    let game = pgn::read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(1000)).game;
    for flowing in [false, true] {
        let sheet = Sheet::new(&game, &Folds::default(), Style { flowing, ..Style::default() });
        assert!((0..sheet.blocks()).all(|block| sheet.lines(block) < 60));
        for id in game.moves().step_by(97) {
            assert!(sheet.html(&game, sheet.block_of(id).unwrap()).contains(&format!(r#"data-move="{}""#, id.index())));
        }
    }
}

#[test]
fn long_comments_are_cut_into_small_blocks_that_lose_nothing() {
    for piece in ["One sentence. ", "word ", "é", "a} {b"] {
        for (before, after) in [("", ""), ("(1. d4", ")")] {
            let comment = piece.repeat(20_000);
            let game = pgn::read(&format!("1. e4 {before} {{{comment}}} {after} *")).game;
            let sheet = Sheet::new(&game, &Folds::default(), Style::default());
            assert!((0..sheet.blocks()).all(|block| sheet.lines(block) < 400));
            let letters = |text: &str| text.replace([' ', '{', '}'], "");
            assert!(letters(&rows(&game, &Folds::default(), Style::default()).concat()).ends_with(&letters(&comment)));
        }
    }
}

#[test]
fn a_long_paragraph_is_cut_between_sentences() {
    let game = pgn::read(&format!("{{{}}} *", "A few more words. ".repeat(1_000))).game;
    let rows = rows(&game, &Folds::default(), Style::default());
    assert!(rows.len() > 1 && rows.iter().all(|row| row.starts_with('A') && row.ends_with('.')));
}

#[test]
fn faults_are_marked() {
    let rows = rows(&pgn::read("1. e4 e5 3. d4 Ke3 <i>").game, &Folds::default(), Style::default());
    assert_eq!(rows[1], "The move numbers jump here; moves may be missing.");
    assert!(rows[3].starts_with("Incomplete. Not read: Ke3"), "{rows:?}");
}

#[test]
fn a_line_break_in_a_comment_is_shown() {
    let game = plyboard::pgn::read("1. e4 {One\ntwo}").game;
    assert!(Sheet::new(&game, &Folds::new(&game), Style::default()).html(&game, 0).contains("One<br>two"));
}
