//! The first field: puts each rank on the board, and never lets a bad one shift the others.

use shakmaty::{Bitboard, File, Piece, Rank, Square};

use super::locate::{Located, is_break, squares, width};
use super::plain::Plain;
use super::{Field, Reading, Status};
use crate::problem::{Kind, Problem, Span};
use crate::words;

/// Reads the board into `reading`, given how many fields follow it.
pub fn read(plain: &Plain, located: &Located, later_fields: usize, reading: &mut Reading) {
    let whole = plain.source_span(located.span());
    let ranks = with_lost_slashes(plain, &located.ranks);
    let width_of = |rank: &Span| width(plain.text[rank.clone()].as_bytes());
    let is_short = |rank: Option<&Span>| rank.and_then(width_of).is_some_and(|width| width < 8);
    let ends_early = later_fields == 0 && ranks.len() <= 8 && is_short(ranks.last());
    let starts_late = later_fields > 0 && ranks.len() < 8 && is_short(ranks.first());

    reading.unknown = Bitboard::FULL;
    let top = if starts_late { ranks.len() } else { 8 };
    for (index, (span, &rank)) in ranks.iter().zip(Rank::ALL[..top].iter().rev()).enumerate() {
        if ends_early && index + 1 == ranks.len() {
            place(&plain.text[span.clone()], rank, reading);
        } else if !(starts_late && index == 0) {
            read_rank(plain, span.clone(), rank, reading);
        }
    }

    let arrived = ranks.len() - usize::from(ends_early || starts_late);
    if arrived < 8 {
        let count = format!("{arrived} of 8 ranks and {} of 6 fields arrived", later_fields + 1);
        let message = match (later_fields, starts_late) {
            (0, _) => format!("The FEN is cut off: {count}. Only that part of the board is drawn."),
            (_, true) => format!("The start of the FEN is cut off: {count}. Only that part of the board is drawn."),
            _ => format!("The board is incomplete: {count}. They are drawn from the top, so some may stand too high."),
        };
        reading.mark(Field::Board, Status::Partial);
        reading.problems.push(Problem::error(Kind::Field, whole, message).on(reading.unknown));
    } else if let Some(ninth) = ranks.get(8) {
        let extra = ninth.start..located.span().end;
        let message =
            format!("The board has {} ranks instead of 8: the ninth is “{}”.", arrived, plain.quote(ninth.clone()));
        let surplus = plain.source_span(ranks[7].end..extra.end);
        let problem = Problem::error(Kind::Field, plain.source_span(extra), message);
        reading.report(Field::Board, problem.repair("Keep the first 8 ranks", surplus, ""));
    } else if let Some(message) = what_was_mended(&plain.text[located.span()]).filter(|_| reading.unknown.is_empty()) {
        let problem = Problem::note(Kind::Field, whole, message);
        reading.report(Field::Board, problem);
    }
}

fn what_was_mended(board: &str) -> Option<&'static str> {
    let has_split_count = board.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
    if board.matches('/').count() != 7 {
        Some("The ranks were not each separated by one “/”; they are now.")
    } else if board.bytes().any(is_break) {
        Some("The board was broken by a line end or a space, and has been joined.")
    } else {
        has_split_count.then_some("Empty squares were counted in several digits, which have been added up.")
    }
}

/// Splits ranks of sixteen squares in two, where that gives exactly eight.
fn with_lost_slashes(plain: &Plain, ranks: &[Span]) -> Vec<Span> {
    let is_full = |span: Span| width(plain.text[span].as_bytes()) == Some(8);
    let mut split = Vec::new();
    for rank in ranks {
        match rank.clone().find(|&middle| ranks.len() < 8 && is_full(rank.start..middle) && is_full(middle..rank.end)) {
            Some(middle) => split.extend([rank.start..middle, middle..rank.end]),
            None => split.push(rank.clone()),
        }
    }
    if split.len() == 8 { split } else { ranks.to_vec() }
}

fn read_rank(plain: &Plain, span: Span, rank: Rank, reading: &mut Reading) {
    let text = &plain.text[span.clone()];
    let total: usize = text.bytes().filter(|&byte| !is_break(byte)).map(|byte| squares(byte).unwrap_or(1)).sum();
    let is_bad = |byte: u8| squares(byte).is_none() && !is_break(byte);
    if total == 8 {
        place(text, rank, reading);
    }
    let problem = match text.bytes().position(is_bad) {
        Some(at) => bad_letter(plain, span.start + at, rank),
        None if total != 8 => wrong_width(plain, span, rank, total),
        None => return,
    };
    reading.report(Field::Board, problem.on(reading.unknown & rank));
}

/// Draws a rank from its a-file on. The square of a bad letter stays unknown.
fn place(text: &str, rank: Rank, reading: &mut Reading) {
    let mut files = File::ALL.into_iter();
    for byte in text.bytes().filter(|&byte| !is_break(byte)) {
        let count = squares(byte);
        for square in files.by_ref().take(count.unwrap_or(1)).map(|file| Square::from_coords(file, rank)) {
            reading.unknown.set(square, count.is_none());
            if let Some(piece) = Piece::from_char(byte.into()) {
                reading.setup.board.set_piece_at(square, piece);
            }
        }
    }
}

fn bad_letter(plain: &Plain, at: usize, rank: Rank) -> Problem {
    let (span, letter) = (plain.source_span(at..at + 1), plain.quote(at..at + 1));
    let why = match letter {
        "~" => "marks a promoted piece in Crazyhouse, which is not supported",
        "0" | "9" => "is no count of empty squares (1 to 8)",
        _ => "is neither a piece (KQRBNP for White, kqrbnp for Black) nor a count of empty squares",
    };
    let problem = Problem::error(Kind::Field, span.clone(), format!("In rank {rank}, “{letter}” {why}."));
    let meant = match letter {
        "l" | "I" | "i" | "." => "1",
        "9" => "8",
        "S" => "N",
        "s" => "n",
        "~" | "0" => return problem.repair(format!("Remove “{letter}”"), span, ""),
        _ => return problem,
    };
    problem.repair(format!("Replace “{letter}” with “{meant}”"), span, meant)
}

fn wrong_width(plain: &Plain, span: Span, rank: Rank, total: usize) -> Problem {
    let (text, source) = (&plain.text[span.clone()], plain.source_span(span));
    let message = format!("Rank {rank} (“{text}”) has {} instead of 8.", words::count(total, "square"));
    let mut problem = Problem::error(Kind::Field, source.clone(), message);
    // Most often one count of empty squares is wrong or lost.
    let recounted = text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit()).filter_map(|(at, digit)| {
        let count = (usize::from(digit - b'0') + 8).checked_sub(total).filter(|&count| count > 0)?;
        Some(format!("{}{count}{}", &text[..at], &text[at + 1..]))
    });
    let padded = (total < 8 && !text.ends_with(|c: char| c.is_ascii_digit())).then(|| format!("{text}{}", 8 - total));
    for mended in recounted.chain(padded).take(3) {
        problem = problem.repair(format!("Make it “{mended}”"), source.clone(), mended);
    }
    problem
}
