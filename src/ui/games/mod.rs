//! The list of games and positions, with its tools.

mod filters;
mod grid;
mod position;

use icondata_lu::{
    LuChevronDown, LuChevronUp, LuDownload, LuFunnel, LuList, LuListChecks, LuPanelLeft, LuRotateCcw, LuScanSearch, LuX,
};
use leptos::{html, prelude::*};
use plyboard::{
    collection::{Listing, Query, Request, summary},
    workspace::Workspace,
};

use self::{filters::Filters, grid::Grid, position::Statistics};
use super::{
    app::{App, Watch, keys},
    widgets::{Face, button, icon, toggle},
};

#[derive(Clone, Copy)]
struct State {
    app: App,
    listing: Memo<Listing>,
    query: Memo<Query>,
}

impl State {
    fn get() -> Self {
        expect_context()
    }

    fn change_query(self, change: impl FnOnce(&mut Query)) {
        self.app.update(|workspace| workspace.change_query(change));
    }
}

fn step(app: App, rows: i32) -> bool {
    app.update(|workspace| workspace.step_rows(rows))
}

pub fn bind_keys(app: App) {
    keys::bind(app, "n PageDown", "Next game or position", move |_| step(app, 1));
    keys::bind(app, "p PageUp", "Previous game or position", move |_| step(app, -1));
}

/// `is_unfolded` is whether the list shows more than its head.
#[component]
pub fn Games(is_unfolded: RwSignal<bool>) -> impl IntoView {
    let (app, section) = (App::get(), NodeRef::<html::Section>::new());
    let listing = Memo::new(move |_| app.watch(Watch::Command).listing().clone());
    provide_context(State { app, listing, query: Memo::new(move |_| app.watch(Watch::Command).scene().query.clone()) });
    is_unfolded.set(true);
    let visit = move |_| {
        is_unfolded.set(true);
        if let Some(section) = section.get_untracked() {
            section.scroll_into_view();
        }
    };
    let work = move || listing.read().work;
    let doing = move || work().map_or("", |(job, _)| job.doing());
    view! {
        <section class="games" node_ref=section class:unfolded=is_unfolded>
            <div class="games-head">
                {toggle("Show the list", Face::Icon(LuPanelLeft), is_unfolded.into(), move || *is_unfolded.write() ^= true)}
                <h2><button type="button" on:click=visit>{icon(LuList)}{move || listing.read().count()}</button></h2>
                <Show when=move || app.watch(Watch::Command).can_revert()>
                    {button("Revert game", Face::Icon(LuRotateCcw), "", move || app.update(Workspace::revert))}
                </Show>
                {button("Previous game", Face::Icon(LuChevronUp), "", move || _ = step(app, -1))}
                {button("Next game", Face::Icon(LuChevronDown), "", move || _ = step(app, 1))}
            </div>
            <Show when=move || is_unfolded.get()><Tools /><Grid /></Show>
            <Show when=move || work().is_some()>
                <div class="games-progress">
                    <span class="hint">{doing}</span>
                    <progress aria-label=doing max="1000" value=move || work().map_or(0, |(_, done)| done).to_string() />
                    {button("Cancel", Face::Both(LuX), "", move || app.update(|workspace| workspace.ask(Request::Cancel)))}
                </div>
            </Show>
        </section>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let state @ State { app, listing, query } = State::get();
    let is_filtering = RwSignal::new(false);
    let has_filters = Signal::derive(move || is_filtering.get() || query.read().has_filters());
    let faulty = Memo::new(move |_| listing.read().faulty);
    let check = move || {
        let name = match faulty.get() {
            0 => "Check all".into(),
            count => format!("Check all ({})", summary::grouped(count)),
        };
        let switch = move || state.change_query(|query| query.faulty ^= true);
        toggle(name, Face::Both(LuListChecks), Signal::derive(move || query.read().faulty), switch)
    };
    // What the rows alone do not say.
    let outcome = move || match &*listing.read() {
        listing if listing.stopped.is_some() => listing.caveat().unwrap_or_default(),
        listing if listing.work.is_some() || listing.listed > 0 => String::new(),
        listing if query.read().faulty && listing.faulty == 0 => {
            "Every game was checked, and none has a problem.".into()
        }
        _ => "No game matches.".into(),
    };
    view! {
        <div class="games-search">
            {filters::search(state)}
            {toggle("Filters", Face::Both(LuFunnel), has_filters, move || *is_filtering.write() ^= true)}
        </div>
        <Show when=move || is_filtering.get()><Filters /></Show>
        <div class="games-tools">
            {button("Find position", Face::Both(LuScanSearch), "", move || position::seek(state))}
            {check}
            {button("Download", Face::Both(LuDownload), "", move || app.update(|workspace| workspace.ask(Request::Download)))}
        </div>
        <Show when=move || !query.read().position.is_empty()><Statistics /></Show>
        <p class="outcome hint" role="status">{outcome}</p>
    }
}
