//! The move list. One listener takes every click, and one effect moves `aria-current`.

mod blocks;
mod controls;
mod now;
mod scroller;

use std::rc::Rc;

pub use controls::Controls;
use icondata_lu::{LuChevronsDownUp, LuChevronsUpDown};
use leptos::{html, prelude::*};
pub use now::Now;
use plyboard::{
    game::NodeId,
    sheet::{Folds, Sheet, Style},
};
use web_sys::MouseEvent;

use self::scroller::Scroller;
use super::{
    app::{App, Watch},
    widgets::{Face, button},
};
use crate::browser::dom;

/// What the list was last set from.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    generation: u64,
    /// The revisions of the document and of the folds, and the style.
    layout: (u64, u32, Style),
    node: NodeId,
}

#[component]
pub fn Moves() -> impl IntoView {
    let (app, region) = (App::get(), NodeRef::<html::Section>::new());
    let (folds, foldings, is_folded) = (StoredValue::new(Folds::default()), RwSignal::new(0), RwSignal::new(false));
    let mut scroller = None;
    // One effect does it all, so that the list is set once and never from two games.
    Effect::new(move |old: Option<Option<Shown>>| {
        let (region, old) = (region.get()?, old.flatten());
        let scroller: &Rc<Scroller> = scroller.get_or_insert_with(|| Scroller::new(app, region));
        let (workspace, settings) = (app.watch(Watch::Board), app.settings.get());
        let style =
            Style { flowing: settings.flowing(), figurines: settings.figurines(), horizon: workspace.horizon() };
        let (game, node) = (workspace.game(), workspace.node());
        let layout = (workspace.scene().shown().revision(), foldings.get(), style);
        let new = Shown { generation: workspace.generation(), layout, node };
        let is_new = old.is_none_or(|old| old.generation != new.generation);
        let has_stepped = is_new || old.is_some_and(|old| (old.node, old.layout.0) != (node, layout.0));
        let mut is_stale = is_new || old.is_some_and(|old| old.layout != layout);
        if is_new {
            folds.set_value(Folds::new(game));
        }
        if has_stepped && node != NodeId::ROOT && (is_stale || !scroller.shows(node)) {
            folds.write_value().reveal(game, node);
            is_stale = true;
        }
        if is_stale {
            scroller.fill(Sheet::new(game, &folds.read_value(), style), is_new);
            is_folded.set(folds.read_value().any());
        }
        scroller.mark(node, has_stepped);
        Some(new)
    });

    let refold = move |change: &dyn Fn(&mut Folds)| {
        change(&mut folds.write_value());
        *foldings.write() += 1;
    };
    let click = move |event: MouseEvent| {
        let node = |name| {
            let index = dom::closest(&event, &format!("[{name}]"))?.get_attribute(name)?.parse().ok()?;
            app.peek().game().node_id(index)
        };
        if let Some(id) = node("data-move") {
            app.go(id);
        } else if let Some(id) = node("data-fold") {
            refold(&|folds| folds.set(id, !folds.contains(id)));
        }
    };
    let fold_all = move || refold(&|folds| *folds = Folds::all(app.peek().game()));
    let unfold_all = move || refold(&|folds| *folds = Folds::default());
    view! {
        <Show when=move || app.watch(Watch::Document).game().has_variations() && app.horizon.read().is_none()>
            <Show when=move || is_folded.get() fallback=move || button("Fold all variations", Face::Icon(LuChevronsDownUp), "fold-all", fold_all)>
                {button("Unfold all variations", Face::Icon(LuChevronsUpDown), "fold-all", unfold_all)}
            </Show>
        </Show>
        <section class="moves" role="region" aria-label="Moves" tabindex="0" node_ref=region on:click=click />
    }
}
