//! What is open and every change to it, with no browser.
//!
//! Commands go in as calls. The new state is read from the [`Workspace`], and what the outside world must do, such as
//! saving, comes out as [`Order`]s.
//!
//! ```
//! use plyboard::{game::Travel, workspace::Workspace};
//!
//! let mut workspace = Workspace::default();
//! workspace.paste("1. e4 e5");
//! workspace.travel(Travel::Last);
//! assert_eq!(workspace.game().label(workspace.node()), "1... e5");
//! ```

mod alerts;
mod door;
mod editing;
mod entry;
mod files;
mod guessing;
mod list;
mod moves;
mod repairs;
mod scene;
mod text;
mod worker;

use std::{mem, sync::Arc};

pub use alerts::{Alert, Remedy};
pub use entry::Entry;
pub use guessing::{Feedback, Guessing};
pub use list::List;
pub use scene::{Mode, Scene};
use shakmaty::Color;
pub use text::LONGEST_IN_BOX;

use self::{door::Door, files::Opening, worker::Worker};
use crate::{
    collection::Request,
    document::Document,
    editor::Editor,
    game::{Cursor, Game, NodeId},
    source::{FileName, Source},
};

/// Something that the outside world must do for the workspace.
pub enum Order {
    /// Save this, which is no longer open.
    Save(Box<Scene>),
    /// Start a worker with this id on this text, and then call [`Workspace::worker_started`].
    StartWorker(u64, Arc<str>),
    /// Send a request to the worker with this id.
    Ask(u64, Request),
    /// Look for saved edits to this file, and hand them to [`Workspace::offer_edits`].
    FindEdits(FileName),
}

/// What the person should know about their edits.
#[derive(Clone)]
pub enum Notice {
    /// They have left the page, and are saved with this scene.
    Saved(Box<Scene>),
    /// So many entries of the file that was opened have their edits back.
    Restored(usize),
}

/// One tab's scene, with all that goes on around it.
pub struct Workspace {
    door: Door,
    /// How often something has passed through the door.
    generation: u64,
    /// At the current move of the shown entry.
    cursor: Cursor,
    /// The continuation that the next step takes at a fork.
    choice: usize,
    /// The editor as it was last closed, whose history comes back with its position.
    last_editor: Editor,
    /// The scene before each repair in the current run of them.
    before_repairs: Vec<Scene>,
    /// Whether a problem is held back because its text is still being typed.
    is_unfinished: bool,
    notice: Option<Notice>,
    worker: Worker,
    opening: Option<Opening>,
    /// Why files, or parts of them, were not read.
    failures: Vec<String>,
    /// Whether those are of files that never opened, and so go once anything else is shown.
    are_refusals: bool,
    orders: Vec<Order>,
}

impl Default for Workspace {
    fn default() -> Self {
        Self {
            door: Door::default(),
            generation: 0,
            cursor: Cursor::new(&Game::default()),
            choice: 0,
            last_editor: Editor::default(),
            before_repairs: Vec::new(),
            is_unfinished: false,
            notice: None,
            worker: Worker::default(),
            opening: None,
            failures: Vec::new(),
            are_refusals: false,
            orders: Vec::new(),
        }
    }
}

impl Workspace {
    /// All that is open.
    pub fn scene(&self) -> &Scene {
        self.door.scene()
    }

    /// Differs whenever another tree of moves may be shown, in which the old [`NodeId`]s mean nothing.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The text or file of the shown entry.
    pub fn source(&self) -> &Source {
        self.scene().shown_list().source()
    }

    /// The shown game or position, with its text and problems.
    pub fn document(&self) -> &Document {
        self.scene().shown().document()
    }

    /// The shown game.
    pub fn game(&self) -> &Game {
        &self.document().game
    }

    /// The current move, with the positions that lead to it.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The current move.
    pub fn node(&self) -> NodeId {
        self.cursor.node()
    }

    /// The side at the bottom of the board.
    pub fn orientation(&self) -> Color {
        self.scene().shown().orientation
    }

    /// What the person should know about their edits.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Takes the notice away.
    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// What the outside world must do since the last call.
    pub fn take_orders(&mut self) -> Vec<Order> {
        mem::take(&mut self.orders)
    }

    /// Opens a scene, such as a saved one, in place of all that is open.
    pub fn open(&mut self, scene: Scene) {
        self.notice = None;
        self.replace_scene(scene);
        self.list_source();
    }

    /// Opens the scene that the notice says was saved, with its undo history.
    pub fn reopen(&mut self) {
        if let Some(Notice::Saved(scene)) = self.notice.take() {
            self.open(*scene);
        }
    }

    /// Ends the side trip, and shows the list again.
    pub fn close_scratch(&mut self) {
        self.replace(|scene| scene.scratch = None);
    }

    /// Gives the scene that was open.
    fn replace_scene(&mut self, new: Scene) -> Scene {
        self.stop_guessing();
        let old = self.scene().clone();
        self.replace(|scene| *scene = new);
        self.worker = Worker { window: self.worker.window.take(), ..Worker::default() };
        self.opening = None;
        self.failures.clear();
        old
    }

    /// Takes a change through the door, and has whatever it displaced saved.
    fn replace(&mut self, change: impl FnOnce(&mut Scene)) {
        self.stop_guessing();
        let key = self.scene().key();
        for gone in self.door.pass(change) {
            if gone.has_edits() {
                self.notice = Some(Notice::Saved(Box::new(gone.clone())));
            } else if gone.key() == key && !gone.is_empty() {
                self.notice = None;
            }
            self.orders.push(Order::Save(Box::new(gone)));
        }
        if mem::take(&mut self.are_refusals) {
            self.failures.clear();
        }
        self.generation += 1;
        self.before_repairs.clear();
        self.is_unfinished = false;
        self.place_cursor(self.scene().shown().node);
    }

    /// Finds the way to `node` anew, as is needed once the tree has changed.
    fn place_cursor(&mut self, node: NodeId) {
        self.cursor = Cursor::at(self.game(), node);
        self.door.shown_mut().node = self.cursor.node();
        self.choice = 0;
    }
}
