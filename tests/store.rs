//! What is kept: it comes back as it was, format 1 stays readable, and edited work is never evicted.

use plyboard::{
    collection::{Kept, KeptGame},
    document::Document,
    editor::{self, Editor},
    game::{Cursor, NodeId, edit::Edit},
    pgn::{self, Keep},
    source::Source,
    store::{self, Bookmark, Entry, MOST_BYTES, MOST_ENTRIES, Part, Record, Scene, Snapshot, Unreadable, View, Work},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;

const GAME: &str = "[White \"Réti\"]\n[Black \"Ann\"]\n\n1.e4 e5 (1...c5) 2.Nf3 *";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KINGS: &str = "7k/8/8/8/8/8/8/K7 w - - 0 1";

fn play(document: &mut Document, san: &str) -> NodeId {
    let position = Cursor::new(&document.game).position().unwrap().clone();
    let played = pgn::read_move(&position, san).unwrap();
    document.history.apply(&mut document.game, Edit::play(NodeId::ROOT, &position, played))
}

fn snapshot(text: &str) -> Snapshot {
    let (source, document) = Source::read(text.into());
    Snapshot::of(&Scene::new(&source, &document, NodeId::ROOT))
}

fn stored(scene: &Scene) -> Record {
    store::decode(&store::encode(&Record::new("id", 0, &Snapshot::of(scene)))).unwrap()
}

fn part(text: &str, edited: bool) -> Option<Part> {
    Some(Part { text: text.into(), edited })
}

fn entry(number: usize, edited: bool, size: u32) -> Entry {
    Entry { edited, size, checksum: number as u32, ..Record::new(&number.to_string(), 0, &Snapshot::default()).entry }
}

#[test]
fn an_edited_game_comes_back_beside_its_untouched_text() {
    let (source, mut document) = Source::read(GAME.into());
    let node = play(&mut document, "d4");
    let record = stored(&Scene::new(&source, &document, node));
    let (source, reopened) = record.work().unwrap().read();
    assert_eq!(&*source.text, GAME);
    assert_eq!(pgn::write(&reopened.game, Keep::ALL), pgn::write(&document.game, Keep::ALL));
    assert!(record.entry.edited && reopened.is_edited());
    let node = reopened.game.at_ordinal(record.entry.view.ordinal as usize).unwrap();
    assert_eq!(reopened.game.label(node), "1. d4");
}

#[test]
fn the_open_position_of_a_list_comes_back() {
    let (source, document) = Source::read_at(format!("{START}\n{KINGS}\n{START}").into(), START.len() + 2);
    let record = stored(&Scene::new(&source, &document, NodeId::ROOT));
    assert_eq!(record.work().unwrap().read().1.text.trim(), KINGS);
    assert!(!record.entry.edited);
}

#[test]
fn moves_on_the_empty_page_are_work_but_the_empty_page_is_not() {
    let (source, mut document) = Source::read(" \n".into());
    assert!(Snapshot::of(&Scene::new(&source, &document, NodeId::ROOT)).work.is_empty());
    let node = play(&mut document, "g3");
    let record = stored(&Scene::new(&source, &document, node));
    assert_eq!((&*record.entry.title, record.entry.edited), ("1. g3", true));
}

#[test]
fn the_editor_holds_work_only_once_it_is_used() {
    let (source, document) = Source::read(GAME.into());
    let editing =
        |editor: &Editor| stored(&Scene { editor: Some(editor), ..Scene::new(&source, &document, NodeId::ROOT) });
    let mut editor = Editor::default();
    assert!(!editing(&editor).entry.edited);
    editor.apply(editor::Edit::Clear);
    let record = editing(&editor);
    assert!(record.entry.edited);
    assert_eq!(Editor::restore(&record.work().unwrap().drafts.unwrap()), Some(editor));
}

#[test]
fn titles_say_what_was_open() {
    assert_eq!(snapshot(GAME).title, "Réti – Ann");
    assert_eq!(snapshot("1. e4 e5 2. Nf3").title, "1. e4 e5 2. Nf3");
    assert_eq!(snapshot(KINGS).title, "Position 7k/8/8/8/8/8/8/K7");
    assert_eq!(snapshot(&format!("[Event \"{}\"] 1. e4", "é".repeat(500))).title, "é".repeat(90));
}

#[test]
fn only_edited_parts_that_are_gone_are_dropped() {
    let before =
        Work { own: part(GAME, true), built: part(START, false), editor: part(KINGS, true), ..Work::default() };
    let after = Work { built: part(KINGS, true), ..Work::default() };
    assert_eq!(Vec::from_iter(before.dropped_by(&after).map(|part| &*part.text)), [GAME]);
}

#[test]
fn typing_over_a_whole_game_starts_new_work() {
    let work = snapshot(GAME).work;
    assert!(work.survives_typing(&GAME[..GAME.len() - 1]));
    assert!(!work.survives_typing("1") && !work.survives_typing(""));
}

#[test]
fn format_1_is_read() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/store-format-1.json")).unwrap();
    let text = |name: &str| fixture[name].as_str().unwrap();
    let record = |name| store::decode_text::<Record>(text(name)).unwrap();
    let view = View { ordinal: 3, built_ordinal: 0, flipped: true };

    let game = record("game");
    assert_eq!((&*game.entry.title, game.entry.saved, game.entry.view), ("Réti – Ann", 1_800_000_000_000, view));
    let own = part("1. e4 {Mine.} e5 2. Nf3 *", true);
    assert_eq!(game.work(), Ok(Work { text: GAME.into(), own, ..Work::default() }));

    let games = vec![KeptGame { number: 70_000, text: GAME.into(), edited: true, original: 0x1234_5678 }];
    let games = Some(Kept { name: "big.pgn".into(), size: 5 << 30, text: None, open: 70_000, games });
    let (label, built, editor) = (Some("big.pgn".into()), part(START, true), part(KINGS, true));
    let mut work = record("file").work().unwrap();
    assert_eq!(Editor::restore(&work.drafts.take().unwrap()).unwrap().draft().fen(), KINGS);
    assert_eq!(work, Work { label, games, built, editor, ..Work::default() });

    assert_eq!(store::decode_text(text("bookmark")), Ok(Bookmark { id: Some("game".into()), view }));
    assert_eq!(store::decode_text(text("settings")), Ok(vec![1u8, 2, 1, 0, 0, 0]));
}

#[test]
fn a_later_version_is_not_guessed_at() {
    let mut bytes = store::encode(&Bookmark::default());
    bytes[0] = store::VERSION + 1;
    assert_eq!(store::decode::<Bookmark>(&bytes), Err(Unreadable));
}

#[test]
fn repeats_and_the_oldest_make_room() {
    let ids = |entries: &[Entry]| Vec::from_iter(store::evictable(entries, MOST_BYTES).iter().map(|e| e.id.clone()));
    let many = Vec::from_iter((0..MOST_ENTRIES + 2).map(|number| entry(number, false, 10)));
    assert_eq!(ids(&many), ["30", "31"]);
    assert_eq!(ids(&[entry(1, false, 10), Entry { checksum: 1, ..entry(2, false, 10) }]), ["2"]);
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
fn a_list_has_the_newest_first_and_each_id_once() {
    let mut list = Vec::new();
    for (number, saved) in [(1, 10), (2, 30), (3, 20), (1, 40), (2, 5)] {
        Entry { saved, ..entry(number, false, 0) }.join(&mut list);
    }
    assert_eq!(Vec::from_iter(list.iter().map(|entry| (&*entry.id, entry.saved))), [("1", 40), ("2", 30), ("3", 20)]);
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
        let size = |entry: &Entry| u64::from(entry.size) * u64::from(!entry.edited);
        prop_assert!(entries.iter().map(size).sum::<u64>() - spare.into_iter().map(size).sum::<u64>() <= room);
    }

    #[test]
    fn damage_never_gives_other_work(place: prop::sample::Index, flip in 1..=u8::MAX, is_cut: bool) {
        let snapshot = snapshot(GAME);
        let mut bytes = store::encode(&Record::new("id", 0, &snapshot));
        let place = place.index(bytes.len());
        if is_cut { bytes.truncate(place) } else { bytes[place] ^= flip }
        let work = store::decode::<Record>(&bytes).and_then(|record| record.work());
        prop_assert!(work == Err(Unreadable) || work == Ok(snapshot.work));
    }
}

#[test]
fn a_built_position_comes_back_as_a_position_with_its_moves() {
    let text = format!("[FEN \"{KINGS}\"]\n\n1. Ka2 *");
    let mut document = Part { text: text.into(), edited: true }.read_built();
    assert_eq!(plyboard::study::guess::clear_puzzle(&mut document), None);
    assert_eq!(document.game.main_line().count(), 1);
    assert_eq!(document.position.unwrap().fen(), KINGS);
}
