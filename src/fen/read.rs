//! Reads one position out of whatever stands around it.

use shakmaty::{Bitboard, CastlingMode, Setup};

use super::address::{self, Address};
use super::plain::Plain;
use super::tokens::Layout;
use super::{Field, Reading, Status, case, epd, fields, legality, locate, pieces, ranks};
use crate::problem::{Kind, Problem, Span};

/// The most text that one position, with its operations and the prose around it, is read from.
const MAX_BYTES: usize = 64 * 1024;

/// Words that only introduce a position, or say whose move it is.
const LABELS: [&str; 13] =
    ["fen", "epd", "x", "xfen", "shredder", "position", "setboard", "text", "white", "black", "to", "move", "play"];

/// Reads one position, as [`find`](super::find) delimits them. What cannot be read is named in the problems.
///
/// ```
/// let reading = plyboard::fen::read("FEN: “6k1/5ppp/8/8/8/8/5P\nPP/3R2K1 b – – 3 24”");
/// assert_eq!(reading.fen(), "6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 3 24");
/// assert!(!reading.has_error());
/// ```
pub fn read(text: &str) -> Reading {
    read_in(text, None)
}

/// Reads one position whose castling rules are known, as they are from a game's `Variant` tag.
pub fn read_as(text: &str, mode: CastlingMode) -> Reading {
    read_in(text, Some(mode))
}

fn read_in(text: &str, mode: Option<CastlingMode>) -> Reading {
    let (head, tail) = text.split_at(text.floor_char_boundary(MAX_BYTES));
    let plain = Plain::new(head);
    let mut reading = Reading::new(Setup::empty(), mode.unwrap_or(CastlingMode::Standard));
    reading.span = head.len() - head.trim_start().len()..head.len();
    if let Some(board) = locate::board(&plain.text, 0) {
        read_fen(&plain, &board, mode, &mut reading);
    } else if pieces::is_list(&plain.text) {
        pieces::read(&plain, &mut reading);
    } else if let Some(start) = address::numbered_start(&plain.text) {
        (reading.setup, reading.mode) = (start, CastlingMode::Chess960);
    } else {
        let message = "This is not a FEN, which starts with eight ranks separated by “/”.";
        reading.report(Field::Board, Problem::error(Kind::Field, reading.span.clone(), message));
        (reading.unknown, reading.fragment) = (Bitboard::FULL, Some(one_line(head)));
    }
    if reading.unknown.is_empty() {
        report_faults(&mut reading);
    }
    if !tail.trim().is_empty() {
        let message = format!("One position is read from at most {} KB of text; the rest was not.", MAX_BYTES / 1024);
        reading.problems.push(Problem::error(Kind::Limit, head.len()..text.len(), message));
    }
    reading
}

fn read_fen(plain: &Plain, board: &locate::Located, mode: Option<CastlingMode>, reading: &mut Reading) {
    let start = board.span().start;
    let pocket = pocket(&plain.text, board.span().end);
    let layout = Layout::new(&plain.text, start..pocket.end);
    let (operations, end) = epd::read(plain, layout.end);
    let address = Address::around(&plain.text, start..layout.end);
    reading.span = plain.source_span(start..layout.end);
    reading.operations = operations;
    reading.orientation = address.as_ref().and_then(Address::orientation);

    ranks::read(plain, board, layout.count() - 1, reading);
    fields::read(plain, &layout, mode.or_else(|| address.as_ref()?.mode()), reading);
    report_look_alikes(plain, &layout, reading);
    if reading.unknown.any() {
        reading.fragment = Some(one_line(&plain.source[reading.span.clone()]));
    } else {
        reading.problems.extend(case::suspicion(plain, board.span(), reading));
    }

    let variant = (address.as_ref().and_then(Address::other_variant))
        .or((!pocket.is_empty()).then_some("Crazyhouse"))
        .or(counts_checks(&plain.text[end..]).then_some("Three-check"));
    if let Some(variant) = variant {
        let message =
            format!("This position is from the variant {variant}, which is not supported. Only its board is shown.");
        reading.problems.push(Problem::error(Kind::Unsupported, reading.span.clone(), message));
    }
    let used = address.map_or(start..end, |address| address.span.start..address.span.end.max(end));
    for prose in [0..used.start, used.end..plain.text.len()] {
        reading.problems.extend(skipped(plain, prose));
    }
}

/// The pieces in hand that Crazyhouse writes after the board, as in `[Qp]`.
fn pocket(text: &str, at: usize) -> Span {
    let inside = text[at..].strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let inside = inside.filter(|(inside, _)| inside.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-'));
    at..at + inside.map_or(0, |(inside, _)| inside.len() + 2)
}

/// Whether `rest` starts like `+0+1` or `3+2`.
fn counts_checks(rest: &str) -> bool {
    matches!(rest.trim_start_matches([' ', '_', '+']).as_bytes(), [b'0'..=b'3', b'+', b'0'..=b'3', ..])
}

fn report_look_alikes(plain: &Plain, layout: &Layout, reading: &mut Reading) {
    let mut first = None;
    for field in Field::ALL {
        if let Some(span) = layout.get(field).filter(|span| plain.has_look_alikes(span.clone())) {
            reading.mark(field, Status::Repaired);
            first.get_or_insert(plain.source_span(span));
        }
    }
    let message = "Typographic dashes, symbols or look-alike letters were read as the plain ones of a FEN.";
    reading.problems.extend(first.map(|span| Problem::note(Kind::Spelling, span, message)));
}

/// The note for `prose`, unless it is only quotes, labels and the number of a list's item.
fn skipped(plain: &Plain, prose: Span) -> Option<Problem> {
    let text = &plain.text[prose.clone()];
    let is_numbering = |word: &str| prose.start == 0 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_label = |word: &str| word.is_empty() || LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    if text.split(|c: char| !locate::is_letter(c as u8)).all(|word| is_label(word) || is_numbering(word)) {
        return None;
    }
    let span = prose.end - text.trim_start().len()..prose.start + text.trim_end().len();
    let quoted = one_line(plain.quote(span.clone()));
    let shown = &quoted[..quoted.floor_char_boundary(60)];
    let more = if shown.len() < quoted.len() { "…" } else { "" };
    let message = format!("“{shown}{more}” is no part of the position, and was skipped.");
    Some(Problem::note(Kind::Skipped, plain.source_span(span), message))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn report_faults(reading: &mut Reading) {
    for fault in legality::faults(&reading.setup) {
        let mut problem = Problem::note(Kind::Illegal, reading.span.clone(), fault.message).on(fault.squares);
        problem.repairs.extend(fault.remedy.map(|remedy| reading.rewrite(remedy.label, &remedy.setup)));
        reading.problems.push(problem);
    }
}
