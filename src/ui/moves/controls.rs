//! Moving through the game by button, key and autoplay.

use gloo_timers::callback::Interval;
use icondata_core::Icon;
use icondata_lu::{LuArrowUpDown, LuChevronFirst, LuChevronLast, LuChevronLeft, LuChevronRight, LuPause, LuPlay};
use leptos::prelude::*;
use plyboard::{game::Travel, settings::Setting, workspace::Workspace};

use crate::{
    browser::dom,
    ui::{
        app::{
            App,
            keys::{bind, bind_if},
        },
        widgets::{Face, aria, button, icon},
    },
};

/// A held button waits this many ticks, then repeats on each.
const HOLD_TICKS: u32 = 4;
const TICK_MS: u32 = 100;

#[component]
pub fn Controls() -> impl IntoView {
    let app = App::get();
    bind_keys(app);
    run_autoplay(app);
    let speed = move || app.settings.get().get(Setting::Speed);
    let speeds = Setting::Speed.choices();
    let next_speed =
        move |_| app.settings.update(|settings| settings.set(Setting::Speed, settings.get(Setting::Speed) + 1));
    view! {
        <div class="controls" on:mousedown=keep_keys_free>
            {button("Flip board", Face::Icon(LuArrowUpDown), "flip", move || app.update(Workspace::flip))}
            {step_button(app, "First move", LuChevronFirst, |_| Travel::First)}
            {step_button(app, "Previous move", LuChevronLeft, |_| Travel::Previous)}
            {step_button(app, "Next move", LuChevronRight, App::next)}
            {step_button(app, "Last move", LuChevronLast, |_| Travel::Last)}
            <button
                type="button"
                aria-label="Autoplay"
                title="Autoplay"
                aria-pressed=move || aria(app.autoplay.get())
                on:click=move |_| toggle_autoplay(app)
            >
                {move || icon(if app.autoplay.get() { LuPause } else { LuPlay })}
            </button>
            <button type="button" class="speed" title="Playing speed" on:click=next_speed>
                <span class="unseen">"Speed "</span>
                {move || speeds[speed()]}
            </button>
        </div>
    }
}

/// A button that steps on a click, and again and again while it is held.
fn step_button(app: App, name: &'static str, picture: Icon, travel: fn(App) -> Travel) -> impl IntoView {
    let timer = StoredValue::new_local(None);
    let ticks = StoredValue::new(0);
    let press = move |event: web_sys::PointerEvent| {
        let tick = move || {
            *ticks.write_value() += 1;
            if ticks.get_value() >= HOLD_TICKS {
                app.travel(travel(app));
            }
        };
        ticks.set_value(0);
        timer.set_value((event.button() == 0).then(|| Interval::new(TICK_MS, tick)));
    };
    let release = move |_| timer.set_value(None);
    let click = move |event: web_sys::MouseEvent| {
        // The click that ends a hold is no further step. One from the keyboard has no detail.
        if event.detail() == 0 || ticks.get_value() < HOLD_TICKS {
            app.travel(travel(app));
        }
    };
    view! {
        <button
            type="button"
            class="step"
            aria-label=name
            title=name
            on:pointerdown=press
            on:pointerup=release
            on:pointerleave=release
            on:contextmenu=|event| event.prevent_default()
            on:click=click
        >
            {icon(picture)}
        </button>
    }
}

/// A click leaves the focus on no button, where it would keep Space from autoplay.
fn keep_keys_free(event: web_sys::MouseEvent) {
    event.prevent_default();
    dom::blur();
}

fn toggle_autoplay(app: App) {
    let is_playing = app.autoplay.get_untracked();
    let moved = !is_playing && (app.travel(app.next()) || app.travel(Travel::First));
    app.autoplay.set(moved);
}

fn run_autoplay(app: App) {
    let advance = move || {
        let next = app.next();
        if !app.step(|workspace| workspace.travel(next) && workspace.game()[workspace.node()].next.is_some()) {
            app.pause();
        }
    };
    Effect::new(move |_| app.autoplay.get().then(|| Interval::new(app.settings.get().pace(), advance)));
}

fn bind_keys(app: App) {
    let viewing = move || !app.is_editing.get_untracked();
    let travel = move |keys, meaning, travel: fn(App) -> Travel| {
        bind_if(app, keys, meaning, viewing, move || _ = app.travel(travel(app)));
    };
    travel("ArrowLeft k", "Previous move", |_| Travel::Previous);
    travel("ArrowRight j", "Next move", App::next);
    travel("Home 0", "First position", |_| Travel::First);
    travel("End $", "Last move", |_| Travel::Last);
    bind_if(app, "Space", "Autoplay", viewing, move || toggle_autoplay(app));
    bind_if(app, "f", "Flip the board", || true, move || app.update(Workspace::flip));
    bind(app, "ArrowUp ArrowDown", "Choose at a fork", move |key| {
        viewing() && app.step(|workspace| workspace.choose(if key == "ArrowUp" { -1 } else { 1 }))
    });
    travel("Shift+ArrowLeft", "Previous fork", |_| Travel::PreviousFork);
    travel("Shift+ArrowRight", "Next fork", |_| Travel::NextFork);
    travel("Shift+ArrowUp", "Previous line", |_| Travel::PreviousLine);
    travel("Shift+ArrowDown", "Next line", |_| Travel::NextLine);
    bind(app, "Escape", "Back to the main line", move |_| viewing() && app.travel(Travel::MainLine));
}
