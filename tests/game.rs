//! Walking and travelling through a game tree.

use plyboard::{
    diagram::{
        Diagram, geometry,
        motion::{self, Motion},
    },
    document::Document,
    fen,
    game::{Cursor, Game, Heading, NodeId, Travel, comment, glyph},
    pgn,
    rules::Ending,
};
use shakmaty::{Board, Color, EnPassantMode, Square};

const TREE: &str = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Nf3 Nc6 3. Bb5 (3. Bc4) 3... a6 *";

fn node(game: &Game, label: &str) -> NodeId {
    game.moves().find(|&id| game.label(id) == label).unwrap()
}

fn at_end(text: &str) -> (Game, Cursor) {
    let game = pgn::read(text).game;
    let cursor = Cursor::at(&game, game.main_line().last().unwrap());
    (game, cursor)
}

#[test]
fn each_way_of_travel_leads_where_it_says() {
    let game = pgn::read(TREE).game;
    for (from, travel, to) in [
        ("1. e4", Travel::Next(2), Some("1... e6")),
        ("1... e6", Travel::Next(0), None),
        ("2... d5", Travel::Previous, Some("2. c3")),
        ("2... d5", Travel::Last, Some("3... a6")),
        ("2... d5", Travel::PreviousFork, Some("1... c5")),
        ("1. e4", Travel::NextFork, Some("2... Nc6")),
        ("2... Nc6", Travel::NextFork, Some("3... a6")),
        ("2... d6", Travel::NextLine, Some("2. c3")),
        ("1... e6", Travel::PreviousLine, Some("1... c5")),
        ("1... e5", Travel::PreviousLine, None),
        ("2... d5", Travel::MainLine, Some("1. e4")),
        ("3. Bb5", Travel::MainLine, None),
    ] {
        let target = travel.target(&game, &Cursor::at(&game, node(&game, from)));
        assert_eq!(target.map(|id| game.label(id)).as_deref(), to, "{travel:?} from {from}");
    }
}

#[test]
fn a_cursor_is_the_same_wherever_it_came_from() {
    let game = pgn::read(TREE).game;
    for (from, to) in game.moves().flat_map(|from| game.moves().map(move |to| (from, to))) {
        let (mut moved, fresh) = (Cursor::at(&game, from), Cursor::at(&game, to));
        moved.go(&game, to);
        assert_eq!((moved.path(), moved.departure()), (fresh.path(), fresh.departure()));
        assert_eq!(game.at_ordinal(game.ordinal(to)), Some(to));
    }
}

#[test]
fn null_moves_count_like_quiet_moves() {
    let (game, cursor) = at_end("1. e4 -- 2. -- *");
    let fen = fen::write(&cursor.setup(&game, EnPassantMode::Always));
    assert_eq!(fen, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 2 2");
}

#[test]
fn endings_are_found_where_they_occur() {
    let shuffle = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1";
    for (text, ending) in [
        ("1. f3 e5 2. g4 Qh4#", Some(Ending::Checkmate { winner: Color::Black })),
        (shuffle, None),
        (&format!("{shuffle} Ng8"), Some(Ending::Repetition)),
        ("[FEN \"k7/8/1K6/8/8/8/8/2Q5 w - - 0 1\"] 1. Qc7", Some(Ending::Stalemate)),
        ("[FEN \"k7/8/1K6/8/8/8/8/2Q5 w - - 99 80\"] 80. Qd1", Some(Ending::FiftyMoves)),
        ("[FEN \"k7/8/1K6/8/8/8/8/2Q5 w - - 99 80\"] 80. Qc8", Some(Ending::Checkmate { winner: Color::White })),
    ] {
        assert_eq!(at_end(text).1.ending(), ending, "{text}");
    }
}

#[test]
fn a_diagram_shows_castling_on_the_kings_square_with_its_marks() {
    let (game, cursor) = at_end("[FEN \"5k2/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O! {[%csl Rf8][%cal Gf1f8,Bg1h2]}");
    let diagram = Diagram::at(&game, &cursor, Color::White);
    assert_eq!(
        (diagram.last_move, diagram.check, diagram.glyph),
        (Some((Square::E1, Square::G1)), Some(Square::F8), Some(1))
    );
    assert_eq!(Vec::from_iter(diagram.shapes.iter().map(ToString::to_string)), ["Rf8", "Gf1f8", "Bg1h2"]);
}

#[test]
fn motions_cover_castling_and_capturing_promotion() {
    let between =
        |before: &str, after: &str| motion::between(&before.parse::<Board>().unwrap(), &after.parse().unwrap());
    let castling = between("8/8/8/8/8/8/8/R3K2R", "8/8/8/8/8/8/8/R4RK1");
    assert_eq!(castling, [Motion::Glide(Square::H1, Square::F1), Motion::Glide(Square::E1, Square::G1)]);
    let promotion = between("r7/1P6/8/8/8/8/8/8", "Q7/8/8/8/8/8/8/8");
    assert_eq!(
        promotion,
        [Motion::Appear(Square::A8, Color::White.queen()), Motion::Vanish(Square::B7), Motion::Vanish(Square::A8)]
    );
}

#[test]
fn points_fall_on_squares_from_either_side() {
    assert_eq!(geometry::square_at(0.01, 0.99, Color::White), Some(Square::A1));
    assert_eq!(geometry::square_at(0.01, 0.99, Color::Black), Some(Square::H8));
    assert_eq!(geometry::square_at(-0.01, 0.5, Color::White), None);
}

#[test]
fn comments_keep_paragraphs_and_lose_commands() {
    assert_eq!(
        comment::paragraphs(" One\n[%clk 0:01:00]\nthought. [#]\n \nTwo [%open"),
        ["One\nthought.", "Two [%open"]
    );
}

#[test]
fn paired_glyphs_name_their_side() {
    assert_eq!(glyph::describe(23).1, "Black is in zugzwang");
    assert_eq!(glyph::describe(132), ("⇆".into(), "White has counterplay".into()));
    assert_eq!(glyph::describe(250).0, "$250");
}

#[test]
fn a_heading_leaves_out_what_is_unknown() {
    let text = r#"[Event "Open"] [Site "https://example.org/1"] [Date "2024.03.09"] [Round "?"] [White "?"] 1/2-1/2"#;
    let heading = Heading::new(&pgn::read(text).game.tags);
    assert_eq!(heading, Heading { title: "Open".into(), details: "9 March 2024".into(), result: Some("½–½") });
}

#[test]
fn the_examples_read_without_a_problem() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/examples")).unwrap() {
        let document = Document::game(std::fs::read_to_string(entry.unwrap().path()).unwrap().into());
        assert_eq!(document.problems, []);
        assert!(document.game.main_line().count() > 10);
    }
}

#[test]
fn piles_of_marks_are_kept_but_not_all_shown() {
    let (game, cursor) = at_end(&format!("1. e4 {}{{[%cal {}Ge2e4]}}", "$1 ".repeat(999), "Ge2e4,".repeat(999)));
    let annotation = game[cursor.node()].annotation();
    assert_eq!((annotation.glyphs.len(), annotation.shown_glyphs().len()), (999, 16));
    assert_eq!(Diagram::at(&game, &cursor, Color::White).shapes.len(), 256);
}
