//! The workspace and its saving, driven as the page drives them.

mod browser;
mod faults;
mod files;
mod histories;
mod stored;
mod tab;

const FEN: &str = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
const EPD: &str = "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7; id \"one\";\nr3k3/8/8/8/8/8/8/4K3 b - - bm Ra2; id \"two\";\n\
                   4k3/8/8/8/8/8/8/1R2K3 w - - bm Rb7; id \"three\";\n";
const AMBIGUOUS: &str = "[White \"Amb\"]\n\n1. Nf3 d5 2. d3 e6 3. Nd2 Nf6 *\n\n";

fn game(white: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"Bo\"]\n\n1. e4 e5 (1... c5) 2. Nf3 Nc6 *\n\n")
}

fn games(whites: &[&str]) -> String {
    whites.iter().copied().map(game).collect()
}
