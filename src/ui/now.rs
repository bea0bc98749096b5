//! The current move: its comment, the choices after it, and what a screen reader hears.

use icondata_lu::LuCornerUpLeft;
use leptos::prelude::*;
use plyboard::{
    game::{Cursor, Game, NodeId, Step, Travel, glyph},
    sheet::san_html,
    study::{self, speech},
};

use super::{
    parts::parts,
    state::App,
    tools::{self, Slot},
    widgets::{Face, button, effect},
};
use crate::browser::dom;

#[component]
pub fn Now(app: App) -> impl IntoView {
    let region = parts(
        ".choices > :is(b, span, div, .leave), .now > p",
        move |[label, verdict, choices, leave, comment, spoken]| {
            let (game, cursor, fork) = (&app.document.read().game, app.cursor.read(), app.fork());
            let node = cursor.node();
            label.text(&if node == NodeId::ROOT { String::new() } else { game.label(node) });
            verdict.text(&judgement(game, &cursor, !fork.is_empty()));
            choices
                .html(&String::from_iter(fork.into_iter().enumerate().map(|(index, id)| choice(app, game, index, id))));
            leave.attribute("class", if cursor.departure().is_some() { "leave" } else { "leave absent" });
            comment.text(&speech::remarks(game[node].annotation()).join("\n"));
            spoken.text(&speech::announce(game, &cursor));
        },
    );
    effect(move || {
        app.choice.track();
        request_animation_frame(reveal_choice);
    });
    let choose = move |event: web_sys::MouseEvent| {
        let index = dom::closest(&event, "[value]").and_then(|choice| choice.get_attribute("value")?.parse().ok());
        index.inspect(|&index| _ = app.travel(Travel::Next(index)));
    };
    let lacks_prose = move || {
        let game = &app.document.read().game;
        !game.walk().any(|step| matches!(step, Step::Comment(_, text) if !study::prose(text).is_empty()))
    };
    view! {
        <div class="now" node_ref=region>
            <div class="choices">
                {tools::slot(app, Slot::BackToGame)}
                <b />
                <span />
                <div on:click=choose />
                {button("Main line", Face::Both(LuCornerUpLeft), "leave absent", move || _ = app.travel(Travel::MainLine))}
            </div>
            <p class="comment" class:absent=lacks_prose tabindex="0" />
            <p class="unseen" aria-live="polite" aria-atomic="true" />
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

/// How the game ends here or, where no fork needs the room, what the move's glyphs mean.
fn judgement(game: &Game, cursor: &Cursor, is_fork: bool) -> String {
    let glyphs = game[cursor.node()].annotation().shown_glyphs().iter().filter(|_| !is_fork);
    let meanings = || Vec::from_iter(glyphs.map(|&number| glyph::describe(number).1)).join(" · ");
    cursor.ending().map_or_else(meanings, |ending| ending.words().into())
}

/// The button for one continuation. Reactive.
fn choice(app: App, game: &Game, index: usize, id: NodeId) -> String {
    let class = if app.choice.get() == index { "chosen" } else { "" };
    let (number, san) = (game.number(id), san_html(game[id].san, app.settings.get().figurines()));
    format!(r#"<button type="button" class="{class}" value="{index}"><small>{number}</small> {san}</button>"#)
}
