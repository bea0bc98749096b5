//! The current move: its comment, the choices after it, and what a screen reader hears.

use icondata_lu::{LuArrowLeft, LuCornerUpLeft};
use leptos::prelude::*;
use plyboard::{
    game::{NodeId, Step, Travel, glyph},
    sheet::san_html,
    study::{self, speech},
};

use super::{
    state::App,
    widgets::{Face, button, dynamic, text, when},
};

#[component]
pub fn Now(app: App) -> impl IntoView {
    let fork = Memo::new(move |_| {
        let (game, figurines) = (&app.document.read().game, app.settings.get().figurines());
        let label = |id: NodeId| format!("<small>{}</small> {}", game.number(id), san_html(game[id].san, figurines));
        Vec::from_iter(app.fork().into_iter().map(label))
    });
    let choice = move |(index, label): (usize, String)| {
        let play = move |_| _ = app.travel(Travel::Next(index));
        // Not an effect of its own: a signal that seldom changes would keep every dead one among its subscribers.
        let is_chosen = app.choice.get() == index;
        view! { <button type="button" class:chosen=is_chosen inner_html=label on:click=play /> }
    };
    let last_move = move || {
        let (game, node) = (&app.document.read().game, app.cursor.read().node());
        if node == NodeId::ROOT { String::new() } else { game.label(node) }
    };
    let verdict = move || {
        let (game, cursor) = (&app.document.read().game, app.cursor.read());
        let glyphs = game[cursor.node()].annotation().shown_glyphs().iter().filter(|_| fork.read().is_empty());
        let meanings = || Vec::from_iter(glyphs.map(|&number| glyph::describe(number).1)).join(" · ");
        cursor.ending().map_or_else(meanings, |ending| ending.words().into())
    };
    let comment = move || speech::remarks(app.document.read().game[app.cursor.read().node()].annotation()).join("\n");
    let has_prose = move || {
        let game = &app.document.read().game;
        game.walk().any(|step| matches!(step, Step::Comment(_, text) if !study::prose(text).is_empty()))
    };
    let back = move || button("Back to the game", Face::Both(LuArrowLeft), "outlined", move || app.back_to_game());
    let leave =
        move || button("Main line", Face::Both(LuCornerUpLeft), "leave", move || _ = app.travel(Travel::MainLine));
    view! {
        <div class="now">
            <div class="choices">
                {when(move || app.aside.read().is_some(), back)}
                <b>{text(last_move)}</b>
                <span>{text(verdict)}</span>
                {dynamic(move || fork.get().into_iter().enumerate().map(choice).collect_view())}
                {when(move || app.cursor.read().departure().is_some(), leave)}
            </div>
            {when(has_prose, move || view! { <p class="comment" tabindex="0">{text(comment)}</p> })}
            <p class="unseen" aria-live="polite" aria-atomic="true">
                {text(move || speech::announce(&app.document.read().game, &app.cursor.read()))}
            </p>
        </div>
    }
}
