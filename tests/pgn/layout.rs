//! Wrappers, prose, and the layout of tags, numbers, comments and games.

use crate::support::{assert_all_read_as, assert_read, problems, read_all};

const TAGGED: &str = "[White \"Alder\"] [Black \"Birch\"] 1. e4 e5 2. Nf3 Nc6 1-0";
const BARE: &str = "1. e4 e5 2. Nf3 Nc6 *";

#[test]
fn wrappers_around_a_tagged_game() {
    assert_all_read_as(
        TAGGED,
        &[
            "> [White \"Alder\"]\n> [Black \"Birch\"]\n>\n> 1. e4 e5\n> 2. Nf3 Nc6 1-0",
            "On Monday, Ann wrote:\n>> [White \"Alder\"]\n>> [Black \"Birch\"]\n>>\n>> 1. e4 e5 2. Nf3\n>> Nc6 1-0\n\nNice!\n-- \nBob",
            "<div class=\"pgn\" style=\"a:b;\">[White &quot;Alder&quot;]<br>[Black &#8220;Birch&#8221;]<br><br>1.&nbsp;e4 e5 2. Nf3 Nc6 1&#8211;0</div>",
            "<pre><code>[White \"Alder\"]\n[Black \"Birch\"]\n\n1. e4 e5 2. <span class=\"f\">N</span>f3 <b>Nc6</b> 1-0\n</code></pre>",
            "[quote=\"Ann\"][PGN height=400][White \"Alder\"][Black \"Birch\"] 1. e4 e5 2. [b]Nf3[/b] Nc6 1-0[/PGN][/quote]",
            "\\[White \"Alder\"\\]\n\n\\[Black \"Birch\"\\]\n\n1\\. e4 e5 2. Nf3 Nc6 1-0",
            r#"{"id": 7, "pgn": "[White \"Alder\"]\n[Black \"Birch\"]\n\n1. e4 e5\n2. Nf3 Nc6\n1-0", "rated": true}"#,
            "\"[White \"Alder\"] [Black \"Birch\"] 1. e4 e5 2. Nf3 Nc6 1-0\"",
            "**[White \"Alder\"]**\n**[Black \"Birch\"]**\n\n**1. e4 e5 2. Nf3 Nc6 1-0**",
            "\u{1b}[1;32m[White \"Alder\"]\u{1b}[0m\n[Black \"Birch\"]\n1. \u{1b}[1me4\u{1b}[0m e5 2. Nf3 Nc6 \u{1b}[31m1-0\u{1b}[0m",
            "~~~\n[White „Alder“]\n[Black «Birch»]\n1. e4 e5 2. Nf3 Nc6 1-0\n~~~",
            "[White 'Alder']\u{2028}[ Black\t\"Birch\" ]\u{2029}1.\u{2009}e4\u{200b}e5\u{b}2. Nf3\u{c}Nc6 1-0\u{1a}",
            "ï»¿[white \"Alder\"]\n[BLACK\n\"Birch\"]\n1. e4 e5 2. Nf3 Nc6\n\n1-0",
            "[White: \"Alder\"]\n[Black \"Birch\"\n1. e4 e5 2. Nf3 Nc6 1-0",
            "[White \"Alder]\n[Black Birch]\n1. e4 e5 2. Nf3 Nc6 1-0",
            "[White \"Alder\"]\n% an escape\n[Black \"Birch\"]\n\n1. e4 e5\n% 1-0 (d4\n2. Nf3 Nc6 1-0",
            "[White \"Alder\"]\n[Black \"Birch\"]\n\nThe moves were:\n\n1. e4 e5 2. Nf3 Nc6 1-0",
            "[White \"Alder\"]\n[Black \"Birch\"]\nMoves: 1. e4 e5 2. Nf3 Nc6 1-0",
        ],
    );
}

#[test]
fn chat_answers_give_one_game() {
    let game = "[White \"Alder\"]\n[Black \"Birch\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0";
    let texts = [
        format!(
            "After 1. e4 e5 the game is open; see:\n```pgn\n{game}\n```\nKey moments:\n1. e4 takes the centre.\n2. Nf3 attacks e5."
        ),
        format!(
            "1. Copy this\n2. Paste it\n\n{game}\n\n### 1. e4 e5\n\nBoth sides take space.\n\n### 2. Nf3\n\nDevelops."
        ),
        format!(
            "{game}\n\n- **1. e4 e5**: the open game\n- **2. Nf3 Nc6**: then 3. Bb5 is the Ruy Lopez (1-0 is common)."
        ),
        format!("The opening is 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6, as here :) {{enjoy\n{game}\ne4 is best by test 😀"),
        format!("Sicher! Hier ist die Partie:\n\n{game} Weiß gewinnt, weil d5 fehlt."),
    ];
    assert_all_read_as(TAGGED, &texts.each_ref().map(String::as_str));
    assert!(texts.iter().all(|text| !problems(text).is_empty()));
}

#[test]
fn prose_around_bare_moves() {
    assert_all_read_as(
        BARE,
        &[
            "The game went 1. e4 e5 2. Nf3 Nc6 and was adjourned.",
            "Since 1. d4 bores me, I played 1.e4 e5 2.Nf3 Nc6. Then d4 was an option.",
            "Alder – Birch, London 1851\n\n1. e4 e5 2. Nf3 Nc6\n\nNow 3. Bb5 is the Ruy Lopez.",
            "Moves: `1. e4 e5 2. Nf3 Nc6`\nNote how d4 was never played.",
            "Try \"1. e4 e5 2. Nf3 Nc6\". Good luck with f7!",
            "```\n1. e4 e5 2. Nf3 Nc6\n```\nthis keeps d4 in reserve",
            "a4 paper is best for this\n1. e4 e5 2. Nf3 Nc6\nThanks",
            "[12:01] ann: 1. e4 e5 2. Nf3 Nc6 👍",
            "1. e4 e5 2. Nf3 Nc6\n\nExplanation:\n1. e4 takes the centre\n2. Nf3 develops",
            "Here it is (1. e4 e5 2. Nf3 Nc6).",
            "Moves: e4 e5 Nf3 Nc6",
            "https://example.org/a4.b5/1.e4\n1. e4 e5 2. Nf3 Nc6",
        ],
    );
}

#[test]
fn lists_tables_and_numbers() {
    assert_all_read_as(
        BARE,
        &[
            "1. e4 e5\n2. Nf3 Nc6\n",
            "1. White: e4, Black: e5\n2. White: Nf3, Black: Nc6",
            "<h2>Moves</h2>1. e4 e5 2. Nf3 Nc6<h3>Notes</h3>",
            "1) e4 e5\n2) Nf3 Nc6",
            "1: e4 e5 2: Nf3 Nc6",
            "1 e4 e5 2 Nf3 Nc6",
            "1.\ne4\ne5\n2.\nNf3\nNc6",
            "1\te4\te5\n2\tNf3\tNc6",
            "01. e4 - e5\n02. Nf3 - Nc6",
            "1.- e4, e5 2.- Nf3, Nc6.",
            "1. e4 ... e5 2. Nf3 ...Nc6",
            "1. e4 1. … e5 2. Nf3 2 . . . Nc6",
            "1. e4 ...\n1. ... e5\n2. Nf3 ...\n2. ... Nc6",
            "1. **e4** *e5* 2. __Nf3__ `Nc6`",
            "**1.** e4 e5 **2.** Nf3 Nc6",
            "*1. e4 e5 2. Nf3 Nc6*",
            "* 1. e4 e5\n* 2. Nf3 Nc6",
            "- 1. e4 e5\n- 2. Nf3 Nc6",
            "1. 1. e4 e5\n2. 2. Nf3 Nc6",
            "| # | White | Black |\n|---|:---:|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |",
            "<ol><li>e4 e5</li><li>Nf3 Nc6</li></ol>",
            "<table><tr><td>1.</td><td>e4</td><td>e5</td></tr><tr><td>2.</td><td>Nf3</td><td>Nc6</td></tr></table>",
            "'''1. e4 e5 2. Nf3 Nc6'''",
            "[\"e4\", \"e5\", \"Nf3\", \"Nc6\"]",
            "1. e4 e5 2. Nf3 Nc6 3.",
        ],
    );
}

#[test]
fn comments_and_variations() {
    assert_read(&[
        ("1. e4 e5 2. f4 (King's Gambit) exf4[1]", "1. e4 e5 2. f4 {King's Gambit} 2... exf4 {[1]} *"),
        ("1. e4 e5 [1... c5 2. Nf3 (2. c3)] 2. f4", "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. f4 *"),
        ("1. e4 () ({only words}) e5", "1. e4 {only words} 1... e5 *"),
        ("1. e4 (\n1. d4 d5 1-0) (\n\n{or}\n\n1. c4 *) e5", "1. e4 (1. d4 d5 {1-0}) ({or} 1. c4) 1... e5 *"),
        ("1. e4 (1. d4 (1. c4) d5) e5", "1. e4 (1. d4 d5) (1. c4) 1... e5 *"),
        ("1. e4 {a {b} d4 c} e5", "1. e4 {a {b} {d4 c} 1... e5 *"),
        ("1. e4 ; a } b\ne5 1-0 {on time} ; flag", "1. e4 ; a } b 1... e5 {on time} {flag} 1-0"),
        (
            "{Intro}\n[White \"A\"]\n; between\n[Black \"B\"]\n1. e4",
            "[White \"A\"] [Black \"B\"] {Intro} {between} 1. e4 *",
        ),
        ("1. e4 {see\n[Event \"x\"]\n1. d4 1-0} e5", "1. e4 {see [Event \"x\"] 1. d4 1-0} 1... e5 *"),
        ("> 1. e4 {best\n> by test} e5", "1. e4 {best by test} 1... e5 *"),
        ("<p>1. e4 {d&eacute;but &amp; <i>more</i>} e5</p>", "1. e4 {début & more} 1... e5 *"),
        ("1. e4 {a &amp; <b> > c} e5", "1. e4 {a &amp; <b> > c} 1... e5 *"),
        ("[White \"A\u{a0}B\"] 1. e4 {a\u{a0}b}", "[White \"A B\"] 1. e4 {a b} *"),
        ("[White Elo \"2000\"] 1. e4 [#] e5", "[WhiteElo \"2000\"] 1. e4 {[#]} 1... e5 *"),
        ("{Only a comment} *", "{Only a comment} *"),
    ]);
}

#[test]
fn where_games_end() {
    assert_all_read_as(
        "1. e4 e5 1-0 1. d4 d5 0-1",
        &[
            "1. e4 e5 1-0 1. d4 d5 0-1",
            "e4 e5 1-0\nd4 d5 0-1",
            "Game 1: 1. e4 e5 1-0\nGame 2: 1. d4 d5 0-1",
            "## Game 1\n```\n1. e4 e5 1-0\n```\nGood.\n## Game 2\n```\n1. d4 d5 0-1\n```",
            "1. e4 e5 1–0<br>1. d4 d5 0–1",
            "1. e4 e5 Black resigns\n1. d4 d5 White resigns",
        ],
    );
    assert_all_read_as(
        "1. e4 e5 * 1. d4 d5 *",
        &[
            "1. e4 e5\n1. d4 d5",
            "1. e4 e5* 1. d4 d5*",
            "1. e4 e5\n\nAnother:\n\n1. d4 d5",
            "Open: 1. e4 e5\nClosed: 1. d4 d5",
            "position startpos moves e2e4 e7e5\nposition startpos moves d2d4 d7d5",
            "[pgn]1. e4 e5[/pgn]\n[pgn]1. d4 d5[/pgn]",
        ],
    );
    assert_read(&[
        ("[White \"A\"] 1. e4 [White \"B\"] 1. d4", "[White \"A\"] 1. e4 * [White \"B\"] 1. d4 *"),
        ("[White \"A\"]\n\n[Event \"E\"]\n[White \"B\"]\n1. d4", "[White \"A\"] * [Event \"E\"] [White \"B\"] 1. d4 *"),
        ("[White \"A\"]\n[Black \"B\"]\n[White \"C\"]\n1. d4", "[White \"A\"] [Black \"B\"] * [White \"C\"] 1. d4 *"),
        ("[White \"A\"]\n[ECO \"1\"]\n[ECO \"2\"]\n1. d4", "[White \"A\"] [ECO \"1\"] [ECO \"2\"] 1. d4 *"),
        ("[White \"A\"]\n\n{Intro}\n\n1. e4\n\n1-0\n\n{End}", "[White \"A\"] {Intro} 1. e4 {End} 1-0"),
        ("[White \"A\"]\n1-0\n[White \"B\"]\n*", "[White \"A\"] 1-0 [White \"B\"] *"),
        (
            "[Event \"A [b] 1-0 {c\"]\n[Site \"O'Neil's\"]\n1. e4",
            "[Event \"A [b] 1-0 {c\"] [Site \"O'Neil's\"] 1. e4 *",
        ),
        ("[Event “St. John’s “Open””]\n1. e4", "[Event \"St. John’s “Open”\"] 1. e4 *"),
    ]);
}

#[test]
fn first_positions() {
    let fen = "4k3/8/8/8/8/8/4P3/4K2R w K - 0 20";
    let texts = [
        format!("{fen}\n20. e4 Kd7"),
        format!("{fen} 1. e4 Kd7"),
        format!("White to play. FEN: `{fen}`\n\nSolution: 1. e4 Kd7"),
        format!("position fen {fen} moves e2e4 e8d7"),
        "[FEN \"4k3/8/8/8/8/8/4P3/4K2R w K\n- 0 20\"]\n20. e4 Kd7".to_owned(),
        format!("[FEN “{fen}”]\n[SetUp \"0\"]\n20. e4 Kd7"),
    ];
    assert_all_read_as(&format!("[FEN \"{fen}\"] 20. e4 Kd7 *"), &texts.each_ref().map(String::as_str));
    assert_read(&[
        (&format!("It ended in {fen}\n\n1. e4 e5 2. Nf3 Nc6"), BARE),
        (&format!("{fen}\n1. e4\n{fen}\n1. e3"), &format!("[FEN \"{fen}\"] 20. e4 * [FEN \"{fen}\"] 20. e3 *")),
        ("[FEN \"\"]\n[Variant \"From Position\"]\n1. e4", "[Variant \"From Position\"] 1. e4 *"),
        (
            "[FEN \"4k3/8/8/8/8/8/8/1K4R1 w K - 0 1\"] 1. O-O",
            "[FEN \"4k3/8/8/8/8/8/8/1K4R1 w G - 0 1\"] [Variant \"Chess960\"] 1. O-O *",
        ),
        ("[FEN \"4k3/8/8/8/8/8/8/1K4R1 w K - 0 1\"] 1. Kb2", "[FEN \"4k3/8/8/8/8/8/8/1K4R1 w - - 0 1\"] 1. Kb2 *"),
    ]);
}

#[test]
fn standard_text_and_harmless_spacing_give_no_note() {
    let texts = [
        "; a file\n% escape\n[White \"A \\\"B\\\" \\\\\"]\n\n1.e4 $1 e5!? 2.Nf3 {x} (2.f4) 2... Nc6*\n\n; next\n[White \"C\"]\n*",
        "\u{feff}[White  \"A\" ]\r\n\r\n1.\u{a0}e4\te5  2. Ng1f3 2. ... Nc6 -- 1-0\r\n",
        "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8=Q Kh7 2. Qe4+$1{x}Kg7(2...Kh8)1/2-1/2",
    ];
    for text in texts {
        assert_eq!(problems(text), [], "{text}");
    }
}

#[test]
fn a_jump_in_the_numbers_is_noted_and_marked() {
    let [reading] = &read_all("1. e4 e5 3. d4 exd4 4. c3")[..] else { panic!() };
    let marked = reading.game.moves().filter(|&id| reading.game[id].annotation().numbers_jump);
    assert!(marked.map(|id| reading.game.label(id)).eq(["2. d4"]));
    assert!(
        reading
            .problems
            .iter()
            .map(|note| &note.message)
            .eq(["The move numbers jump from 1 to 3. Moves may be missing."])
    );
}
