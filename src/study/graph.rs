//! The main line's evaluations and times as SVG paths. Half-move `n` is at `x = n`; White is up.

use std::fmt::Write;

use super::Timeline;
use crate::game::{Game, NodeId};

/// The height of a graph, in its own units.
pub const HEIGHT: u32 = 1000;

const MIDDLE: u32 = HEIGHT / 2;

/// What the graphs of one game draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graphs {
    /// The first position and the moves of the main line. Empty where there is nothing to draw.
    pub line: Vec<NodeId>,
    /// White's area, from the bottom up to the evaluation. Empty with fewer than two evaluations.
    pub evaluation: String,
    /// A bar from the middle for each of White's moves, and for each of Black's. Empty without times.
    pub time: [String; 2],
}

impl Graphs {
    /// Draws the main line of a game.
    pub fn of(game: &Game, timeline: &Timeline) -> Self {
        if !timeline.evaluated && !timeline.timed {
            return Self::default();
        }
        let line: Vec<_> = game.line(NodeId::ROOT).collect();
        Self { evaluation: area(&line, timeline), time: bars(game, &line, timeline), line }
    }

    /// The node nearest to a point, given as a fraction of the graph's width.
    pub fn node_at(&self, fraction: f64) -> Option<NodeId> {
        let last = self.line.len().checked_sub(1)?;
        Some(self.line[((fraction * last as f64 + 0.5) as usize).min(last)])
    }
}

fn area(line: &[NodeId], timeline: &Timeline) -> String {
    let (mut points, mut count) = (String::new(), 0);
    for (ply, &id) in line.iter().enumerate() {
        if let Some(evaluation) = timeline.at(id).evaluation {
            _ = write!(points, "L{ply} {}", HEIGHT - evaluation.share());
            count += 1;
        }
    }
    if count < 2 { String::new() } else { format!("M0 {HEIGHT}V{MIDDLE}{points}H{}V{HEIGHT}Z", line.len() - 1) }
}

/// A bar grows with the root of the time, so that one long think does not flatten the rest.
fn bars(game: &Game, line: &[NodeId], timeline: &Timeline) -> [String; 2] {
    let size = |id| timeline.at(id).spent.map_or(0, |spent| spent.0.isqrt());
    let longest = line.iter().map(|&id| size(id)).max().unwrap_or(0).max(1);
    let mut paths = [String::new(), String::new()];
    for (ply, &id) in line.iter().enumerate().filter(|&(_, &id)| size(id) > 0) {
        let (length, mover) = (size(id) * (MIDDLE - 20) / longest, game.number(id).mover);
        let end = mover.fold_wb(MIDDLE - length, MIDDLE + length);
        _ = write!(paths[usize::from(mover.is_black())], "M{ply} {MIDDLE}V{end}");
    }
    paths
}
