//! The move list as a value: rows in blocks, so that the page need only mount those in view.

mod folds;
mod html;
mod layout;

pub use folds::Folds;
pub(crate) use html::prose_html;
pub use html::san_html;

use crate::game::NodeId;

/// How a game is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// The main line is text, not two columns.
    pub flowing: bool,
    /// Moves show figurines for piece letters.
    pub figurines: bool,
    /// Only the way to this node is shown, as while guessing moves.
    pub horizon: Option<NodeId>,
}

/// A game, set as rows.
///
/// ```
/// use plyboard::sheet::{Folds, Sheet, Style};
///
/// let game = plyboard::pgn::read("1. e4 {Best <by> test} e5 *").game;
/// let sheet = Sheet::new(&game, &Folds::new(&game), Style::default());
/// assert!(sheet.html(&game, 0).contains("Best &lt;by&gt; test"));
/// ```
#[derive(Default)]
pub struct Sheet {
    style: Style,
    blocks: Vec<Block>,
    /// By node: one more than the index of the block that shows it, or 0 while it is folded away.
    block_numbers: Vec<u32>,
    moves: usize,
}

#[derive(Default)]
struct Block {
    rows: Vec<Row>,
    /// Roughly how many characters the block takes up, a row's unused end included.
    size: usize,
}

struct Row {
    kind: RowKind,
    items: Vec<Item>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    /// A number and up to two moves of the main line.
    Pair,
    /// A paragraph about the main line.
    Prose,
    /// Moves and comments as text, this many variations deep.
    Flow(usize),
}

enum Item {
    /// A move, and whether its number stands before it.
    Move(NodeId, bool),
    Words(String),
    /// The switch at the start of a variation, and whether that is folded.
    Fold(NodeId, bool),
    /// How many moves a fold hides.
    Hidden(NodeId, usize),
    /// The text at which reading stopped.
    Unread(String),
    /// The move numbers jump here.
    Jump,
}

/// About how many characters fit on a line of the list.
const LINE: usize = 48;

impl Sheet {
    /// How many blocks there are.
    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    /// How many moves are shown.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// About how many lines a block takes up.
    pub fn lines(&self, block: usize) -> usize {
        self.blocks[block].size.div_ceil(LINE)
    }

    /// The block that shows a move, unless it is folded away.
    pub fn block_of(&self, id: NodeId) -> Option<usize> {
        (*self.block_numbers.get(id.index())? as usize).checked_sub(1)
    }
}
