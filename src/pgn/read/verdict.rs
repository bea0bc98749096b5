//! A game's result, from its tag, its movetext and its last position.

use shakmaty::Position;

use crate::{
    pgn::{
        Outline,
        play::Played,
        report::quote,
        spelling::{quirk::Quirk, result},
    },
    problem::{Kind, Problem},
    words,
};

const DOUBLE_FORFEIT: &str = "0-0";

/// Where the tag says `0-0`, the same word after the moves is the result, not castling.
pub fn take_double_forfeit(text: &str, outline: &mut Outline) {
    let moves = text[outline.moves.clone()].trim_end();
    if let Some(rest) = moves.strip_suffix(DOUBLE_FORFEIT).filter(|rest| !rest.ends_with('-'))
        && outline.result.is_none()
        && outline.tag(text, "Result").is_some_and(|tag| tag.value(text) == DOUBLE_FORFEIT)
    {
        let end = outline.moves.start + rest.len();
        outline.moves.end = end;
        outline.result = Some((end..end + DOUBLE_FORFEIT.len(), result::UNKNOWN));
    }
}

/// The standard form of the result, with notes on whatever was respelled or disagrees.
pub fn result(text: &str, outline: &Outline, played: &mut Played) -> &'static str {
    let is_known = |(_, result): &(_, &str)| *result != result::UNKNOWN;
    let report = &mut played.report;
    let written = outline.result.clone().filter(is_known).or(played.result.clone().filter(is_known));
    let tagged = outline.tag(text, "Result").map(|tag| (tag.value.clone(), result::of_tag(&tag.value(text))));
    for (span, result) in written.iter().chain(&tagged) {
        let spelled = text[span.clone()].trim();
        if *result == result::UNKNOWN && !matches!(spelled, "*" | "?" | "-" | "") {
            let message = format!("PGN has no result {}, so it is given as unknown (*).", quote(spelled));
            report.add(Problem::note(Kind::Spelling, span.clone(), message));
        } else if *result != result::UNKNOWN && spelled != *result {
            report.mention(Quirk::Result, span);
        }
    }
    let tagged = tagged.filter(is_known);
    if let Some(((tag, said), (span, other))) = tagged.clone().zip(written.clone()).filter(|(a, b)| a.1 != b.1) {
        let message = format!("The moves end with {other}, but the Result tag says {said}. The tag was believed.");
        let problem =
            Problem::note(Kind::Structure, span.clone(), message).repair(format!("It was {said}"), span, said);
        report.add(problem.repair(format!("It was {other}"), tag, other));
    }
    let Some((span, result)) = tagged.or(written) else { return result::UNKNOWN };
    let winner = !played.position.turn();
    let mate = winner.fold_wb(result::WHITE_WINS, result::BLACK_WINS);
    if result != mate && !played.is_cut && played.position.is_check() && played.position.is_checkmate() {
        let message = format!("The result is given as {result}, but {} has given checkmate.", words::side(winner));
        report.add(Problem::note(Kind::Structure, span, message));
    }
    result
}
