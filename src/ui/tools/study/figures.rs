//! The evaluation bar, and the graphs of evaluation and time. A step moves a marker and redraws nothing.

use leptos::prelude::*;
use plyboard::study::{
    Evaluation, Moment,
    graph::{self, HEIGHT},
};
use web_sys::MouseEvent;

use crate::{
    browser::dom,
    ui::{
        state::App,
        widgets::{text, when},
    },
};

pub fn bar(app: App) -> AnyView {
    let content = move || {
        let share = move || app.moment().evaluation.map_or(500, Evaluation::share);
        let verdict = move || verdict(app.moment());
        view! {
            <div
                class="evaluation"
                class:flipped=move || app.orientation.get().is_black()
                class:black-leads=move || share().lt(&500)
                class:unjudged=move || app.moment().evaluation.is_none()
                role="meter"
                aria-label="Evaluation"
                aria-valuenow=move || (share() / 10).to_string()
                aria-valuetext=move || Some(verdict()).filter(|text| !text.is_empty()).unwrap_or_else(|| "None".into())
            >
                <i style=("--share", move || share().to_string()) />
                <b>{text(verdict)}</b>
            </div>
        }
    };
    when(move || app.timeline.read().evaluated && !app.editing.get() && app.horizon.read().is_none(), content)
}

fn verdict(moment: Moment) -> String {
    moment.evaluation.map_or_else(String::new, |evaluation| evaluation.to_string())
}

fn time_spent(moment: Moment) -> String {
    moment.spent.map_or_else(String::new, |spent| spent.to_string())
}

/// What stands under the move list.
#[component]
pub fn Graphs(app: App) -> impl IntoView {
    let graphs = Memo::new(move |_| graph::Graphs::of(&app.document.read_untracked().game, &app.timeline.read()));
    let show = move |name, caption, figure, drawing: fn(&graph::Graphs) -> [&str; 2]| {
        let has_drawing = move || app.horizon.read().is_none() && drawing(&graphs.read()) != [""; 2];
        when(has_drawing, move || chart(app, graphs, [name, caption], figure, drawing))
    };
    view! {
        <div class="graphs">
            {show("Evaluation graph", "Evaluation", verdict, |graphs| [&graphs.evaluation, ""])}
            {show("Time graph", "Time used", time_spent, |graphs| [&graphs.time[0], &graphs.time[1]])}
        </div>
    }
}

/// One graph. As a slider it needs no keys of its own: the page's arrows, Home and End move it.
fn chart(
    app: App,
    graphs: Memo<graph::Graphs>,
    [name, caption]: [&'static str; 2],
    figure: fn(Moment) -> String,
    drawing: fn(&graph::Graphs) -> [&str; 2],
) -> impl IntoView {
    let plies = move || graphs.read().line.len().max(2) - 1;
    let ply = move || {
        let cursor = app.cursor.read();
        app.document.read().game[cursor.departure().unwrap_or(cursor.node())].depth as usize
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
        app.pause();
        node.into_iter().for_each(|node| app.go(node));
    };
    let scrub = move |event: MouseEvent| {
        if event.buttons() == 1 {
            seek(event);
        }
    };
    view! {
        <div class="graph" class:time=name.starts_with("Time")>
            <p>{caption}<b>{text(move || figure(app.moment()))}</b></p>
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
