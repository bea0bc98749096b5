//! A run of a sheet's blocks in the page, between two spacers that stand in for the rest.

use std::{collections::VecDeque, mem, ops::Range};

use plyboard::{
    game::{Game, NodeId},
    sheet::Sheet,
};
use web_sys::{Element, HtmlElement};

use crate::browser::dom;

/// The height of a line in pixels, to guess that of a block which was never mounted.
pub const LINE: i32 = 26;

pub struct Blocks {
    pub sheet: Sheet,
    spacers: [HtmlElement; 2],
    /// Each block's height, measured or guessed.
    heights: Vec<i32>,
    first: usize,
    mounted: VecDeque<HtmlElement>,
    node: NodeId,
    /// The current move's element, while it is mounted.
    pub current: Option<Element>,
}

impl Blocks {
    pub fn new(region: &Element) -> Self {
        let spacers = [dom::div("spacer"), dom::div("spacer")];
        let _ = region.append_with_node_2(&spacers[0], &spacers[1]);
        let (sheet, heights, mounted) = Default::default();
        Self { sheet, spacers, heights, first: 0, mounted, node: NodeId::ROOT, current: None }
    }

    /// Takes another sheet and mounts none of it. The first `alike` blocks keep their heights.
    pub fn replace(&mut self, sheet: Sheet, alike: usize) {
        self.mounted.drain(..).for_each(|block| block.remove());
        self.heights.truncate(alike.min(sheet.blocks()));
        self.heights.extend((self.heights.len()..sheet.blocks()).map(|block| sheet.lines(block) as i32 * LINE));
        (self.sheet, self.first, self.current) = (sheet, 0, None);
    }

    /// The blocks that are mounted.
    pub fn range(&self) -> Range<usize> {
        self.first..self.first + self.mounted.len()
    }

    pub fn is_whole(&self) -> bool {
        self.mounted.len() == self.heights.len()
    }

    pub fn element(&self, block: usize) -> Option<&HtmlElement> {
        self.mounted.get(block.checked_sub(self.first)?)
    }

    /// Whether no spacer shows in this stretch of the list.
    pub fn covers(&self, view: &Range<i32>) -> bool {
        (self.first == 0 || self.spacers[0].offset_height() <= view.start)
            && (self.range().end == self.heights.len() || self.spacers[1].offset_top() >= view.end)
    }

    /// The blocks that lie in this stretch of the list.
    pub fn within(&self, view: &Range<i32>) -> Range<usize> {
        let ending_by = |edge: i32| {
            let ends = self.heights.iter().scan(0, |end, height| Some(*end + height).inspect(|&next| *end = next));
            ends.take_while(|&end| end <= edge).count()
        };
        let end = self.heights.len().min(ending_by(view.end) + 1);
        ending_by(view.start).min(end.saturating_sub(1))..end
    }

    /// Notes the heights of the mounted blocks. A list that is hidden has none to give.
    pub fn measure(&mut self) {
        for (height, block) in self.heights.iter_mut().skip(self.first).zip(&self.mounted) {
            *height = Some(block.offset_height()).filter(|&measured| measured > 0).unwrap_or(*height);
        }
    }

    /// Mounts exactly these blocks, keeping those that are there already.
    pub fn mount(&mut self, game: &Game, blocks: Range<usize>) {
        let mut old = mem::take(&mut self.mounted).into_iter().zip(self.first..).peekable();
        for index in blocks.clone() {
            while let Some((block, _)) = old.next_if(|&(_, at)| at < index) {
                block.remove();
            }
            let block = old.next_if(|&(_, at)| at == index).map(|(block, _)| block).unwrap_or_else(|| {
                let block = dom::div("block");
                block.set_inner_html(&self.sheet.html(game, index));
                let _ = self.mounted.back().unwrap_or(&self.spacers[0]).after_with_node_1(&block);
                block
            });
            self.mounted.push_back(block);
        }
        old.for_each(|(block, _)| block.remove());
        self.first = blocks.start;
        for (spacer, heights) in self.spacers.iter().zip([&self.heights[..blocks.start], &self.heights[blocks.end..]]) {
            dom::style(spacer, "height", &format!("{}px", heights.iter().sum::<i32>()));
        }
        self.mark(self.node);
    }

    /// Makes a move the current one.
    pub fn mark(&mut self, node: NodeId) {
        self.node = node;
        let block = self.sheet.block_of(node).and_then(|block| self.element(block));
        let current = block.and_then(|block| block.query_selector(&format!("[data-move='{}']", node.index())).ok()?);
        if let Some(old) = mem::replace(&mut self.current, current) {
            let _ = old.remove_attribute("aria-current");
        }
        if let Some(current) = &self.current {
            dom::set(current, "aria-current", "true");
        }
    }
}
