//! Edits and the place in a file come back when it is opened again.

use plyboard::{
    collection::Column,
    workspace::{Notice, Workspace},
};

use crate::{
    FEN,
    browser::Browser,
    faults::{next, row, tab},
    game, games,
    tab::{LARGE, Tab},
};

#[test]
fn edits_return_whenever_their_file_opens_and_can_be_reverted() {
    let (mut tab, text) = (tab(), games(&["Ann", "Cy", "Di"]));
    tab.open_file(LARGE, &text);
    row(&mut tab, 1);
    tab.comment("Mine.");
    tab.reload();
    assert_eq!(
        (tab.workspace.listing().games, &*tab.workspace.download_name(false)),
        (1, "1 saved from large games.pgn")
    );
    tab.paste(&game("Eve"));
    tab.reload();

    tab.open_file(LARGE, &text);
    assert!(matches!(tab.workspace.notice(), Some(Notice::Restored(1))) && tab.pgn().contains("Ann"));
    assert_eq!(Vec::from_iter(tab.workspace.listing().rows.iter().map(|row| row.edited)), [false, true, false]);
    assert_eq!(tab.titles(), [LARGE, "Eve – Bo"]);
    row(&mut tab, 1);
    assert!(tab.pgn().contains("Mine."));
    tab.run(Workspace::revert);
    assert!(tab.pgn().contains("Cy") && !tab.pgn().contains("Mine."));
    assert!(tab.visit_recent().contains("Mine."));
}

#[test]
fn edits_return_only_to_a_file_that_still_has_their_games() {
    for (changed, returns) in [(["Abe", "Cy", "Do"], true), (["Ann", "Ky", "Di"], false)] {
        let mut tab = tab();
        tab.open_file(LARGE, &games(&["Ann", "Cy", "Di"]));
        row(&mut tab, 1);
        tab.comment("Mine.");
        tab.paste(&game("Eve"));
        tab.open_file(LARGE, &games(&changed));
        assert_eq!(tab.visit_all().contains("Mine."), returns);
    }
}

#[test]
fn search_and_sort_survive_a_reload() {
    let mut tab = tab();
    tab.open_file("club.pgn", &games(&["Dan", "Cy", "Ann"]));
    tab.run(|workspace| {
        workspace.change_query(|query| (query.search, query.sort.column) = ("an".into(), Some(Column::White)))
    });
    tab.reload();
    assert_eq!(Vec::from_iter(tab.workspace.listing().rows.iter().map(|row| row.game)), [2, 0]);
}

#[test]
fn the_edits_of_two_tabs_return_together_and_a_reverted_one_stays_away() {
    let (browser, text) = (Browser::default(), games(&["Ann", "Cy", "Di"]));
    let mut tabs = [Tab::open(&browser), Tab::open(&browser)];
    tabs.iter_mut().for_each(|tab| tab.open_file(LARGE, &text));
    for (number, tab) in (0..).zip(&mut tabs) {
        row(tab, number);
        tab.comment(&format!("From tab {number}."));
        tab.paste(&game("Eve"));
        tab.settle();
    }
    let [tab, _] = &mut tabs;
    tab.open_file(LARGE, &text);
    assert!(tab.pgn().contains("From tab 0."));
    tab.run(Workspace::revert);
    tab.paste(&game("Eve"));
    tab.open_file(LARGE, &text);
    let all = tab.visit_all();
    assert!(all.contains("From tab 1.") && !all.contains("From tab 0."));
}

#[test]
fn edits_return_whatever_is_done_while_they_are_looked_for() {
    let meanwhile: [fn(&mut Tab); 3] = [
        |tab| tab.start_command(|workspace| workspace.paste(FEN)),
        |tab| tab.comment("Meanwhile."),
        |tab| {
            tab.reload();
            tab.open_file(LARGE, &games(&["Ann", "Cy"]));
        },
    ];
    for happen in meanwhile {
        let mut tab = tab();
        tab.open_file(LARGE, &games(&["Ann", "Cy"]));
        tab.comment("First.");
        row(&mut tab, 1);
        tab.comment("Second.");
        tab.paste(&game("Eve"));
        tab.start_file(LARGE, &games(&["Ann", "Cy"]));
        tab.hear();
        happen(&mut tab);
        let shown = tab.pgn();
        tab.settle();
        assert_eq!(tab.pgn(), shown);
        assert!(tab.visit_all().contains("Second.") && tab.visit_recent().contains("First."));
    }
}

#[test]
fn choosing_a_large_file_again_keeps_the_move() {
    let (mut tab, text) = (tab(), games(&["Ann", "Cy"]));
    tab.open_file(LARGE, &text);
    next(&mut tab);
    tab.reload();
    tab.open_file(LARGE, &text);
    assert_eq!((&*tab.workspace.game().label(tab.workspace.node()), tab.workspace.listing().games), ("1. e4", 2));
}
