//! The operations that EPD puts after a position, such as `bm Rd8#; id "back rank";`.

use super::plain::Plain;

/// The standard's opcodes that are met in practice.
const MEANINGS: [(&str, &str); 20] = [
    ("acd", "Search depth"),
    ("acn", "Nodes searched"),
    ("acs", "Seconds searched"),
    ("am", "Move to avoid"),
    ("bm", "Best move"),
    ("ce", "Evaluation in centipawns"),
    ("dm", "Mate in"),
    ("draw_claim", "Draw claimed"),
    ("draw_offer", "Draw offered"),
    ("eco", "ECO code"),
    ("fmvn", "Move number"),
    ("hmvc", "Half-move clock"),
    ("id", "Name"),
    ("nic", "New in Chess code"),
    ("noop", "No operation"),
    ("pm", "Predicted move"),
    ("pv", "Predicted line"),
    ("rc", "Repetitions"),
    ("resign", "Resigns"),
    ("sm", "Move played"),
];

/// One operation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    /// Its name, such as `bm`.
    pub opcode: String,
    /// What follows the name, without the quotes of a single string.
    pub operands: String,
}

impl Operation {
    /// What a standard opcode means.
    pub fn meaning(&self) -> Option<&'static str> {
        meaning(&self.opcode)
    }
}

fn meaning(opcode: &str) -> Option<&'static str> {
    match opcode.as_bytes() {
        [b'c', b'0'..=b'9'] => Some("Comment"),
        [b'v', b'0'..=b'9'] => Some("Variation name"),
        _ => MEANINGS.iter().find(|(known, _)| *known == opcode).map(|(_, meaning)| *meaning),
    }
}

/// Whether `text` starts with an operation.
pub(super) fn starts(text: &str) -> bool {
    measure(text, false).is_some()
}

/// The lengths of the opcode and of the whole operation that `text` starts with, without its semicolon.
fn measure(text: &str, follows_semicolon: bool) -> Option<(usize, usize)> {
    let opcode = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let is_word = opcode == text.len() || text[opcode..].starts_with([' ', '\t', '\n', ';']);
    if opcode < 2 || !text.starts_with(|c: char| c.is_ascii_alphabetic()) || !is_word {
        return None;
    }
    let is_known = meaning(&text[..opcode]).is_some();
    let line_end = text.find('\n').unwrap_or(text.len());
    let mut quoted = false;
    let semicolon = text.bytes().position(|byte| {
        quoted ^= byte == b'"';
        byte == b';' && !quoted
    });
    // Only a known operation can be told from prose when it is wrapped, or has lost its semicolon.
    match semicolon.filter(|&at| at < line_end || is_known) {
        Some(end) => Some((opcode, end)),
        None => (is_known || follows_semicolon).then_some((opcode, line_end)),
    }
}

/// The operations from `from` on, and where they end.
pub(super) fn read(plain: &Plain, from: usize) -> (Vec<Operation>, usize) {
    let (mut operations, mut end) = (Vec::new(), from);
    loop {
        let rest = plain.text[end..].trim_start_matches([' ', '\t', '\n', ';']);
        let start = plain.text.len() - rest.len();
        let gap = &plain.text[end..start];
        let Some((opcode, length)) = measure(rest, gap.contains(';') && !gap.contains('\n')) else { break };
        let operands = plain.quote(start + opcode..start + length).trim();
        let is_string = rest[..length].matches('"').count() == 2;
        let operands = if is_string { operands.trim_matches(['"', '“', '”', '„']) } else { operands };
        operations.push(Operation { opcode: rest[..opcode].into(), operands: operands.replace("\\\"", "\"") });
        end = start + length;
    }
    (operations, end)
}
