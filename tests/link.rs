//! Links: what is written comes back, and what is damaged says so.

use miniz_oxide::deflate::compress_to_vec;
use plyboard::{
    link::{self, Content, Link, Subject, View},
    pgn::{self, MAX_GAME_BYTES},
    problem::Kind,
};
use proptest::{prelude::*, test_runner::RngSeed};
use shakmaty::{CastlingMode, Color};

const FEN: &str = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 12 34";
const PGN: &str = "[White \"Réti\"]\n\n1. e4 {A & B} (1. d4 d5) 1... e5 *\n";
const VIEW: View = View { ordinal: 12, orientation: Some(Color::Black) };

fn to_game(pgn: &str) -> String {
    link::to_game(&compress_to_vec(pgn.as_bytes(), 6), VIEW)
}

fn showing(text: &str, view: View) -> Link {
    Link { content: Content::Text(text.into()), view }
}

fn opened(address: &str) -> Link {
    assert!(link::is_link(address), "{address}");
    link::read(address).unwrap().unwrap()
}

#[test]
fn links_of_format_1_open() {
    let fixtures: Vec<serde_json::Value> = serde_json::from_str(include_str!("fixtures/links-format-1.json")).unwrap();
    for fixture in &fixtures {
        let orientation = fixture["color"].as_str().map(|color| color.parse().unwrap());
        let view = View { ordinal: fixture["move"].as_u64().unwrap() as usize, orientation };
        assert_eq!(opened(fixture["link"].as_str().unwrap()), showing(fixture["text"].as_str().unwrap(), view));
    }
}

#[test]
fn a_position_is_readable_in_its_link() {
    let fragment = link::to_position(FEN, View::default());
    assert!(fragment.starts_with("#v=1&fen=r3k2r/8/8/8/8/8/8/R3K2R_b_KQkq_-_12_34&"));
    assert_eq!(opened(&fragment), showing(FEN, View::default()));
}

#[test]
fn a_link_carries_a_game_only_where_a_fen_would_lose_something() {
    let subject = |text: &str, position_only| {
        let game = pgn::read(text).game;
        let node = game.moves().last().unwrap_or_default();
        Subject::of(&game, node, FEN, Color::Black, position_only)
    };
    assert_eq!(subject(PGN, true), (Subject::Position, View { ordinal: 0, ..VIEW }));
    assert!(matches!(subject(PGN, false), (Subject::Game(pgn), View { ordinal: 4, .. }) if pgn.contains("A & B")));
    assert!(matches!(subject("[Event \"Puzzle 1\"] *", false).0, Subject::Game(_)));
    assert!(matches!(subject("{Only a note} *", false).0, Subject::Game(_)));
    assert!(matches!(subject("[Variant \"Chess960\"] e4", true).0, Subject::Game(pgn) if pgn.contains("Chess960")));
}

#[test]
fn every_cut_is_refused() {
    for fragment in [to_game(PGN), link::to_position(FEN, VIEW)] {
        for length in 2..fragment.len() {
            let problem = link::read(&fragment[..length]).unwrap().unwrap_err();
            assert!(problem.message.contains("cut off"), "{length}");
        }
    }
}

#[test]
fn every_changed_or_lost_character_is_refused() {
    for fragment in [to_game(PGN), link::to_position(FEN, VIEW)] {
        for at in 1..fragment.len() {
            for replacement in ["", "A", "7", "_", "&", "=", "é"] {
                let damaged = [&fragment[..at], replacement, &fragment[at + 1..]].concat();
                assert!(damaged == fragment || link::read(&damaged).unwrap().is_err(), "{damaged}");
            }
        }
    }
}

#[test]
fn what_chats_do_to_a_whole_link_is_harmless() {
    let fragment = link::to_position(FEN, VIEW);
    let encoded = fragment.replace('/', "%2F").replace('=', "%3D").replace('&', "%26");
    for address in [format!("{fragment})."), format!("/app/?fbclid=1&fen=8/8{fragment}"), encoded] {
        assert_eq!(opened(&address), showing(FEN, VIEW));
    }
}

#[test]
fn a_later_format_is_named() {
    assert!(link::read("#v=2&moves=abc").unwrap().unwrap_err().message.contains("newer Plyboard"));
}

#[test]
fn unpacking_stops_at_the_game_limit() {
    assert!(link::read(&to_game(&" ".repeat(MAX_GAME_BYTES))).unwrap().is_ok());
    assert_eq!(link::read(&to_game(&" ".repeat(MAX_GAME_BYTES + 1))).unwrap().unwrap_err().kind, Kind::Limit);
}

#[test]
fn links_written_by_hand_open() {
    for (address, text) in [
        ("?fen=r3k2r/8/8/8/8/8/8/R3K2R_b_KQkq_-_12_34", FEN),
        ("?fen=r3k2r%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K2R+b+KQkq+-+12+34&utm_source=x", FEN),
        ("#fen=r3k2r/8/8/8/8/8/8/R3K2R%20b%20KQkq%20-%2012%2034", FEN),
        ("?pgn=1.+e4+f6+2.+Qh5%2B", "1. e4 f6 2. Qh5+"),
        ("?pgn=1.%20e4%20f6%202.%20Qh5+%20$1%20+-", "1. e4 f6 2. Qh5+ $1 +-"),
        ("?pgn=1.%20f3%20e5%202.%20g4%20Qh4#%200-1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("?pgn=1.%20e4%20{Q&A%20&%20more}%20e5", "1. e4 {Q&A & more} e5"),
        ("?fen=8/P7/8/8/8/8/8/K1k5_w&pgn=a8=Q", "[FEN \"8/P7/8/8/8/8/8/K1k5 w\"]\na8=Q"),
    ] {
        assert_eq!(opened(address), showing(text, View::default()));
    }
    assert_eq!(opened("?pgn=e4&move=12&color=black"), showing("e4", VIEW));
}

#[test]
fn other_addresses_are_no_links() {
    for address in ["", "https://example.org/app/", "?utm_source=x", "#moves", "?fen=", "?embed"] {
        assert!(link::read(address).is_none() && !link::is_link(address), "{address}");
    }
}

#[test]
fn a_snippet_embeds_a_link_or_a_file() {
    let address = |snippet: &str| snippet.split('"').nth(1).unwrap().replace("&amp;", "&");
    let of_game = address(&link::embed_snippet("https://example.org/", &to_game(PGN), "Game"));
    let of_file = address(&link::embed_snippet("https://example.org/", &link::to_file("my games/a&b.pgn"), "Game"));
    assert!(link::is_embed(&of_game) && link::is_embed(&of_file) && link::is_embed("?pgn=e4&embed"));
    assert!(!link::is_embed(&to_game(PGN)));
    assert_eq!(opened(&of_game), showing(PGN, VIEW));
    assert_eq!(opened(&of_file).content, Content::File("my games/a&b.pgn".into()));
}

#[test]
fn a_snippet_keeps_markup_as_text() {
    let snippet = link::embed_snippet("https://example.org/", "#v", "\"><script>alert(1)</script>");
    assert!(snippet.contains(r#"title="&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt;""#));
}

#[test]
fn lichess_gets_the_position_and_its_variant() {
    assert_eq!(
        link::to_lichess(FEN, CastlingMode::Chess960, Color::Black),
        "https://lichess.org/analysis/chess960/r3k2r/8/8/8/8/8/8/R3K2R_b_KQkq_-_12_34?color=black"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_comes_back(text in ".*") {
        prop_assert_eq!(opened(&to_game(&text)), showing(&text, VIEW));
    }

    #[test]
    fn is_link_agrees_with_read(address in "([?#&=%+é]|v|fen|pgn|src|game|check|embed|1|%26){0,12}") {
        prop_assert_eq!(link::is_link(&address), link::read(&address).is_some());
    }
}
