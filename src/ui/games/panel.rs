//! The list of games with its tools.

use icondata_lu::{
    LuChevronDown, LuChevronUp, LuDownload, LuFunnel, LuList, LuListChecks, LuPanelLeft, LuScanSearch, LuX,
};
use leptos::{html, prelude::*};
use plyboard::collection::{Request, summary};

use super::{State, filters, grid::Grid, link, note_edits, position, step};
use crate::ui::{
    state::App,
    widgets::{Face, button, dynamic, effect, icon, text, toggle, when},
};

/// The list of games, as one element of class `games`.
#[component]
pub fn Games(app: App) -> impl IntoView {
    let query = app.games().query;
    effect(move || link::send(app, &Request::List(Box::new(query.get()))));
    when(move || list(app).is_some(), move || panel(app))
}

/// Whether there is a list, and then whether it is unfolded. Reactive.
pub fn list(app: App) -> Option<bool> {
    (app.games().listing.read().games > 1).then(|| app.games().unfolded.get())
}

fn panel(app: App) -> AnyView {
    let State { listing, unfolded, .. } = app.games();
    unfolded.set(true);
    let section = NodeRef::<html::Section>::new();
    let visit = move |_| {
        unfolded.set(true);
        section.get_untracked().into_iter().for_each(|section| section.scroll_into_view());
    };
    view! {
        <section class="games" node_ref=section class:unfolded=unfolded>
            <div class="games-head">
                {toggle("Show the list", Face::Icon(LuPanelLeft), move || unfolded.get(), move || unfolded.update(|on| *on = !*on))}
                <h2><button type="button" on:click=visit>{icon(LuList)}{text(move || listing.read().count())}</button></h2>
                {button("Previous game", Face::Icon(LuChevronUp), "", move || _ = step(app, -1))}
                {button("Next game", Face::Icon(LuChevronDown), "", move || _ = step(app, 1))}
            </div>
            {when(move || unfolded.get(), move || view! { {tools(app)} {outcome_line(app)} <Grid app /> })}
            {when(move || listing.read().work.is_some(), move || progress(app))}
        </section>
    }
    .into_any()
}

fn tools(app: App) -> AnyView {
    let State { listing, query, .. } = app.games();
    let filtering = RwSignal::new(false);
    let download = move || {
        note_edits(app);
        link::send(app, &Request::Download);
    };
    let faulty = Memo::new(move |_| listing.read().faulty);
    let check = move || {
        let name = if faulty.get() == 0 {
            "Check all".into()
        } else {
            format!("Check all ({})", summary::grouped(faulty.get()))
        };
        toggle(
            name,
            Face::Both(LuListChecks),
            move || query.read().faulty,
            move || query.update(|query| query.faulty ^= true),
        )
    };
    view! {
        <div class="games-search">
            {filters::search(app)}
            {toggle("Filters", Face::Both(LuFunnel), move || filtering.get() || query.read().has_filters(), move || filtering.update(|on| *on = !*on))}
        </div>
        {when(move || filtering.get(), move || filters::form(app))}
        <div class="games-tools">
            {button("Find position", Face::Both(LuScanSearch), "", move || position::seek(app))}
            {dynamic(check)}
            {button("Download", Face::Both(LuDownload), "", download)}
        </div>
        {when(move || !query.read().position.is_empty(), move || position::statistics(app))}
    }
    .into_any()
}

fn progress(app: App) -> AnyView {
    let work = move || app.games().listing.read().work;
    let doing = move || work().map_or("", |(job, _)| job.doing());
    view! {
        <div class="games-progress">
            <span class="hint">{text(move || doing().into())}</span>
            <progress aria-label=doing max="1000" value=move || work().map_or(0, |(_, done)| done).to_string() />
            {button("Cancel", Face::Both(LuX), "", move || link::send(app, &Request::Cancel))}
        </div>
    }
    .into_any()
}

/// What the rows alone do not say.
fn outcome_line(app: App) -> AnyView {
    view! { <p class="outcome hint" role="status">{text(move || outcome(app))}</p> }.into_any()
}

fn outcome(app: App) -> String {
    let listing = app.games().listing.read();
    let is_empty = listing.work.is_none() && listing.listed == 0;
    let is_sound = app.games().query.read().faulty && listing.faulty == 0;
    let none = if is_sound { "Every game was checked, and none has a problem." } else { "No game matches." };
    listing.caveat().unwrap_or_else(|| if is_empty { none } else { "" }.into())
}
