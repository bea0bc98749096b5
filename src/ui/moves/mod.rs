//! The move list. One listener takes every click, and one effect moves `aria-current`.

mod blocks;
mod scroller;

use std::rc::Rc;

use icondata_lu::{LuChevronsDownUp, LuChevronsUpDown};
use leptos::{html, prelude::*};
use plyboard::{
    game::NodeId,
    sheet::{Folds, Sheet, Style},
};
use web_sys::MouseEvent;

use self::scroller::Scroller;
use super::{
    state::App,
    widgets::{Face, button, count, dynamic, effect},
};
use crate::browser::dom;

#[component]
pub fn Moves(app: App) -> impl IntoView {
    let region = NodeRef::<html::Section>::new();
    let folds = RwSignal::new(Folds::default());
    let style = Memo::new(move |_| {
        let settings = app.settings.get();
        Style { flowing: settings.flowing(), figurines: settings.figurines(), horizon: app.horizon.get() }
    });
    // Counters let one effect tell what changed, so that the list is set once and never from two games.
    let openings = count(move || app.opened.track());
    let layouts = count(move || (app.document.track(), folds.track(), style.track()).0);
    let steps = count(move || app.cursor.track());
    let mut scroller = None;
    let mut seen = [0; 3];
    effect(move || {
        let Some(region) = region.get() else { return };
        let scroller: &Rc<Scroller> = scroller.get_or_insert_with(|| Scroller::new(app, region));
        let now = [openings.get(), layouts.get(), steps.get()];
        let [is_new, mut is_stale, has_stepped] = [0, 1, 2].map(|index| now[index] != seen[index]);
        seen = now;
        let (game, node) = (&app.document.read_untracked().game, app.cursor.read_untracked().node());
        if is_new {
            *folds.write_untracked() = Folds::new(game);
        }
        if has_stepped && node != NodeId::ROOT && (is_stale || !scroller.shows(node)) {
            folds.write_untracked().reveal(game, node);
            is_stale = true;
        }
        if is_stale {
            scroller.fill(Sheet::new(game, &folds.read_untracked(), style.get_untracked()), is_new);
        }
        scroller.mark(node, has_stepped);
    });

    let click = move |event: MouseEvent| {
        let node = |name| {
            let index = dom::closest(&event, &format!("[{name}]"))?.get_attribute(name)?.parse().ok()?;
            app.document.read_untracked().game.node_id(index)
        };
        if let Some(id) = node("data-move") {
            app.pause();
            app.go(id);
        } else if let Some(id) = node("data-fold") {
            folds.update(|folds| folds.set(id, !folds.contains(id)));
        }
    };
    let has_variations = Memo::new(move |_| app.document.read().game.has_variations() && app.horizon.read().is_none());
    let fold_all = move || {
        app.opened.track();
        has_variations.get().then(|| match folds.read().any() {
            true => button("Unfold all variations", Face::Icon(LuChevronsUpDown), "fold-all", move || {
                folds.set(Folds::default())
            }),
            false => button("Fold all variations", Face::Icon(LuChevronsDownUp), "fold-all", move || {
                folds.set(Folds::all(&app.document.read_untracked().game));
            }),
        })
    };
    view! {
        {dynamic(fold_all)}
        <section class="moves" role="region" aria-label="Moves" tabindex="0" node_ref=region on:click=click />
    }
}
