//! What is stored comes back as it was, earlier formats stay readable, and edited work is never evicted.

use plyboard::{
    document::Document,
    game::{NodeId, Travel},
    pgn::{self, Keep},
    settings::Setting,
    source::Source,
    store::{self, MOST_BYTES, MOST_ENTRIES, RecentEntry, Record, Scene, Snapshot, Unreadable},
    workspace::Workspace,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;
use shakmaty::{Color, EnPassantMode::Always};

use crate::{FEN, browser::Browser, game, tab::Tab};

fn snapshot(text: &str) -> Snapshot {
    let (source, document) = Source::read(text.into());
    Snapshot::of(&Scene::new(&source, &document, NodeId::ROOT))
}

fn entry(number: usize, edited: bool, size: u32) -> RecentEntry {
    let mut entry = Record::new(&number.to_string(), 0, &snapshot("1. e4")).entry;
    (entry.edited, entry.size, entry.checksum) = (edited, size, number as u32);
    entry
}

/// A tab in a browser that has these notes.
fn tab_with(notes: impl IntoIterator<Item = (String, String)>) -> Tab {
    let browser = Browser::default();
    browser.0.borrow_mut().notes.extend(notes);
    Tab::open(&browser)
}

#[test]
fn an_edited_game_comes_back_beside_its_untouched_text() {
    let mut tab = tab_with([]);
    tab.paste(&game("Réti"));
    tab.play("d4");
    tab.run(Workspace::flip);
    let before = tab.pgn();
    tab.reload();
    assert_eq!((&*tab.workspace.source().text, tab.pgn()), (&*game("Réti"), before));
    assert_eq!(
        (&*tab.workspace.game().label(tab.workspace.node()), tab.workspace.orientation()),
        ("1. d4", Color::Black)
    );
}

#[test]
fn every_kind_of_game_comes_back_exactly() {
    for text in [
        "{First} 1. e4 $1 {a} ({b} 1. d4 (1. c4 {c}) {d} d5 (1... Nf6 2. c4)) {e} 1... -- 3. Nf3 (3. f4 --) *",
        "[Variant \"Chess960\"]\n[FEN \"1r2k3/8/8/8/8/8/8/1R2K1RR b Gb - 3 9\"]\n[Note \"a\"]\n\n9... O-O-O 10. O-O *",
        "[FEN \"4k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 2\"]\n\n2. exd6 Kd7 3. a8=N *",
        "[FEN \"8/8/8/8/8/8/8/QQQQ4 w - - 0 1\"]\n\n{No kings} *",
        "1. e4 e5 2. Ke3 Nc6",
    ] {
        let (source, document) = Source::read(text.into());
        let record = Record::new(
            "id",
            0,
            &Snapshot::of(&Scene::new(&source, &Document { amended: true, ..document.clone() }, NodeId::ROOT)),
        );
        let (_, reopened) = record.work().unwrap().read();
        assert!(reopened.is_edited());
        assert_eq!(pgn::write(&reopened.game, Keep::ALL), pgn::write(&document.game, Keep::ALL));
    }
}

#[test]
fn moves_on_the_empty_page_are_work_but_the_empty_page_is_not() {
    let mut tab = tab_with([]);
    tab.paste(" \n");
    assert!(tab.recent().is_empty());
    tab.play("g3");
    assert!(matches!(&tab.recent()[..], [(entry, _)] if entry.title == "1. g3" && entry.edited));
    tab.run(Workspace::undo);
    assert!(tab.recent().is_empty());
}

#[test]
fn titles_say_what_was_open() {
    assert_eq!(snapshot(&game("Réti")).title, "Réti – Bo");
    assert_eq!(snapshot("1. e4 e5 2. Nf3").title, "1. e4 e5 2. Nf3");
    assert_eq!(snapshot(FEN).title, "Position 7k/8/8/8/8/8/8/KR6");
    assert_eq!(snapshot(crate::EPD).title, "List: one");
    assert_eq!(snapshot(&format!("[Event \"{}\"] 1. e4", "é".repeat(500))).title, "é".repeat(90));
}

#[test]
fn format_1_is_read() {
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/store-format-1.json")).unwrap();
    let names = [("unsaved.game", "game"), ("unsaved.file", "file"), ("open", "bookmark"), ("settings", "settings")];
    let mut tab = tab_with(names.map(|(note, name)| (note.into(), fixture[name].as_str().unwrap().into())));
    for _ in 0..2 {
        assert!(tab.workspace.source().text.contains("Réti") && tab.pgn().contains("1. e4 {Mine.} 1... e5 2. Nf3 *"));
        assert_eq!(
            (&*tab.workspace.game().label(tab.workspace.node()), tab.workspace.orientation()),
            ("2. Nf3", Color::Black)
        );
        assert_eq!(Setting::ALL.map(|setting| tab.saver.settings().get(setting)), [1, 2, 1, 0, 0, 0]);
        tab.reload();
    }
    tab.open_recent("file");
    assert_eq!(tab.workspace.fen(Always), "7k/8/8/8/8/8/8/K7 w - - 0 1");
    assert!(tab.workspace.editor().unwrap().can_undo() && tab.workspace.scene().scratch.is_some());
    assert!(tab.visit_all().contains("Réti"));
    assert_eq!((tab.workspace.document().number, tab.workspace.awaits_file()), (70_000, true));
}

/// Each sample is a record as a closing page leaves it, with what must be shown and what must be within reach.
#[test]
fn all_that_earlier_releases_stored_opens_whole() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../fixtures/store-samples.json")).unwrap();
    for sample in &samples {
        let text = |name: &str| sample[name].as_str().unwrap();
        let mut tab = tab_with([("unsaved.sample".into(), text("record").into())]);
        let is_edited = |tab: &Tab| crate::tab::wait(tab.saver.recent()).entries[0].0.edited;
        let was_edited = is_edited(&tab);
        for _ in 0..2 {
            assert_eq!(tab.workspace.fen(Always), text("fen"), "{}", text("name"));
            tab.reload();
            assert_eq!(is_edited(&tab), was_edited, "{}", text("name"));
        }
        let reachable = tab.visit_all() + &tab.visit_recent();
        tab.paste("1. h4");
        assert!(!was_edited || tab.recent().iter().any(|(entry, _)| entry.edited), "{}", text("name"));
        for part in sample["reachable"].as_array().unwrap() {
            assert!(reachable.contains(part.as_str().unwrap()), "{}: {part}", text("name"));
        }
    }
}

#[test]
fn a_field_from_a_later_release_is_passed_over_but_a_later_version_is_not_guessed_at() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser);
    tab.paste(&game("Ann"));
    tab.run(|workspace| workspace.travel(Travel::Last));
    tab.settle();
    let change =
        |change: fn(&mut Vec<u8>)| browser.0.borrow_mut().records.values_mut().for_each(|(entry, _)| change(entry));
    change(|entry| drop(entry.splice(2..2, *b"\"colour\":[1],")));
    assert!(Tab::open(&browser).pgn().contains("Ann"));
    change(|entry| entry[0] = store::VERSION + 1);
    assert_eq!(crate::tab::wait(tab.saver.recent()).unreadable, 1);
}

#[test]
fn repeats_and_the_oldest_make_room() {
    let ids =
        |entries: &[RecentEntry]| Vec::from_iter(store::evictable(entries, MOST_BYTES).iter().map(|e| e.id.clone()));
    let many = Vec::from_iter((0..MOST_ENTRIES + 2).map(|number| entry(number, false, 10)));
    assert_eq!(ids(&many), ["30", "31"]);
    let mut repeat = entry(2, false, 10);
    repeat.checksum = 1;
    assert_eq!(ids(&[entry(1, false, 10), repeat]), ["2"]);
    assert_eq!(ids(&[entry(1, false, 20 << 20), entry(2, false, 20 << 20), entry(3, false, 10)]), ["2"]);
}

#[test]
fn full_storage_costs_only_the_entries_that_help() {
    let entries = [entry(1, false, 100), entry(2, true, 5000), entry(3, false, 100)];
    assert_eq!(store::room_beside(&entries, &entry(4, false, 50)), Some(150));
    assert_eq!(store::room_beside(&entries, &entry(4, false, 900)), None);
    assert_eq!(store::room_beside(&entries, &entry(4, true, 900)), Some(0));
}

#[test]
fn ages_are_in_words() {
    let ages = [59, 60, 7200, 86_400 * 3, 86_400 * 400].map(|seconds| entry(0, false, 0).age(seconds * 1000));
    assert_eq!(ages, ["Just now", "1 minute ago", "2 hours ago", "3 days ago", "1 year ago"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn edited_work_is_never_evicted(shapes: Vec<(u8, bool, u32)>, room in 0..MOST_BYTES) {
        let entries = Vec::from_iter(shapes.into_iter().map(|(number, edited, size)| entry(number.into(), edited, size >> 8)));
        let spare = store::evictable(&entries, room);
        prop_assert!(spare.iter().all(|entry| !entry.edited));
        let size = |entry: &RecentEntry| u64::from(entry.size) * u64::from(!entry.edited);
        prop_assert!(entries.iter().map(size).sum::<u64>() - spare.into_iter().map(size).sum::<u64>() <= room);
    }

    #[test]
    fn damage_never_gives_other_work(place: prop::sample::Index, flip in 1..=u8::MAX, is_cut: bool) {
        let mut record = Record::new("id", 0, &snapshot(&game("Ann")));
        let place = place.index(record.bytes.len());
        if is_cut { record.bytes.truncate(place) } else { record.bytes[place] ^= flip }
        prop_assert_eq!(record.work(), Err(Unreadable));
    }
}
