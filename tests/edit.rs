//! Edits as the exported PGN shows them, and their undoing.

use plyboard::{
    game::{
        Annotation, Cursor, Game, NodeId,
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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn all_edits_can_be_undone_and_redone(edits in prop::collection::vec((0..7_u8, 0..99_usize), 0..20)) {
        let mut editing = Editing::new("{[%evp 0,2,1,2,3]} 1. e4 e5 (1... c5 2. c3 (2. f4)) (1... e6) 2. Nf3");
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
