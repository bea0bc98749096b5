//! The five fields after the board: reads those that are there, and assumes the others.

use std::num::NonZeroU32;

use shakmaty::{Bitboard, CastlingMode, Color, Rank, Square};

use super::plain::Plain;
use super::tokens::{self, Layout};
use super::{Field, Reading, Status, castling, en_passant, legality};
use crate::problem::{Kind, Problem, Span};
use crate::words;

/// A field without the breaks inside it, and its place in the source.
struct Given {
    word: String,
    quoted: String,
    span: Span,
}

impl Given {
    fn error(&self, message: String) -> Problem {
        Problem::error(Kind::Field, self.span.clone(), message)
    }

    fn note(&self, message: String) -> Problem {
        Problem::note(Kind::Field, self.span.clone(), message)
    }

    fn offer(&self, problem: Problem, value: &str) -> Problem {
        problem.repair(format!("Make it “{value}”"), self.span.clone(), value)
    }
}

/// Reads the fields into `reading`, which has its board and operations. `mode` is given where it is settled.
pub fn read(plain: &Plain, layout: &Layout, mode: Option<CastlingMode>, reading: &mut Reading) {
    let [_, turn, rights, passed, halfmoves, fullmoves] = Field::ALL.map(|field| {
        let span = layout.get(field)?;
        let word = plain.text[span.clone()].replace([' ', '\n', '>'], "");
        Some(Given { word, quoted: plain.quote(span.clone()).into(), span: plain.source_span(span) })
    });
    let passed_square = passed.as_ref().and_then(|given| tokens::square(&given.word));
    let why_turn = assume_turn(&plain.text, passed_square, reading);
    if let Some(given) = &turn {
        read_turn(given, reading);
    }
    reading.mode = mode.unwrap_or(CastlingMode::Standard);
    match &rights {
        Some(given) => read_castling(given, mode, reading),
        None => reading.setup.castling_rights = castling::possible(&reading.setup.board, reading.mode),
    }
    if let Some(given) = &passed {
        read_en_passant(given, turn.as_ref(), reading);
    }
    let halfmoves = read_counter(halfmoves.as_ref(), Field::Halfmoves, reading);
    let fullmoves = read_counter(fullmoves.as_ref(), Field::Fullmoves, reading);
    reading.setup.halfmoves = halfmoves.unwrap_or(0);
    reading.setup.fullmoves = fullmoves.and_then(NonZeroU32::new).unwrap_or(NonZeroU32::MIN);

    let is_missing = |field: &Field| match field {
        Field::Halfmoves => halfmoves.is_none() && layout.get(*field).is_none(),
        Field::Fullmoves => fullmoves.is_none() && layout.get(*field).is_none(),
        _ => layout.get(*field).is_none(),
    };
    let missing: Vec<Field> = Field::ALL.into_iter().filter(is_missing).collect();
    report_missing(&missing, &why_turn, reading);
}

/// The side of which something holds, if it holds of only one.
fn only(holds: &dyn Fn(Color) -> bool) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| holds(color) && !holds(!color))
}

/// The side that words such as "Black to play" name.
pub fn named_turn(text: &str) -> Option<Color> {
    let text = text.to_ascii_lowercase();
    only(&|color| {
        ["move", "play"].iter().any(|verb| text.contains(&format!("{} to {verb}", color.fold_wb("white", "black"))))
    })
}

/// Sets the side that is to move unless a field says otherwise, and gives a clause with the reason.
pub fn assume_turn(text: &str, passed: Option<Square>, reading: &mut Reading) -> String {
    let in_check = |color| legality::checkers(&reading.setup.board, color).any();
    let can_capture = |color: Color| passed.is_some_and(|square| square.rank() == color.relative_rank(Rank::Sixth));
    let (turn, why) = None
        .or_else(|| Some((named_turn(text)?, "is to move, as the text around it says")))
        .or_else(|| Some((only(&in_check)?, "is in check, and so must be the one to move")))
        .or_else(|| Some((only(&can_capture)?, "is to move, as the en passant square shows")))
        .unwrap_or((Color::White, "to move is assumed"));
    reading.setup.turn = turn;
    format!("{} {why}", words::side(turn))
}

/// Says that the side to move is missing, and offers the other side unless that would be illegal.
pub fn report_missing_turn(why: &str, reading: &mut Reading) {
    let mut problem = Problem::note(Kind::Field, reading.span.clone(), format!("The side to move is missing. {why}."));
    let is_forced = legality::checkers(&reading.setup.board, reading.setup.turn).any();
    problem.repairs.extend(reading.switch_turn().filter(|_| !is_forced));
    reading.mark(Field::Turn, Status::Assumed);
    reading.problems.push(problem);
}

fn report_missing(missing: &[Field], why_turn: &str, reading: &mut Reading) {
    let is_cut = reading.status(Field::Board) == Status::Partial;
    for &field in missing {
        reading.mark(field, if is_cut && field != Field::Turn { Status::Missing } else { Status::Assumed });
    }
    // The error about a cut board has counted the fields already.
    if is_cut {
        return;
    }
    if missing.contains(&Field::Turn) {
        report_missing_turn(why_turn, reading);
    }
    let is_epd = !reading.operations.is_empty();
    let assumed = missing.iter().filter_map(|field| match field {
        Field::Castling if reading.setup.castling_rights.any() => Some("castling for kings and rooks at home"),
        Field::Castling => Some("no castling"),
        Field::EnPassant => Some("no en passant square"),
        Field::Halfmoves if !is_epd => Some("a half-move clock of 0"),
        Field::Fullmoves if !is_epd => Some("move number 1"),
        _ => None,
    });
    let assumed = words::list(assumed.map(String::from).collect());
    if !assumed.is_empty() {
        let message = format!("Only {} of 6 fields arrived. Assumed: {assumed}.", 6 - missing.len());
        reading.problems.push(Problem::note(Kind::Field, reading.span.clone(), message));
    }
}

fn read_turn(given: &Given, reading: &mut Reading) {
    let Some(turn) = tokens::side(&given.word) else {
        let problem = given.error(format!("The side to move is “{}”, which is neither w nor b.", given.quoted));
        let problem = problem.repair("White to move", given.span.clone(), "w");
        return reading.report(Field::Turn, problem.repair("Black to move", given.span.clone(), "b"));
    };
    reading.setup.turn = turn;
    if !matches!(given.word.as_str(), "w" | "b") {
        let message = format!("The side to move, “{}”, was read as “{}”.", given.quoted, turn.char());
        reading.report(Field::Turn, given.note(message));
    }
}

fn read_castling(given: &Given, mode: Option<CastlingMode>, reading: &mut Reading) {
    let board = reading.setup.board.clone();
    let letters = given.word.replace('-', "");
    if !letters.chars().all(castling::is_letter) {
        let message = format!("The castling field is “{}”, but holds only the letters KQkq, or “-”.", given.quoted);
        let at_home = castling::write(&board, castling::possible(&board, reading.mode));
        return reading.report(Field::Castling, given.offer(given.error(message), &at_home));
    }
    reading.mode = mode.unwrap_or_else(|| castling::infer_mode(&board, &letters));
    let (rights, stale) = castling::read(&board, &letters, reading.mode);
    reading.setup.castling_rights = rights;
    let written = castling::write(&board, rights);
    if reading.unknown.intersects(Bitboard::BACKRANKS) {
        return;
    }
    if !stale.is_empty() {
        let (rights, verb) = if stale.len() == 1 { ("right", "was") } else { ("rights", "were") };
        let message =
            format!("The castling {rights} “{stale}” {verb} dropped: the king or rook is not on its home square.");
        let mut problem = given.note(message).on(stale.chars().flat_map(castling::home).collect());
        let (all, still_stale) = castling::read(&board, &letters, CastlingMode::Chess960);
        if mode.is_none() && still_stale.is_empty() {
            problem = problem.repair("Read as Chess960", given.span.clone(), castling::write(&board, all));
        }
        reading.report(Field::Castling, problem);
    } else if given.word != written
        && letters.chars().all(|letter| "KQkq".contains(letter))
        && reading.mode.is_standard()
    {
        let message = format!("The castling field, “{}”, was read as “{written}”.", given.quoted);
        reading.report(Field::Castling, given.note(message));
    }
}

fn read_en_passant(given: &Given, turn: Option<&Given>, reading: &mut Reading) {
    if given.word == "-" {
        return;
    }
    let Some(square) = tokens::square(&given.word) else {
        let message = format!("The en passant field is “{}”, which is neither a square nor “-”.", given.quoted);
        return reading.report(Field::EnPassant, given.offer(given.error(message), "-"));
    };
    let mover = reading.setup.turn;
    let possible = en_passant::possible(&reading.setup.board, mover);
    let meant = Square::from_coords(square.file(), mover.relative_rank(Rank::Sixth));
    let problem = if possible.contains(square) {
        return reading.setup.ep_square = Some(square);
    } else if square != meant {
        let (side, rank) = (words::side(mover), meant.rank());
        let mut problem = given.error(format!(
            "The en passant square is {square}, but with {side} to move it must be on rank {rank} ({meant})."
        ));
        if possible.contains(meant) {
            problem = given.offer(problem, &meant.to_string());
        }
        if let Some(turn) = turn.filter(|_| en_passant::possible(&reading.setup.board, !mover).contains(square)) {
            problem = problem.repair(format!("{} to move", words::side(!mover)), turn.span.clone(), (!mover).char());
        }
        problem.repair("No en passant square", given.span.clone(), "-")
    } else if reading.unknown.any() {
        return;
    } else {
        given.note(format!("The en passant square {square} was dropped: no pawn can just have passed over it."))
    };
    reading.report(Field::EnPassant, problem.on(square.into()));
}

/// A counter from its field, or else from the EPD operation that stands for it.
fn read_counter(given: Option<&Given>, field: Field, reading: &mut Reading) -> Option<u32> {
    let (opcode, least) = if field == Field::Halfmoves { ("hmvc", "0") } else { ("fmvn", "1") };
    let Some(given) = given else {
        return reading.operands(opcode)?.parse().ok();
    };
    let name = field.name().to_ascii_lowercase();
    let value = given.word.parse().ok();
    let problem = match value {
        Some(0) if field == Field::Fullmoves => {
            given.note("Moves are counted from 1, so move number 0 became 1.".into())
        }
        Some(_) => return value,
        None => {
            let message =
                format!("The {name} is “{}”, but must be a number from {least} to {}.", given.quoted, u32::MAX);
            given.offer(given.error(message), least)
        }
    };
    reading.report(field, problem);
    value
}
