//! The current move: its comment, the choices after it, and what a screen reader hears.

use icondata_lu::{LuArrowLeft, LuCornerUpLeft};
use leptos::prelude::*;
use plyboard::{
    game::{NodeId, Step, Travel, glyph},
    sheet::san_html,
    study::{self, speech},
    workspace::Workspace,
};

use crate::ui::{
    app::{App, Watch},
    widgets::{Face, button},
};

#[component]
pub fn Now() -> impl IntoView {
    let app = App::get();
    let say = move |describe: fn(&Workspace) -> String| move || describe(&app.watch(Watch::Board));
    let fork = Memo::new(move |_| {
        let (workspace, figurines) = (app.watch(Watch::Board), app.settings.get().figurines());
        let game = workspace.game();
        let label = |id| format!("<small>{}</small> {}", game.number(id), san_html(game[id].san, figurines));
        (
            Vec::from_iter(workspace.fork().into_iter().map(label)),
            workspace.choice(),
            workspace.cursor().departure().is_some(),
        )
    });
    let choices = move || {
        let (labels, chosen, is_in_variation) = fork.get();
        if !labels.is_empty() {
            request_animation_frame(reveal_choice);
        }
        let choice = |(index, label)| {
            let choose = move |_| _ = app.travel(Travel::Next(index));
            view! { <button type="button" class:chosen=index == chosen inner_html=label on:click=choose /> }
        };
        let leave =
            || button("Main line", Face::Both(LuCornerUpLeft), "leave", move || _ = app.travel(Travel::MainLine));
        (labels.into_iter().enumerate().map(choice).collect_view(), is_in_variation.then(leave))
    };
    let way_back = Memo::new(move |_| {
        let workspace = app.watch(Watch::Entry);
        let is_position = workspace.scene().list.current().document().position.is_some();
        workspace
            .scene()
            .scratch
            .as_ref()
            .map(|_| if is_position { "Back to the position" } else { "Back to the game" })
    });
    let back =
        move |name| button(name, Face::Both(LuArrowLeft), "outlined", move || app.update(Workspace::close_scratch));
    let lacks_prose = move || {
        let has_prose = |step| matches!(step, Step::Comment(_, text) if !study::prose(text).is_empty());
        !app.watch(Watch::Document).game().walk().any(has_prose)
    };
    view! {
        <div class="now">
            <div class="choices" class:side-trip=move || way_back.read().is_some()>
                {move || way_back.get().map(back)}
                <b>{say(label)}</b>
                <span>{say(judgement)}</span>
                {choices}
            </div>
            <p class="comment" class:absent=lacks_prose tabindex="0">{say(remarks)}</p>
            <p class="unseen" aria-live="polite" aria-atomic="true">
                {say(|workspace| speech::announce(workspace.game(), workspace.cursor()))}
            </p>
        </div>
    }
}

/// Scrolls the row of choices, and not the page, to the chosen one.
fn reveal_choice() {
    let found = [".choices", ".choices .chosen"].map(|selector| document().query_selector(selector));
    if let [Ok(Some(row)), Ok(Some(chosen))] = found {
        let overhang = chosen.get_bounding_client_rect().right() - row.get_bounding_client_rect().right();
        row.set_scroll_left(row.scroll_left() + overhang.ceil() as i32);
    }
}

fn label(workspace: &Workspace) -> String {
    if workspace.node() == NodeId::ROOT { String::new() } else { workspace.game().label(workspace.node()) }
}

fn remarks(workspace: &Workspace) -> String {
    speech::remarks(workspace.game()[workspace.node()].annotation()).join("\n")
}

/// How the game ends here or, where no fork needs the room, what the move's glyphs mean.
fn judgement(workspace: &Workspace) -> String {
    if let Some(ending) = workspace.cursor().ending() {
        return ending.words().into();
    }
    let glyphs =
        if workspace.fork().is_empty() { workspace.game()[workspace.node()].annotation().shown_glyphs() } else { &[] };
    Vec::from_iter(glyphs.iter().map(|&number| glyph::describe(number).1)).join(" · ")
}
