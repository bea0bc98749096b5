//! Guess the move. With a list of games or positions open, each is a puzzle of one set.

use gloo_timers::callback::Timeout;
use icondata_lu::{LuArrowRight, LuEye};
use leptos::prelude::*;
use plyboard::{
    game::{Game, NodeId},
    study::{
        self,
        guess::{self, Guess, Verdict},
    },
    words,
};
use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

use super::{Tool, settle, tools};
use crate::ui::{
    keys::bind,
    state::App,
    tools::{games, inspector},
    widgets::{Face, button, count, dynamic, effect, text, when},
};

/// How long a move stands before the opponent answers it.
const REPLY_MS: u32 = 500;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// Set once a side is chosen.
    guess: RwSignal<Option<Guess>>,
    feedback: RwSignal<Feedback>,
}

/// What became of the last guess.
#[derive(Default)]
struct Feedback {
    /// The class that colours the words.
    tone: &'static str,
    words: String,
    /// What the game says about a wrong move.
    remark: String,
}

/// Whether the document has moves to guess. Reactive.
pub fn is_possible(app: App) -> bool {
    let document = app.document.read();
    document.game.main_line().next().is_some() || !guess::best_moves(&document).is_empty()
}

/// Hides what follows the current node, or the whole game where nothing does.
fn hide(app: App) {
    app.change(|document| {
        guess::set_puzzle(document);
        None
    });
    let here = app.cursor.read_untracked().node();
    let from = app.document.read_untracked().game[here].next.map_or(NodeId::ROOT, |_| here);
    app.horizon.set(Some(from));
    app.go(from);
}

fn stop(app: App) {
    app.study().guessing.guess.set(None);
    settle(app.horizon, None);
    if app.document.read_untracked().position.is_some() {
        app.change(guess::clear_puzzle);
    }
}

fn begin(app: App, guess: Guess) {
    app.orientation.set(guess.side);
    app.study().guessing.feedback.set(Feedback::default());
    app.study().guessing.guess.set(Some(guess));
    progress(app, &mut |_, _| {});
}

/// Changes the guess, and shows the game as far as it then reaches.
fn progress(app: App, change: &mut dyn FnMut(&mut Guess, &Game)) {
    let Some(mut guess) = app.study().guessing.guess.get_untracked() else { return };
    let game = &app.document.read_untracked().game;
    change(&mut guess, game);
    app.study().guessing.guess.set(Some(guess));
    settle(app.horizon, (!guess.is_over).then_some(guess.reached));
    if app.cursor.read_untracked().node() != guess.reached {
        app.go(guess.reached);
    }
}

fn comment(game: &Game, id: NodeId) -> String {
    Vec::from_iter(game[id].annotation().after.iter().flat_map(|comment| study::prose(comment))).join(" ")
}

/// Judges a move that was played at the horizon.
pub fn judge(app: App, position: &Chess, played: Move) {
    if app.study().guessing.guess.read_untracked().is_none() {
        choose(app, position.turn());
    }
    let san = SanPlus::from_move(position.clone(), played);
    progress(app, &mut |guess, game| {
        let Some(verdict) = guess.judge(game, position, played) else { return };
        let (tone, words) = match verdict {
            Verdict::Right(_) => ("right", format!("{san} is right.")),
            Verdict::AlsoMate(node) => ("right", format!("{san} mates too. The line has {}.", game[node].san)),
            Verdict::Wrong(None) => ("wrong", format!("Not {san}.")),
            Verdict::Wrong(Some(_)) => ("wrong", format!("{san} is only a side line.")),
        };
        let remark = if let Verdict::Wrong(Some(line)) = verdict { comment(game, line) } else { String::new() };
        app.study().guessing.feedback.set(Feedback { tone, words, remark });
    });
}

fn choose(app: App, side: Color) {
    let from = app.horizon.get_untracked().unwrap_or_default();
    let guess = Guess::new(&app.document.read_untracked(), from, side);
    begin(app, guess);
}

fn give_up(app: App) {
    progress(app, &mut |guess, game| {
        if let Some(answer) = guess.question(game) {
            guess.reveal(game);
            let words = format!("The move was {}.", game[answer].san);
            app.study().guessing.feedback.set(Feedback { words, ..Feedback::default() });
        }
    });
}

/// Starts and stops with the tool, plays the opponent's moves, and carries on when another game of the source opens.
fn run(app: App) {
    let state = app.study().guessing;
    let is_on = Memo::new(move |_| app.study().tool.get() == Tool::Guess);
    let mut was_on = false;
    effect(move || match (std::mem::replace(&mut was_on, is_on.get()), was_on) {
        (false, true) => hide(app),
        (true, false) => stop(app),
        _ => {}
    });
    // A guess names nodes of its own game, so it must be out of sight before the next one is read.
    let last = StoredValue::new(None);
    app.on_leave(move || last.set_value(state.guess.try_update(Option::take).flatten()));
    let (sources, mut seen) = (count(move || app.source.track()), 0);
    effect(move || {
        app.opened.track();
        let is_same_set = std::mem::replace(&mut seen, sources.get()) == seen && app.aside.read_untracked().is_none();
        match last.try_update_value(Option::take).flatten() {
            Some(last) if is_same_set => {
                hide(app);
                let guess = last.following(&app.document.read_untracked());
                begin(app, guess);
            }
            _ if is_on.get_untracked() => app.study().tool.set(Tool::None),
            _ => {}
        }
    });
    let mut reply = None;
    effect(move || {
        let game = &app.document.read_untracked().game;
        let is_due = state.guess.get().is_some_and(|guess| !guess.is_over && guess.question(game).is_none());
        reply.take();
        reply =
            is_due.then(|| Timeout::new(REPLY_MS, move || progress(app, &mut |guess, game| _ = guess.reveal(game))));
    });
}

pub fn panel(app: App) -> AnyView {
    run(app);
    bind(app, "g", "Guess the move", move |_| {
        (!app.editing.get_untracked() && untrack(|| is_possible(app)))
            .then(|| tools::switch(app, Tool::Guess))
            .is_some()
    });
    let content = move || {
        let is_chosen = Memo::new(move |_| app.study().guessing.guess.read().is_some());
        let stage = dynamic(move || if is_chosen.get() { playing(app) } else { choosing(app) });
        view! { <div class="guessing" role="group" aria-label="Guess the move">{stage}</div> }
    };
    when(move || app.study().tool.get() == Tool::Guess, content)
}

fn choosing(app: App) -> AnyView {
    let sides = [Color::White, Color::Black].map(|side| {
        button(format!("Play as {}", words::side(side)), Face::Text, "outlined", move || choose(app, side))
    });
    view! {
        <p class="feedback">"The moves to come are hidden. Choose a side, and find its moves."</p>
        <div class="sides">{sides}</div>
    }
    .into_any()
}

fn playing(app: App) -> AnyView {
    let state = app.study().guessing;
    let of_guess = move |describe: fn(Guess, &Game) -> String| {
        text(move || state.guess.get().map_or_else(String::new, |guess| describe(guess, &app.document.read().game)))
    };
    let has_next = move || games::has_next(app) || inspector::has_next(app);
    let next = move || if untrack(|| games::has_next(app)) { games::open_next(app) } else { inspector::open_next(app) };
    let has_remark = move || !state.feedback.read().remark.is_empty();
    let is_over = move || app.horizon.read().is_none();
    let solved = move || {
        let solved = state.guess.get().map(|guess| guess.solved).filter(|solved| solved.asked > u32::from(!has_next()));
        solved.map_or_else(String::new, |solved| format!("Solved {solved}"))
    };
    view! {
        <p class=move || ["feedback ", state.feedback.read().tone].concat() role="status" tabindex="0">
            <b>{text(move || state.feedback.read().words.clone())}</b>" "{of_guess(prompt)}
        </p>
        <div>
            <p class="score">
                <b>{of_guess(|guess, _| format!("Score {}", guess.score))}</b>
                <small>{text(solved)}</small>
            </p>
            {when(move || !is_over(), move || button("Show move", Face::Both(LuEye), "outlined", move || give_up(app)))}
            {when(has_next, move || button("Next puzzle", Face::Both(LuArrowRight), "outlined", next))}
        </div>
        <p class="told" class:aside=has_remark tabindex="0">
            {dynamic(move || if has_remark() { text(move || state.feedback.read().remark.clone()) } else { of_guess(told) })}
        </p>
    }
    .into_any()
}

fn prompt(guess: Guess, game: &Game) -> String {
    match (guess.question(game), guess.is_over) {
        (Some(_), _) => format!("Find {}'s move.", words::side(guess.side)),
        (None, true) if guess.score.asked == 0 => {
            format!("There is no move for {} to find here.", words::side(guess.side))
        }
        (None, true) => "That is the end of the line.".into(),
        (None, false) => String::new(),
    }
}

/// The comments on the student's last move and on the reply, which follows too soon for the first to be read alone.
fn told(guess: Guess, game: &Game) -> String {
    let own = game[guess.reached].parent.filter(|_| game.number(guess.reached).mover != guess.side);
    Vec::from_iter(own.into_iter().chain([guess.reached]).map(|id| comment(game, id))).join("\n").trim().into()
}
