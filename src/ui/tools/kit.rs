//! The far side of [`Tools`]: starts each tool, and says which of them answers what.

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use plyboard::{pgn::Keep, source::Contents};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    Intent, Slot, Tools, editor, examples, games, inspector, keep, menus, pointer, repairs, settings, share, study,
    style,
};
use crate::ui::{
    board::Gesture,
    state::App,
    widgets::{copy, effect, soon},
};

#[derive(Default)]
pub struct State {
    editor: editor::State,
    games: games::State,
    keep: keep::State,
    menus: menus::State,
    repairs: repairs::State,
    study: study::State,
}

impl App {
    fn state(&self) -> &State {
        &self.tools.get().expect("only the tools ask, once they have arrived").state
    }

    pub(super) fn editor(self) -> editor::State {
        self.state().editor
    }

    pub(super) fn games(self) -> games::State {
        self.state().games
    }

    pub(super) fn keep(self) -> keep::State {
        self.state().keep
    }

    pub(super) fn menus(self) -> menus::State {
        self.state().menus
    }

    pub(super) fn repairs(self) -> repairs::State {
        self.state().repairs
    }

    pub(super) fn study(self) -> study::State {
        self.state().study
    }
}

/// Fetches the tools' code and starts them, unless that has been done.
#[wasm_split(after_opening, fallible)]
pub fn unpack(app: App) -> Result<(), SplitLoaderError> {
    if app.tools.tools.get().is_none() {
        app.tools.owner.with(|| start(app));
    }
    Ok(())
}

fn start(app: App) {
    console_error_panic_hook::set_once();
    let (mark, built, list) = (study::mark, editor::built, games::list);
    app.tools.tools.get_or_init(|| Tools { view, take, gesture, mark, built, list, state: State::default() });
    // What a person has opened meanwhile wins over what the address names or the tab had open.
    let mut waiting = app.tools.waiting.write_value().take();
    let is_empty =
        app.source.read_untracked().contents == Contents::Nothing && !waiting.as_ref().is_some_and(Intent::opens);
    app.toast.set(String::new());
    app.starting.set(false);
    style::adopt();
    settings::apply(app);
    repairs::start(app);
    editor::start(app);
    inspector::start(app);
    games::start(app);
    keep::start(app, is_empty);
    share::start(app, is_empty);
    study::start(app);
    pointer::listen(app);
    Timeout::new(0, examples::warm_up).forget();
    app.tools.arrived.notify();
    // This comes after the first run of the tools' effects and after saved work is back, as either would undo it.
    effect(move || {
        if let Some(intent) = waiting.take_if(|_| !app.starting.get()) {
            // Its own turn, so that it is no part of this effect.
            spawn_local(async move { take(app, intent) });
        }
    });
}

fn view(app: App, slot: Slot) -> AnyView {
    match slot {
        Slot::Dialogs => view! { <menus::Menus app /><share::Share app /> }.into_any(),
        Slot::Notices => view! { <keep::Notices app /> }.into_any(),
        Slot::Palette { top } => view! { <editor::Palette app top /> }.into_any(),
        Slot::OverBoard => view! { <study::OverBoard app /> }.into_any(),
        Slot::Alerts => repairs::alerts(app),
        Slot::UndoRepair => repairs::undo_button(app),
        Slot::BackToGame => editor::way_back(app),
        Slot::Welcome => view! { <examples::Welcome app /> }.into_any(),
        Slot::Games => view! { <games::Games app /> }.into_any(),
        Slot::Positions => view! { <inspector::Positions app /> }.into_any(),
        Slot::Inspector => view! { <inspector::Inspector app /> }.into_any(),
        Slot::Editor => soon(move || view! { <editor::Tools app /> }.into_any()),
        Slot::Opening => view! { <study::Opening app /> }.into_any(),
        Slot::Graphs => view! { <study::Graphs app /> }.into_any(),
        Slot::Study => view! { <study::Tools app /> }.into_any(),
        Slot::Handout => view! { <share::Handout app /> }.into_any(),
    }
}

fn take(app: App, intent: Intent) {
    match intent {
        Intent::Show(menu) => menus::show(app, menu),
        Intent::CloseEditor => editor::close(app),
        Intent::OpenEditor => editor::open(app),
        Intent::Repair(repair) => repairs::apply(app, &repair),
        Intent::CopyPgn => copy(app, "PGN", &share::shown_pgn(app, Keep::ALL)),
        Intent::OpenFiles(files) => games::open_files(app, files),
        Intent::OpenLink(link) => share::open_pasted(app, &link),
        Intent::TypeFen(text) => editor::type_fen(app, &text),
        Intent::LeaveFen => editor::leave_field(app),
    }
}

pub fn gesture(app: App, gesture: Gesture) -> bool {
    if app.editing.get_untracked() { editor::gesture(app, gesture) } else { study::gesture(app, gesture) }
}
