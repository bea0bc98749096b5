//! The problems of one game, of which only so many are kept.

use super::spelling::quirk::Quirks;
use crate::problem::{Kind, Problem, Span};

/// How many errors, and how many notes, are kept.
const KEPT: usize = 25;

#[derive(Clone, Debug, Default)]
pub struct Report {
    problems: Vec<Problem>,
    /// The quirks that have their note.
    pub quirks: Quirks,
    /// How many notes and errors there were.
    counts: [usize; 2],
}

impl Report {
    /// A report that keeps nothing, for a trial whose faults need no explaining.
    pub fn quiet() -> Self {
        Self { counts: [KEPT + 1; 2], ..Self::default() }
    }

    pub fn add(&mut self, problem: Problem) {
        let count = &mut self.counts[usize::from(problem.is_error())];
        *count += 1;
        let kept = match *count {
            ..=KEPT => problem,
            count if count == KEPT + 1 => {
                let message = format!(
                    "There are more {}s from here on. Only the first {KEPT} are listed.",
                    problem.severity.name()
                );
                Problem { kind: Kind::Limit, message, repairs: Vec::new(), ..problem }
            }
            _ => return,
        };
        let place = self.problems.partition_point(|earlier| earlier.span.start <= kept.span.start);
        self.problems.insert(place, kept);
    }

    pub fn has_error(&self) -> bool {
        self.counts[1] > 0
    }

    /// Whether another error would be kept, and so is worth explaining.
    pub fn has_room(&self) -> bool {
        self.counts[1] < KEPT
    }

    /// Adds a note for each of these quirks that has none yet.
    #[inline]
    pub fn mention(&mut self, quirks: impl Into<Quirks>, span: &Span) {
        let quirks = quirks.into();
        if !quirks.is_empty() {
            for (kind, message) in self.quirks.merge(quirks) {
                self.add(Problem::note(kind, span.clone(), message));
            }
        }
    }

    /// The problems, in the order of the text.
    pub fn finish(self) -> Vec<Problem> {
        self.problems
    }
}

/// The note on prose that stands on one `side` of the moves: "before" or "after".
pub fn skipped(text: &str, span: Span, side: &str) -> Problem {
    let message = format!("The text {side} the moves was skipped: {}", quote(&text[span.clone()]));
    Problem::note(Kind::Skipped, span, message)
}

/// A piece of the text as a message quotes it: on one line, and cut short.
pub fn quote(text: &str) -> String {
    let line = text.trim().split(['\n', '\r']).next().unwrap_or_default();
    let shown = &line[..line.floor_char_boundary(40)];
    format!("“{shown}{}”", if shown.len() < text.trim().len() { "…" } else { "" })
}
