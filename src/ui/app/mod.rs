//! The workspace as the features see it, and the little state that they share.

mod gesture;
pub mod keys;
mod saving;
mod workers;

use std::{mem, ops::Deref};

pub use gesture::{Gesture, Held};
use leptos::prelude::*;
use plyboard::{
    editor::Draft,
    game::{Cursor, Game, NodeId, Travel},
    link,
    settings::Settings,
    workspace::{Guessing, Order, Workspace},
};
use shakmaty::{Bitboard, Color};

use crate::browser::{address, storage};

/// What a reader of the workspace wants to be woken by.
#[derive(Clone, Copy)]
pub enum Watch {
    /// The shown entry's text or file.
    Source,
    /// Another tree of moves is shown.
    Entry,
    /// That, or an edit.
    Document,
    /// The mode with all that it holds, or the orientation.
    Mode,
    /// Any of the last three, or a step.
    Board,
    /// Any command but a step, as for the list, the alerts and the notice.
    Command,
}

#[derive(Clone, Copy, Default)]
struct Triggers {
    source: Trigger,
    entry: Trigger,
    document: Trigger,
    mode: Trigger,
    board: Trigger,
    command: Trigger,
}

impl Triggers {
    fn of(self, part: Watch) -> Trigger {
        match part {
            Watch::Source => self.source,
            Watch::Entry => self.entry,
            Watch::Document => self.document,
            Watch::Mode => self.mode,
            Watch::Board => self.board,
            Watch::Command => self.command,
        }
    }
}

/// A handle on the [`Shared`] state. Hundreds of closures hold one, so it is only a pointer.
#[derive(Clone, Copy)]
pub struct App(&'static Shared);

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        self.0
    }
}

pub struct Shared {
    workspace: StoredValue<Workspace>,
    triggers: Triggers,
    pub is_editing: Memo<bool>,
    pub orientation: Memo<Color>,
    pub horizon: Memo<Option<NodeId>>,
    pub settings: RwSignal<Settings>,
    pub autoplay: RwSignal<bool>,
    /// The squares that something outside the board is pointing at.
    pub highlight: RwSignal<Bitboard>,
    /// The piece that follows the pointer.
    pub held: RwSignal<Option<Held>>,
    /// A short message that goes away by itself.
    pub toast: RwSignal<String>,
    /// Whether the page is still fetching what it is to show first.
    pub is_starting: RwSignal<bool>,
    /// Whether a dialog covers the page.
    pub is_covered: RwSignal<bool>,
    /// Whether the page is the compact viewer inside another site.
    pub is_embedded: bool,
    pub bindings: StoredValue<Vec<keys::Binding>, LocalStorage>,
    pub saving: saving::Saving,
    workers: workers::Workers,
}

/// Cheap stand-ins for the parts of the workspace that can be watched.
struct Revisions {
    source: u64,
    entry: u64,
    document: u64,
    draft: Option<Draft>,
    /// Whether the editor can undo, and redo.
    history: Option<[bool; 2]>,
    guessing: Option<Guessing>,
    orientation: Color,
    node: NodeId,
    choice: usize,
}

impl Revisions {
    fn of(workspace: &Workspace) -> Self {
        Self {
            source: workspace.scene().shown_list().source_revision(),
            entry: workspace.generation(),
            document: workspace.scene().shown().revision(),
            draft: workspace.editor().map(|editor| editor.draft().clone()),
            history: workspace.editor().map(|editor| [editor.can_undo(), editor.can_redo()]),
            guessing: workspace.guessing().cloned(),
            orientation: workspace.orientation(),
            node: workspace.node(),
            choice: workspace.choice(),
        }
    }
}

impl App {
    /// Makes the app, and puts it in the context.
    pub fn provide() -> Self {
        let (workspace, triggers) = (StoredValue::new(Workspace::default()), Triggers::default());
        let mode = move || {
            triggers.mode.track();
            workspace.read_value()
        };
        let is_embedded = address::is_embed();
        let app = Self(Box::leak(Box::new(Shared {
            workspace,
            triggers,
            is_editing: Memo::new(move |_| mode().editor().is_some()),
            orientation: Memo::new(move |_| mode().orientation()),
            horizon: Memo::new(move |_| mode().horizon()),
            settings: RwSignal::default(),
            autoplay: RwSignal::default(),
            highlight: RwSignal::default(),
            held: RwSignal::default(),
            toast: RwSignal::default(),
            is_starting: RwSignal::default(),
            is_covered: RwSignal::default(),
            is_embedded,
            bindings: StoredValue::new_local(Vec::new()),
            saving: saving::Saving::new(is_embedded),
            workers: workers::Workers::default(),
        })));
        provide_context(app);
        keys::listen(app);
        app.start_saving();
        app.start_workers();
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The workspace, for a reader that is to run again when that part of it changes.
    pub fn watch(self, part: Watch) -> impl Deref<Target = Workspace> {
        self.triggers.of(part).track();
        self.peek()
    }

    /// The workspace as it is now.
    pub fn peek(self) -> impl Deref<Target = Workspace> {
        self.workspace.read_value()
    }

    fn wake(self, part: Watch) {
        self.triggers.of(part).notify();
    }

    /// Gives the workspace a command, wakes whoever watches what it changed, and carries out its orders.
    pub fn update<T>(self, command: impl FnOnce(&mut Workspace) -> T) -> T {
        let old = Revisions::of(&self.peek());
        let outcome = command(&mut self.workspace.write_value());
        self.follow(&old);
        outcome
    }

    fn follow(self, old: &Revisions) {
        let new = Revisions::of(&self.peek());
        let is_new_entry = new.entry != old.entry;
        let is_new_document = is_new_entry || new.document != old.document;
        let is_new_mode = (&new.draft, new.history, &new.guessing, new.orientation)
            != (&old.draft, old.history, &old.guessing, old.orientation);
        for (part, has_changed) in [
            (Watch::Source, new.source != old.source),
            (Watch::Entry, is_new_entry),
            (Watch::Document, is_new_document),
            (Watch::Mode, is_new_mode),
            (Watch::Board, is_new_document || is_new_mode || (new.node, new.choice) != (old.node, old.choice)),
            (Watch::Command, true),
        ] {
            if has_changed {
                self.wake(part);
            }
        }
        if is_new_document || new.draft.is_some() != old.draft.is_some() {
            self.pause();
            self.highlight.maybe_update(|squares| mem::take(squares).any());
        }
        let orders = self.workspace.write_value().take_orders();
        for order in orders {
            match order {
                Order::Save(scene) => {
                    if scene.has_edits() && !self.is_embedded {
                        storage::ask_to_persist();
                    }
                    self.keep(*scene);
                }
                Order::FindEdits(file) => self.find_edits(file),
                Order::StartWorker(id, text) => self.list_text(id, text),
                Order::Ask(id, request) => self.send(id, &request),
            }
        }
        self.stop_unused_workers();
        self.save_soon();
    }

    /// The same for a command that only moves through the game, and so wakes no more than the board.
    pub fn step<T>(self, command: impl FnOnce(&mut Workspace) -> T) -> T {
        let outcome = command(&mut self.workspace.write_value());
        self.wake(Watch::Board);
        self.save_soon();
        outcome
    }

    /// Goes to a node at a person's request, which ends autoplay.
    pub fn go(self, node: NodeId) {
        self.pause();
        self.step(|workspace| workspace.go(node));
    }

    /// Moves through the game at a person's request. Says whether there was anywhere to go.
    pub fn travel(self, travel: Travel) -> bool {
        self.pause();
        self.step(|workspace| workspace.travel(travel))
    }

    /// One move on, by the continuation that is chosen.
    pub fn next(self) -> Travel {
        Travel::Next(self.peek().choice())
    }

    pub fn pause(self) {
        self.autoplay.maybe_update(mem::take);
    }

    /// The FEN of the position on the board. Reactive.
    pub fn fen(self) -> String {
        self.watch(Watch::Board).fen(self.settings.get().en_passant())
    }

    /// That position on Lichess's analysis board.
    pub fn lichess_address(self, fen: &str) -> String {
        let workspace = self.peek();
        let mode = workspace.editor().map_or(workspace.game().mode(), |editor| editor.draft().mode());
        link::to_lichess(fen, mode, workspace.orientation())
    }

    /// The shown game at its current move, or the position in the editor as a game. Not reactive.
    pub fn with_game<T>(self, read: impl FnOnce(&Game, &Cursor) -> T) -> T {
        let workspace = self.peek();
        match workspace.editor().map(|editor| editor.draft().game()) {
            Some(game) => read(&game, &Cursor::new(&game)),
            None => read(workspace.game(), workspace.cursor()),
        }
    }
}
