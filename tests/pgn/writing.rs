//! The export format.

use plyboard::{
    game::{Game, NodeId},
    pgn::{self, Keep},
};
use shakmaty::{CastlingMode, fen::Fen};

use crate::support::{brief, export};

#[test]
fn an_export_has_the_standard_form() {
    let text = "[ECO \"C60\"] [White \"A \\\"B\\\"\"] [Annotator \"C\"] 1.e4! e5 2.Nf3 Nc6 3.Bb5 {One.\r\n \r\nTwo \nlines [%x 1]} \
        a6 (3...Nf6 4.O-O) 4.Ba4 Nf6 5.O-O Be7 6.Re1 b5 7.Bb3 d6 8.c3 O-O 1-0";
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "1-0"]
[Annotator "C"]
[ECO "C60"]

1. e4 $1 e5 2. Nf3 Nc6 3. Bb5 {One.

Two lines [%x 1]} 3... a6 (3... Nf6 4. O-O) 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7.
Bb3 d6 8. c3 O-O 1-0

"#;
    assert_eq!(export(text), expected);
}

#[test]
fn a_line_break_is_kept_unless_it_may_only_wrap() {
    let long = "word ".repeat(9) + "end";
    let comment = |text: String| pgn::read(&text).game[NodeId::ROOT].annotation().after.concat();
    assert_eq!(comment("{Plans:\r\n- castle\r\n- attack} *".into()), "Plans:\n- castle\n- attack");
    assert_eq!(comment(format!("{{{long}\n{long} \n{long}  \nnext}} *")), format!("{long} {long} {long}\nnext"));
    assert_eq!(comment(format!("{{{long}}} {{a\nb}} *")), format!("{long}a b"));
}

#[test]
fn parts_can_be_left_out_but_unread_text_stays() {
    let game = pgn::read("1. e4! {Best [%clk 0:01:00]} (1. d4 {Also}) e5 2. Ke3").game;
    let written = |comments, variations, clocks| brief(&pgn::write(&game, Keep { comments, variations, clocks }));
    assert_eq!(written(true, true, false), "1. e4 $1 {Best} (1. d4 {Also}) 1... e5 {[%unread 2. Ke3]} *");
    assert_eq!(written(false, true, true), "1. e4 {[%clk 0:01:00]} (1. d4) 1... e5 {[%unread 2. Ke3]} *");
    assert_eq!(written(false, false, false), "1. e4 e5 {[%unread 2. Ke3]} *");
}

#[test]
fn a_game_that_was_built_describes_its_own_start() {
    let fen = "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1";
    let mut game = Game::new(fen.parse::<Fen>().unwrap().into_setup(), CastlingMode::Chess960);
    game.annotation_mut(NodeId::ROOT).after.push("a } b".into());
    let written = pgn::write(&game, Keep::ALL);
    assert_eq!(brief(&written), format!("[FEN \"{fen}\"] [Variant \"Chess960\"] ; a }} b *"));
    assert_eq!(pgn::read(&written).game[NodeId::ROOT].annotation().after, ["a } b"]);
}

#[test]
fn no_break_spaces_are_kept_beside_french_punctuation() {
    let french = "«\u{a0}Quel coup\u{a0}!\u{a0}» Idée\u{a0}: e5\u{202f}?";
    let text = format!("[Event \"{0}\"] 1. e4 {{{0}}} *", french.replace(' ', "\u{a0}"));
    let written = pgn::write(&pgn::read(&text).game, Keep::ALL);
    assert_eq!(written.matches(french).count(), 2, "{written}");
    assert_eq!(pgn::write(&pgn::read(&written).game, Keep::ALL), written);
}

#[test]
fn a_comment_with_a_closing_brace_keeps_its_paragraphs_apart() {
    let mut game = Game::default();
    game.annotation_mut(NodeId::ROOT).after.push("One {\n\nTwo }\u{2028}too\n\nThree".into());
    let written = pgn::write(&game, Keep::ALL);
    assert_eq!(pgn::read(&written).game[NodeId::ROOT].annotation().after, ["One {", "Two } too", "Three"]);
    assert_eq!(export(&written), written + "\n");
}
