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

struct Desk {
    game: Game,
    history: History,
}

impl Desk {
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
    let mut desk = Desk::new("1. e4 e5 2. Nf3");
    assert_eq!(desk.play("1. e4", "e5"), desk.node("1... e5"));
    assert!(!desk.history.can_undo());
    let added = desk.play("1. e4", "c5");
    desk.assert_reads("1. e4 e5 (1... c5) 2. Nf3");
    assert_eq!(desk.history.undo(&mut desk.game), Some(desk.node("1. e4")));
    assert_eq!(desk.history.redo(&mut desk.game), Some(added));
}

#[test]
fn lines_are_promoted_and_deleted() {
    let mut desk = Desk::new("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. f4");
    desk.rearrange("2... d5", Action::Promote);
    desk.assert_reads("1. e4 e5 (1... c5 2. c3 (2. Nf3) d5) 2. f4");
    desk.rearrange("2. Nf3", Action::MakeMain);
    desk.assert_reads("1. e4 c5 (1... e5 2. f4) 2. Nf3 (2. c3 d5)");
    assert_eq!(desk.rearrange("1... c5", Action::Delete), desk.node("1. e4"));
    desk.assert_reads("1. e4 e5 2. f4");
}

#[test]
fn a_profile_stays_with_its_moves_when_the_main_line_changes() {
    let mut desk = Desk::new("{[%evp 0,2,10,-20,29999]} 1. e4 e5 (1... c5 2. c3 (2. f4))");
    desk.rearrange("2. f4", Action::Promote);
    assert!(desk.export().contains("[%evp"));
    desk.rearrange("1... c5", Action::Promote);
    desk.assert_reads("{[%eval 0.10]} 1. e4 {[%eval -0.20]} c5 (1... e5 {[%eval #1]}) 2. f4 (2. c3)");
    assert_eq!(Timeline::of(&desk.game).at(desk.node("1... c5")).evaluation, None);
}

#[test]
fn typed_words_that_look_like_telemetry_stay_prose() {
    for words in ["book", "+0.31/18 says the engine", "wv=1 is a riddle"] {
        let mut desk = Desk::new("1. e4 {-0.10/20 1.2s}");
        desk.annotate("1. e4", |old| annotate::with_text(old, Place::After, words));
        let read = pgn::read(&pgn::write(&desk.game, Keep::ALL)).game;
        assert_eq!(annotate::text(read[desk.node("1. e4")].annotation(), Place::After), words);
        desk.annotate("1. e4", |old| annotate::with_text(old, Place::After, "Plain"));
        desk.assert_reads("1. e4 {-0.10/20 1.2s} {Plain}");
    }
}

#[test]
fn editing_prose_keeps_commands_and_telemetry() {
    let mut desk = Desk::new("1. e4 {+0.31/18 1.2s, old [%clk 0:01:00] words} {More [%cal Ge2e4]}");
    assert_eq!(annotate::text(desk.game[desk.node("1. e4")].annotation(), Place::After), "old words\n\nMore");
    desk.annotate("1. e4", |old| annotate::with_text(old, Place::After, " New "));
    desk.assert_reads("1. e4 {+0.31/18 1.2s} {New [%clk 0:01:00] [%cal Ge2e4]}");
}

#[test]
fn a_typed_brace_does_not_break_the_export() {
    let mut desk = Desk::new("1. e4 e5 2. Nf3");
    desk.annotate("1. e4", |old| {
        annotate::with_text(old, Place::After, "a {set} of } d4 ideas\n\n[Event \"x\"]\n%end")
    });
    let reading = pgn::read(&desk.export());
    assert_eq!((reading.problems.len(), reading.game.moves().count(), pgn::games(&desk.export()).count()), (0, 3, 1));
    let comment = annotate::text(reading.game[desk.node("1. e4")].annotation(), Place::After);
    assert!(["set", "d4 ideas", "Event", "%end"].iter().all(|words| comment.contains(words)), "{comment}");
}

#[test]
fn a_glyph_replaces_its_rival() {
    let mut desk = Desk::new("1. e4 $146 $2 $14");
    for glyph in [3, 16, 146] {
        desk.annotate("1. e4", |old| annotate::toggle_glyph(old, glyph));
    }
    desk.assert_reads("1. e4 $3 $16");
}

#[test]
fn a_shape_is_drawn_recoloured_and_rubbed_out() {
    let mut desk = Desk::new("1. e4 {Centre [%cal Gd2d4,Gg1f3]}");
    for (brush, from, to) in [
        (Brush::Red, Square::D2, Square::D4),
        (Brush::Green, Square::G1, Square::F3),
        (Brush::Blue, Square::D5, Square::D5),
    ] {
        desk.annotate("1. e4", |old| annotate::toggle_shape(old, Shape { brush, from, to }));
    }
    desk.assert_reads("1. e4 {Centre [%csl Bd5] [%cal Rd2d4]}");
}

#[test]
fn only_tags_that_pgn_can_hold_are_set() {
    let tags = Desk::new("[White \"Ann\"] *").game.tags;
    assert_eq!(annotate::with_tag(&tags, "white", " Bo ").unwrap().get("White"), Some("Bo"));
    assert_eq!(annotate::with_tag(&tags, "White", "").unwrap().get("White"), None);
    for (name, value) in [("", "x"), ("Two words", "x"), ("A]", "x"), ("fen", "8/8"), ("Result", "won")] {
        assert!(annotate::with_tag(&tags, name, value).is_err(), "{name}");
    }
}

#[test]
fn a_run_of_typing_is_undone_at_once() {
    let mut desk = Desk::new("1. e4 {Old}");
    let node = desk.node("1. e4");
    for text in ["N", "Ne", "New"] {
        let typed = annotate::with_text(desk.game[node].annotation(), Place::After, text);
        desk.apply(Edit { node, action: Action::Type(typed) });
    }
    desk.history.undo(&mut desk.game);
    desk.assert_reads("1. e4 {Old}");
    desk.history.redo(&mut desk.game);
    desk.assert_reads("1. e4 {New}");
}

fn any_edit(desk: &Desk, kind: u8, pick: usize) -> Edit {
    let node = desk.game.at_ordinal(pick % (desk.game.moves().count() + 1)).unwrap();
    let (cursor, annotation) = (desk.cursor(node), desk.game[node].annotation());
    let position = cursor.position().unwrap();
    let action = match (kind, position.legal_moves().into_iter().cycle().nth(pick)) {
        (0..3, Some(played)) => return Edit::play(node, position, played),
        (3, _) => Action::Annotate(annotate::with_text(annotation, Place::After, &pick.to_string())),
        (4, _) => Action::Promote,
        (5, _) => Action::MakeMain,
        _ => Action::Delete,
    };
    annotate::rearrange(&desk.game, node, action)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn all_edits_can_be_undone_and_redone(edits in prop::collection::vec((0..7_u8, 0..99_usize), 0..20)) {
        let mut desk = Desk::new("{[%evp 0,2,1,2,3]} 1. e4 e5 (1... c5 2. c3 (2. f4)) (1... e6) 2. Nf3");
        let first = desk.export();
        for (kind, pick) in edits {
            desk.apply(any_edit(&desk, kind, pick));
        }
        let last = desk.export();
        while desk.history.undo(&mut desk.game).is_some() {}
        prop_assert_eq!(desk.export(), first);
        while desk.history.redo(&mut desk.game).is_some() {}
        prop_assert_eq!(desk.export(), last);
    }
}
