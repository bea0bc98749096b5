//! Mounts the blocks of the move list that are in view, and keeps the current move among them.

use std::{cell::RefCell, collections::VecDeque, ops::Range, rc::Rc};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use plyboard::{game::NodeId, sheet::Sheet};
use web_sys::{Element, Event, HtmlElement};

use crate::{browser::dom, ui::state::App};

/// A list of up to this many moves ends up mounted whole, so that finding text and screen readers reach all of it.
const MOUNTED_WHOLE: usize = 2_000;

/// How long a new list waits before mounting what is out of view, in milliseconds.
const SETTLING_MS: u32 = 60;

/// The height of a line in pixels, to guess that of a block which was never mounted.
const LINE: i32 = 26;

pub struct Scroller {
    app: App,
    region: HtmlElement,
    /// Stand in for the blocks before and after the mounted ones.
    spacers: [HtmlElement; 2],
    list: RefCell<List>,
}

#[derive(Default)]
struct List {
    sheet: Sheet,
    /// Each block's height, measured or guessed.
    heights: Vec<i32>,
    first: usize,
    mounted: VecDeque<HtmlElement>,
    node: NodeId,
    current: Option<Element>,
    /// The region's height when it was last measured.
    view: i32,
    settling: Option<Timeout>,
}

impl Scroller {
    pub fn new(app: App, region: HtmlElement) -> Rc<Self> {
        let spacers = [dom::div("spacer"), dom::div("spacer")];
        let _ = region.append_with_node_2(&spacers[0], &spacers[1]);
        let scroller = Rc::new(Self { app, region, spacers, list: RefCell::default() });
        for (target, name) in [(scroller.region.as_ref(), "scroll"), (window().as_ref(), "resize")] {
            let scroller = scroller.clone();
            dom::listen(target, name, move |_: &Event| scroller.cover_view());
        }
        scroller
    }

    /// Whether a move is in the list, rather than folded away.
    pub fn shows(&self, node: NodeId) -> bool {
        self.list.borrow().sheet.block_of(node).is_some()
    }

    /// Replaces the list. That of a new game starts at the top, and any other stays where it is scrolled.
    pub fn fill(self: &Rc<Self>, sheet: Sheet, is_new: bool) {
        let list = &mut *self.list.borrow_mut();
        let kept = if is_new { 0..0 } else { self.wanted(list) };
        self.measure(list, !is_new);
        let top = if is_new { 0 } else { self.region.scroll_top() };
        list.mounted.drain(..).for_each(|block| block.remove());
        // What lies above the view keeps its height, so that the view stays on the same moves.
        list.heights.truncate(kept.start.min(sheet.blocks()));
        list.heights.extend((list.heights.len()..sheet.blocks()).map(|block| sheet.lines(block) as i32 * LINE));
        (list.sheet, list.current) = (sheet, None);
        self.mount(list, list.blocks_between(top, top + list.view.max(20 * LINE)));
        let scroller = self.clone();
        request_animation_frame(move || {
            scroller.region.set_scroll_top(top);
            scroller.cover_view();
        });
        list.settling = (list.sheet.moves() <= MOUNTED_WHOLE).then(|| self.settle_after(SETTLING_MS));
    }

    /// Marks the current move and, if asked, scrolls to it.
    pub fn mark(self: &Rc<Self>, node: NodeId, scroll: bool) {
        let list = &mut *self.list.borrow_mut();
        list.node = node;
        let block = if node == NodeId::ROOT { Some(0) } else { list.sheet.block_of(node) };
        if let Some(block) =
            block.filter(|&block| scroll && block < list.heights.len() && !list.range().contains(&block))
        {
            self.measure(list, true);
            self.mount(list, block..block + 1);
        }
        list.mark();
        if scroll {
            // By then every region has changed, so the page is laid out only once.
            let scroller = self.clone();
            request_animation_frame(move || scroller.scroll_to_current());
        }
    }

    fn scroll_to_current(&self) {
        let (top, view) = (self.region.scroll_top(), self.region.client_height());
        let place = self.list.borrow().current.as_ref().map(|current| {
            let (frame, region) = (current.get_bounding_client_rect(), self.region.get_bounding_client_rect());
            top + (frame.top() - region.top()) as i32
        });
        // The move stays in the upper part of the view, which leaves room for its comment.
        let wanted = place.map_or(0, |place| top.max(place - view * 3 / 5).min(place - view / 5).max(0));
        if wanted != top {
            self.region.set_scroll_top(wanted);
            self.cover_view();
        }
    }

    /// The blocks in view.
    fn wanted(&self, list: &List) -> Range<usize> {
        let top = self.region.scroll_top();
        list.blocks_between(top, top + self.region.client_height())
    }

    /// Mounts what is in view, keeping in place what was there.
    fn cover_view(&self) {
        // Guessed heights may be too large, so one round may not be enough.
        for _ in 0..4 {
            let list = &mut *self.list.borrow_mut();
            let mounted = list.range();
            list.view = self.region.client_height();
            let top = self.region.scroll_top();
            let covers_top = mounted.start == 0 || self.spacers[0].offset_height() <= top;
            if covers_top && (mounted.end == list.heights.len() || self.spacers[1].offset_top() >= top + list.view) {
                return;
            }
            self.measure(list, true);
            let wanted = self.wanted(list);
            let joins =
                list.sheet.moves() <= MOUNTED_WHOLE && wanted.start <= mounted.end && mounted.start <= wanted.end;
            self.remount(
                list,
                if joins { wanted.start.min(mounted.start)..wanted.end.max(mounted.end) } else { wanted },
            );
        }
    }

    /// Mounts the rest of a short list, a few blocks at a time.
    fn settle_after(self: &Rc<Self>, delay: u32) -> Timeout {
        let scroller = self.clone();
        Timeout::new(delay, move || {
            let list = &mut *scroller.list.borrow_mut();
            let Range { start, end } = list.range();
            if end - start < list.heights.len() {
                scroller.measure(list, true);
                scroller.remount(list, start.saturating_sub(4)..list.heights.len().min(end + 4));
                list.settling = Some(scroller.settle_after(0));
            }
        })
    }

    fn measure(&self, list: &mut List, is_needed: bool) {
        if is_needed && self.region.client_height() > 0 {
            for (height, block) in list.heights.iter_mut().skip(list.first).zip(&list.mounted) {
                *height = block.offset_height();
            }
        }
    }

    /// Mounts other blocks, and scrolls by as much as those that stay have moved.
    fn remount(&self, list: &mut List, blocks: Range<usize>) {
        let staying = blocks.start.max(list.first);
        let anchor = list.mounted.get(staying - list.first).filter(|_| blocks.contains(&staying)).cloned();
        let before = anchor.as_ref().map(|anchor| anchor.offset_top() - self.region.scroll_top());
        self.mount(list, blocks);
        if let Some(top) = anchor.zip(before).map(|(anchor, before)| anchor.offset_top() - before)
            && top != self.region.scroll_top()
        {
            self.region.set_scroll_top(top);
        }
    }

    fn mount(&self, list: &mut List, blocks: Range<usize>) {
        let game = &self.app.document.read_untracked().game;
        let mut old = std::mem::take(&mut list.mounted).into_iter().zip(list.first..).peekable();
        let mut last = self.spacers[0].clone();
        for index in blocks.clone() {
            while let Some((block, _)) = old.next_if(|&(_, at)| at < index) {
                block.remove();
            }
            last = old.next_if(|&(_, at)| at == index).map_or_else(
                || {
                    let block = dom::div("block");
                    block.set_inner_html(&list.sheet.html(game, index));
                    let _ = last.after_with_node_1(&block);
                    block
                },
                |(block, _)| block,
            );
            list.mounted.push_back(last.clone());
        }
        old.for_each(|(block, _)| block.remove());
        list.first = blocks.start;
        for (spacer, heights) in self.spacers.iter().zip([&list.heights[..blocks.start], &list.heights[blocks.end..]]) {
            dom::style(spacer, "height", &format!("{}px", heights.iter().sum::<i32>()));
        }
        list.mark();
    }
}

impl List {
    fn range(&self) -> Range<usize> {
        self.first..self.first + self.mounted.len()
    }

    fn blocks_between(&self, top: i32, bottom: i32) -> Range<usize> {
        let ending_by = |edge: i32| {
            let ends = self.heights.iter().scan(0, |end, height| Some(*end + height).inspect(|&next| *end = next));
            ends.take_while(|&end| end <= edge).count()
        };
        let end = self.heights.len().min(ending_by(bottom) + 1);
        ending_by(top).min(end.saturating_sub(1))..end
    }

    fn mark(&mut self) {
        let block = self.sheet.block_of(self.node).and_then(|block| self.mounted.get(block.checked_sub(self.first)?));
        let current =
            block.and_then(|block| block.query_selector(&format!("[data-move='{}']", self.node.index())).ok()?);
        if let Some(old) = std::mem::replace(&mut self.current, current) {
            let _ = old.remove_attribute("aria-current");
        }
        if let Some(current) = &self.current {
            dom::set(current, "aria-current", "true");
        }
    }
}
