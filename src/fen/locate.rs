//! Where the boards lie in a plain text, even those that were wrapped, cut or misspelled.

use shakmaty::Board;

use super::plain::FOREIGN;
use crate::problem::Span;

/// A bound on what is taken for one board, which keeps the search linear.
const MAX_RANKS: usize = 16;
const MAX_RANK_BYTES: usize = 24;

/// How far [`board_on_next_line`] looks. One line may hold any number of boards, and each of them asks.
const SHORT_CUT_BYTES: usize = 1024;

/// The text of a board.
pub struct Located {
    /// The ranks from the top down. A rank that was wrapped includes its break.
    pub ranks: Vec<Span>,
}

impl Located {
    pub fn span(&self) -> Span {
        self.ranks[0].start..self.ranks[self.ranks.len() - 1].end
    }
}

/// The first board that starts at or after `from`.
pub fn board(text: &str, from: usize) -> Option<Located> {
    let bytes = text.as_bytes();
    let mut ranks = Vec::new();
    let starts_word = |&at: &usize| is_letter(bytes[at]) && (at == from || !is_letter(bytes[at - 1]));
    (from..bytes.len()).filter(starts_word).find(|&start| {
        gather(bytes, start, &mut ranks);
        is_board(bytes, &ranks)
    })?;
    Some(Located { ranks })
}

/// The flawless board that starts the line after `from`, where no other lies before it. Long lists take this short cut.
pub fn board_on_next_line(text: &str, from: usize) -> Option<Span> {
    let bytes = &text.as_bytes()[..text.len().min(from + SHORT_CUT_BYTES)];
    let line_end = memchr::memchr2(b'\n', b'/', &bytes[from..]).map(|at| from + at).filter(|&at| bytes[at] == b'\n')?;
    let start = line_end + 1;
    let end = start + memchr::memchr2(b' ', b'\n', &bytes[start..])?;
    Board::from_ascii_board_fen(&bytes[start..end]).is_ok().then_some(start..end)
}

/// Whether a byte can be part of a word.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == FOREIGN
}

/// Whether a byte is part of what wrapping leaves in a rank: white space, a hyphen or the mark of a quoted reply.
pub fn is_break(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'-' | b'>')
}

/// How many squares a byte of a rank describes, if it belongs in one.
pub fn squares(byte: u8) -> Option<usize> {
    match byte {
        b'1'..=b'8' => Some(usize::from(byte - b'0')),
        b'K' | b'Q' | b'R' | b'B' | b'N' | b'P' | b'k' | b'q' | b'r' | b'b' | b'n' | b'p' => Some(1),
        _ => None,
    }
}

/// How many squares a rank describes, if it is well spelled.
pub fn width(rank: &[u8]) -> Option<usize> {
    rank.iter().filter(|&&byte| !is_break(byte)).map(|&byte| squares(byte)).sum()
}

fn run(bytes: &[u8], from: usize, limit: usize, belongs: fn(u8) -> bool) -> usize {
    from + bytes[from..].iter().take(limit).take_while(|&&byte| belongs(byte)).count()
}

fn word_end(bytes: &[u8], from: usize) -> usize {
    run(bytes, from, MAX_RANK_BYTES, is_letter)
}

fn break_end(bytes: &[u8], from: usize) -> usize {
    run(bytes, from, 80, is_break)
}

/// The ranks of the board that would start at `start`.
fn gather(bytes: &[u8], start: usize, ranks: &mut Vec<Span>) {
    ranks.clear();
    let mut next = Some(start);
    while let Some(start) = next.filter(|_| ranks.len() < MAX_RANKS) {
        let end = rank_end(bytes, start, ranks.len());
        ranks.push(start..end);
        next = next_rank(bytes, start..end, ranks.len());
    }
}

/// Where the rank that starts at `start` ends, with `above` ranks before it.
fn rank_end(bytes: &[u8], start: usize, above: usize) -> usize {
    let mut end = word_end(bytes, start);
    while let Some(further) = continuation(bytes, start..end, above) {
        end = further;
    }
    let mended = match above {
        0 => past_stray_sign(bytes, start..end),
        // Between two slashes, even punctuation is part of the rank.
        1..7 => {
            Some(run(bytes, end, 12, |byte| byte > b' ' && byte != b'/')).filter(|&at| bytes.get(at) == Some(&b'/'))
        }
        7 => glued_turn(bytes, start..end)
            .or_else(|| past_stray_sign(bytes, start..end).filter(|&at| turn_follows(bytes, at))),
        _ => None,
    };
    mended.unwrap_or(end)
}

/// Where a rank ends if the sign after `rank` stands for one of its squares, as in `r3?2r`.
fn past_stray_sign(bytes: &[u8], rank: Span) -> Option<usize> {
    bytes.get(rank.end).filter(|&&sign| sign.is_ascii_punctuation() && !b"/_+,-".contains(&sign))?;
    let end = word_end(bytes, rank.end + 1);
    (width(&bytes[rank.end + 1..end])? + width(&bytes[rank])? == 7).then_some(end)
}

/// The end of the word that carries on a rank which a line break or a space has split.
fn continuation(bytes: &[u8], rank: Span, above: usize) -> Option<usize> {
    let so_far = width(&bytes[rank.clone()]).filter(|&so_far| so_far < 8)?;
    let start = break_end(bytes, rank.end);
    let end = word_end(bytes, start);
    let total = so_far + width(&bytes[start..end]).filter(|&more| more > 0)?;
    let fits = total == 8 || total < 8 && bytes.get(end) != Some(&b'/');
    let is_turn = above > 0 && &bytes[start..end] == b"b" && bytes.get(end) != Some(&b'/') && !turn_follows(bytes, end);
    (fits && !is_turn && above + slashes_in_word(bytes, start) < 8).then_some(end)
}

/// Where the last rank ends if the space after it was lost, as in `RNBQKBNRw`.
fn glued_turn(bytes: &[u8], rank: Span) -> Option<usize> {
    let is_full = |end: usize| width(&bytes[rank.start..end]) == Some(8);
    let end = rank.clone().find(|&at| matches!(bytes[at], b'w' | b'b') && is_full(at))?;
    (!turn_follows(bytes, rank.end)).then_some(end)
}

fn turn_follows(bytes: &[u8], at: usize) -> bool {
    let start = run(bytes, at, 80, |byte| byte <= b' ' || byte == b'_');
    matches!(&bytes[start..word_end(bytes, start)], b"w" | b"b")
}

fn slashes_in_word(bytes: &[u8], from: usize) -> usize {
    let end = run(bytes, from, 100, |byte| is_letter(byte) || byte == b'/');
    bytes[from..end].iter().filter(|&&byte| byte == b'/').count()
}

/// Where the rank after the `count`th starts, if the board goes on.
fn next_rank(bytes: &[u8], rank: Span, count: usize) -> Option<usize> {
    let after = if count < 8 { break_end(bytes, rank.end) } else { rank.end };
    let is_full = |start: usize| width(&bytes[start..word_end(bytes, start)]) == Some(8);
    let fits = |start: usize| count + slashes_in_word(bytes, start) < 8;
    if bytes.get(after) == Some(&b'/') {
        let slashed = run(bytes, after, 2, |byte| byte == b'/');
        let start = break_end(bytes, slashed);
        let is_wrapped = start > slashed && fits(start) && bytes.get(start).is_some_and(|&b| squares(b).is_some());
        let is_field = turn_follows(bytes, slashed) && !is_full(start);
        return (count < 8 || !is_field && bytes.get(slashed).is_some_and(|&byte| is_letter(byte)))
            .then_some(if is_wrapped && !is_field { start } else { slashed });
    }
    // Between two full ranks, any one sign or a break will do for the slash.
    let start =
        break_end(bytes, bytes.len().min(after + usize::from(bytes.get(after).is_some_and(|&b| !is_letter(b)))));
    (count < 8 && is_full(start) && width(&bytes[rank]) == Some(8) && fits(start)).then_some(start)
}

/// Whether `ranks` are more likely a board than a date, a path or a choice of moves.
fn is_board(bytes: &[u8], ranks: &[Span]) -> bool {
    let [first, .., last] = ranks else { return false };
    let width_of = |rank: &Span| width(&bytes[rank.clone()]);
    let full = ranks.iter().filter(|rank| width_of(rank) == Some(8)).count();
    if full == 8 && ranks.len() == 8 {
        return true;
    }
    let spelled = ranks.iter().filter(|rank| !rank.is_empty() && width_of(rank).is_some()).count();
    let in_path = bytes[..first.start].ends_with(b"/") || bytes[..first.start].ends_with(b".");
    if width_of(first).is_none() && (in_path || ranks.len() > 8) || !bytes[first.start..last.end].contains(&b'/') {
        return false;
    }
    let is_clean = spelled + usize::from(last.is_empty()) == ranks.len();
    let has_piece = bytes[first.start..last.end].iter().any(u8::is_ascii_alphabetic);
    match ranks.len() {
        6.. => full >= 2 || spelled >= 4 && turn_follows(bytes, last.end),
        _ if full >= 3 || full == 2 && ranks.len() > 2 && is_clean && has_piece => true,
        _ => full >= 1 && is_clean && stands_alone(bytes, first.start..last.end),
    }
}

/// Whether a board has its line to itself, but for a label or an address before it and fields after it.
fn stands_alone(bytes: &[u8], board: Span) -> bool {
    let is_trivial = |byte: u8| !is_letter(byte) && byte != b'\n';
    let before = &bytes[..board.start];
    let before = &before[..before.len() - before.iter().rev().take(80).take_while(|&&byte| is_trivial(byte)).count()];
    let labels: [&[u8]; 5] = [b"\n", b"FEN", b"fen", b"editor", b"analysis"];
    let ends_line = matches!(bytes.get(run(bytes, board.end, 80, is_trivial)), None | Some(b'\n'));
    (before.is_empty() || labels.iter().any(|label| before.ends_with(label)))
        && (ends_line || turn_follows(bytes, board.end))
}
