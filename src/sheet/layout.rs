//! Sets a game as rows.

use super::{Block, Folds, Item, LINE, Row, RowKind, Sheet, Style};
use crate::{
    game::{Game, NodeId, Step, Walk, comment},
    pgn, study,
};

/// A block ends at the first row after this many characters, which is about a dozen lines.
const BLOCK: usize = 12 * LINE;

/// A row of flowing text ends after this many characters, so that no block is ever large.
const LONGEST_ROW: usize = 40 * LINE;

/// Comments are cut to this many bytes a row. A cut shows, so it is longer than any paragraph that a person writes.
const LONGEST_WORDS: usize = 160 * LINE;

/// About how many characters a move takes up, with its share of the number.
const MOVE: usize = 7;

impl Sheet {
    /// Sets a game.
    pub fn new(game: &Game, folds: &Folds, style: Style) -> Self {
        let sheet = Self { style, block_numbers: vec![0; game.node_count()], ..Self::default() };
        let mut layout = Layout { game, sheet, depth: 0, row_size: None, interrupted: true };
        match style.horizon {
            Some(horizon) => layout.set_way_to(horizon),
            None => layout.set_all(folds),
        }
        layout.sheet
    }
}

struct Layout<'a> {
    game: &'a Game,
    sheet: Sheet,
    /// How many variations are open.
    depth: usize,
    /// The size of the last row, while it takes more items.
    row_size: Option<usize>,
    /// Whether something stands between the last move and the next, which then needs its number.
    interrupted: bool,
}

impl Layout<'_> {
    fn set_way_to(&mut self, horizon: NodeId) {
        for id in Vec::from_iter(self.game.ancestors(horizon)).into_iter().rev() {
            if id != NodeId::ROOT {
                self.set_move(id);
            }
            self.game[id].annotation().after.iter().for_each(|text| self.set_comment(text));
        }
    }

    fn set_all(&mut self, folds: &Folds) {
        let mut walk = self.game.walk();
        while let Some(step) = walk.next() {
            match step {
                Step::Move(id) => self.set_move(id),
                Step::Comment(_, text) => self.set_comment(text),
                Step::Open(id) => {
                    self.nest(self.depth + 1);
                    self.flow(Item::Fold(id, folds.contains(id)), 0);
                    if folds.contains(id) {
                        self.set_folded(id, &mut walk);
                    }
                }
                Step::Close(_) => self.nest(self.depth - 1),
            }
        }
    }

    /// A folded variation shows its first move, and counts the rest.
    fn set_folded(&mut self, id: NodeId, walk: &mut Walk) {
        let steps = walk.take_while(|&step| step != Step::Close(id));
        let hidden = steps.filter(|step| matches!(step, Step::Move(_))).count() - 1;
        self.set_move(id);
        self.flow(Item::Hidden(id, hidden), MOVE);
        self.nest(self.depth - 1);
    }

    fn nest(&mut self, depth: usize) {
        (self.depth, self.row_size, self.interrupted) = (depth, None, true);
    }

    fn set_move(&mut self, id: NodeId) {
        if self.game[id].annotation().numbers_jump {
            self.set_aside(Item::Jump, LINE / 2);
        }
        let is_white = self.game.number(id).mover.is_white();
        let item = Item::Move(id, is_white || self.interrupted);
        if self.depth > 0 || self.sheet.style.flowing {
            if is_white {
                self.end_row_past(LONGEST_ROW);
            }
            self.flow(item, MOVE);
        } else {
            if is_white {
                self.row_size = None;
            }
            self.push(RowKind::Pair, item, 0);
        }
        self.interrupted = false;
        self.sheet.block_numbers[id.index()] = self.sheet.blocks.len() as u32;
        self.sheet.moves += 1;
    }

    fn set_comment(&mut self, text: &str) {
        for (index, paragraph) in study::prose(text).into_iter().enumerate() {
            if index > 0 {
                self.row_size = None;
            }
            let mut rest = paragraph.as_str();
            while !rest.is_empty() {
                let words;
                (words, rest) = rest.split_at(row_end(rest));
                self.set_aside(Item::Words(words.into()), words.len() + LINE / 2 * words.matches('\n').count());
                if !rest.is_empty() {
                    self.row_size = None;
                }
            }
        }
        for part in comment::parts(text) {
            if let comment::Part::Command { name: comment::UNREAD, value, .. } = part {
                self.set_aside(Item::Unread(pgn::unread_text(value)), LINE);
            }
        }
    }

    /// Sets what is not a move: in a variation's text, or in a paragraph of its own.
    fn set_aside(&mut self, item: Item, size: usize) {
        self.interrupted = true;
        if self.depth > 0 {
            self.end_row_past(LONGEST_WORDS);
            self.flow(item, size);
        } else {
            self.row_size = None;
            self.push(RowKind::Prose, item, size);
            self.row_size = None;
        }
    }

    fn end_row_past(&mut self, longest: usize) {
        if self.row_size.is_some_and(|size| size >= longest) {
            self.row_size = None;
        }
    }

    fn flow(&mut self, item: Item, size: usize) {
        self.push(RowKind::Flow(self.depth), item, size);
    }

    fn push(&mut self, kind: RowKind, item: Item, size: usize) {
        let blocks = &mut self.sheet.blocks;
        if self.row_size.is_none() && blocks.last().is_none_or(|block| block.size >= BLOCK) {
            blocks.push(Block::default());
        }
        let Some(block) = blocks.last_mut() else { return };
        match block.rows.last_mut() {
            Some(row) if self.row_size.is_some() => row.items.push(item),
            _ => {
                block.rows.push(Row { kind, items: vec![item] });
                block.size += LINE;
            }
        }
        block.size += size;
        self.row_size = Some(self.row_size.unwrap_or(0) + size);
    }
}

/// How many bytes of a paragraph go in one row: all of them, or else up to the end of a sentence or a word.
fn row_end(paragraph: &str) -> usize {
    if paragraph.len() <= LONGEST_WORDS {
        return paragraph.len();
    }
    let most = &paragraph[..paragraph.floor_char_boundary(LONGEST_WORDS)];
    most.rfind(". ").map(|stop| stop + 1).or_else(|| most.rfind([' ', '\n'])).map_or(most.len(), |space| space + 1)
}
