//! Archives, limits, and files that are wrong or go wrong.

use std::{
    cell::Cell,
    io::{self, Cursor, Write},
    rc::Rc,
};

use flate2::{Compression, write::GzEncoder};
use plyboard::collection::{File, Limits, Reply, Request, Source};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{Driven, file, many};

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

fn zip(method: CompressionMethod, entries: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        writer.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The same text in each kind of archive, in two pieces that are packed one by one.
fn archives(first: &str, second: &str) -> [(&'static str, Vec<u8>); 4] {
    let skippable = b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec();
    let entries = [("readme.txt", "Hello"), ("in/a.PGN", first), ("__MACOSX/in/._a.PGN", "\0\x05"), ("b.pgn", second)];
    [
        ("a.pgn.gz", [gzip(first), gzip(second)].concat()),
        ("a.pgn.zst", [skippable.clone(), zstd(first), skippable, zstd(second)].concat()),
        ("a.zip", zip(CompressionMethod::DEFLATE, &entries)),
        ("stored.zip", zip(CompressionMethod::STORE, &entries)),
    ]
}

fn only_failure(driven: &Driven) -> &str {
    let failures = driven.failures();
    assert_eq!(failures.len(), 1, "{failures:?}");
    failures[0]
}

#[test]
fn archives_give_the_games_of_their_text() {
    let (first, second) = (many(1500), many(2));
    for (name, bytes) in archives(&first, &second) {
        let mut driven = Driven::new(vec![file(name, bytes)], Limits { slice: 10_000, ..Limits::default() }).finished();
        assert_eq!((driven.failures().len(), driven.finish().games), (0, 1502), "{name}");
        assert!(driven.download() == format!("{first}{second}"), "{name}");
    }
}

#[test]
fn a_cut_or_spoilt_archive_says_so() {
    for (name, bytes) in archives(&many(300), &many(1)) {
        let mut spoilt = bytes.clone();
        spoilt[bytes.len() / 2] ^= 1;
        for bytes in [&bytes[..bytes.len() / 2], &spoilt] {
            let driven = Driven::open(vec![file(name, bytes)]);
            let failure = only_failure(&driven);
            assert!(failure.starts_with(&format!("{name} is damaged")), "{failure}");
        }
    }
}

#[test]
fn what_holds_no_games_is_named_and_hides_no_other_file() {
    let cases = [
        (file("empty.pgn", " \n"), "empty.pgn is empty"),
        (file("book.pgn", "%PDF-1.7"), "is a PDF"),
        (file("mega.cbh", "\0\0"), "ChessBase"),
        (file("pictures.zip", zip(CompressionMethod::STORE, &[("a.png", "")])), "pictures.zip holds no PGN"),
        (file("twice.gz", gzip(gzip(many(1)))), "holds another archive"),
        (file("notes.txt", "Buy milk."), "notes.txt holds no chess"),
        (file("link.txt", "https://lichess.org/AbCdEfGh\n"), "address of a Lichess game"),
    ];
    for (wrong, message) in cases {
        let mut driven = Driven::open(vec![wrong, file("good.pgn", many(2))]);
        assert!(only_failure(&driven).contains(message), "{message}");
        assert_eq!(driven.finish().games, 2);
    }
}

#[test]
fn a_file_without_chess_gives_only_a_failure() {
    let lines = ["It was a dark night.\n", "[INFO \"db\"] row a4 b5 done\n", "12.5e3,a1,1-0\n", "b2\n8/1\n"];
    let texts = lines.into_iter().flat_map(|line| [line.repeat(3), line.repeat(70_000 / line.len())]);
    for text in texts.chain([format!("{}\n", "x".repeat(99)).repeat(100_000)]) {
        let driven = Driven::open(vec![file("other.txt", &text)]);
        assert!(matches!(&driven.replies[..], [Reply::Failed(why)] if why.contains("holds no chess")), "{text:.40}");
    }
}

#[test]
fn chess_opens_after_prose_and_however_faulty() {
    let late = "It was a dark night.\n".repeat(20_000) + &many(1);
    for text in [&late, "1. e5 e4", "e4 e5", "[FEN \"8/8\"]", "rnbqkbnr/pppppppp/8/8/8/8/PPP"] {
        let driven = Driven::of(text);
        assert!(driven.failures().is_empty() && driven.opened().unwrap().only, "{text:.40}");
    }
}

#[test]
fn a_lone_game_is_known_as_such_when_it_is_sent() {
    assert!(Driven::of(&many(1)).opened().unwrap().only);
    assert!(!Driven::open(vec![file("a.pgn", many(1)), file("b.pgn", many(1))]).opened().unwrap().only);
}

#[test]
fn games_of_two_files_never_run_together() {
    let mut driven = Driven::open(vec![file("a.pgn", "1. e4 e5 *"), file("b.pgn", "1. d4 *")]);
    assert!(driven.replies.contains(&Reply::Whole("1. e4 e5 *\n\n1. d4 *".into())));
    assert_eq!(driven.download(), "1. e4 e5 *\n\n1. d4 *");
}

/// Bytes of any size that are there only for as long as the flag is up.
struct Vanishing(Vec<u8>, u64, Rc<Cell<bool>>);

impl Source for Vanishing {
    fn size(&self) -> u64 {
        self.1
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        if self.2.get() { self.0.read_at(offset, buffer) } else { Err(io::ErrorKind::NotFound.into()) }
    }
}

#[test]
fn a_file_that_vanishes_says_so_and_gives_no_half_download() {
    let (bytes, is_there) = (many(3).into_bytes(), Rc::new(Cell::new(true)));
    let mut driven = Driven::open(vec![File::new("a.pgn", Vanishing(bytes.clone(), bytes.size(), is_there.clone()))]);
    is_there.set(false);
    assert_eq!(driven.ask(Request::Open(1)).open_game, 0);
    assert!(only_failure(&driven).starts_with("a.pgn was changed, moved or deleted"));
    driven.ask(Request::Download);
    assert!(matches!(driven.replies.last(), Some(Reply::Downloaded { is_complete: false, .. })));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let driven = Driven::open(vec![File::new("huge.pgn", Vanishing(Vec::new(), (4 << 30) + 1, Rc::default()))]);
    assert!(only_failure(&driven).contains("limit of 4 GB"));
}

#[test]
fn the_limit_is_enforced_while_unpacking() {
    let limits = Limits { bytes: 100_000, slice: 10_000, ..Limits::default() };
    let mut driven =
        Driven::new(vec![file("a.gz", gzip(many(1).repeat(5000))), file("b.pgn", many(1))], limits).finished();
    assert!(only_failure(&driven).contains("limit of 4 GB"));
    assert!(driven.download().len() <= 100_000);
}

#[test]
fn games_up_to_the_limit_open_and_one_more_is_refused() {
    let open =
        |count| Driven::new(vec![file("a.pgn", many(count))], Limits { games: 10, ..Limits::default() }).finished();
    assert!(open(10).failures().is_empty());
    assert!(only_failure(&open(11)).contains("limit of 5 million games"));
}
