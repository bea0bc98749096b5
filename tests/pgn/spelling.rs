//! Moves, marks and results in the spellings that people use.

use plyboard::pgn::read_move;
use shakmaty::{CastlingMode, Chess, fen::Fen};

use crate::support::{assert_all_read_as, assert_read, problems};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Kf1 Qe7 5. Rg1 *";

#[test]
fn piece_letters_of_every_language() {
    let languages = [
        "K D T L S",
        "R D T F C",
        "R D T A C",
        "R D T B C",
        "K D T L P",
        "K H W G S",
        "K D V S J",
        "K V B F H",
        "R D T N C",
        "K D T L R",
        "K D H B R",
        "Кр Ф Л С К",
        "Kp Ф Л C K",
        "Кр Ф Т С К",
        "Ц Д Т О К",
        "Ρ Β Π Α Ι",
        "Ş V K F A",
        "♔ ♕ ♖ ♗ ♘",
        "♚ ♛ ♜ ♝ ♞",
        "k q r b n",
        "k d t l s",
        "r d t a c",
        "кр ф л с к",
    ];
    let texts = languages.map(|letters| {
        let [k, q, r, b, n] = letters.split(' ').collect::<Vec<_>>()[..] else { unreachable!() };
        format!("1. e4 e5 2. {n}f3 {n}c6 3. {b}c4 {b}c5 4. {k}f1 {q}e7 5. {r}g1")
    });
    assert_all_read_as(ITALIAN, &texts.each_ref().map(String::as_str));
    for text in texts {
        assert!((1..=2).contains(&problems(&text).len()), "{text}");
    }
}

#[test]
fn one_note_names_the_language() {
    let found = problems("1. e4 e5 2. Sf3 Sc6 3. Lb5 Sf6");
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].message, "German or Scandinavian piece letters were read: S is the knight, L is the bishop.");
}

#[test]
fn the_language_is_the_one_that_plays_furthest() {
    assert_read(&[
        ("1. e4 e5 2. Ne2", "1. e4 e5 2. Ne2 *"),
        ("1. e4 e5 2. Ktf3 Ktc6", "1. e4 e5 2. Nf3 Nc6 *"),
        ("1. Pe4 Pe5 2. Nf3", "1. e4 e5 2. Nf3 *"),
        ("1. e4 e5 2. Pf3 Pc6 3. Pxe5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5 *"),
        ("1. e4 e5 2. Sc4 Jf6", "1. e4 e5 2. Bc4 Nf6 *"),
        ("1. e4 e5 2. Re2 Re7 3. Re3", "1. e4 e5 2. Ke2 Ke7 3. Ke3 *"),
        ("1. e4 c5 2. Cf3 Cc6 3. d4 cd4 4. Cd4", "1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 *"),
        ("1. d4 d5 2. c4 dc4 3. Sf3 c5 4. Da4+", "1. d4 d5 2. c4 dxc4 3. Nf3 c5 4. Qa4+ *"),
        ("1. е4 е5 2. Кf3 Кс6 3. Сb5 а6 4. С:с6 dс", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 *"),
        ("1. e4 e5 2. Sf3 (2. Lc4 Lc5) Sc6", "1. e4 e5 2. Nf3 (2. Bc4 Bc5) 2... Nc6 *"),
    ]);
}

#[test]
fn long_and_loose_moves() {
    assert_all_read_as(
        "1. e4 d5 2. exd5 Qxd5 3. Nc3 *",
        &[
            "1. e2–e4 d7—d5 2. e4:d5 Qd8×d5 3. Nb1‑c3",
            "e2e4 d7d5 e4d5 d8d5 b1c3",
            "E2E4 D7D5 E4D5 D8D5 B1C3",
            "1. E2-E4 D7-D5 2. E4xD5 QD8xD5 3. NB1-C3",
            "1. E4 D5 2. EXD5 QXD5 3. NC3",
            "1. E4 d5 2. Exd5 Qxd5 3. Nc3",
            "1. e4 d5 2. ed Qd5 3. Nc3",
            "1. e4 d5 2. exd Qxd5 3. Nbc3",
            "1. e4 d5 2. ed5: Dd5: 3. Sc3",
            "1. e2-e4 d7-d5 2. e4-d5 d8-d5 3. b1-c3",
            "1. Pe2-e4 Pd7-d5 2. Pe4xPd5 Qd8xPd5 3. Nb1-c3",
            "1. ♙e4 ♟︎d5 2. ♙xd5 ♛\u{fe0f}xd5 3. ♘ c3",
            "1.e4 d52.exd5Qxd53.Nc3",
            "１．ｅ４　ｄ５　２．ｅｘｄ５　Ｑｘｄ５　３．Ｎｃ３",
            "position startpos moves e2e4 d7d5 e4d5 d8d5 b1c3\ngo depth 20",
            "https://lichess.org/analysis/pgn/e4_d5_exd5_Qxd5_Nc3",
            "1. e4 d5 2. e x d5 Q x d5 3. Nc3",
        ],
    );
}

#[test]
fn castling() {
    let game = |short: &str, long: &str| format!("[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1\"] 1. {short} {long}");
    let spellings = [
        ("0-0", "0-0-0"),
        ("o-o", "o-o-o"),
        ("OO", "OOO"),
        ("00", "000"),
        ("O–O", "O—O—O"),
        ("O-0", "0-0-O"),
        ("О-О", "О-О-О"),
        ("O - O", "O - O - O"),
        ("O\u{2060}-\u{2060}O", "0‑0‑0"),
        ("e1g1", "e8c8"),
        ("e1h1", "e8a8"),
        ("Ke1-g1", "Ke8-c8"),
        ("Castles", "castles queenside"),
        ("0--0", "0--0--0"),
        ("O-\nO", "O-O-\r\nO"),
    ];
    let texts = spellings.map(|(short, long)| game(short, long));
    assert_all_read_as(&game("O-O", "O-O-O *"), &texts.each_ref().map(String::as_str));
}

#[test]
fn promotion_and_check() {
    let game = |word: &str| format!("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. {word} Kh7");
    let spellings = [
        "a8Q",
        "a8q",
        "a8/Q",
        "a8(Q)",
        "a8=(Q)",
        "a8 = Q",
        "a8 (Q)",
        "a8=q+",
        "a7a8q",
        "a7-a8=Q",
        "a8=D",
        "a8D",
        "a8=♕",
        "a8♛+",
        "a8=Q++",
        "a8=Q†",
        "a8=Q +",
        "a8=Qch",
        "a8=Q ch.",
        "a8=Q check",
        "a8Q+",
        "A8=Q",
    ];
    assert_all_read_as(&(game("a8=Q+") + " *"), &spellings.map(game).each_ref().map(String::as_str));
    let mates = ["Qh4", "Qh4++", "Qh4‡", "Qh4≠", "Qh4x", "Qh4 mate", "Qh4 #", "Qh4 (checkmate)", "Qh4#, checkmate."];
    assert_all_read_as(
        "1. f3 e5 2. g4 Qh4# *",
        &mates.map(|mate| format!("1. f3 e5 2. g4 {mate}")).each_ref().map(String::as_str),
    );
}

#[test]
fn en_passant_and_null_moves() {
    let remarks = ["dxc6ep", "dxc6 ep", "dxc6 e.p", "dxc6 (e.p.)", "dxc6(ep)", "dxc6 en passant", "dc6 e. p.", "d5c6"];
    let texts = remarks.map(|word| format!("1. d4 h6 2. d5 c5 3. {word} Nxc6"));
    assert_all_read_as("1. d4 h6 2. d5 c5 3. dxc6 Nxc6 *", &texts.each_ref().map(String::as_str));
    let nulls = ["--", "Z0", "0000", "null", "pass", "@@@@", "<>", "–", "—"];
    assert_all_read_as(
        "1. e4 -- 2. d4 *",
        &nulls.map(|null| format!("1. e4 {null} 2. d4")).each_ref().map(String::as_str),
    );
}

#[test]
fn evaluations() {
    assert_read(&[
        ("1. e4 += e5 =+ 2. d4 +/- d5 -/+ 3. c4 +- c5 -+", "1. e4 $14 e5 $15 2. d4 $16 d5 $17 3. c4 $18 c5 $19 *"),
        ("1. e4+= e5=/+ 2. d4+/− d5−+ 3. c4+– c5=", "1. e4 $14 e5 $15 2. d4 $16 d5 $19 3. c4 $18 c5 $10 *"),
        ("1. e4‼ e5⁉ 2. Nf3N Nc6 (!) 3. d4!± d5 (=)", "1. e4 $3 e5 $5 2. Nf3 $146 Nc6 $1 3. d4 $1 $16 d5 $10 *"),
        ("1. e4 f5 2. Qh5+= g6 3. Qxg6++/-", "1. e4 f5 2. Qh5+ $10 g6 3. Qxg6+ $16 *"),
        ("1. e4 e5 (⌓1... c5 ⇆) 2. f4 $999", "1. e4 e5 (1... c5 $142 $132) 2. f4 {$999} *"),
        (
            "1. e4 +0.35 e5 (0:03) 2. d4 2.1s d5 [%clk 1:00]",
            "1. e4 {+0.35} 1... e5 {0:03} 2. d4 {2.1s} 2... d5 {[%clk 1:00]} *",
        ),
        ("$14 1. e4", "$14 1. e4 *"),
    ]);
}

#[test]
fn results() {
    let all = |expected: &str, results: &[&str]| {
        let texts: Vec<_> = results.iter().map(|result| format!("1. e4 e5 {result}")).collect();
        assert_all_read_as(&format!("1. e4 e5 {expected}"), &texts.iter().map(String::as_str).collect::<Vec<_>>());
    };
    all(
        "1-0",
        &["1–0", "1—0", "1 - 0", "1:0", "1-O", "(1-0)", "1-0.", "**1-0**", "Black resigns", "White wins.", "1&ndash;0"],
    );
    all("0-1", &["0−1", "0 : 1", "2. Resigns", "White resigns. 0-1", "[0-1]", "0-1 (time)", "\n\nResult: 0-1", "O-1"]);
    all("1/2-1/2", &["½-½", "½", "1/2", "1/2 - 1/2", "½:½", "0,5-0,5", "1⁄2–1⁄2", "Draw", "draw agreed", "Â½â€“Â½"]);
}

#[test]
fn a_typed_move_is_read_in_any_spelling() {
    let position = |fen: &str| fen.parse::<Fen>().unwrap().into_position::<Chess>(CastlingMode::Standard).unwrap();
    let open = position("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    for word in ["Nf3", "nf3", " g1f3 ", "2. Nf3!", "Sf3", "♘f3", "Кf3", "Cf3"] {
        assert_eq!(read_move(&open, word).map(|played| played.to_string()), Ok("Ng1-f3".into()), "{word}");
    }
    assert_eq!(read_move(&open, "Nc4").unwrap_err(), "Nc4 is illegal: no white knight can reach c4.");
    assert_eq!(read_move(&open, "Se2").unwrap_err(), "Se2 could be Ne2 or Be2.");
    assert!(read_move(&open, "hello").unwrap_err().starts_with("“hello” is not a move."));
    assert!(read_move(&open, "Nf3 Nc6").is_err());
}
