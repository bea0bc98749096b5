//! The ways in which chats, blogs, spreadsheets and addresses mangle a FEN, and what is no FEN at all.

use plyboard::fen::{self, Reading};
use plyboard::problem::Kind;

const FEN: &str = "r3k2r/ppp2ppp/2n5/3pP3/8/2N5/PPP2PPP/R3K2R w KQkq d6 0 11";
const QUIET: &str = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 12 34";

fn read_all(text: &str) -> Vec<Reading> {
    fen::find(text).into_iter().map(|span| fen::read(&text[span])).collect()
}

/// Every way of mangling must give back both FENs, without an error.
fn assert_mended(manglings: &[&dyn Fn(&str) -> String]) {
    let mut failures = Vec::new();
    for (mangle, clean) in manglings.iter().flat_map(|mangle| [(mangle, FEN), (mangle, QUIET)]) {
        let text = mangle(clean);
        let readings = read_all(&text);
        if !matches!(&readings[..], [only] if only.fen() == clean && !only.has_error()) {
            failures.push(format!("{text:?} gave {:?}", Vec::from_iter(readings.iter().map(Reading::fen))));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// In each wrapper, `@` stands for the FEN.
fn assert_unwrapped(wrappers: &[&str]) {
    for wrapper in wrappers {
        assert_mended(&[&|fen| wrapper.replace('@', fen)]);
    }
}

fn assert_respelled(replacements: &[(&str, &str)]) {
    for (from, to) in replacements {
        assert_mended(&[&|fen| fen.replace(from, to)]);
    }
}

#[test]
fn labels_quotes_and_markup_are_dropped_without_a_note() {
    let wrappers = [
        "FEN: @",
        "fen=@",
        "FEN @",
        "**FEN:** `@`",
        "\"@\"",
        "'@'",
        "'@",
        "«@»",
        "„@“",
        "`@`",
        "(@)",
        "<@>",
        "[@]",
        "*@*",
        "_@_",
        "||@||",
        "> @",
        "- @",
        "• @",
        "1. @",
        "12) @",
        "#3 @",
        "## @",
        "@.",
        "@;",
        "@,",
        "```\n@\n```",
        "```fen\n@\n```",
        "[fen]@[/fen]",
        "[FEN]@[/FEN]",
        "[fen=@]",
        "[code]@[/code]",
        "<code>@</code>",
        "\u{1b}[1;32m@\u{1b}[0m",
        "<p class=\"fen\">@</p>",
        "&quot;@&quot;",
        "position fen @",
        "setboard @",
        "\u{feff}@\r\n",
        "\u{200e}@\u{200e}",
        "@\u{1a}",
        "{\"fen\": \"@\"}",
        "[\"@\"]",
        "=\"@\"",
        "| @ |",
        "\\\"@\\\"",
        "@ 🙂",
    ];
    assert_unwrapped(&wrappers);
    for wrapper in wrappers {
        assert_eq!(fen::read(&wrapper.replace('@', FEN)).problems, [], "{wrapper}");
    }
}

#[test]
fn prose_and_other_columns_are_skipped_with_a_note() {
    let wrappers = [
        "Can anyone solve this? @ Thanks!",
        "Hi all,\n\nmy game of 3/4/2021:\n@\n\nWhat now?",
        "[12:01] Ann: @",
        "After 1. e4 we have @",
        "Позиция: @",
        "00sHx,@,e8d7 a2e6 d7d8,1760,80,83,72,mate mateIn2,https://lichess.org/yyznGmXs/black#34",
        "PuzzleId,FEN,Rating\n17,@,1500",
        "17\t@\t1500\t20",
        "board = chess.Board(\"@\")",
        "\\chessboard[setfen=@]",
        "position fen @ moves e2e4",
        "@ 1-0",
        "@ // mate in 2",
        "@ [0.5]",
    ];
    assert_unwrapped(&wrappers);
    for wrapper in wrappers {
        let problems = fen::read(&wrapper.replace('@', FEN)).problems;
        assert!(!problems.is_empty() && problems.iter().all(|problem| problem.kind == Kind::Skipped), "{wrapper}");
    }
}

#[test]
fn any_space_separates_fields() {
    let spaces = [
        "\u{a0}",
        "\u{2009}",
        "\u{202f}",
        "\u{3000}",
        "\t",
        "\n",
        "\r\n",
        "   ",
        "_",
        "\\_",
        "+",
        "%20",
        "%2520",
        "=20",
        "%C2%A0",
        "&nbsp;",
        "&#32;",
        "&#xA0;",
        "\\ ",
        "\\u0020",
        ",",
        ", ",
        ";",
        "\",\"",
        " | ",
        "/",
        "</td><td>",
        " \u{200b}",
    ];
    assert_respelled(&spaces.map(|space| (" ", space)));
}

#[test]
fn any_slash_separates_ranks() {
    let slashes = [
        "%2F",
        "%2f",
        "%252F",
        "\\/",
        "&#47;",
        "&#x2F;",
        "&sol;",
        "\\u002F",
        "／",
        "⁄",
        "∕",
        " / ",
        "/ ",
        " /",
        "/\n",
        "\n",
        "/\u{200b}",
        "/<wbr>",
        "/\u{ad}",
        "//",
        "\\",
        "|",
        "-",
        "_",
        ":",
        ",",
        "\t",
        " ",
    ];
    assert_respelled(&slashes.map(|slash| ("/", slash)));
}

#[test]
fn typography_and_look_alikes_are_undone() {
    assert_respelled(&["–", "—", "−", "‑", "\\-", "&ndash;", "&#8211;", "%E2%80%93", "--"].map(|dash| ("-", dash)));
    assert_respelled(&[
        ("- -", "--"),
        ("- -", "—"),
        ("- -", "-"),
        (" - - ", "--"),
        ("KQkq ", "KQkq"),
        ("KQkq", "KQ kq"),
    ]);
    assert_respelled(&[("K", "К"), ("P", "Р"), ("p", "р"), ("R", "♖"), ("p", "♟\u{fe0e}"), ("1/5", "1/\u{2060}5")]);
    assert_respelled(&[(" w ", " W "), (" b ", " B "), (" w ", " white "), (" b ", " Black "), ("d6", "D6")]);
    assert_respelled(&[(" w ", "w "), (" b ", "b "), (" w ", " w"), ("KQkq", "qkQK"), ("/8/", "/11111111/")]);
    assert_respelled(&[("ppp/2n5", "ppp2n5"), ("5/3p", "5/3\u{ad}p"), ("1 b", "1/ b"), ("R w", "R/ w")]);
    let full_width = |c: char| if c == ' ' { '\u{3000}' } else { char::from_u32(c as u32 + 0xfee0).unwrap() };
    assert_mended(&[&|fen| fen.chars().map(full_width).collect()]);
    let squeezed = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 11";
    assert_eq!(fen::read(&squeezed.replace(' ', "")).fen(), squeezed);
    assert_eq!(fen::read("6k¼p3/8/8/8/8/8/K7 w - - 0 1").fen(), "6k1/4p3/8/8/8/8/8/K7 w - - 0 1");
    assert_eq!(fen::read("r3k3/8/8/8/8/8/8/4K2R w K--q - 0 1").fen(), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
}

#[test]
fn a_line_wrapped_anywhere_is_joined() {
    for line_break in ["\n", "\r\n", "\r", "=\n", "\\\n", "<br>"] {
        for at in 1..QUIET.len().max(FEN.len()) {
            assert_mended(&[&|fen| [&fen[..at.min(fen.len())], line_break, &fen[at.min(fen.len())..]].concat()]);
        }
    }
}

#[test]
fn a_board_broken_anywhere_is_joined() {
    for line_break in [" ", "-\n", "\n> ", "\n\n", " \n    "] {
        for at in 1..27 {
            assert_mended(&[&|fen| [&fen[..at], line_break, &fen[at..]].concat()]);
        }
    }
}

#[test]
fn addresses_give_their_position() {
    let encoded = |fen: &str| fen.replace('/', "%2F").replace(' ', "%20");
    assert_mended(&[
        &|fen| format!("https://lichess.org/analysis/{}", fen.replace(' ', "_")),
        &|fen| format!("lichess.org/analysis/standard/{}#0", fen.replace(' ', "_")),
        &|fen| format!("https://lichess.org/fr/editor/{}?color=white", fen.replace(' ', "%20")),
        &|fen| format!("https://lichess.org/analysis/fromPosition/{fen}"),
        &|fen| format!("https://lichess.org/editor?fen={}&color=black", fen.replace(' ', "+")),
        &|fen| format!("https://lichess.org/?fen={}#ai", fen.replace(' ', "_")),
        &|fen| format!("<https://www.chess.com/analysis?tab=analysis&amp;fen={}&amp;flip=true>", encoded(fen)),
        &|fen| format!("[my position](https://www.chess.com/practice/custom?color=white&fen={})", encoded(fen)),
        &|fen| {
            format!("https://example.com/url?q=https%3A%2F%2Fchess.com%2F%3Ffen%3D{}", encoded(fen).replace('%', "%25"))
        },
        &|fen| format!("https://example.com/{}.png", fen.replace(' ', "_")),
    ]);
}

#[test]
fn lists_are_cut_between_their_positions() {
    let wrapped = FEN.replace("3pP3", "3p\nP3").replace(" d6", "\nd6");
    let lists = [
        format!("{FEN}\n{QUIET}"),
        format!("{FEN}\r\r{QUIET}\r"),
        format!("{FEN} {QUIET}"),
        format!("\"{FEN}\\r\\n{QUIET}\\n\""),
        format!("[\"{FEN}\",\"{QUIET}\"]"),
        format!("1. {FEN}\n2. {QUIET}"),
        format!("1\n{FEN}\n2\n{QUIET}"),
        format!("# Suite\n#{QUIET}\n{FEN}\n# 1. e4 e5\n{QUIET}\n"),
        format!("First\n{FEN}\n\nSecond\n{QUIET}"),
        format!("{wrapped}\n{QUIET}"),
    ];
    for list in lists {
        assert_eq!(Vec::from_iter(read_all(&list).iter().map(Reading::fen)), [FEN, QUIET], "{list}");
    }
    let with_a_cut_line = read_all(&format!("{FEN}\n{}\n{QUIET}", &FEN[..21]));
    assert_eq!(Vec::from_iter(with_a_cut_line.iter().map(Reading::has_error)), [false, true, false]);
}

#[test]
fn games_and_prose_are_never_claimed() {
    let texts = [
        "[FEN \"@\"]",
        "[FEN @]\n\n*",
        "[ fen “@” ]",
        "[Event \"?\"]\n[SetUp \"1\"]\n[FEN \"@\"]\n\n1. e6 *",
        "Look at this:\n```\n[FEN \"@\"]\n```",
        "&#91;FEN &quot;@&quot;&#93;",
        "1. e4 {@} e5",
        "1. e4 {\n@\n} e5",
        "{@} 1. e4",
        "{ Diagram:\n@\n}",
        "e4 e5 ; @",
        "1.e4 ; @",
        "1 e4 e5 2 Nf3 ; @",
        "; @\n1. e4 e5",
        "% @\n[Event \"?\"]",
        "@\n1. e6 fxe6",
        "@ 11. e6",
        "@\n\n11... Kf8",
        "1/2-1/2",
        "8/8/2020",
        "Nb6/Nd7 or Rb6/Rb7",
        "https://lichess.org/abcdefgh",
        "https://example.com/a/b/c/1/2/3/4/5/6",
        "White: Kasparov\nBlack: Topalov",
        "White: e4 Black: e5",
        "White: e4 Black: e5 White: Nf3 Black: Nc6",
        "e4",
        "",
    ];
    for text in texts.map(|text| text.replace('@', FEN)) {
        assert_eq!(fen::find(&text), [], "{text}");
    }
    let late_game = format!("{}[Event \"?\"]\n1. e4 *", format!("{FEN}\n").repeat(1000));
    assert_eq!(fen::find(&late_game), []);
}
