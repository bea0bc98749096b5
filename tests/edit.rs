//! Edits as the exported PGN shows them, and their undoing.

use plyboard::{
    game::{
        Annotation, Cursor, Game, NodeId, Step, carry_edits,
        edit::{Action, Edit, History},
        shape::{Brush, Shape},
    },
    pgn::{self, Keep},
    study::{
        Timeline,
        annotate::{self, Place},
    },
};
use proptest::{prelude::*, test_runner::RngSeed};
use shakmaty::{Position, Square};

struct Editing {
    game: Game,
    history: History,
}

impl Editing {
    fn new(text: &str) -> Self {
        Self { game: pgn::read(text).game, history: History::default() }
    }

    fn node(&self, label: &str) -> NodeId {
        self.game.moves().find(|&id| self.game.label(id) == label).unwrap()
    }

    fn cursor(&self, node: NodeId) -> Cursor {
        let mut cursor = Cursor::new(&self.game);
        cursor.go(&self.game, node);
        cursor
    }

    fn apply(&mut self, edit: Edit) -> NodeId {
        self.history.apply(&mut self.game, edit)
    }

    fn play(&mut self, after: &str, typed: &str) -> NodeId {
        let cursor = self.cursor(self.node(after));
        let position = cursor.position().unwrap();
        self.apply(Edit::play(cursor.node(), position, pgn::read_move(position, typed).unwrap()))
    }

    fn rearrange(&mut self, label: &str, action: Action) -> NodeId {
        self.apply(annotate::rearrange(&self.game, self.node(label), action))
    }

    fn annotate(&mut self, label: &str, change: impl Fn(&Annotation) -> Annotation) {
        let node = self.node(label);
        self.apply(Edit { node, action: Action::Annotate(change(self.game[node].annotation())) });
    }

    fn export(&self) -> String {
        pgn::write(&self.game, Keep::ALL)
    }

    #[track_caller]
    fn assert_reads(&self, expected: &str) {
        assert_eq!(self.export(), Self::new(expected).export());
    }
}

#[test]
fn a_new_move_makes_a_variation_and_a_known_one_is_followed() {
    let mut editing = Editing::new("1. e4 e5 2. Nf3");
    assert_eq!(editing.play("1. e4", "e5"), editing.node("1... e5"));
    assert!(!editing.history.can_undo());
    let added = editing.play("1. e4", "c5");
    editing.assert_reads("1. e4 e5 (1... c5) 2. Nf3");
    assert_eq!(editing.history.undo(&mut editing.game), Some(editing.node("1. e4")));
    assert_eq!(editing.history.redo(&mut editing.game), Some(added));
}

#[test]
fn lines_are_promoted_and_deleted() {
    let mut editing = Editing::new("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. f4");
    editing.rearrange("2... d5", Action::Promote);
    editing.assert_reads("1. e4 e5 (1... c5 2. c3 (2. Nf3) d5) 2. f4");
    editing.rearrange("2. Nf3", Action::MakeMain);
    editing.assert_reads("1. e4 c5 (1... e5 2. f4) 2. Nf3 (2. c3 d5)");
    assert_eq!(editing.rearrange("1... c5", Action::Delete), editing.node("1. e4"));
    editing.assert_reads("1. e4 e5 2. f4");
}

#[test]
fn a_comment_after_a_variation_stays_in_its_line() {
    let one = "1. e4 e5 2. Nf3 (2. f4 exf4) {Back in the game.} 2... Nc6";
    let two = "1. e4 {A} (1. d4) {B} (1. c4) {C} e5";
    let nested = "1. e4 (1. d4 (1. c4) {A} d5 (1... f5) {B} 2. c4) {C} e5";
    for (text, label, action, expected) in [
        (one, "2. f4", Action::Delete, "1. e4 e5 2. Nf3 {Back in the game.} Nc6"),
        (one, "2. f4", Action::Promote, "1. e4 e5 2. f4 (2. Nf3 {Back in the game.} Nc6) exf4"),
        (one, "2. Nf3", Action::Delete, "1. e4 e5 2. f4 exf4"),
        (two, "1. d4", Action::Delete, "1. e4 {A} {B} (1. c4) {C} e5"),
        (two, "1. c4", Action::Delete, "1. e4 {A} (1. d4) {B} {C} e5"),
        (two, "1. c4", Action::Promote, "1. c4 (1. e4 {A} {B} {C} e5) (1. d4)"),
        (nested, "1. c4", Action::Delete, "1. e4 (1. d4 {A} d5 (1... f5) {B} 2. c4) {C} e5"),
        (nested, "1... f5", Action::MakeMain, "1. d4 {A} (1. e4 {C} e5) (1. c4) f5 (1... d5 {B} 2. c4)"),
    ] {
        let mut editing = Editing::new(text);
        editing.rearrange(label, action);
        editing.assert_reads(expected);
        editing.history.undo(&mut editing.game);
        editing.assert_reads(text);
        editing.history.redo(&mut editing.game);
        editing.assert_reads(expected);
    }
}

#[test]
fn a_result_may_be_typed_in_any_spelling() {
    let tags = Editing::new("1. e4 0-1").game.tags;
    let draws = ["½-½", "1/2", "0.5-0.5", "½ – ½", "draw"].map(|typed| (typed, "1/2-1/2"));
    for (typed, result) in draws.into_iter().chain([("1–0", "1-0"), ("1:0", "1-0"), (" * ", "*")]) {
        assert_eq!(annotate::with_tag(&tags, "result", typed).unwrap().get("Result"), Some(result), "{typed}");
    }
}

#[test]
fn a_profile_stays_with_its_moves_when_the_main_line_changes() {
    let mut editing = Editing::new("{[%evp 0,2,10,-20,29999]} 1. e4 e5 (1... c5 2. c3 (2. f4))");
    editing.rearrange("2. f4", Action::Promote);
    assert!(editing.export().contains("[%evp"));
    editing.rearrange("1... c5", Action::Promote);
    editing.assert_reads("{[%eval 0.10]} 1. e4 {[%eval -0.20]} c5 (1... e5 {[%eval #1]}) 2. f4 (2. c3)");
    assert_eq!(Timeline::of(&editing.game).at(editing.node("1... c5")).evaluation, None);
}

#[test]
fn typed_words_that_look_like_telemetry_stay_prose() {
    for words in ["book", "+0.31/18 says the engine", "wv=1 is a riddle"] {
        let mut editing = Editing::new("1. e4 {-0.10/20 1.2s}");
        editing.annotate("1. e4", |old| annotate::with_text(old, Place::After, words));
        let read = pgn::read(&pgn::write(&editing.game, Keep::ALL)).game;
        assert_eq!(annotate::text(read[editing.node("1. e4")].annotation(), Place::After), words);
        editing.annotate("1. e4", |old| annotate::with_text(old, Place::After, "Plain"));
        editing.assert_reads("1. e4 {-0.10/20 1.2s} {Plain}");
    }
}

#[test]
fn editing_prose_keeps_commands_and_telemetry() {
    let mut editing = Editing::new("1. e4 {+0.31/18 1.2s, old [%clk 0:01:00] words} {More [%cal Ge2e4]}");
    assert_eq!(annotate::text(editing.game[editing.node("1. e4")].annotation(), Place::After), "old words\n\nMore");
    editing.annotate("1. e4", |old| annotate::with_text(old, Place::After, " New "));
    editing.assert_reads("1. e4 {+0.31/18 1.2s} {New [%clk 0:01:00] [%cal Ge2e4]}");
}

#[test]
fn a_typed_brace_does_not_break_the_export() {
    let mut editing = Editing::new("1. e4 e5 2. Nf3");
    editing.annotate("1. e4", |old| {
        annotate::with_text(old, Place::After, "a {set} of } d4 ideas\n\n[Event \"x\"]\n%end")
    });
    let reading = pgn::read(&editing.export());
    assert_eq!(
        (reading.problems.len(), reading.game.moves().count(), pgn::games(&editing.export()).count()),
        (0, 3, 1)
    );
    let comment = annotate::text(reading.game[editing.node("1. e4")].annotation(), Place::After);
    assert!(["set", "d4 ideas", "Event", "%end"].iter().all(|words| comment.contains(words)), "{comment}");
}

#[test]
fn a_glyph_replaces_its_rival() {
    let mut editing = Editing::new("1. e4 $146 $2 $14");
    for glyph in [3, 16, 146] {
        editing.annotate("1. e4", |old| annotate::toggle_glyph(old, glyph));
    }
    editing.assert_reads("1. e4 $3 $16");
}

#[test]
fn a_shape_is_drawn_recoloured_and_rubbed_out() {
    let mut editing = Editing::new("1. e4 {Centre [%cal Gd2d4,Gg1f3]}");
    for (brush, from, to) in [
        (Brush::Red, Square::D2, Square::D4),
        (Brush::Green, Square::G1, Square::F3),
        (Brush::Blue, Square::D5, Square::D5),
    ] {
        editing.annotate("1. e4", |old| annotate::toggle_shape(old, Shape { brush, from, to }));
    }
    editing.assert_reads("1. e4 {Centre [%csl Bd5] [%cal Rd2d4]}");
}

#[test]
fn only_tags_that_pgn_can_hold_are_set() {
    let tags = Editing::new("[White \"Ann\"] *").game.tags;
    assert_eq!(annotate::with_tag(&tags, "white", " Bo ").unwrap().get("White"), Some("Bo"));
    assert_eq!(annotate::with_tag(&tags, "White", "").unwrap().get("White"), None);
    for (name, value) in [("", "x"), ("Two words", "x"), ("A]", "x"), ("fen", "8/8"), ("Result", "won")] {
        assert!(annotate::with_tag(&tags, name, value).is_err(), "{name}");
    }
}

#[test]
fn a_run_of_typing_is_undone_at_once() {
    let mut editing = Editing::new("1. e4 {Old}");
    let node = editing.node("1. e4");
    for text in ["N", "Ne", "New"] {
        let typed = annotate::with_text(editing.game[node].annotation(), Place::After, text);
        editing.apply(Edit { node, action: Action::Type(typed) });
    }
    editing.history.undo(&mut editing.game);
    editing.assert_reads("1. e4 {Old}");
    editing.history.redo(&mut editing.game);
    editing.assert_reads("1. e4 {New}");
}

fn any_edit(editing: &Editing, kind: u8, pick: usize) -> Edit {
    let node = editing.game.at_ordinal(pick % (editing.game.moves().count() + 1)).unwrap();
    let (cursor, annotation) = (editing.cursor(node), editing.game[node].annotation());
    let position = cursor.position().unwrap();
    let action = match (kind, position.legal_moves().into_iter().cycle().nth(pick)) {
        (0..3, Some(played)) => return Edit::play(node, position, played),
        (3, _) => Action::Annotate(annotate::with_text(annotation, Place::After, &pick.to_string())),
        (4, _) => Action::Promote,
        (5, _) => Action::MakeMain,
        _ => Action::Delete,
    };
    annotate::rearrange(&editing.game, node, action)
}

/// Every move, bracket and word of comment, in reading order.
fn content(game: &Game) -> String {
    let step = |step| match step {
        Step::Move(id) => game.label(id),
        Step::Comment(_, text) => text.to_owned(),
        Step::Open(_) => "(".into(),
        Step::Close(_) => ")".into(),
    };
    Vec::from_iter(game.walk().map(step)).join(" ")
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn typed_line_breaks_survive_the_export(
        words in prop::collection::vec(("[a-zé]{1,12}|x{30,70}|1\\.e4|1\\.x{30}|%|>|\\[a|2\\.", " | | | | |\n|\n\n"), 1..60),
    ) {
        let typed: String = words.into_iter().flat_map(<[String; 2]>::from).collect();
        let mut editing = Editing::new("1. e4 {[%clk 0:01:00]} e5");
        editing.annotate("1. e4", |old| annotate::with_text(old, Place::After, &typed));
        let read = Editing::new(&editing.export());
        prop_assert_eq!(annotate::text(read.game[read.node("1. e4")].annotation(), Place::After), typed.trim());
        prop_assert_eq!(read.export(), editing.export());
    }

    #[test]
    fn edits_are_carried_over_a_repair(edits in prop::collection::vec((0..7_u8, 0..99_usize), 0..20)) {
        let text = "1. e4 {A} e5 (1... c5 2. c3 (2. f4) {B}) {C} (1... e6) {D} 2. Nf3 (2. Nc3 Nf6) {E} Nc6";
        let mut editing = Editing::new(&format!("{text} 3. Bb9"));
        let original = editing.game.clone();
        for (kind, pick) in edits {
            editing.apply(any_edit(&editing, kind, pick));
        }
        let (mut unchanged, mut mended) = (original.clone(), pgn::read(text).game);
        prop_assert!(carry_edits(&original, &editing.game, &mut unchanged));
        prop_assert_eq!(content(&unchanged), content(&editing.game));
        prop_assert!(carry_edits(&original, &editing.game, &mut mended));
        prop_assert_eq!(content(&mended), content(&editing.game).replace(" [%unread 3. Bb9]", ""));
    }

    #[test]
    fn all_edits_can_be_undone_and_redone(edits in prop::collection::vec((0..7_u8, 0..99_usize), 0..20)) {
        let mut editing = Editing::new("{[%evp 0,2,1,2,3]} 1. e4 e5 (1... c5 2. c3 (2. f4) {A}) {B} (1... e6) {C} 2. Nf3");
        let first = editing.export();
        for (kind, pick) in edits {
            editing.apply(any_edit(&editing, kind, pick));
        }
        let last = editing.export();
        while editing.history.undo(&mut editing.game).is_some() {}
        prop_assert_eq!(editing.export(), first);
        while editing.history.redo(&mut editing.game).is_some() {}
        prop_assert_eq!(editing.export(), last);
    }
}
