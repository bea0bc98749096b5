//! Reads one game: as a tree, as a list of problems, or as the positions of its main line.

mod choose;
mod margin;
mod start;
mod verdict;

use std::{cell::Cell, ops::ControlFlow};

use choose::Choice;
use margin::Margin;
use shakmaty::{Chess, Move};
use start::Start;

use super::{
    KNOWN_TAGS, MAX_GAME_BYTES, MAX_PROSE_WORDS, Outline,
    play::{self, Builder, Plan, Played, Step, Watch},
    report::{self, Report},
    spelling::{content, language::Language, quirk::Quirks, stream::Stream},
};
use crate::{
    fen,
    game::{Game, Tags},
    problem::{Kind, Problem, Span},
};

/// A game as far as it could be read, and what there is to say about its text.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The game. Where a line stops short, a comment holds the rest as `[%unread ...]`.
    pub game: Game,
    /// Errors and notes, in the order of the text.
    pub problems: Vec<Problem>,
}

/// Reads one of the spans that [`super::games`] gives. The spans of its problems are relative to it.
///
/// ```
/// let reading = plyboard::pgn::read("1. e4 d5 2. Bb5+ Nf6 3. Nc3");
/// assert_eq!(reading.game.main_line().count(), 3);
/// assert_eq!(reading.problems[0].message, "2... Nf6 is illegal: the king is in check.");
/// ```
pub fn read(text: &str) -> Reading {
    GameText::new(text, MAX_GAME_BYTES).reading()
}

/// Like [`read`], but past [`MAX_GAME_BYTES`] too. An export may be larger than its source, and must still open.
pub fn read_unlimited(text: &str) -> Reading {
    GameText::new(text, usize::MAX).reading()
}

/// The problems that [`read`] finds, without the cost of a tree.
pub fn check(text: &str) -> Vec<Problem> {
    GameText::new(text, MAX_GAME_BYTES).read(false).1
}

/// Is shown a half-move's index, the position before it, and the move: `Some(None)` is a null move, and `None` comes
/// with the last position.
pub type Visit<'a> = &'a mut dyn FnMut(usize, &Chess, Option<Option<Move>>) -> ControlFlow<()>;

/// Shows each position of a game's main line, without the cost of a tree, until `visit` breaks off.
///
/// A game that turns out to be in another language, or from another position, starts again at index 0.
///
/// ```
/// let mut positions = 0;
/// plyboard::pgn::replay("1. e4 (1. d4) e5 *", &mut |index, _, _| {
///     positions = index + 1;
///     std::ops::ControlFlow::Continue(())
/// });
/// assert_eq!(positions, 3);
/// ```
pub fn replay(text: &str, visit: Visit) {
    let source = GameText::new(text, MAX_GAME_BYTES);
    let index = Cell::new(0);
    let mut run = |choice: &Choice| {
        index.set(0);
        let mut watch = |step: Step| visit(index.replace(index.get() + 1), step.position, Some(step.played));
        let plan = Plan { skips_variations: true, ..source.plan_of(choice) };
        let watch: Watch = &mut watch;
        plan.position.is_some().then(|| play::play(&plan, Report::quiet(), None, Some(watch)))
    };
    let first = if source.prose_start.is_none() { run(&source.standard()) } else { None };
    let played = match first {
        Some(played) if played.was_stopped || choose::is_settled(&source, &played) => Some(played),
        _ => run(&choose::choose(&source)),
    };
    if let Some(played) = played.filter(|played| !played.was_stopped) {
        let _ = visit(index.get(), &played.position, None);
    }
}

fn no_game(text: &str, prose: Span) -> Problem {
    let message = if text.len() > MAX_PROSE_WORDS {
        "No game was found in this text. Moves without tags are looked for only in its first 20,000 words."
    } else {
        "No game was found in this text."
    };
    Problem::error(Kind::Unsupported, prose, message)
}

/// A game's text, and what is known of it before its moves are played.
struct GameText<'a> {
    text: &'a str,
    outline: Outline,
    report: Report,
    before: Margin,
    start: Start,
    /// A position that is given above the moves, where no tag gives one.
    prose_start: Option<Start>,
}

impl<'a> GameText<'a> {
    fn new(whole: &'a str, max_bytes: usize) -> Self {
        let mut outline = Outline { tags: Vec::with_capacity(32), ..Outline::default() };
        let mut report = Report::default();
        let is_too_large = whole.len() > max_bytes && whole.trim_ascii().len() > max_bytes;
        // Its tags are enough to tell which game was refused.
        let text = if is_too_large { &whole[..whole.floor_char_boundary(64 * 1024)] } else { whole };
        outline.scan(text);
        if is_too_large {
            let at = outline.moves.start;
            report.add(Problem::error(Kind::Limit, at..at, "The game is larger than 8 MB, which is the limit."));
            (outline.moves, outline.result) = (at..at, None);
        } else if outline.end < text.len() {
            let message = "Another game starts here. Only the first was read.";
            report.add(Problem::error(Kind::Skipped, outline.end..text.len(), message));
        }
        let text = &text[..if is_too_large { outline.moves.end } else { outline.end }];
        verdict::take_double_forfeit(text, &mut outline);
        let mut before = Margin::before(text, &outline, &mut report);
        if let Some(prose) = before.prose.take_if(|_| outline.tags.is_empty() && outline.moves.start == text.len()) {
            report.add(no_game(text, prose));
        }
        let start = Start::of_tags(text, &outline);
        let prose = before.prose.as_ref().filter(|_| start.fen.is_none() && start.position.is_some());
        let prose_start = prose.and_then(|prose| Start::of_prose(text, prose, start.mode));
        Self { text, outline, report, before, start, prose_start }
    }

    fn moves(&self) -> Stream<'a> {
        Stream::over(self.text, &self.outline.moves)
    }

    fn standard(&self) -> Choice {
        Choice { start: self.start.clone(), language: Language::ENGLISH, problem: None }
    }

    fn plan(&self, start: &Start, language: Language) -> Plan<'a> {
        let (position, fen) = (start.position.clone(), start.fen.clone());
        let has_result = self.outline.result.is_some();
        Plan { moves: self.moves(), language, position, fen, has_result, halt: None, skips_variations: false }
    }

    fn plan_of(&self, choice: &Choice) -> Plan<'a> {
        Plan { halt: choice.problem.clone().filter(Problem::is_error), ..self.plan(&choice.start, choice.language) }
    }

    fn reading(&self) -> Reading {
        let (tree, problems) = self.read(true);
        Reading { game: tree.map(|tree| tree.game).unwrap_or_default(), problems }
    }

    fn read(&self, wants_tree: bool) -> (Option<Builder>, Vec<Problem>) {
        let mut played = self.play(&self.standard(), wants_tree);
        if !choose::is_settled(self, &played) {
            let choice = choose::choose(self);
            if choice.problem.is_some() || choice.start.setup != self.start.setup || self.prose_start.is_some() {
                played = self.play(&choice, wants_tree);
            }
        }
        let result = verdict::result(self.text, &self.outline, &mut played);
        let Played { mut tree, mut report, .. } = played;
        let after = Margin::after(self.text, &self.outline, &mut report);
        let afterword = self.outline.result.as_ref().and_then(|(result, _)| after.afterword(self.text, result));
        if let Some(tree) = &mut tree {
            after.comments.iter().for_each(|span| tree.marked_comment(self.text, span, report.quirks));
            if let Some(moves) = after.prose
                && afterword.as_ref().is_some_and(Problem::is_error)
            {
                tree.unread(&self.text[moves]);
            } else if self.report.has_error() {
                // The text was refused, whole or in part, before any move was looked at.
                tree.unread("");
            }
            tree.game.tags.set("Result", result);
        }
        if let Some(problem) = afterword {
            report.add(problem);
        }
        (tree, report.finish())
    }

    fn play(&self, choice: &Choice, wants_tree: bool) -> Played {
        let mut report = self.report.clone();
        let start = &choice.start;
        let is_only_fen = |prose: &&Span| start.fen.as_ref().is_some_and(|fen| fen == *prose);
        let skipped = self.before.prose.iter().filter(|prose| !is_only_fen(prose));
        let skipped = skipped.map(|prose| report::skipped(self.text, prose.clone(), "before"));
        let language = choice.problem.iter().filter(|problem| !problem.is_error());
        skipped.chain(start.problems.iter().chain(language).cloned()).for_each(|problem| report.add(problem));
        let tree = wants_tree.then(|| {
            let mut tree = Builder::new(Game::new(start.setup.clone(), start.mode));
            tree.game.tags = self.tags(start);
            for span in &self.before.comments {
                tree.marked_comment(self.text, span, report.quirks);
            }
            tree
        });
        play::play(&self.plan_of(choice), report, tree, None)
    }

    /// The tags, with the known names in their proper case and the FEN as it was understood.
    fn tags(&self, start: &Start) -> Tags {
        let mut tags = Tags::default();
        for tag in &self.outline.tags {
            let name = tag.name(self.text);
            let name = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name);
            // The tags that decide the first position stay as they were judged.
            let wrappers = if matches!(name, "FEN" | "Variant") { Quirks::default() } else { self.report.quirks };
            tags.push(name.replace(' ', ""), content::plain_spaces(&tag.unwrapped(self.text, wrappers)));
        }
        if start.fen.is_none() {
            tags.remove("FEN");
        } else if !start.problems.iter().any(Problem::is_error) {
            tags.set("FEN", fen::write(&start.setup));
        }
        if start.mode.is_chess960() {
            tags.set("Variant", "Chess960");
        }
        tags
    }
}
