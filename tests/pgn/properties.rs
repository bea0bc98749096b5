//! Seeded properties. docs/reading.md says how to fuzz with them for longer.

use plyboard::{
    game::{Game, NodeId, Step},
    paste,
    pgn::{self, Keep, Scanner},
    problem::Problem,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use shakmaty::{CastlingMode, Chess, Position, san::SanPlus};

use crate::support::{export, problems, read_all};

const COMMENTS: [&str; 8] = [
    "good",
    "1-0 (a) ; *",
    "One.\n\nTwo.\nThree.",
    "[%clk 0:01:00] [%new x]",
    "“é” ♘ &amp; <b>",
    "see [Event \"x\"] 1. e4",
    "50 % \\",
    "a } b",
];

const FRAGMENTS: &str = "1. |2. |1... |1|0|e4 |e5 |d4 |Nf3 |Sf3 |Pe4|bc4|exd5|e2e4|a8|=Q|O-O|0-0|--|P-K4|♘|Кр|x|-|–|…|.|,|:|+|#|!|?|±|$1|=|\
    (|)|{|}|[|]|;|%|*|**|1-0|½|draw| | |\n|\n|\n\n|\r|\u{a0}|\u{ad}|\u{2028}|\u{feff}|\"|“|'|\\|\\n|<|>|<br>|&|&quot;|&#49;|```|[pgn]|\
    [White \"A\"]|[Event \"|[Result \"0-0\"]|[FEN \"|7k/P7/8/8/8/8/8/K6R w K - 0 1|\"]|[Variant \"960\"]|{[%unread e4]}|word |Word|moves |é";

fn config() -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(3);
    }
    config
}

/// Legal games. With `annotated`, they have variations, glyphs and comments too.
fn games(annotated: bool) -> impl Strategy<Value = Game> {
    vec(any::<(u16, u8, u8)>(), 1..70).prop_map(move |choices| {
        let mut game = Game::default();
        let mut nodes = vec![(NodeId::ROOT, Chess::default())];
        for (choice, branch, extra) in choices {
            let back = if annotated && branch < 50 { usize::from(branch) % nodes.len() } else { 0 };
            let (parent, mut position) = nodes[nodes.len() - 1 - back].clone();
            let legal = position.legal_moves();
            let Some(&played) = legal.get(usize::from(choice) % legal.len().max(1)) else { continue };
            let id = game.add(parent, Some(played), SanPlus::from_move_and_play_unchecked(&mut position, played));
            let (opens, comment) =
                (game.opens_variation(id), COMMENTS[usize::from(branch) % COMMENTS.len()].to_owned());
            match extra % 16 {
                _ if !annotated => {}
                0 => game.annotation_mut(id).glyphs.push(branch),
                1..4 => game.annotation_mut(id).after.push(comment),
                4..8 if opens => game.annotation_mut(id).before.push(comment),
                8..12 if opens => game.annotation_mut(id).trailing.push(comment),
                _ => {}
            }
            nodes.push((id, position));
        }
        game
    })
}

/// Every step of a game, without the ids that depend on the order in which it was built.
fn content(game: &Game) -> Vec<String> {
    let step = |step| match step {
        Step::Move(id) => format!("{} {:?} {:?}", game.label(id), game[id].played, game[id].annotation()),
        Step::Comment(_, text) => text.to_owned(),
        Step::Open(_) => "(".into(),
        Step::Close(_) => ")".into(),
    };
    game.walk().map(step).collect()
}

/// The main line in other piece letters and another style.
fn respell(game: &Game, letters: &str, style: usize, space: &str) -> String {
    let letters: Vec<_> = letters.split(' ').collect();
    let word = |id: NodeId| {
        let (san, played) = (game[id].san.to_string(), game[id].played.unwrap());
        let word = match style {
            0 => played.to_uci(CastlingMode::Standard).to_string(),
            1 => played.to_string().replace('-', "–"),
            2 => san.replace('x', ":").replace('O', "0").replace('=', ""),
            3 => san.replace('x', "×").replace(['+', '#'], "").replace('=', "/"),
            _ => format!("**{san}**"),
        };
        let word: String =
            word.chars().map(|c| "KQRBN".find(c).map_or(c.into(), |at| letters[at].to_owned())).collect();
        if game.number(id).mover.is_white() { format!("{}{word}", game.number(id)) } else { word }
    };
    game.main_line().map(word).collect::<Vec<_>>().join(space)
}

/// Fragments of PGN and its wrappers in any order, with arbitrary characters among them.
fn soup(length: usize) -> impl Strategy<Value = String> {
    let known = select(FRAGMENTS.split('|').collect::<Vec<_>>()).prop_map(str::to_owned);
    vec(prop_oneof![15 => known, 1 => any::<char>().prop_map(String::from)], 0..length).prop_map(|parts| parts.concat())
}

/// The ends of the games that a scanner finds when it is given `slice` more bytes at a time.
fn ends_in_slices(text: &str, slice: usize) -> Vec<usize> {
    let (mut scanner, mut ends, mut start, mut given) = (Scanner::default(), Vec::new(), 0, 0);
    while start < text.len() {
        match scanner.game(&text[start..given], given < text.len()) {
            Some(outline) => {
                assert!(outline.end > 0);
                start += outline.end;
                ends.push(start);
            }
            None => given = text.ceil_char_boundary(given + slice),
        }
    }
    ends
}

#[test]
fn a_tag_that_opens_but_cannot_be_read_makes_no_empty_game() {
    let text = "[Event e4 [White \"A\"]";
    assert!(pgn::games(text).take(3).eq([0..10, 10..text.len()]));
}

#[test]
fn slices_give_the_same_games_around_prose_too_long_to_search() {
    let prose = "so 12 e4\n".repeat(pgn::MAX_PROSE_WORDS / 2);
    let text = ["", "[White \"A\"]\n1. e4 *\n", "[White \"B\"]\n", "[White \"C\"]\n1. d4\n\n", ""].join(&prose);
    assert_eq!(pgn::games(&text).count(), 3);
    assert!(pgn::games(&text).map(|span| span.end).eq(ends_in_slices(&text, 30_000)));
}

#[test]
fn what_fuzzing_found_has_a_stable_export() {
    for text in [
        "{1. \\n*[White \"A\"]{[%unread e4]}\\n",
        "[FEN \"=",
        "1. \\n[FEN \"\\n]",
        "e4 *\u{feff}1... e4 [Event \"",
        " {{\u{2028}\"]}",
        "e4 {{\u{2029}\"]}",
        "e4 ;{\n;}",
        "[White \"A\"]-;*[Event \"{",
    ] {
        assert_eq!(export(&export(text)), export(text), "{text}");
    }
}

proptest! {
#![proptest_config(config())]

#[test]
fn a_tree_survives_writing_and_reading(game in games(true)) {
    let written = pgn::write(&game, Keep::ALL);
    let [reading] = &read_all(&written)[..] else { panic!("not one game: {written}") };
    prop_assert_eq!(&reading.problems, &[]);
    prop_assert_eq!(content(&reading.game), content(&game));
    prop_assert!(written.lines().all(|line| line.chars().count() < 80));
    prop_assert_eq!(pgn::write(&reading.game, Keep::ALL), written);
}

#[test]
fn a_respelled_game_is_the_same_game_or_offers_it_as_a_choice(
    game in games(false),
    letters in select(&["K Q R B N", "K D T L S", "R D T F C", "R D T A C", "K D T L P", "K V B F H", "Кр Ф Л С К", "♔ ♕ ♖ ♗ ♘"][..]),
    style in 0..5usize,
    space in select(&[" ", "\u{a0}", "\r\n", ", ", "<br>"][..]),
) {
    let text = respell(&game, letters, style, space);
    let errors: Vec<_> = problems(&text).into_iter().filter(Problem::is_error).collect();
    let choices = errors.iter().flat_map(|error| &error.repairs).filter(|repair| repair.label.starts_with("Read as"));
    let texts = if errors.is_empty() { vec![text.clone()] } else { choices.map(|repair| repair.applied(&text, 0)).collect() };
    // Text that is strict English is English, whatever was meant.
    let is_english = letters != "K Q R B N" && text == respell(&pgn::read(&text).game, "K Q R B N", style, space);
    let expected = pgn::write(&game, Keep::ALL) + "\n";
    prop_assert!(is_english || texts.iter().any(|text| export(text) == expected), "{}\n{:?}", text, errors);
}

#[test]
fn one_wrong_character_drops_no_move_without_a_problem(
    game in games(true),
    place in any::<prop::sample::Index>(),
    inserted in prop::option::of(select("{}()[]\"*%$;.-+ \n01x8aN<>\\".chars().collect::<Vec<_>>())),
) {
    let mut text = pgn::write(&game, Keep::ALL);
    let at = text.floor_char_boundary(place.index(text.len()));
    match inserted {
        Some(character) => text.insert(at, character),
        None => drop(text.remove(at)),
    }
    let readings = read_all(&text);
    let moves: usize = readings.iter().map(|reading| reading.game.moves().count()).sum();
    prop_assert!(moves >= game.moves().count() || readings.iter().any(|reading| !reading.problems.is_empty()), "{}", text);
}

#[test]
fn any_soup_is_read_and_its_export_is_stable(text in soup(40)) {
    paste::recognise(&text);
    for span in pgn::games(&text) {
        prop_assert!(!span.is_empty());
let game = &text[span];
        let reading = pgn::read(game);
        prop_assert!(pgn::games(game).count() == 1 || reading.problems.iter().any(Problem::is_error));
        prop_assert_eq!(&pgn::check(game), &reading.problems);
        for problem in &reading.problems {
            let mut spans = problem.repairs.iter().map(|repair| &repair.span).chain([&problem.span]);
            prop_assert!(spans.all(|span| game.get(span.clone()).is_some()), "{:?}", problem);
        }
        let written = pgn::write(&reading.game, Keep::ALL) + "\n";
        prop_assert_eq!(export(&written), written);
    }
}

}

proptest! {
    // Each text is long, so that some games are certain before it ends.
    #![proptest_config(ProptestConfig { cases: config().cases / 8, ..config() })]

    #[test]
    fn slices_of_any_soup_give_the_same_games(text in soup(60), slice in 500..3000usize) {
        let text = text.repeat(7000 / (text.len() + 1));
        prop_assert!(pgn::games(&text).map(|span| span.end).eq(ends_in_slices(&text, slice)));
    }
}
