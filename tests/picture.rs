//! Pictures, animations, handouts and the names of their files.

use plyboard::{
    diagram::Theme,
    pgn,
    picture::{
        Picture, animation, file_name,
        gif::{Gif, Shot},
        handout,
    },
};
use shakmaty::Color;

const MARKUP: &str = "<script>alert(1)</script>";

fn pictures(text: &str) -> Vec<Picture> {
    animation::frames(&pgn::read(text).game, Color::White, Theme::ALL[0]).collect()
}

fn printed(text: &str) -> String {
    handout::html(&pgn::read(text).game, Color::White, false)
}

/// The text of some HTML, with a `|` for each diagram.
fn words(html: &str) -> String {
    let outside_boards = html.split("<svg").map(|part| part.split_once("</svg>").map_or(part, |(_, after)| after));
    let html = Vec::from_iter(outside_boards).join("| ").replace("</figure>", " ");
    let text = String::from_iter(html.split('<').filter_map(|part| Some(part.split_once('>')?.1)));
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn the_caption_says_who_is_to_move_or_has_won() {
    let statuses = Vec::from_iter(pictures("1. f3 e5 (1... d5) 2. g4 Qh4#").into_iter().map(|picture| picture.status));
    assert_eq!(statuses, ["White to move", "Black to move", "White to move", "Black to move", "Checkmate, Black wins"]);
}

#[test]
fn a_long_title_leaves_room_for_the_side_to_move() {
    for (letter, shown) in [("я", 41), ("棋", 20)] {
        let svg = pictures(&format!("[Event \"{}\"] *", letter.repeat(99)))[0].svg();
        assert!(svg.contains(&format!(">{}…</text>", letter.repeat(shown))));
    }
}

#[test]
fn an_svg_holds_everything_that_it_refers_to() {
    let svg = pictures("1. f3 e5 2. g4 Qh4# {[%cal Rh4e1]}")[4].svg();
    let references = Vec::from_iter(["href=\"#", "url(#"].iter().flat_map(|start| svg.split(start).skip(1)));
    assert_eq!(references.len(), 33);
    for id in references.iter().filter_map(|rest| rest.split(['"', ')']).next()) {
        assert!(svg.contains(&format!("id=\"{id}\"")), "{id}");
    }
    assert!(svg.contains("#b3261e") && !svg.contains("class=") && svg.matches("<svg").count() == 1);
}

#[test]
fn markup_stays_text() {
    let game = format!(
        "[White \"{MARKUP}\u{1}\"] [Event \"{MARKUP}\"] [Annotator \"{MARKUP}\"] 1. e4 {{{MARKUP}}} Ke2 {MARKUP}"
    );
    for output in [pictures(&game)[0].svg(), printed(&game)] {
        assert!(output.contains("&lt;script&gt;") && !output.contains("<script"));
    }
    assert!(!pictures(&game)[0].svg().contains('\u{1}'));
}

#[test]
fn frames_share_their_sprites() {
    let mut distinct = Vec::new();
    for (sprite, _) in pictures(&"Nf3 Nf6 Ng1 Ng8 ".repeat(20)).iter().flat_map(Picture::sprites) {
        if !distinct.contains(&sprite) {
            distinct.push(sprite);
        }
    }
    // The ground, the mark of a move, the coordinates, twelve pieces and two captions.
    assert_eq!(distinct.len(), 1 + 1 + 1 + 12 + 2);
}

#[test]
fn a_gif_plays_its_frames_and_stores_only_changes() {
    let shot = Shot { width: 40, height: 30, delay: 70, is_last: false };
    let first = Vec::from_iter((0..1200_u32).map(|at| [(at % 200) as u8, 9, 9, 255]));
    let mut second = first.clone();
    (second[41], second[83]) = ([1, 2, 3, 255], [0, 0, 0, 255]);
    let frames = [first, second.clone(), second];
    let mut gif = Gif::new(shot).unwrap();
    frames.iter().for_each(|frame| gif.add(shot, frame.as_flattened()).unwrap());

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let file = gif.finish().unwrap();
    let mut decoder = options.read_info(file.as_slice()).unwrap();
    let mut screen = vec![[0; 4]; 1200];
    for (expected, size) in frames.iter().zip([(40, 30), (3, 2), (1, 1)]) {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[(top + at / width) * 40 + left + at % width] = pixel;
        }
        assert_eq!((&screen, (frame.width, frame.height), frame.delay), (expected, size, 70));
    }
}

#[test]
fn a_handout_numbers_moves_as_a_book_does() {
    assert_eq!(
        words(&printed("1. e4 {[%clk 0:01:00]} e5! {Open.} 2. Nf3 (2. f4 d5 (2... exf4) 3. exd5) Nc6 1-0")),
        "1. e4 e5! Open. 2. Nf3 [2. f4 d5 (2... exf4) 3. exd5] 2... Nc6 1–0| After 2... Nc6 · White to move"
    );
}

#[test]
fn a_handout_draws_the_positions_asked_for_once_each() {
    assert_eq!(
        words(&printed("1. e4 {See [#] here} e5 $201 {[#]} 2. Nf3 ({[#]} 2. f4 {[#]}) *")),
        "1. e4 See | After 1. e4 · Black to move here 1... e5 | After 1... e5 · White to move 2. Nf3 \
         [2. f4] | After 2. f4 · Black to move | After 2. Nf3 · Black to move"
    );
}

#[test]
fn a_handout_of_a_position_is_its_diagram_and_fen() {
    let fen = "8/8/8/8/8/1k6/8/K6R b - - 0 1";
    assert_eq!(words(&printed(&format!("[FEN \"{fen}\"] *"))), format!("| Black to move {fen}"));
}

#[test]
fn file_names_are_sensible_and_safe() {
    for (text, name) in [
        (
            "[White \"Carlsen, Magnus\"] [Black \"Ding Liren\"] [Date \"2023.01.14\"] e4",
            "Carlsen-vs-Ding-Liren-2023.pgn",
        ),
        ("[White \"?\"] [Event \"Club final 2020\"] [Date \"2020.??.??\"] e4", "Club-final-2020.pgn"),
        ("[White \"../../<b>x</b>\u{202e}.exe\"] [Black \"Таль\"] e4", "b-x-b-exe-vs-Таль.pgn"),
        ("[White \"///\"] e4", "game.pgn"),
        ("*", "position.pgn"),
    ] {
        assert_eq!(file_name(&pgn::read(text).game, "pgn"), name);
    }
    let long = "棋".repeat(500);
    assert!(file_name(&pgn::read(&format!("[White \"{long}\"] [Black \"{long}\"] *")).game, "pgn").len() < 255);
}
