//! The ways to move through a game.

use super::{Cursor, Game, NodeId};

/// A way to leave the current node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// To the first position.
    First,
    /// One move back.
    Previous,
    /// One move on, taking the continuation with this index at a fork.
    Next(usize),
    /// To the end of the main line.
    Last,
    /// Back to the nearest fork, or to the start.
    PreviousFork,
    /// On to the nearest fork, or to the end of the line.
    NextFork,
    /// To the start of the alternative before the current line.
    PreviousLine,
    /// To the start of the alternative after the current line.
    NextLine,
    /// Back to where the current line left the main line.
    MainLine,
}

impl Travel {
    /// Where this leads from the cursor, if anywhere.
    pub fn target(self, game: &Game, cursor: &Cursor) -> Option<NodeId> {
        let here = cursor.node();
        let is_fork = |id: NodeId| game.children(id).nth(1).is_some();
        let line_start = || game.ancestors(here).find(|&id| game[id].parent.is_some_and(is_fork));
        let target = match self {
            Self::First => Some(NodeId::ROOT),
            Self::Previous => game[here].parent,
            Self::Next(choice) => game.children(here).nth(choice),
            Self::Last => game.main_line().last(),
            Self::PreviousFork => game.ancestors(here).skip(1).find(|&id| is_fork(id) || id == NodeId::ROOT),
            Self::NextFork => game.line(here).skip(1).find(|&id| is_fork(id) || game[id].next.is_none()),
            Self::PreviousLine => {
                let start = line_start()?;
                game.children(game[start].parent?).find(|&id| game[id].alternative == Some(start))
            }
            Self::NextLine => game[line_start()?].alternative,
            Self::MainLine => cursor.departure(),
        };
        target.filter(|&target| target != here)
    }
}
