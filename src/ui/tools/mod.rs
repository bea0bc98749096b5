//! Everything that a first paste does not need. Its code is a wasm file of its own, fetched once the viewer is up.
//!
//! The build splits off whatever only [`kit::unpack`] can reach, so the viewer calls the tools through [`Tools`] alone.

mod dialog;
mod editor;
mod examples;
mod games;
mod inspector;
mod keep;
mod kit;
mod menus;
mod pointer;
mod repairs;
mod settings;
mod share;
mod study;
mod style;

use std::sync::OnceLock;

use leptos::{prelude::*, task::spawn_local};
use plyboard::{diagram::Diagram, problem::Repair};
use shakmaty::CastlingMode;
use web_sys::File;

use super::{
    board::Gesture,
    state::App,
    widgets::{Face, button, dynamic, when},
};

/// A place in the page that the tools fill.
#[derive(Clone, Copy)]
pub enum Slot {
    Dialogs,
    Notices,
    Palette { top: bool },
    OverBoard,
    Alerts,
    UndoRepair,
    BackToGame,
    Games,
    Positions,
    Welcome,
    Inspector,
    Editor,
    Opening,
    Graphs,
    Study,
    Handout,
}

/// A dialog that a button of the viewer opens.
#[derive(Clone, Copy)]
pub enum Menu {
    Open,
    Share,
    More,
    Keys,
    Tags,
}

/// What a person can ask of the tools, even before they are there.
pub enum Intent {
    Show(Menu),
    OpenEditor,
    CloseEditor,
    CopyPgn,
    Repair(Repair),
    OpenFiles(Vec<File>),
    OpenLink(String),
    TypeFen(String),
    LeaveFen,
}

impl Intent {
    /// Whether it brings something to open, which a mere click must not displace.
    fn opens(&self) -> bool {
        matches!(self, Self::OpenFiles(_) | Self::OpenLink(_))
    }
}

/// The position in the editor, as the viewer's regions show it.
pub struct Built {
    pub diagram: Diagram,
    pub fen: String,
    pub mode: CastlingMode,
    /// What the FEN field holds: the FEN, or what is being typed there.
    pub field: String,
}

/// The ways into the tools, and their state.
pub struct Tools {
    view: fn(App, Slot) -> AnyView,
    take: fn(App, Intent),
    /// Hands a gesture to whoever has the board, and says whether they took it.
    pub gesture: fn(App, Gesture) -> bool,
    /// Adds the selected piece, its targets and the arrow being drawn. Reactive.
    pub mark: fn(App, &mut Diagram),
    /// Reactive.
    pub built: fn(App) -> Built,
    /// Whether there is a list of games, and then whether it is unfolded. Reactive.
    pub list: fn(App) -> Option<bool>,
    state: kit::State,
}

/// The tools, once they have arrived.
#[derive(Default)]
pub struct Delivery {
    tools: OnceLock<Tools>,
    /// Fires once they have started.
    arrived: Trigger,
    has_failed: RwSignal<bool>,
    /// The last thing that was asked of them meanwhile, unless another document has opened since.
    waiting: StoredValue<Option<Intent>, LocalStorage>,
    owner: Owner,
}

impl Delivery {
    /// Reactive.
    pub fn get(&self) -> Option<&Tools> {
        self.tools.get().or_else(|| {
            self.arrived.track();
            None
        })
    }
}

/// What the tools show in `slot`.
pub fn slot(app: App, slot: Slot) -> AnyView {
    dynamic(move || app.tools.get().map(|tools| untrack(|| (tools.view)(app, slot))))
}

/// Carries out an intent, at once if the tools are there, and otherwise when they arrive.
pub fn send(app: App, intent: Intent) {
    match app.tools.tools.get() {
        Some(tools) => (tools.take)(app, intent),
        None => {
            let waiting = &mut *app.tools.waiting.write_value();
            if intent.opens() || !waiting.as_ref().is_some_and(Intent::opens) {
                *waiting = Some(intent);
            }
            app.toast.set("Still loading…".into());
            fetch(app);
        }
    }
}

/// Fetches the tools, and says so for as long as that has failed.
pub fn order(app: App) -> AnyView {
    app.on_leave(move || app.tools.waiting.set_value(None));
    fetch(app);
    let apology = move || {
        view! {
            <p class="apology" role="alert">
                "Part of Plyboard did not load, so much of it does not work and nothing is saved. "
                {button("Try again", Face::Text, "outlined", move || fetch(app))}
            </p>
        }
    };
    when(move || app.tools.has_failed.get(), apology)
}

fn fetch(app: App) {
    spawn_local(async move {
        let has_failed = kit::unpack(app).await.is_err();
        app.tools.has_failed.set(has_failed);
        if has_failed {
            app.starting.set(false);
            app.tools.waiting.write_value().take_if(|intent| !intent.opens());
        }
    });
}
