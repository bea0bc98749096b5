//! Random histories of two tabs. No comment may be lost, unless it was deleted on purpose or never reached storage.

use std::collections::BTreeSet;

use plyboard::{
    editor::{self, Transform},
    game::{Travel, edit::Action},
    store::Record,
    workspace::Workspace,
};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};
use shakmaty::{Color, EnPassantMode, Position};

use crate::{
    AMBIGUOUS, EPD, FEN,
    browser::Browser,
    game, games,
    tab::{LARGE, Tab, wait},
};

#[derive(Clone, Copy, Debug)]
enum Event {
    Paste,
    OpenFile,
    Type,
    Comment,
    Play,
    Step,
    Undo,
    DeleteMove,
    Repair,
    UndoRepair,
    Editor,
    Guess,
    ChangeEntry,
    GoBack,
    Revert,
    Reopen,
    OpenRecent,
    DeleteRecent,
    UndoDeleting,
    Save,
    DatabaseTurns,
    WorkerTurn,
    Reload,
    NewTab,
    CrashTab,
    CrashBrowser,
    FlushNotes,
    FillStorage,
}

/// Each event, with how often it happens.
const EVENTS: [(Event, usize); 28] = {
    use Event::*;
    [
        (Paste, 6),
        (OpenFile, 5),
        (Type, 4),
        (Comment, 16),
        (Play, 2),
        (Step, 3),
        (Undo, 1),
        (DeleteMove, 1),
        (Repair, 5),
        (UndoRepair, 2),
        (Editor, 5),
        (Guess, 2),
        (ChangeEntry, 5),
        (GoBack, 2),
        (Revert, 2),
        (Reopen, 2),
        (OpenRecent, 4),
        (DeleteRecent, 2),
        (UndoDeleting, 2),
        (Save, 10),
        (DatabaseTurns, 10),
        (WorkerTurn, 6),
        (Reload, 4),
        (NewTab, 2),
        (CrashTab, 1),
        (CrashBrowser, 1),
        (FlushNotes, 2),
        (FillStorage, 2),
    ]
};

struct World {
    browser: Browser,
    tabs: [Tab; 2],
    deleted: [Vec<Record>; 2],
    /// The comments that must be found at the end.
    wanted: BTreeSet<String>,
    /// Those of them that the database has had, and so must never be without.
    saved: BTreeSet<String>,
    written: usize,
}

fn texts() -> [String; 9] {
    [
        game("Ann"),
        AMBIGUOUS.into(),
        games(&["Cy", "Di", "Cy"]),
        AMBIGUOUS.to_owned() + &game("Eve"),
        EPD.into(),
        FEN.into(),
        "7k/8/8/8/8/8/8/KR6".into(),
        "Nothing to see here".into(),
        String::new(),
    ]
}

impl World {
    fn new(bypasses_door: bool) -> Self {
        let browser = Browser::default();
        let mut tabs = [Tab::open(&browser), Tab::open(&browser)];
        tabs.iter_mut().for_each(|tab| tab.bypasses_door = bypasses_door);
        let (deleted, wanted, saved) = Default::default();
        Self { browser, tabs, deleted, wanted, saved, written: 0 }
    }

    fn happen(&mut self, event: Event, who: usize, pick: usize) {
        let (tab, text) = (&mut self.tabs[who], &texts()[pick % 9]);
        match event {
            Event::Paste => tab.start_command(|workspace| workspace.paste(text)),
            Event::OpenFile => {
                tab.start_file(if pick.is_multiple_of(2) { LARGE } else { "small.pgn" }, &texts()[pick / 2 % 5])
            }
            Event::Type => tab.start_command(|workspace| type_in(workspace, pick)),
            Event::Comment if tab.workspace.may_edit() => {
                self.written += 1;
                let comment = format!("note{}.", self.written);
                tab.comment(&comment);
                self.wanted.insert(comment);
            }
            Event::Comment => {}
            Event::Play => tab.start_command(|workspace| {
                let moves = workspace.cursor().position().map(Position::legal_moves).unwrap_or_default();
                if let Some(&played) = moves.get(pick % 3) {
                    workspace.play(played);
                }
            }),
            Event::Step => {
                _ = tab.start_command(|workspace| workspace.travel([Travel::Next(0), Travel::Last][pick % 2]))
            }
            Event::Undo => self.on_purpose(who, Workspace::undo),
            Event::DeleteMove => self.on_purpose(who, |workspace| workspace.act(Action::Delete)),
            Event::Repair => tab.start_command(|workspace| {
                let repairs =
                    Vec::from_iter(workspace.document().problems.iter().flat_map(|problem| problem.repairs.clone()));
                if let Some(repair) = repairs.get(pick % repairs.len().max(1)) {
                    workspace.repair(repair);
                }
            }),
            Event::UndoRepair => tab.start_command(Workspace::undo_repair),
            Event::Editor => tab.start_command(|workspace| use_editor(workspace, pick)),
            Event::Guess => tab.start_command(|workspace| match (workspace.guessing(), pick % 3) {
                (None, _) => workspace.start_guessing(),
                (Some(_), 0) => workspace.stop_guessing(),
                (Some(_), _) => {
                    workspace.guess_as(Color::White);
                    workspace.reveal();
                }
            }),
            Event::ChangeEntry => tab.start_command(|workspace| workspace.open_row(pick as u32 % 3)),
            Event::GoBack => tab.start_command(Workspace::close_scratch),
            Event::Revert => tab.start_command(Workspace::revert),
            Event::Reopen => tab.start_command(Workspace::reopen),
            Event::OpenRecent => {
                if let Some((entry, _)) = tab.recent().get(pick % 4) {
                    tab.open_recent(&entry.id);
                }
            }
            Event::DeleteRecent => self.delete(who, pick),
            Event::UndoDeleting => tab.saver.undelete(std::mem::take(&mut self.deleted[who])),
            Event::Save => tab.save(),
            Event::DatabaseTurns => (0..pick % 24).for_each(|_| _ = tab.turn()),
            Event::WorkerTurn if pick.is_multiple_of(4) => _ = tab.find_edits(),
            Event::WorkerTurn => tab.run(|_| ()),
            Event::Reload | Event::NewTab => {
                let is_safe = tab.close();
                if matches!(event, Event::Reload) {
                    tab.restart();
                } else {
                    let bypasses_door = tab.bypasses_door;
                    *tab = Tab::open(&self.browser);
                    tab.bypasses_door = bypasses_door;
                }
                // The page has asked whether to leave.
                if !is_safe {
                    self.give_up_unsaved();
                }
            }
            Event::CrashTab => {
                tab.kill();
                tab.restart();
                self.give_up_unsaved();
            }
            Event::CrashBrowser => {
                self.browser.crash();
                self.tabs.iter_mut().for_each(Tab::restart);
                self.give_up_unsaved();
            }
            Event::FlushNotes => self.browser.flush_notes(),
            Event::FillStorage => self.browser.0.borrow_mut().room = [None, Some(0), Some(450), Some(700)][pick % 4],
        }
    }

    fn give_up_unsaved(&mut self) {
        self.wanted.retain(|comment| self.saved.contains(comment));
    }

    fn on_purpose(&mut self, who: usize, command: impl FnOnce(&mut Workspace)) {
        let before = self.tabs[who].pgn();
        self.tabs[who].start_command(command);
        let after = self.tabs[who].pgn();
        self.wanted.retain(|comment| !before.contains(comment) || after.contains(comment));
    }

    fn delete(&mut self, who: usize, pick: usize) {
        let (recent, before) = (self.tabs[who].recent(), self.browser.stored());
        let id = recent.get(pick % 5).map(|(entry, _)| &*entry.id);
        let (records, _) = wait(self.tabs[who].saver.delete(id));
        let (gone, after) = (
            String::from_iter(records.iter().map(|record| String::from_utf8_lossy(&record.bytes))),
            self.browser.stored(),
        );
        let is_deleted = |comment: &String| {
            id.is_none() || gone.contains(comment) || before.contains(comment) && !after.contains(comment)
        };
        self.wanted.retain(|comment| !is_deleted(comment));
        self.deleted[who].extend(records);
        self.tabs[who].start_command(Workspace::dismiss_notice);
        self.tabs[1 - who].saver.note_changed("deleted");
    }

    /// A crash may come at any moment, so what was saved must be in the database at every moment.
    fn check_database(&mut self) -> Result<(), TestCaseError> {
        let stored = self.browser.stored();
        for comment in &self.wanted {
            if stored.contains(comment) {
                self.saved.insert(comment.clone());
            } else {
                prop_assert!(!self.saved.contains(comment), "{comment} has left the database");
            }
        }
        Ok(())
    }

    fn check_end(mut self) -> Result<(), TestCaseError> {
        self.browser.0.borrow_mut().room = None;
        for tab in &mut self.tabs {
            prop_assert!(tab.close());
        }
        let reachable = Tab::open(&self.browser).visit_recent();
        let lost = Vec::from_iter(self.wanted.iter().filter(|comment| !reachable.contains(*comment)));
        prop_assert!(lost.is_empty(), "{lost:?} cannot be reached");
        Ok(())
    }
}

fn type_in(workspace: &mut Workspace, pick: usize) {
    if pick.is_multiple_of(5) {
        workspace.show_text();
    }
    let source = workspace.source();
    let mut text = if source.label.is_some() { String::new() } else { source.text.to_string() };
    match pick % 4 {
        0 => text += " ",
        1 => text = text.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).into(),
        2 => text.insert_str(0, "1. d4 *\n\n"),
        _ => text = "1".into(),
    }
    workspace.type_text(&text, if pick % 4 == 2 { 5 } else { text.len() });
    if pick.is_multiple_of(3) {
        workspace.finish_typing();
    }
}

fn use_editor(workspace: &mut Workspace, pick: usize) {
    workspace.open_editor(EnPassantMode::Always);
    if let Some(editor) = workspace.editor_mut().filter(|_| !pick.is_multiple_of(5)) {
        editor.apply(editor::Edit::Transform(Transform::SwapColors));
    }
    match pick % 4 {
        0 => {}
        1 => workspace.cancel_editor(),
        _ => workspace.view_position(EnPassantMode::Always),
    }
}

type History = Vec<(Event, bool, u8)>;

fn run_histories(cases: u32, bypasses_door: bool) -> Result<(), TestError<History>> {
    let events = Vec::from_iter(EVENTS.into_iter().flat_map(|(event, weight)| std::iter::repeat_n(event, weight)));
    let history = prop::collection::vec((prop::sample::select(events), prop::bool::weighted(0.3), any::<u8>()), 0..90);
    let max_shrink_iters = if bypasses_door { 0 } else { 4000 };
    let config = ProptestConfig {
        cases,
        max_shrink_iters,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..Default::default()
    };
    TestRunner::new(config).run(&history, |history| {
        let mut world = World::new(bypasses_door);
        for (event, is_second_tab, pick) in history {
            world.happen(event, is_second_tab.into(), pick.into());
            world.check_database()?;
        }
        world.check_end()
    })
}

#[test]
fn no_history_loses_a_comment() {
    run_histories(2000, false).unwrap();
}

#[test]
fn bypassing_the_door_is_noticed() {
    let Err(TestError::Fail(reason, _)) = run_histories(50, true) else { panic!("nothing was lost") };
    assert!(reason.message().contains("note"), "{reason}");
}
