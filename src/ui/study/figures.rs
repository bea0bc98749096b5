//! The evaluation bar, and the graphs of evaluation and time. A step moves a marker and redraws nothing.

use leptos::prelude::*;
use plyboard::study::{
    Evaluation, Moment,
    graph::{self, HEIGHT},
};
use web_sys::MouseEvent;

use super::State;
use crate::{browser::dom, ui::app::Watch};

#[component]
pub fn EvaluationBar() -> impl IntoView {
    let state = State::get();
    let moment = Memo::new(move |_| state.moment());
    let share = move || moment.get().evaluation.map_or(500, Evaluation::share);
    let verdict = move || verdict(moment.get());
    view! {
        <div
            class="evaluation"
            class:flipped=move || state.app.orientation.get().is_black()
            class:black-leads=move || share().lt(&500)
            class:unjudged=move || moment.get().evaluation.is_none()
            role="meter"
            aria-label="Evaluation"
            aria-valuenow=move || (share() / 10).to_string()
            aria-valuetext=move || Some(verdict()).filter(|text| !text.is_empty()).unwrap_or_else(|| "None".into())
        >
            <i style=("--share", move || share().to_string()) />
            <b>{verdict}</b>
        </div>
    }
}

fn verdict(moment: Moment) -> String {
    moment.evaluation.map_or_else(String::new, |evaluation| evaluation.to_string())
}

fn time_spent(moment: Moment) -> String {
    moment.spent.map_or_else(String::new, |spent| spent.to_string())
}

/// What stands under the move list.
#[component]
pub fn Graphs() -> impl IntoView {
    let State { app, timeline, .. } = State::get();
    let graphs = Memo::new(move |_| graph::Graphs::of(app.watch(Watch::Document).game(), &timeline.read()));
    let show = move |name, caption, figure, drawing: fn(&graph::Graphs) -> [&str; 2]| {
        let has_drawing = move || app.horizon.read().is_none() && drawing(&graphs.read()) != [""; 2];
        view! { <Show when=has_drawing><Chart graphs name caption figure drawing /></Show> }
    };
    view! {
        <div class="graphs">
            {show("Evaluation graph", "Evaluation", verdict, |graphs| [&graphs.evaluation, ""])}
            {show("Time graph", "Time used", time_spent, |graphs| [&graphs.time[0], &graphs.time[1]])}
        </div>
    }
}

/// One graph. As a slider it needs no keys of its own: the page's arrows, Home and End move it.
#[component]
fn Chart(
    graphs: Memo<graph::Graphs>,
    name: &'static str,
    caption: &'static str,
    figure: fn(Moment) -> String,
    drawing: fn(&graph::Graphs) -> [&str; 2],
) -> impl IntoView {
    let state @ State { app, .. } = State::get();
    let plies = move || graphs.read().line.len().max(2) - 1;
    let ply = move || {
        let workspace = app.watch(Watch::Board);
        workspace.game()[workspace.cursor().departure().unwrap_or(workspace.node())].depth as usize
    };
    let picture = move || {
        let graphs = graphs.read();
        let [white, black] = drawing(&graphs);
        format!(
            r#"<svg viewBox="0 0 {} {HEIGHT}" preserveAspectRatio="none"><path d="{white}"/><path d="{black}"/></svg>"#,
            plies()
        )
    };
    let seek = move |event: MouseEvent| {
        let Some(frame) = dom::closest(&event, ".plot").map(|plot| plot.get_bounding_client_rect()) else { return };
        let node = graphs.read_untracked().node_at((f64::from(event.client_x()) - frame.left()) / frame.width());
        if let Some(node) = node {
            app.go(node);
        }
    };
    let scrub = move |event: MouseEvent| {
        if event.buttons() == 1 {
            seek(event);
        }
    };
    view! {
        <div class="graph" class:time=name.starts_with("Time")>
            <p>{caption}<b>{move || figure(state.moment())}</b></p>
            <div
                class="plot"
                role="slider"
                tabindex="0"
                aria-label=name
                aria-valuemin="0"
                aria-valuemax=move || plies().to_string()
                aria-valuenow=move || ply().to_string()
                on:click=seek
                on:mousemove=scrub
            >
                <div aria-hidden="true" inner_html=picture />
                <i style=("--at", move || (ply() as u64 * 10_000 / plies() as u64).to_string()) />
            </div>
        </div>
    }
}
