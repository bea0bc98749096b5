//! The editor: its rights, transforms and gestures, and what holds after any run of edits.

use plyboard::editor::{Draft, Edit, Editor, Pointer, Tool, Transform, presets};
use plyboard::fen::{self, legality, pieces};
use plyboard::problem::Kind;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use shakmaty::{Bitboard, CastlingMode, Color, EnPassantMode, Role, Square, Square::*};

fn editing(text: &str) -> Editor {
    let reading = fen::read(text);
    Editor::new(Draft::new(reading.setup, reading.mode))
}

fn after(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut editor = editing(text);
    edits.into_iter().for_each(|edit| editor.apply(edit));
    editor.draft().fen()
}

const CASTLES: &str = "r3k2r/8/8/8/4P3/8/8/R3K2R b Kkq e3 0 9";

#[test]
fn rights_follow_the_board_unless_waived() {
    assert_eq!(after(CASTLES, [Edit::Move(E1, D1)]), "r3k2r/8/8/8/4P3/8/8/R2K3R b kq e3 0 9");
    assert_eq!(after(CASTLES, [Edit::Move(E1, D1), Edit::Move(D1, E1)]), CASTLES);
    assert_eq!(after(CASTLES, [Edit::Put(H8, None), Edit::Move(E4, E5)]), "r3k3/8/8/4P3/8/8/8/R3K2R b Kq - 0 9");
    assert!(after(CASTLES, [Edit::Castling(1, true), Edit::Castling(2, false)]).contains(" KQq "));
    assert!(after(CASTLES, [Edit::Turn(Color::White)]).ends_with(" w Kkq - 0 9"));
    let rebuilt = [Edit::Clear, Edit::Put(E1, Some(Color::White.king())), Edit::Put(A1, Some(Color::White.rook()))];
    assert_eq!(after(CASTLES, rebuilt), "8/8/8/8/8/8/8/R3K3 b Q - 0 1");
}

#[test]
fn chess960_is_only_ever_a_switch() {
    let shuffled = [Edit::Move(E1, B1), Edit::Move(E8, B8)];
    assert!(after(CASTLES, shuffled.clone()).contains(" b - "));
    assert!(after(CASTLES, shuffled.into_iter().chain([Edit::Mode(CastlingMode::Chess960)])).contains(" b Kkq "));
    assert!(after("1k6/8/8/8/8/8/8/1K2R2R w E - 0 1", [Edit::Turn(Color::Black)]).contains(" b E "));
}

#[test]
fn only_possible_en_passant_squares_are_offered() {
    let squares = |text| editing(text).draft().en_passant_squares(EnPassantMode::Always);
    let capturable = editing("4k3/8/8/pP2p3/8/8/8/4K3 w - -").draft().en_passant_squares(EnPassantMode::Legal);
    assert_eq!(capturable, A6.into());
    assert_eq!(squares("4k3/7p/1n6/pp2p2p/8/8/8/4K3 w - -"), Bitboard::from(A6).with(E6));
    assert_eq!(squares("4k3/8/8/p7/8/8/8/4K2r w - -"), Bitboard::EMPTY);
}

#[test]
fn transforms_carry_the_rights_and_the_move() {
    let transformed = |transform| after(CASTLES, [Edit::Transform(transform)]);
    assert_eq!(transformed(Transform::SwapColors), "r3k2r/8/8/4p3/8/8/8/R3K2R w KQk e6 0 9");
    assert_eq!(transformed(Transform::MirrorFiles), "r2k3r/8/8/8/3P4/8/8/R2K3R b - d3 0 9");
    assert_eq!(transformed(Transform::Rotate), "R2K3R/8/8/3P4/8/8/8/r2k3r b - - 0 9");
    assert_eq!(transformed(Transform::Shift(1, 0)), "1r3k2/8/8/8/5P2/8/8/1R3K2 b - f3 0 9");
    assert_eq!(transformed(Transform::Shift(0, -1)), "8/r3k2r/8/8/8/4P3/8/8 b - - 0 9");
    assert_eq!(after(CASTLES, [(); 2].map(|()| Edit::Transform(Transform::MirrorFiles))), CASTLES);
}

#[test]
fn a_stroke_paints_every_square_and_is_one_step() {
    let (mut editor, mut pointer) = (editing("8/8/8/8/8/8/8/8"), Pointer::new(Tool::Paint(Some(Color::White.pawn()))));
    pointer.press(&mut editor, A2);
    pointer.drag(&mut editor, Some(D2));
    pointer.release(&mut editor, Some(D2));
    assert_eq!(editor.draft().fen(), "8/8/8/8/8/8/PPPP4/8 w - - 0 1");
    pointer.press(&mut editor, B2);
    pointer.release(&mut editor, Some(B2));
    pointer.swap_color(&mut editor, A2);
    assert_eq!(editor.draft().fen(), "8/8/8/8/8/8/p1PP4/8 w - - 0 1");
    pointer.swap_color(&mut editor, H5);
    assert_eq!(pointer.tool(), Tool::Paint(Some(Color::Black.pawn())));
    (0..3).for_each(|_| editor.undo());
    assert!(editor.draft().setup().board.occupied().is_empty() && !editor.can_undo());
}

#[test]
fn pieces_move_by_drag_or_two_taps_and_fall_off_the_board() {
    let (mut editor, mut pointer) = (editing("8/8/8/8/8/8/8/KQR5"), Pointer::default());
    for (down, up) in [(A1, Some(A5)), (B1, Some(B1)), (B6, Some(B6)), (C1, None)] {
        pointer.press(&mut editor, down);
        pointer.release(&mut editor, up);
    }
    assert_eq!(editor.draft().fen(), "8/8/1Q6/K7/8/8/8/8 w - - 0 1");
}

#[test]
fn every_preset_is_legal() {
    for (name, _) in presets::GROUPS.iter().flat_map(|(_, group)| *group) {
        let draft = Draft::default().edited(presets::load(name).expect(name));
        assert_eq!(legality::faults(draft.setup()), [], "{name}");
        assert_eq!(presets::name_of(&draft), *name);
    }
}

#[test]
fn a_damaged_save_is_refused() {
    for text in ["", "0", "1\n00000 8/8/8/8/8/8/8/8 w - - 0 1", "0\n00000 8/8/8", "0\n0 8/8/8/8/8/8/8/8 w - - 0 1"] {
        assert_eq!(Editor::restore(text), None, "{text}");
    }
}

fn any_edit() -> impl Strategy<Value = Edit> {
    // The ranks on which castling and en passant are decided.
    let square =
        || (0..8u32, select(&[0, 0, 1, 3, 4, 6, 7, 7u32][..])).prop_map(|(file, rank)| Square::new(8 * rank + file));
    let piece = (select(&Role::ALL[..]), any::<bool>()).prop_map(|(role, white)| role.of(Color::from_white(white)));
    let shift = (-1..=1, -1..=1).prop_map(|(files, ranks)| Transform::Shift(files, ranks));
    let turn = select(&[Transform::MirrorFiles, Transform::SwapColors, Transform::Rotate][..]);
    prop_oneof![
        8 => (square(), prop::option::of(piece)).prop_map(|(square, piece)| Edit::Put(square, piece)),
        8 => (square(), square()).prop_map(|(from, to)| Edit::Move(from, to)),
        2 => prop_oneof![shift, turn].prop_map(Edit::Transform),
        2 => (0..960u32).prop_map(|number| presets::chess960(number).unwrap()),
        2 => (0..4usize, any::<bool>()).prop_map(|(wing, is_wanted)| Edit::Castling(wing, is_wanted)),
        4 => (16..48u32).prop_map(|index| Edit::EnPassant(Some(Square::new(index)))),
        2 => any::<bool>().prop_map(|white| Edit::Turn(Color::from_white(white))),
        1 => any::<bool>().prop_map(|is_chess960| Edit::Mode(CastlingMode::from_chess960(is_chess960))),
        1 => prop_oneof![any::<u32>().prop_map(Edit::Halfmoves), any::<u32>().prop_map(Edit::Fullmoves), Just(Edit::Clear)],
    ]
}

fn any_editor() -> impl Strategy<Value = Editor> {
    prop::collection::vec(any_edit(), 0..30).prop_map(|edits| {
        let mut editor = Editor::default();
        edits.into_iter().for_each(|edit| editor.apply(edit));
        editor
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_run_of_edits_undoes_to_its_start_and_redoes_to_its_end(mut editor in any_editor()) {
        let end = editor.draft().clone();
        while editor.can_undo() {
            editor.undo();
        }
        prop_assert_eq!(editor.draft(), &Draft::default());
        while editor.can_redo() {
            editor.redo();
        }
        prop_assert_eq!(editor.draft(), &end);
    }

    #[test]
    fn what_the_editor_writes_reads_back_with_no_repair(editor in any_editor()) {
        let draft = editor.draft();
        let reading = fen::read(&draft.fen());
        prop_assert_eq!(&reading.setup, draft.setup());
        prop_assert!(reading.problems.iter().all(|problem| problem.kind == Kind::Illegal), "{:?}", reading.problems);
        prop_assert!(draft.mode().is_chess960() || reading.mode.is_standard());
        let listed = fen::read(&pieces::write(draft.setup())).setup;
        prop_assert_eq!((&listed.board, listed.turn), (&draft.setup().board, draft.setup().turn));
    }

    #[test]
    fn a_saved_editor_is_restored(mut editor in any_editor()) {
        editor.undo();
        prop_assert_eq!(Editor::restore(&editor.save()), Some(editor));
    }
}
