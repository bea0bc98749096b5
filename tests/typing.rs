//! Text that is still being typed.

use plyboard::{
    problem::Excerpt,
    typing::{self, Typed},
};

/// Reads a text whose caret is marked with `|`.
fn typed(marked: &str) -> Typed {
    typing::read(marked.replace('|', "").into(), marked.find('|').unwrap())
}

#[test]
fn no_beginning_of_a_good_text_is_an_error() {
    for text in [
        "[White \"Zoë\"]\n\n1. e4 {A good start} 1... e5 (1... c5!? 2. Nf3) 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O $1 1/2-1/2",
        "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1",
    ] {
        for (caret, _) in text.char_indices() {
            let document = typing::read(text[..caret].into(), caret).document;
            assert!(!document.has_errors(), "{:?}: {:?}", &text[..caret], document.problems);
        }
    }
}

#[test]
fn a_finished_word_is_judged() {
    assert!(typed("1. e4 e5 2. Ke3|").unfinished);
    assert!(typed("1. e4 e5 2. Ke3 |").document.has_errors());
    assert!(typed("1. e4 e5 2. Ke3 Nc|").document.has_errors());
}

#[test]
fn the_board_follows_the_caret() {
    for (marked, label) in
        [("1. e4 e5 (1... c5|", "1... c5"), ("1. e4 e5| 2. Nf3 Nc6", "1... e5"), ("1. e4 1-0\n\n1. d4 d5|", "1... d5")]
    {
        let typed = typed(marked);
        assert_eq!(typed.document.game.label(typed.node), label);
    }
}

#[test]
fn offsets_cross_between_bytes_and_a_text_box() {
    assert_eq!(typing::byte_offset("é😀e4", 3), 6);
    assert_eq!(typing::box_offset("é\r\n😀e4", 8), 4);
}

#[test]
fn an_excerpt_stays_on_its_line() {
    let excerpt = Excerpt::new("1. e4\r\n2. Ké3 Nc6\n3. d4", &(10..14));
    assert_eq!(excerpt, Excerpt { before: "2. ", marked: "Ké3", after: " Nc6" });
}
