//! What holds of any board and any text.

use plyboard::fen::explain::{self, Verdict};
use plyboard::fen::{self, Field, legality};
use proptest::{prelude::*, sample::Index, sample::select, test_runner::RngSeed};
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Position, Role, Setup, Square, fen::Fen};

/// Bits of text that mean something to the reader.
const FRAGMENTS: &[&str] = &[
    "/",
    "8",
    "8/8/8/",
    "1",
    "0",
    "9",
    "k",
    "K",
    "w",
    "b",
    " ",
    "\n",
    "\r",
    "\t",
    "-",
    "–",
    "_",
    "+",
    ",",
    ";",
    "\"",
    "%",
    "%2F",
    "%25",
    "%E2%80",
    "&",
    "&#",
    "&nbsp;",
    "\\",
    "\\u",
    "<",
    "<br>",
    "[",
    "]",
    "{",
    "#",
    "=",
    "é",
    "♔",
    "½",
    "🙂",
    "\u{200b}",
    "e3",
    "KQkq",
    "bm ",
    "id \"",
    "White: ",
    "Kg1",
    "lichess.org/",
    ".",
    "~",
    ">",
];

fn any_game_position() -> impl Strategy<Value = Chess> {
    prop::collection::vec(any::<Index>(), 0..80).prop_map(|choices| {
        let mut position = Chess::new();
        for choice in choices {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position.play_unchecked(*choice.get(&moves));
            }
        }
        position
    })
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let man = (0..64u32, select(&Role::ALL[..]), any::<bool>());
    (prop::collection::vec(man, 0..64), any::<bool>()).prop_map(|(men, white)| {
        let men = men.into_iter().map(|(index, role, white)| (Square::new(index), role.of(Color::from_white(white))));
        Setup { board: men.collect(), turn: Color::from_white(white), ..Setup::empty() }
    })
}

/// Nothing or a FEN, with fragments put in and bytes taken out.
fn any_text() -> impl Strategy<Value = String> {
    let start = prop_oneof![Just(String::new()), any_setup().prop_map(|setup| fen::write(&setup))];
    let changes = prop::collection::vec((any::<Index>(), 0..3usize, select(FRAGMENTS)), 0..20);
    (start, changes).prop_map(|(mut text, changes)| {
        for (at, removed, fragment) in changes {
            let at = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(at..text.floor_char_boundary(at + removed), fragment);
        }
        text
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_standard_fen_comes_back_byte_for_byte(position in any_game_position()) {
        let text = Fen::from_position(&position, EnPassantMode::Always).to_string();
        let reading = fen::read(&text);
        prop_assert_eq!((reading.fen(), reading.problems), (text, vec![]));
    }

    #[test]
    fn any_board_is_read_and_judged_as_shakmaty_judges_it(setup in any_setup()) {
        let reading = fen::read(&fen::write(&setup));
        prop_assert_eq!(&reading.setup, &setup);
        prop_assert_eq!(legality::faults(&setup).is_empty(), setup.position::<Chess>(CastlingMode::Standard).is_ok());
    }

    #[test]
    fn any_text_is_read_and_explained_with_spans_inside_it(text in any_text()) {
        let spans = fen::find(&text);
        prop_assert!(spans.is_empty() || String::from_iter(spans.iter().map(|span| &text[span.clone()])) == text);
        let reading = fen::read(&text);
        for problem in &reading.problems {
            let spans = problem.repairs.iter().map(|repair| &repair.span);
            prop_assert!(spans.chain([&problem.span]).all(|span| text.get(span.clone()).is_some()));
        }
        prop_assert!(Field::ALL.iter().all(|&field| !explain::parts(&reading, field).is_empty()));
        prop_assert_eq!(Verdict::of(&reading) == Verdict::Partial, reading.unknown.any());
        prop_assert!(reading.unknown.is_empty() || reading.has_error());
    }

    #[test]
    fn a_lost_character_never_changes_the_board_silently(position in any_game_position(), at in any::<Index>()) {
        let mut text = Fen::from_position(&position, EnPassantMode::Always).to_string();
        text.remove(at.index(text.len()));
        let reading = fen::read(&text);
        prop_assert!(reading.setup.board == *position.board() || reading.has_error(), "{}", text);
    }
}
