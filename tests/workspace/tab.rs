//! A tab: a workspace whose orders are carried out, with real collections for its workers.

use std::{
    cell::RefCell,
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

use plyboard::{
    collection::{Collection, File, Limits, MemoryScratch, Reply},
    game::edit::Action,
    pgn::{self, Keep},
    source::FileName,
    store::{OpenIn, RecentEntry, Saver, Storage},
    workspace::{Order, Workspace},
};

use crate::browser::{Browser, Memory, Notes};

/// A file of this name stands for one that is too large to be kept whole.
pub const LARGE: &str = "large.pgn";

pub struct Tab {
    pub workspace: Workspace,
    pub saver: Rc<Saver<Memory>>,
    /// Whether what the door hands out is thrown away.
    pub bypasses_door: bool,
    pub downloaded: String,
    browser: Browser,
    name: String,
    session: Rc<RefCell<Notes>>,
    sending: Vec<Pin<Box<dyn Future<Output = ()>>>>,
    workers: Vec<(u64, bool, Collection)>,
    sought: Vec<FileName>,
}

fn poll<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn wait<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(value) = poll(future.as_mut()) {
            return value;
        }
    }
}

impl Tab {
    pub fn open(browser: &Browser) -> Self {
        Self::start(browser, Rc::default())
    }

    fn start(browser: &Browser, session: Rc<RefCell<Notes>>) -> Self {
        let mut memory = Memory { browser: browser.clone(), session: session.clone(), tab: String::new() };
        let name = format!("tab{}", memory.now());
        memory.tab = name.clone();
        let (saver, browser) = (Rc::new(Saver::new(memory, name.clone())), browser.clone());
        let (workspace, downloaded, sending, workers, sought) = Default::default();
        let mut tab = Self {
            workspace,
            saver,
            bypasses_door: false,
            downloaded,
            browser,
            name,
            session,
            sending,
            workers,
            sought,
        };
        if let Some(scene) = wait(tab.saver.resume()).expect("whatever was saved opens") {
            tab.run(|workspace| workspace.open(scene));
        }
        tab
    }

    /// Does what a closing page does, and says whether that was safe.
    pub fn close(&mut self) -> bool {
        let is_safe = self.saver.rescue(self.workspace.scene());
        self.kill();
        is_safe
    }

    pub fn kill(&mut self) {
        self.sending.clear();
        self.browser.0.borrow_mut().locks.remove(&self.name);
    }

    /// The next page in this tab.
    pub fn restart(&mut self) {
        *self = Self { bypasses_door: self.bypasses_door, ..Self::start(&self.browser, self.session.clone()) };
    }

    pub fn reload(&mut self) {
        assert!(self.close());
        self.restart();
        self.settle();
    }

    /// Gives a command, and takes its orders. Nothing answers yet.
    pub fn start_command<T>(&mut self, command: impl FnOnce(&mut Workspace) -> T) -> T {
        let outcome = command(&mut self.workspace);
        for order in self.workspace.take_orders() {
            match order {
                Order::Save(_) if self.bypasses_door => {}
                Order::Save(scene) => self.saver.keep(*scene),
                Order::FindEdits(file) => self.sought.push(file),
                Order::StartWorker(id, text) => self.spawn(id, "The pasted text", &text),
                Order::Ask(id, request) => {
                    if let Some((.., collection)) = self.workers.iter_mut().find(|worker| worker.0 == id) {
                        collection.ask(request);
                    }
                }
            }
        }
        self.workers.retain(|worker| self.workspace.uses_worker(worker.0));
        outcome
    }

    /// Gives a command, and lets the workers answer.
    pub fn run<T>(&mut self, command: impl FnOnce(&mut Workspace) -> T) -> T {
        let outcome = self.start_command(command);
        while self.hear() | self.find_edits() {}
        outcome
    }

    fn spawn(&mut self, id: u64, name: &str, text: &str) {
        let files = vec![File::new(name, text.as_bytes().to_vec())];
        self.workers.push((
            id,
            name == LARGE,
            Collection::new(files, Rc::new(MemoryScratch::default()), Limits::default()),
        ));
        self.start_command(|workspace| workspace.worker_started(id));
    }

    pub fn start_file(&mut self, name: &str, text: &str) {
        let id = self
            .start_command(|workspace| workspace.open_files(FileName { name: name.into(), size: text.len() as u64 }));
        self.spawn(id, name, text);
    }

    pub fn open_file(&mut self, name: &str, text: &str) {
        self.start_file(name, text);
        self.run(|_| ());
    }

    /// Lets the workers finish, and says whether they had anything to say but how things stand.
    pub fn hear(&mut self) -> bool {
        let (mut replies, mut has_news) = (Vec::new(), false);
        for (id, is_large, collection) in &mut self.workers {
            while collection.step() {}
            let news = collection.replies();
            has_news |= !news.is_empty();
            let news = news.into_iter().filter(|reply| !(*is_large && matches!(reply, Reply::Whole(_))));
            replies.extend(news.chain([Reply::Listing(collection.listing())]).map(|reply| (*id, reply)));
        }
        for (id, reply) in replies {
            match reply {
                Reply::Piece(text) => self.downloaded += &text,
                reply => self.start_command(|workspace| workspace.hear(id, reply)),
            }
        }
        has_news
    }

    pub fn find_edits(&mut self) -> bool {
        let Some(file) = self.sought.pop() else { return false };
        self.save();
        let scenes = wait(self.saver.edits_to(&file));
        self.start_command(|workspace| workspace.offer_edits(scenes));
        true
    }

    /// Starts saving, as the page does a moment after a change.
    pub fn save(&mut self) {
        self.saver.save(self.workspace.scene());
        let saver = self.saver.clone();
        self.sending.push(Box::pin(async move { saver.send().await }));
    }

    /// Gives the database one turn, and says whether more are needed.
    pub fn turn(&mut self) -> bool {
        self.sending.retain_mut(|task| poll(task.as_mut()).is_pending());
        !self.sending.is_empty()
    }

    pub fn settle(&mut self) {
        self.run(|_| ());
        self.save();
        while self.turn() {}
    }

    pub fn recent(&mut self) -> Vec<(RecentEntry, OpenIn)> {
        self.save();
        wait(self.saver.recent()).entries
    }

    pub fn titles(&mut self) -> Vec<String> {
        self.recent().into_iter().map(|(entry, _)| entry.title).collect()
    }

    pub fn open_recent(&mut self, id: &str) {
        if let Some(scene) = wait(self.saver.load(id)).expect("whatever was saved opens") {
            self.run(|workspace| workspace.open(scene));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.run(|workspace| workspace.paste(text));
    }

    /// Adds a comment to the current move.
    pub fn comment(&mut self, text: &str) {
        self.start_command(|workspace| {
            let mut annotation = workspace.game()[workspace.node()].annotation().clone();
            annotation.after.push(text.into());
            workspace.act(Action::Annotate(annotation));
        });
    }

    pub fn play(&mut self, san: &str) {
        self.run(|workspace| workspace.play(pgn::read_move(workspace.cursor().position().unwrap(), san).unwrap()));
    }

    /// Takes the repair with that label.
    pub fn repair(&mut self, label: &str) {
        let mut repairs = self.workspace.document().problems.iter().flat_map(|problem| &problem.repairs);
        let repair = repairs.find(|repair| repair.label.contains(label)).expect("the repair is offered").clone();
        self.run(|workspace| workspace.repair(&repair));
    }

    /// The shown game.
    pub fn pgn(&self) -> String {
        pgn::write(self.workspace.game(), Keep::ALL)
    }

    /// Every game that a person can get to from what is open, by the way back and the rows of the list.
    pub fn visit_all(&mut self) -> String {
        self.run(Workspace::cancel_editor);
        let mut all = self.pgn();
        if self.workspace.scene().scratch.is_some() {
            self.run(Workspace::close_scratch);
            all += &self.pgn();
        }
        for row in 0..self.workspace.listing().games {
            self.run(|workspace| workspace.open_row(row));
            all += &self.pgn();
        }
        all
    }

    /// The same for everything in Recent.
    pub fn visit_recent(&mut self) -> String {
        let mut all = String::new();
        for (entry, _) in self.recent().into_iter().filter(|(entry, _)| entry.edited) {
            self.open_recent(&entry.id);
            all += &self.visit_all();
        }
        all
    }
}
