//! The board that the page shows before its code arrives.

use plyboard::diagram::{Diagram, Theme, svg};
use shakmaty::{Board, Color};

/// After a change to the renderer, `UPDATE_FRAME=1 cargo test --test frame` writes the file anew.
#[test]
fn the_static_board_is_what_the_renderer_draws() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/frame.svg");
    let layers = svg::layers(&Diagram::new(Board::new(), Color::White), Theme::ALL[0]);
    let drawn = format!("<svg viewBox=\"0 0 800 800\" aria-hidden=\"true\">{layers}</svg>\n");
    if std::env::var_os("UPDATE_FRAME").is_some() {
        std::fs::write(path, &drawn).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), drawn);
}
