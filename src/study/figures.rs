//! The figures that programs write into comments, told apart from what people write.

use std::ops::Range;

use shakmaty::Color;

use super::{Evaluation, Millis};
use crate::game::comment::{self, Part};

/// A list of `key=value` is an engine's only with one of these in it: `e8=Q, b1=N` is a person's.
const TELLING_KEYS: [&str; 5] = ["wv", "tl", "mt", "mb", "pv"];

/// The command that stands before a person's words where they could be taken for [`telemetry`].
pub(super) const PROSE: &str = "[%prose]";

/// The paragraphs of a comment that a person should read: no commands, and no [`telemetry`].
///
/// ```
/// use plyboard::study::prose;
///
/// assert_eq!(prose("+M1/245 0.01s, White mates [%clk 0:00:09]"), ["White mates"]);
/// assert!(prose("d=33, mt=37918, wv=0.60,").is_empty());
/// ```
pub fn prose(comment: &str) -> Vec<String> {
    // Only commands stand before telemetry.
    comment::paragraphs(&comment[locate(comment).map_or(0, |span| span.end)..])
}

/// The engine's figures that open a comment: TCEC's `d=33, wv=0.60`, cutechess's `+0.31/18 1.2s`, or `book`.
pub fn telemetry(comment: &str) -> Option<&str> {
    locate(comment).map(|span| comment[span].trim_end_matches(|c: char| c == ',' || c.is_whitespace()))
}

/// The figures that a move's comments state.
#[derive(Clone, Copy, Default)]
pub(super) struct Figures {
    pub evaluation: Option<Evaluation>,
    /// The mover's clock after the move.
    pub left: Option<Millis>,
    /// How long the move took.
    pub spent: Option<Millis>,
    pub has_telemetry: bool,
}

impl Figures {
    /// Reads the comments after a move. Commands count before telemetry.
    pub fn read(comments: &[String], mover: Color) -> Self {
        let mut stated = Self::default();
        for telemetry in comments.iter().filter_map(|comment| telemetry(comment)) {
            stated.take_telemetry(telemetry, mover);
        }
        for part in comments.iter().flat_map(|comment| comment::parts(comment)) {
            match part {
                Part::Command { name: "eval", value, .. } => stated.evaluation = Evaluation::from_command(value),
                Part::Command { name: "clk", value, .. } => stated.left = Millis::read(value),
                Part::Command { name: "emt", value, .. } => stated.spent = Millis::read(value),
                _ => {}
            }
        }
        stated
    }

    fn take_telemetry(&mut self, telemetry: &str, mover: Color) {
        self.has_telemetry = true;
        if let Some(report) = Report::read(telemetry) {
            self.evaluation = Evaluation::from_engine(report.score, mover);
            self.spent = report.seconds.and_then(Millis::read);
        }
        for (key, value) in telemetry.split(',').filter_map(field) {
            match key {
                "wv" => self.evaluation = Evaluation::from_engine(value, Color::White),
                "tl" => self.left = engine_time(value),
                "mt" => self.spent = engine_time(value),
                _ => {}
            }
        }
    }
}

/// Milliseconds, unless they are written `12.3s` or, as in TCEC's early seasons, `00:01:23`.
fn engine_time(value: &str) -> Option<Millis> {
    let value = value.trim();
    if value.contains([':', 's']) {
        Millis::read(value.trim_end_matches('s'))
    } else {
        super::scaled(value, 0).map(Millis)
    }
}

fn locate(comment: &str) -> Option<Range<usize>> {
    let mut start = 0;
    for part in comment::parts(comment) {
        match part {
            Part::Prose(words) if !words.trim_start().is_empty() => {
                let text = words.trim_start();
                start += words.len() - text.len();
                return length(text).map(|length| start..start + length);
            }
            Part::Command { raw: PROSE, .. } => break,
            Part::Prose(raw) | Part::Command { raw, .. } => start += raw.len(),
        }
    }
    None
}

/// How many bytes of telemetry open `text`.
fn length(text: &str) -> Option<usize> {
    let options = ["WhiteEngineOptions:", "BlackEngineOptions:"].iter().any(|label| text.starts_with(label));
    if options || text.trim_end() == "book" {
        return Some(text.len());
    }
    let report = Report::read(text).map(|report| report.length);
    let mut end = report.or(text.starts_with("book,").then_some("book".len())).unwrap_or(0);
    if text[end..].starts_with(',') {
        end += 1;
    }
    let mut telling = report.is_some();
    for item in text[end..].split_inclusive(',') {
        let Some((key, _)) = field(item) else { break };
        telling |= TELLING_KEYS.contains(&key);
        end += item.len();
    }
    telling.then_some(end)
}

/// The key and value of `wv=0.60`.
fn field(item: &str) -> Option<(&str, &str)> {
    let item = item.trim_start();
    let key = item.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let value = item[key..].strip_prefix('=')?;
    (key > 0).then_some((&item[..key], value))
}

/// The `+0.31/18 1.2s` of cutechess and its kin.
struct Report<'a> {
    /// From the mover's side.
    score: &'a str,
    /// How long the move took, without the `s`.
    seconds: Option<&'a str>,
    length: usize,
}

impl<'a> Report<'a> {
    /// The report that opens `text`. Its score is a mate or has two decimals, which `1/2` and `4.5/9` have not.
    fn read(text: &'a str) -> Option<Self> {
        let word = first_word(text);
        let (score, depth) = word.split_once('/')?;
        let unsigned = score.trim_start_matches(['+', '-']);
        let is_score = match unsigned.split_once('.') {
            Some((pawns, hundredths)) => is_number(pawns) && is_number(hundredths) && hundredths.len() == 2,
            None => unsigned.strip_prefix(['M', '#']).is_some_and(is_number),
        };
        let rest = text[word.len()..].trim_start();
        let time = first_word(rest);
        let is_last = rest[time.len()..].trim_start().is_empty();
        let seconds = time.strip_suffix('s').or(is_last.then_some(time));
        let seconds = seconds.filter(|seconds| seconds.splitn(2, '.').all(is_number));
        let length = if seconds.is_some() { text.len() - rest.len() + time.len() } else { word.len() };
        (is_score && is_number(depth)).then_some(Self { score, seconds, length })
    }
}

fn first_word(text: &str) -> &str {
    &text[..text.find(|c: char| c == ',' || c.is_whitespace()).unwrap_or(text.len())]
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
