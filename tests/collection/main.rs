//! Collections, driven as the worker drives them.

mod files;
mod listing;
mod positions;
mod searching;
mod slices;

use std::rc::Rc;

use plyboard::collection::{Collection, File, Limits, Listing, MemoryScratch, Opened, Query, Reply, Request};

/// A collection with everything that it has said.
struct Driven {
    collection: Collection,
    replies: Vec<Reply>,
}

impl Driven {
    fn new(files: Vec<File>, limits: Limits) -> Self {
        Self { collection: Collection::new(files, Rc::new(MemoryScratch::default()), limits), replies: Vec::new() }
    }

    fn open(files: Vec<File>) -> Self {
        Self::new(files, Limits::default()).finished()
    }

    fn of(text: &str) -> Self {
        Self::open(vec![file("games.pgn", text)])
    }

    fn finished(mut self) -> Self {
        self.finish();
        self
    }

    fn finish(&mut self) -> Listing {
        while self.collection.step() {}
        self.replies.extend(self.collection.replies());
        self.collection.listing()
    }

    /// Forgets what was said before, and does all that a request leads to.
    fn ask(&mut self, request: Request) -> Listing {
        self.replies.clear();
        self.collection.ask(request);
        self.finish()
    }

    /// The numbers of the games that a query lists.
    fn list(&mut self, query: Query) -> Vec<u32> {
        self.ask(Request::List(Box::new(query))).rows.iter().map(|row| row.game).collect()
    }

    fn opened(&self) -> Option<Opened> {
        self.replies.iter().find_map(|reply| if let Reply::Game(opened) = reply { Some(opened.clone()) } else { None })
    }

    fn games(&mut self) -> Vec<Opened> {
        let count = self.collection.listing().games;
        let open = |game| {
            self.ask(Request::Open(game));
            self.opened().unwrap()
        };
        (0..count).map(open).collect()
    }

    fn failures(&self) -> Vec<&str> {
        self.replies
            .iter()
            .filter_map(|reply| if let Reply::Failed(why) = reply { Some(&**why) } else { None })
            .collect()
    }

    fn download(&mut self) -> String {
        self.ask(Request::Download);
        assert!(matches!(self.replies.last(), Some(Reply::Downloaded { is_complete: true, .. })));
        self.replies
            .iter()
            .filter_map(|reply| if let Reply::Piece(text) = reply { Some(&**text) } else { None })
            .collect()
    }
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> File {
    File::new(name, bytes.as_ref().to_vec())
}

/// A game with `White|WhiteElo|Black|BlackElo|Date|Event|ECO` as its tags, of which the last may be left out.
fn game(tags: &str, moves: &str) -> String {
    let names = ["White", "WhiteElo", "Black", "BlackElo", "Date", "Event", "ECO"];
    let tags: String =
        names.iter().zip(tags.split('|')).map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    format!("{tags}\n{moves}\n\n")
}

/// So many short games, each with players of its own.
fn many(count: usize) -> String {
    (0..count).map(|number| game(&format!("White {number}||Black {number}"), "1. e4 e5 2. Nf3 Nc6 1-0")).collect()
}
