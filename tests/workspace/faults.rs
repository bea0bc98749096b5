//! Ways in which work or the place in it must not be lost.

use plyboard::{
    collection::Request, editor::Edit, game::Travel, pgn::MAX_GAME_BYTES, store::OpenIn, workspace::Workspace,
};
use shakmaty::{Color, EnPassantMode::Always, Square};

use crate::{
    AMBIGUOUS, EPD, FEN,
    browser::Browser,
    game, games,
    tab::{Tab, wait},
};

pub fn tab() -> Tab {
    Tab::open(&Browser::default())
}

pub fn next(tab: &mut Tab) {
    assert!(tab.run(|workspace| workspace.travel(Travel::Next(0))));
}

pub fn row(tab: &mut Tab, row: u32) {
    tab.run(|workspace| workspace.open_row(row));
}

fn build(tab: &mut Tab, edit: Edit) {
    tab.run(|workspace| {
        workspace.open_editor(Always);
        workspace.editor_mut().unwrap().apply(edit);
        workspace.view_position(Always);
    });
}

fn operand(tab: &Tab, opcode: &str) -> String {
    tab.workspace.document().position.as_ref().unwrap().operands(opcode).unwrap().into()
}

#[test]
fn a_repair_keeps_the_annotations_wherever_the_game_is_from() {
    let two = AMBIGUOUS.to_owned() + &game("Ann");
    let openings: [&dyn Fn(&mut Tab); 4] =
        [&|tab| tab.paste(AMBIGUOUS), &|tab| tab.paste(&two), &|tab| tab.open_file("one.pgn", AMBIGUOUS), &|tab| {
            tab.open_file("two.pgn", &two)
        }];
    for (open, reloads) in openings.into_iter().flat_map(|open| [(open, false), (open, true)]) {
        let mut tab = tab();
        open(&mut tab);
        next(&mut tab);
        tab.comment("Mine.");
        if reloads {
            tab.reload();
        }
        tab.repair("Nbd2");
        assert!(tab.pgn().contains("1. Nf3 {Mine.} 1... d5 2. d3 e6 3. Nbd2 Nf6"), "{}", tab.pgn());
        assert_eq!(tab.workspace.game().label(tab.workspace.node()), "1. Nf3");
        assert_eq!((tab.recent().len(), tab.workspace.notice().is_some()), (1, false));
        tab.run(Workspace::undo_repair);
        assert!(tab.workspace.document().has_errors() && tab.pgn().contains("Mine."));
        tab.repair("Nfd2");
        tab.reload();
        assert!(tab.pgn().contains("{Mine.} 1... d5 2. d3 e6 3. Nfd2") && !tab.workspace.document().has_errors());
    }
}

#[test]
fn putting_the_text_back_keeps_the_annotations() {
    let mut tab = tab();
    tab.paste("1. e4 e5 {[%unread 2. Nf3 Nc6]} *");
    next(&mut tab);
    tab.comment("Mine.");
    tab.repair("Put the text back");
    assert!(tab.pgn().contains("1. e4 {Mine.} 1... e5 2. Nf3 Nc6"));
}

#[test]
fn deleting_and_undoing_in_a_second_tab_takes_nothing_from_the_first() {
    let browser = Browser::default();
    let mut a = Tab::open(&browser);
    a.paste(&game("Ann"));
    a.settle();
    let mut b = Tab::open(&browser);
    a.comment("From A.");
    a.settle();
    let (entry, place) = b.recent().remove(0);
    assert_eq!(place, OpenIn::AnotherTab);
    let (deleted, elsewhere) = wait(b.saver.delete(Some(&entry.id)));
    assert_eq!(elsewhere, 1);
    b.saver.undelete(deleted);
    b.comment("From B.");
    b.settle();
    for (tab, own, other) in [(&mut a, "From A.", "From B."), (&mut b, "From B.", "From A.")] {
        tab.reload();
        assert!(tab.pgn().contains(own) && !tab.pgn().contains(other));
    }
}

#[test]
fn work_that_another_tab_deletes_is_saved_again_and_ones_own_is_not() {
    let browser = Browser::default();
    let mut a = Tab::open(&browser);
    a.comment("From A.");
    a.settle();
    wait(Tab::open(&browser).saver.delete(None));
    assert!(a.saver.note_changed("deleted"));
    a.settle();
    assert!(browser.stored().contains("From A."));
    wait(a.saver.delete(None));
    a.reload();
    assert_eq!((browser.stored(), a.workspace.scene().has_edits()), (String::new(), false));
}

#[test]
fn notes_that_a_crash_brings_back_overwrite_nothing() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser);
    tab.paste(&game("Ann"));
    tab.comment("First.");
    tab.close();
    browser.flush_notes();
    tab.restart();
    tab.comment("Second.");
    tab.settle();
    browser.crash();
    let mut tab = Tab::open(&browser);
    assert!(tab.pgn().contains("Second."));
    assert_eq!(tab.recent().len(), 1);

    tab.settle();
    browser.flush_notes();
    tab.paste(&game("Cy"));
    tab.settle();
    browser.crash();
    assert!(Tab::open(&browser).pgn().contains("Cy"));
}

#[test]
fn a_game_whose_export_is_past_the_limit_opens_again() {
    let mut tab = tab();
    tab.paste(&format!("1. e4 {{{}}} e5 *", "word ".repeat((MAX_GAME_BYTES - 20) / 5)));
    tab.comment("Mine.");
    assert!(tab.pgn().len() > MAX_GAME_BYTES);
    let before = tab.pgn();
    tab.reload();
    assert!(tab.pgn() == before && !tab.workspace.document().has_errors());
}

#[test]
fn the_way_back_outlasts_a_repair_to_the_built_position() {
    let mut tab = tab();
    tab.paste("1. e4 f5 2. Qh5+ g6");
    (0..3).for_each(|_| next(&mut tab));
    build(&mut tab, Edit::Turn(Color::White));
    tab.repair("Black to move");
    tab.reload();
    tab.run(Workspace::close_scratch);
    assert_eq!(tab.workspace.game().label(tab.workspace.node()), "2. Qh5+");
}

#[test]
fn cancelling_the_editor_or_changing_nothing_is_no_edit() {
    let mut tab = tab();
    tab.paste(&game("Ann"));
    next(&mut tab);
    build(&mut tab, Edit::Turn(Color::Black));
    tab.run(|workspace| {
        workspace.open_editor(Always);
        workspace.editor_mut().unwrap().apply(Edit::Clear);
        workspace.cancel_editor();
    });
    assert!(tab.workspace.scene().scratch.is_none() && tab.workspace.editor().is_none());
    assert_eq!(tab.workspace.game().label(tab.workspace.node()), "1. e4");
    assert!(matches!(&tab.recent()[..], [(entry, OpenIn::ThisTab)] if !entry.edited));
    tab.run(|workspace| workspace.open_editor(Always));
    assert!(tab.workspace.editor().unwrap().can_redo());
}

#[test]
fn every_position_that_was_built_is_kept() {
    let mut tab = tab();
    for square in [Square::A1, Square::H1, Square::D1] {
        build(&mut tab, Edit::Put(square, None));
        tab.reload();
    }
    let all = tab.visit_all() + &tab.visit_recent();
    assert!(["/1NBQKBNR", "/1NBQKBN1", "/1NB1KBN1"].iter().all(|rank| all.contains(rank)));
}

#[test]
fn a_position_or_a_text_without_chess_leaves_a_file_open() {
    let mut tab = tab();
    tab.open_file("club.pgn", &games(&["Ann", "Cy"]));
    row(&mut tab, 1);
    for text in [FEN, "Nothing to see here"] {
        tab.paste(text);
        assert_eq!((&*tab.workspace.source().text, tab.workspace.listing().games), (text, 2));
    }
    tab.run(Workspace::close_scratch);
    tab.open_file("log.txt", &"Nothing to see here, line after line.\n".repeat(4000));
    assert!(tab.pgn().contains("Cy") && tab.workspace.listing().games == 2);
    assert!(tab.workspace.alerts()[0].message.contains("log.txt"));
    row(&mut tab, 0);
    assert!(tab.workspace.alerts().is_empty());
}

#[test]
fn a_position_of_a_list_keeps_its_place_its_operations_and_its_edits() {
    let mut tab = tab();
    tab.open_file("mates.epd", EPD);
    tab.run(Workspace::flip);
    row(&mut tab, 1);
    assert_eq!(tab.workspace.orientation(), Color::Black);
    tab.play("Ra3");
    build(&mut tab, Edit::Clear);
    tab.reload();
    tab.run(Workspace::close_scratch);
    assert_eq!([operand(&tab, "id"), operand(&tab, "bm")], ["two", "Ra2"]);
    row(&mut tab, 2);
    assert!(!tab.pgn().contains("Ra3"));
    row(&mut tab, 1);
    assert!(tab.pgn().contains("Ra3"));
    tab.run(|workspace| workspace.ask(Request::Download));
    assert!(
        ["[Event \"two\"]", "[bm \"Ra2\"]", "[bm \"Rb7\"]", "Ra3"].iter().all(|part| tab.downloaded.contains(part))
    );
}

#[test]
fn guessing_a_list_of_positions_is_no_edit() {
    let mut tab = tab();
    tab.paste(EPD);
    tab.run(Workspace::start_guessing);
    tab.play("Ra7");
    tab.run(|workspace| workspace.step_rows(1));
    tab.run(Workspace::reveal);
    assert_eq!(tab.workspace.guessing().unwrap().guess.unwrap().solved.to_string(), "1 of 2");
    tab.run(Workspace::stop_guessing);
    assert!(tab.workspace.document().is_bare_position() && !tab.workspace.scene().has_edits());
}

#[test]
fn positions_and_games_share_one_list() {
    let text = format!("{FEN}\n{}\n\n{}", FEN.replace(" w ", " b "), game("Ann"));
    for is_file in [false, true] {
        let mut tab = tab();
        if is_file {
            tab.open_file("mixed.txt", &text)
        } else {
            tab.paste(&text)
        }
        assert_eq!((tab.workspace.listing().games, tab.workspace.fen(Always)), (3, FEN.into()));
        row(&mut tab, 2);
        assert!(tab.pgn().contains("Ann"));
    }
}

#[test]
fn typing_keeps_the_edits_to_other_games_even_as_they_move() {
    let (mut tab, text) = (tab(), games(&["Ann", "Cy"]));
    tab.paste(&text);
    row(&mut tab, 1);
    tab.comment("Mine.");
    tab.run(|workspace| workspace.type_text(&format!("1. d4 *\n\n{text}"), 5));
    row(&mut tab, 2);
    assert!(tab.pgn().contains("Mine.") && tab.recent().len() == 1);
}

#[test]
fn typing_another_game_after_an_edited_one_leaves_it_its_edits() {
    for more in ["1. c4 e5 ", "[Event \"x\"]\n1. c4 "] {
        let (mut tab, text) = (tab(), games(&["Ann", "Cy"]));
        tab.paste(&text);
        row(&mut tab, 1);
        tab.comment("Mine.");
        for typed in (1..=more.len()).map(|length| text.clone() + &more[..length]) {
            tab.run(|workspace| workspace.type_text(&typed, typed.len()));
        }
        assert!(tab.pgn().contains("c4") && tab.visit_all().contains("Mine."), "{more}");
        assert_eq!(tab.titles(), ["List: Ann – Bo"]);
    }
}

#[test]
fn recent_names_files_and_tells_whose_work_is_open() {
    let browser = Browser::default();
    let mut a = Tab::open(&browser);
    a.open_file("mates.epd", EPD);
    a.open_file("empty.pgn", "[Event \"?\"]\n\n*");
    a.settle();
    let mut b = Tab::open(&browser);
    a.comment("From A.");
    a.settle();
    let recent = b.recent();
    let rows = Vec::from_iter(recent.iter().map(|(entry, place)| (&*entry.title, *place)));
    assert!(rows.contains(&("empty.pgn", OpenIn::AnotherTab)) && rows.contains(&("mates.epd", OpenIn::NoTab)));
    b.open_recent(&recent.iter().find(|(entry, _)| entry.edited).unwrap().0.id);
    assert!(b.pgn().contains("From A."));
}
