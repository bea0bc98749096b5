//! Decides which blocks of the move list are mounted, and keeps the current move in view.

use std::{
    cell::{Cell, RefCell},
    ops::Range,
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use plyboard::{game::NodeId, sheet::Sheet};
use web_sys::{Event, HtmlElement};

use super::blocks::{Blocks, LINE};
use crate::{browser::dom, ui::app::App};

/// A list within these sizes ends up mounted whole, so that finding text and screen readers reach all of it.
const SHORT_MOVES: usize = 2_000;
const SHORT_LINES: usize = 10_000;

/// How long a new list waits before mounting what is out of view, in milliseconds, and how many blocks a turn adds.
const SETTLING_MS: u32 = 60;
const SETTLING_BLOCKS: usize = 4;

/// Where the list is to be scrolled in the next frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Offset(i32),
    CurrentMove,
}

pub struct Scroller {
    app: App,
    region: HtmlElement,
    blocks: RefCell<Blocks>,
    /// The region's height when it was last measured.
    height: Cell<i32>,
    goal: Cell<Option<Goal>>,
    settling: Cell<Option<Timeout>>,
}

impl Scroller {
    pub fn new(app: App, region: HtmlElement) -> Rc<Self> {
        let (blocks, height) = (Blocks::new(&region).into(), Cell::new(16 * LINE));
        let scroller = Rc::new(Self { app, region, blocks, height, goal: None.into(), settling: None.into() });
        let (scrolled, resized) = (scroller.clone(), scroller.clone());
        dom::listen(&scroller.region, "scroll", move |_: &Event| {
            if scrolled.goal.get().is_none() {
                scrolled.cover_view();
            }
        });
        dom::on_resize(&scroller.region, move || resized.head_for(resized.goal.get().unwrap_or(Goal::CurrentMove)));
        scroller
    }

    /// Whether a move is in the list, rather than folded away.
    pub fn shows(&self, node: NodeId) -> bool {
        self.blocks.borrow().sheet.block_of(node).is_some()
    }

    /// Replaces the list. That of a new game starts at the top, and any other stays where it is scrolled.
    pub fn fill(self: &Rc<Self>, sheet: Sheet, is_new: bool) {
        let blocks = &mut *self.blocks.borrow_mut();
        let view = if is_new { 0..self.height.get() } else { self.view() };
        if !is_new {
            blocks.measure();
        }
        self.settling.set(is_short(&sheet).then(|| self.settle_after(SETTLING_MS)));
        blocks.replace(sheet, blocks.within(&view).start);
        self.mount(blocks, blocks.within(&view));
        self.head_for(self.goal.get().filter(|_| !is_new).unwrap_or(Goal::Offset(view.start)));
    }

    /// Marks the current move and, if asked, scrolls to it.
    pub fn mark(self: &Rc<Self>, node: NodeId, scroll: bool) {
        let blocks = &mut *self.blocks.borrow_mut();
        blocks.mark(node);
        if scroll || self.goal.get() == Some(Goal::CurrentMove) {
            if let Some(block) = blocks.sheet.block_of(node).filter(|_| blocks.current.is_none()) {
                blocks.measure();
                self.remount(blocks, block..block + 1);
            }
            self.head_for(if node == NodeId::ROOT { Goal::Offset(0) } else { Goal::CurrentMove });
        }
    }

    /// Scrolls just before the next paint. By then every region has changed, so the page is laid out only once.
    fn head_for(self: &Rc<Self>, goal: Goal) {
        if self.goal.replace(Some(goal)).is_none() {
            let scroller = self.clone();
            request_animation_frame(move || scroller.reach_goal());
        }
    }

    fn reach_goal(&self) {
        let Some(goal) = self.goal.take() else { return };
        // Covering the view puts real heights in place of guessed ones, which may move the goal.
        for _ in 0..2 {
            let view = self.view();
            let top = match goal {
                Goal::Offset(top) => top,
                Goal::CurrentMove => self.top_that_shows_current(&view).unwrap_or(view.start),
            };
            if top != view.start {
                self.region.set_scroll_top(top);
            }
            if !self.cover_view() {
                return;
            }
        }
    }

    /// The move stays in the upper part of the view, which leaves room for its comment.
    fn top_that_shows_current(&self, view: &Range<i32>) -> Option<i32> {
        let frame = self.blocks.borrow().current.as_ref()?.get_bounding_client_rect();
        let place = view.start + (frame.top() - self.region.get_bounding_client_rect().top()) as i32;
        let height = view.end - view.start;
        Some(view.start.max(place - height * 3 / 5).min(place - height / 5).max(0))
    }

    /// The stretch of the list that is in view, in pixels.
    fn view(&self) -> Range<i32> {
        let top = self.region.scroll_top();
        self.height.set(Some(self.region.client_height()).filter(|&height| height > 0).unwrap_or(self.height.get()));
        top..top + self.height.get()
    }

    /// Mounts what is in view, and says whether anything was missing.
    fn cover_view(&self) -> bool {
        let blocks = &mut *self.blocks.borrow_mut();
        // Guessed heights may be too large, so one round may not be enough.
        for round in 0..4 {
            let Some(view) = (!blocks.is_whole()).then(|| self.view()).filter(|view| !blocks.covers(view)) else {
                return round > 0;
            };
            blocks.measure();
            self.remount(blocks, blocks.within(&view));
        }
        true
    }

    /// Mounts the rest of a short list, a little at a time.
    fn settle_after(self: &Rc<Self>, delay: u32) -> Timeout {
        let scroller = self.clone();
        Timeout::new(delay, move || {
            let blocks = &mut *scroller.blocks.borrow_mut();
            if !blocks.is_whole() {
                let Range { start, end } = blocks.range();
                let wider = start.saturating_sub(SETTLING_BLOCKS)..blocks.sheet.blocks().min(end + SETTLING_BLOCKS);
                scroller.remount(blocks, wider);
                scroller.settling.set(Some(scroller.settle_after(0)));
            }
        })
    }

    /// Mounts other blocks, and scrolls by as much as those that stay have moved. A short list keeps what it has.
    fn remount(&self, blocks: &mut Blocks, mut wanted: Range<usize>) {
        let mounted = blocks.range();
        if is_short(&blocks.sheet) && wanted.start <= mounted.end && mounted.start <= wanted.end {
            wanted = wanted.start.min(mounted.start)..wanted.end.max(mounted.end);
        }
        let staying = Some(wanted.start.max(mounted.start)).filter(|block| wanted.contains(block));
        let anchor = staying.filter(|_| wanted.start != mounted.start).and_then(|block| blocks.element(block).cloned());
        let anchor = anchor.map(|anchor| (anchor.offset_top() - self.region.scroll_top(), anchor));
        self.mount(blocks, wanted);
        let top = anchor.map(|(distance, anchor)| anchor.offset_top() - distance);
        if let Some(top) = top.filter(|&top| top != self.region.scroll_top()) {
            self.region.set_scroll_top(top);
        }
    }

    fn mount(&self, blocks: &mut Blocks, wanted: Range<usize>) {
        blocks.mount(self.app.peek().game(), wanted);
    }
}

fn is_short(sheet: &Sheet) -> bool {
    sheet.moves() <= SHORT_MOVES && (0..sheet.blocks()).map(|block| sheet.lines(block)).sum::<usize>() <= SHORT_LINES
}
