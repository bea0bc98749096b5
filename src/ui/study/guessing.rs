//! Guess the move. With a list open, each of its entries is a puzzle of one set.

use gloo_timers::callback::Timeout;
use icondata_lu::{LuArrowRight, LuEye};
use leptos::prelude::*;
use plyboard::{
    game::Game,
    words,
    workspace::{Guessing, Workspace},
};
use shakmaty::Color;

use crate::ui::{
    app::{App, Watch},
    widgets::{Face, button},
};

/// How long a move stands before the opponent answers it.
const REPLY_MS: u32 = 500;

#[component]
pub fn GuessPanel() -> impl IntoView {
    let app = App::get();
    let sides = move || {
        let side = |side| {
            let choose = move || app.update(|workspace| workspace.guess_as(side));
            button(format!("Play as {}", words::side(side)), Face::Text, "outlined", choose)
        };
        view! {
            <p class="feedback">"The moves to come are hidden. Choose a side, and find its moves."</p>
            <div class="sides">{side(Color::White)}{side(Color::Black)}</div>
        }
    };
    let is_chosen = move || app.watch(Watch::Mode).guessing().is_some_and(|guessing| guessing.guess.is_some());
    view! {
        <div class="guessing" role="group" aria-label="Guess the move">
            <Show when=is_chosen fallback=sides><Progress /></Show>
        </div>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let app = App::get();
    let reveal = move || app.update(Workspace::reveal);
    let reply = StoredValue::new_local(None);
    Effect::new(move || reply.set_value(app.watch(Watch::Mode).is_reply_due().then(|| Timeout::new(REPLY_MS, reveal))));
    let say = move |describe: fn(&Guessing, &Game) -> String| {
        move || {
            let workspace = app.watch(Watch::Board);
            workspace.guessing().map(|guessing| describe(guessing, workspace.game())).unwrap_or_default()
        }
    };
    let class = say(|guessing, _| match guessing.feedback.is_right {
        Some(true) => "feedback right".into(),
        Some(false) => "feedback wrong".into(),
        None => "feedback".into(),
    });
    let (remark, comments) = (say(|guessing, _| guessing.feedback.remark.clone()), say(Guessing::comments));
    let guess = move || app.watch(Watch::Mode).guessing()?.guess;
    let has_next = move || app.watch(Watch::Command).has_next_row();
    let solved = move || guess().map(|guess| guess.solved).filter(|solved| solved.asked > u32::from(!has_next()));
    view! {
        <p class=class role="status" tabindex="0">
            <b>{say(|guessing, _| guessing.feedback.words.clone())}</b>" "{say(Guessing::prompt)}
        </p>
        <div>
            <p class="score">
                <b>{move || guess().map(|guess| format!("Score {}", guess.score))}</b>
                <small>{move || solved().map(|solved| format!("Solved {solved}"))}</small>
            </p>
            <Show when=move || app.horizon.read().is_some()>{button("Show move", Face::Both(LuEye), "outlined", reveal)}</Show>
            <Show when=has_next>
                {button("Next puzzle", Face::Both(LuArrowRight), "outlined", move || _ = app.update(|workspace| workspace.step_rows(1)))}
            </Show>
        </div>
        <p class="told" class:aside=move || !remark().is_empty() tabindex="0">
            {move || if remark().is_empty() { comments() } else { remark() }}
        </p>
    }
}
