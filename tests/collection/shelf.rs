//! Edits across a change of game, a change of text and a reload.

use plyboard::{
    collection::{Kept, Request, Shelf},
    document::Document,
    pgn::{self, Keep},
    source::Source,
};

use crate::{Driven, many};

fn edited(moves: &str) -> Document {
    Document { amended: true, ..Document::game(moves.into()) }
}

fn pgn_of(document: &Document) -> String {
    pgn::write(&document.game, Keep::ALL)
}

fn pasted(text: &str, continues: bool) -> Shelf {
    let (source, document) = Source::read(text.into());
    Shelf::of_text(Source { continues, ..source }, &document)
}

/// Game 70 of a large file is open, and games 5 and 900 have been edited.
fn kept_of_large_file() -> Kept {
    let mut shelf = Shelf::of_files("big.pgn".into(), 1 << 30);
    shelf.put(900, &edited("1. d4 {later} *"));
    shelf.put(5, &edited("1. c4 {earlier} *"));
    shelf.open = 70;
    shelf.kept(&Document::game("1. f4 e5 {never closed".into()))
}

#[test]
fn the_worker_hears_of_each_change_once() {
    let (mut shelf, document) = (pasted(&many(3), false), edited("1. d4 *"));
    assert!(shelf.put(1, &Document::default()).is_none());
    assert!(matches!(shelf.put(1, &document), Some(Request::Edit(1, Some(text))) if text == pgn_of(&document)));
    assert!(shelf.put(1, &document).is_none());
    assert!(matches!(shelf.put(1, &Document::default()), Some(Request::Edit(1, None))));
}

#[test]
fn a_game_comes_back_as_it_was_left_and_knows_its_place() {
    let (mut shelf, games) = (pasted(&many(3), false), Driven::of(&many(3)).games());
    shelf.put(1, &edited("1. d4 *"));
    assert_eq!(pgn_of(&shelf.document(&games[1])), pgn_of(&edited("1. d4 *")));
    let untouched = shelf.document(&games[2]);
    assert_eq!((untouched.place.line, untouched.offset), (13, Some(many(2).len())));
}

#[test]
fn a_change_to_the_text_keeps_the_edits_to_other_games() {
    for (player, survivors) in [("White 1", [false, true]), ("White 2", [true, true])] {
        let (old, text) = (worked_on(pasted(&many(5), false), &many(5)), many(5).replace(player, "Somebody else"));
        assert_eq!(old.kept(&Document::default()).edits_fit(&text), survivors == [true; 2]);
        let mut new = pasted(&text, true);
        new.inherit(old);
        assert_eq!([1, 3].map(|game| new.edited(game).is_some()), survivors);
    }
}

#[test]
fn a_small_collection_comes_back_whole() {
    let mut shelf = pasted(&many(3), false);
    shelf.put(0, &edited("1. d4 *"));
    shelf.open = 2;
    let kept = shelf.kept(&Document::game(many(3)[many(2).len()..].into()));
    let (restored, open, listed) = Shelf::restore(kept.clone());
    assert_eq!((&*listed, open.game.tags.get("White")), (&*many(3), Some("White 2")));
    assert_eq!(restored.kept(&open), kept);
}

#[test]
fn of_a_large_file_the_open_and_the_edited_games_come_back() {
    let kept = kept_of_large_file();
    let (restored, open, listed) = Shelf::restore(kept.clone());
    assert!(restored.awaits_file() && !open.is_edited());
    assert_eq!((pgn::games(&listed).count(), restored.open), (3, 1));
    assert_eq!(restored.kept(&open), kept);
}

/// Games 1 and 3 of `text` have been edited, and game 2 is open.
fn worked_on(mut shelf: Shelf, text: &str) -> Shelf {
    let games = Driven::of(text).games();
    for game in [1, 3] {
        shelf.turn_to(&games[game]);
        shelf.put(game as u32, &edited("1. d4 *"));
    }
    shelf.turn_to(&games[2]);
    shelf
}

/// Texts as long as `many(5)`, each with whether it has the games that [`worked_on`] uses.
fn variants() -> impl Iterator<Item = (String, bool)> {
    (0..5).map(|game| (many(5).replace(&format!("White {game}"), "Changed"), [0, 4].contains(&game)))
}

#[test]
fn edits_return_only_to_a_file_that_still_has_their_games() {
    let file = |name: &str, size| Shelf::of_files(name.into(), size);
    let kept = worked_on(file("big.pgn", 1 << 30), &many(5)).kept(&Document::game("1. e4 *".into()));
    let old = Shelf::restore(kept).0;
    assert!(!file("big.pgn", 1).resumes(&old) && !file("other.pgn", 1 << 30).resumes(&old));
    for (text, is_same) in variants() {
        let (mut new, games, mut next) = (file("big.pgn", 1 << 30), Driven::of(&text).games(), 0);
        while let Some(Request::Open(game)) = new.compare(&old, &games[next]) {
            next = game as usize;
        }
        assert_eq!((new.resumes(&old), next), (is_same, if is_same { 3 } else { 0 }));
    }
    let mut new = file("big.pgn", 1 << 30);
    new.resume(old);
    assert_eq!((new.open, [1, 2, 3].map(|game| new.edited(game).is_some())), (2, [true, false, true]));
}

#[test]
fn edits_return_only_to_a_paste_that_still_has_their_games() {
    let labelled = |text: &str| {
        let mut shelf = pasted(text, false);
        shelf.source.label = Some("Pasted text".into());
        shelf
    };
    for (text, is_same) in variants() {
        let mut new = labelled(&text);
        new.inherit(worked_on(labelled(&many(5)), &many(5)));
        assert_eq!(new.edited(1).is_some(), is_same);
    }
}
