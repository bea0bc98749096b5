//! What the page shows, and the intents that change it.

use std::{ops::Deref, rc::Rc, sync::Arc};

use leptos::prelude::*;
use plyboard::{
    diagram::{self, Diagram},
    document::Document,
    fen,
    game::{Cursor, Game, NodeId, Travel, edit::Edit},
    settings::Settings,
    source::Source,
    study::{Moment, Timeline},
};
use shakmaty::{Bitboard, Color};

use super::{
    board::Held,
    keys::Binding,
    problems::Alert,
    tools::{Built, Delivery},
};
use crate::browser::address;

/// A fork offers no more continuations than this. The move list has the rest.
const MOST_CHOICES: usize = 64;

/// A handle on the page's signals. Hundreds of closures hold one, so it is only a pointer.
#[derive(Clone, Copy)]
pub struct App(&'static Signals);

impl Deref for App {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

/// Every signal of the page.
pub struct Signals {
    /// The text in the box, or the file or link that stands for it.
    pub source: RwSignal<Source>,
    /// Changes on every edit, and when another document opens.
    pub document: RwSignal<Document>,
    /// Fires when another document opens.
    pub opened: Trigger,
    /// Changes on every step, and whenever `document` does.
    pub cursor: RwSignal<Cursor>,
    /// The continuation that "Next move" takes at a fork.
    pub choice: RwSignal<usize>,
    /// While set, only the way to this node can be seen or visited.
    pub horizon: RwSignal<Option<NodeId>>,
    /// The game that was open before a built position was viewed.
    pub aside: RwSignal<Option<(Document, NodeId)>>,
    /// The clocks and evaluations of the game, which the tools work out.
    pub timeline: RwSignal<Timeline>,
    pub orientation: RwSignal<Color>,
    pub autoplay: RwSignal<bool>,
    pub editing: RwSignal<bool>,
    /// The squares that something outside the board is pointing at.
    pub lit: RwSignal<Bitboard>,
    /// The piece that follows the pointer.
    pub held: RwSignal<Option<Held>>,
    pub settings: RwSignal<Settings>,
    /// A short message that goes away by itself.
    pub toast: RwSignal<String>,
    /// Problems of a whole file or list, beside those of the document. Whoever adds them takes them away.
    pub alerts: RwSignal<Vec<Alert>>,
    /// Whether the page is still fetching what it is to show first.
    pub starting: RwSignal<bool>,
    /// Whether a dialog covers the page.
    pub covered: RwSignal<bool>,
    /// Whether the page is the compact viewer inside another site.
    pub embedded: bool,
    pub bindings: StoredValue<Vec<Binding>, LocalStorage>,
    leave_hooks: StoredValue<Vec<Rc<dyn Fn()>>, LocalStorage>,
    pub tools: Delivery,
}

impl App {
    pub fn new() -> Self {
        Self(Box::leak(Box::new(Signals {
            source: RwSignal::default(),
            document: RwSignal::default(),
            opened: Trigger::new(),
            cursor: RwSignal::new(Cursor::new(&Game::default())),
            choice: RwSignal::default(),
            horizon: RwSignal::default(),
            aside: RwSignal::default(),
            timeline: RwSignal::default(),
            orientation: RwSignal::new(Color::White),
            autoplay: RwSignal::default(),
            editing: RwSignal::default(),
            lit: RwSignal::default(),
            held: RwSignal::default(),
            settings: RwSignal::default(),
            toast: RwSignal::default(),
            alerts: RwSignal::default(),
            starting: RwSignal::default(),
            covered: RwSignal::default(),
            embedded: address::is_embed(),
            bindings: StoredValue::new_local(Vec::new()),
            leave_hooks: StoredValue::new_local(Vec::new()),

            tools: Delivery::default(),
        })))
    }

    /// Calls `hook` just before the document is replaced, while every signal still has its old value.
    pub fn on_leave(self, hook: impl Fn() + 'static) {
        self.leave_hooks.write_value().push(Rc::new(hook));
    }

    /// Opens a text at the start of its first game. With a label, the box shows that instead of the text.
    pub fn open_text(self, text: Arc<str>, label: Option<String>) {
        let (source, document) = Source::read(text);
        self.open(Source { label, ..source }, document);
    }

    /// Replaces the source and the document.
    pub fn open(self, source: Source, document: Document) {
        let orientation = self.orientation.get_untracked();
        self.show(document);
        if source.continues {
            self.orientation.set(orientation);
        }
        self.source.set(source);
    }

    /// Replaces only the document, as with another game of the same source.
    pub fn show(self, document: Document) {
        self.leave_hooks.get_value().iter().for_each(|hook| hook());
        self.cursor.set(Cursor::new(&document.game));
        self.orientation.set(document.game.tags.orientation());
        self.document.set(document);
        self.choice.set(0);
        self.horizon.set(None);
        self.aside.set(None);
        self.lit.set(Bitboard::EMPTY);
        self.autoplay.set(false);
        if self.editing.get_untracked() {
            self.editing.set(false);
        }
        self.opened.notify();
    }

    /// Shows a position in place of the open game, which stays one click away.
    pub fn view_position(self, fen: &str) {
        let orientation = self.orientation.get_untracked();
        let aside = self.aside.try_update(Option::take).flatten().or_else(|| {
            let document = self.document.read_untracked();
            (document.game.node_count() > 1).then(|| (document.clone(), self.cursor.read_untracked().node()))
        });
        self.show(Document { amended: true, ..Document::position(fen.into()) });
        self.aside.set(aside);
        self.orientation.set(orientation);
    }

    /// Returns to the game that [`Self::view_position`] set aside.
    pub fn back_to_game(self) {
        if let Some((document, node)) = self.aside.get_untracked() {
            let orientation = self.orientation.get_untracked();
            self.show(document);
            self.go(node);
            self.orientation.set(orientation);
        }
    }

    /// Goes to a node, unless it lies past the horizon.
    pub fn go(self, target: NodeId) {
        let game = &self.document.read_untracked().game;
        let is_visible = |horizon| game.ancestors(horizon).any(|id| id == target);
        let target = self.horizon.get_untracked().filter(|&horizon| !is_visible(horizon)).unwrap_or(target);
        self.cursor.write().go(game, target);
        if self.choice.get_untracked() != 0 {
            self.choice.set(0);
        }
    }

    /// Moves through the game at a person's request, which ends autoplay. Says whether there was anywhere to go.
    pub fn travel(self, travel: Travel) -> bool {
        self.pause();
        self.advance(travel)
    }

    /// Moves through the game, and says whether the current node changed.
    pub fn advance(self, travel: Travel) -> bool {
        let here = self.cursor.read_untracked().node();
        let target = travel.target(&self.document.read_untracked().game, &self.cursor.read_untracked());
        target.inspect(|&target| self.go(target)).is_some() && self.cursor.read_untracked().node() != here
    }

    /// One move on, by the continuation that is chosen.
    pub fn next(self) -> Travel {
        Travel::Next(self.choice.get_untracked())
    }

    pub fn pause(self) {
        if self.autoplay.get_untracked() {
            self.autoplay.set(false);
        }
    }

    pub fn flip(self) {
        self.orientation.update(|side| *side = !*side);
    }

    /// Edits the game, and goes to the node concerned.
    pub fn apply(self, edit: Edit) {
        self.change(|document| Some(document.history.apply(&mut document.game, edit)));
    }

    /// Changes the document, as by undo or redo, and goes to the node that `change` returns.
    pub fn change(self, change: impl FnOnce(&mut Document) -> Option<NodeId>) {
        self.pause();
        let node = change(&mut self.document.write());
        let node = node.unwrap_or_else(|| self.cursor.read_untracked().node());
        self.cursor.set(Cursor::at(&self.document.read_untracked().game, node));
        self.choice.set(0);
    }

    /// The continuations of the current node where there are several to be seen. Reactive.
    pub fn fork(self) -> Vec<NodeId> {
        let choices = Vec::from_iter(self.document.read().game.children(self.cursor.read().node()).take(MOST_CHOICES));
        if choices.len() > 1 && self.horizon.read().is_none() { choices } else { Vec::new() }
    }

    /// The clocks and evaluation at the current node. Reactive.
    pub fn moment(self) -> Moment {
        self.timeline.read().at(self.cursor.read().node())
    }

    /// The position in the editor, while that is open. Reactive.
    pub fn built(self) -> Option<Built> {
        self.tools.get().filter(|_| self.editing.get()).map(|tools| (tools.built)(self))
    }

    /// Lights `squares` on the board, or puts them out.
    pub fn lighter(self, squares: Bitboard) -> impl Fn(bool) + Copy {
        move |is_lit| self.lit.set(if is_lit { squares } else { Bitboard::EMPTY })
    }

    /// The shown position, in the viewer or the editor, without the marks of pointing and choosing. Reactive.
    pub fn diagram(self) -> Diagram {
        let orientation = self.orientation.get();
        if let Some(built) = self.built() {
            return Diagram { orientation, ..built.diagram };
        }
        let document = self.document.read();
        let unknown = document.position.as_ref().map_or(Bitboard::EMPTY, |reading| reading.unknown);
        Diagram { unknown, ..Diagram::at(&document.game, &self.cursor.read(), orientation) }
    }

    /// What the board draws. Reactive.
    pub fn marked_diagram(self) -> Diagram {
        let mut diagram = Diagram { lit: self.lit.get(), ..self.diagram() };
        if !self.editing.get() {
            let game = &self.document.read().game;
            let ends = Vec::from_iter(self.fork().into_iter().map(|id| game[id].played.and_then(diagram::ends)));
            diagram.chosen = ends.get(self.choice.get()).copied().flatten();
            diagram.choices = ends.into_iter().flatten().collect();
            self.tools.get().inspect(|tools| (tools.mark)(self, &mut diagram));
        }
        diagram
    }

    /// The FEN of the shown position, in the viewer or the editor. Reactive.
    pub fn fen(self) -> String {
        if let Some(built) = self.built() {
            return built.fen;
        }
        let (document, cursor) = (self.document.read(), self.cursor.read());
        match document.position.as_ref().filter(|_| cursor.node() == NodeId::ROOT) {
            Some(reading) => reading.fen(),
            None => fen::write(&cursor.setup(&document.game, self.settings.get().en_passant())),
        }
    }
}
