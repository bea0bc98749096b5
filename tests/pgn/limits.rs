//! The stated limits, and texts that would take hours if any step were quadratic.

use plyboard::{
    pgn::{self, Keep, MAX_DEPTH, MAX_GAME_BYTES, MAX_MOVES, MAX_PROSE_WORDS},
    problem::Kind,
};

use crate::support::{export, read_all};

fn limit(text: &str) -> Option<String> {
    pgn::check(text).into_iter().find(|problem| problem.kind == Kind::Limit).map(|problem| problem.message)
}

#[test]
fn moves() {
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_MOVES / 4);
    assert_eq!(pgn::check(&longest), []);
    assert_eq!(limit(&(longest + "e4")).unwrap(), "The game has more than 500,000 moves, which is the limit.");
}

#[test]
fn depth() {
    let nested = |depth| format!("1. e4 e5 {}{}", "(1... c5 ".repeat(depth), ")".repeat(depth));
    let deepest = pgn::read(&nested(MAX_DEPTH));
    assert_eq!((deepest.game.moves().count(), deepest.problems), (MAX_DEPTH + 2, vec![]));
    assert_eq!(
        limit(&nested(MAX_DEPTH + 1)).unwrap(),
        "Variations are nested more than 1,000 deep, which is the limit."
    );
}

#[test]
fn a_game_is_found_after_any_number_of_open_brackets() {
    let text = format!("[White \"A\"]\n1. e4 {}\n\n> [White \"B\"]\n> 1. d4 *", "[x ".repeat(10 * MAX_DEPTH));
    let [broken, next] = &read_all(&text)[..] else { panic!() };
    assert!(broken.problems.iter().any(|problem| problem.is_error()));
    assert_eq!((next.game.tags.get("White"), next.game.main_line().count()), (Some("B"), 1));
}

#[test]
fn size() {
    let game = |size: usize| format!("[White \"A\"]\n1. e4 {{{}}} *", "x".repeat(size - 22));
    assert_eq!((game(MAX_GAME_BYTES).len(), pgn::check(&game(MAX_GAME_BYTES))), (MAX_GAME_BYTES, vec![]));
    let [refused, next] = &read_all(&(game(MAX_GAME_BYTES + 1) + "\n[White \"B\"]\n1. d4 *"))[..] else { panic!() };
    assert_eq!(refused.problems[0].message, "The game is larger than 8 MB, which is the limit.");
    assert!(
        pgn::write(&refused.game, Keep::ALL)
            .ends_with("[White \"A\"]\n[Black \"?\"]\n[Result \"*\"]\n\n{[%unread]} *\n")
    );
    assert_eq!((next.game.main_line().count(), &next.problems), (1, &vec![]));
}

#[test]
fn an_export_of_any_size_can_be_read() {
    let written = format!("1. e4 {{{}}} e5 *", "x".repeat(MAX_GAME_BYTES));
    let reading = pgn::read_unlimited(&written);
    assert_eq!((reading.game.main_line().count(), reading.problems), (2, vec![]));
}

#[test]
fn after_the_most_prose_that_is_searched_only_tags_start_a_game() {
    let after = |words: usize, game: &str| format!("{}\n\n{game}", "12 times ".repeat(words / 2));
    let moves = |text: &str| read_all(text).iter().map(|read| read.game.main_line().count()).collect::<Vec<_>>();
    assert_eq!(moves(&after(MAX_PROSE_WORDS - 2, "1. e4 e5 *")), [2]);
    let refused = pgn::check(&after(MAX_PROSE_WORDS, "1. e4 e5 *"));
    assert!(refused[0].is_error() && refused[0].message.ends_with("only in its first 20,000 words."));

    let tagged = after(2 * MAX_PROSE_WORDS, "[White \"A\"]\n1. e4 e5 *\n");
    let [note] = &pgn::check(&tagged)[..] else { panic!() };
    assert_eq!((note.is_error(), &note.span), (false, &(0..tagged.find(" \n").unwrap())));
    assert_eq!(moves(&tagged.repeat(2)), [2, 2]);
}

#[test]
fn after_too_long_a_stretch_without_a_move_the_rest_is_kept_unread() {
    let signs = |count: usize| "! ".repeat(count);
    assert_eq!(pgn::check(&format!("1. e4 {0} e5 {0} *", signs(MAX_PROSE_WORDS))), []);
    assert_eq!(pgn::check(&format!("1. e4 {} e5 *", "{a} ;b\n$1 ".repeat(MAX_PROSE_WORDS + 1))), []);
    for (before, after) in [("", "e5"), ("(1. d4", ") e5"), ("(1. Ke3", ") e5")] {
        let text = format!("[White \"A\"] 1. e4 {before} {}{after} *", signs(MAX_PROSE_WORDS + 1));
        let message = "More than 20,000 words and signs stand here without a move, which is the limit.";
        assert_eq!(limit(&text).unwrap(), message);
        let written = export(&text);
        assert!(written.contains("e5]}") && written.contains("Ke3") == before.contains("Ke3"));
        assert_eq!(export(&written), written);
    }
}

#[test]
fn a_tag_ends_at_the_bracket_after_its_last_quote_however_far_that_is() {
    let value = format!("A\"{}x{}", " ".repeat(100_000), "]".repeat(100_000));
    let game = pgn::read(&format!("[White \"{value}\"  ] 1. e4 *")).game;
    assert_eq!(game.tags.get("White"), Some(&*value));
}

#[test]
fn only_so_many_problems_are_kept() {
    let reading = pgn::read(&format!("1. e4 {} e5", "(1. Ke3) (7. d4) ".repeat(2_000)));
    assert_eq!((reading.game.main_line().count(), reading.problems.len()), (2, 52));
    assert!(reading.problems.iter().any(|problem| problem.message.starts_with("There are more errors")));
}

#[test]
fn repeated_fragments_are_read_to_the_end() {
    let fragments = [
        "{",
        "(",
        "[",
        "<",
        "*",
        "&",
        ";\n",
        "\n",
        " ",
        ">",
        "-",
        "1",
        "1.",
        "1. ",
        "+",
        "\u{ad}",
        "e4",
        "x ",
        "[A \"",
        "[A 'x' ",
        "[A \"x\"]",
        "{[A \"x\"] ",
        "(1. d4 {",
        "(a) ",
        "(x e4) ",
        "\nx",
        "\n\n1. ",
        "1. e4 x\n",
        "{a{} ",
        "<b>",
        "$1",
        "1-0 ",
        "/pgn/",
    ];
    for fragment in fragments {
        for opening in ["", "[White \"A\"]\n", "1. e4 "] {
            let text = opening.to_owned() + &fragment.repeat(10_000 / fragment.len());
            let mut end = 0;
            for span in pgn::games(&text) {
                assert!(pgn::check(&text[span.clone()]).len() <= 52);
                end = span.end;
            }
            assert_eq!(end, text.len());
        }
    }
}
