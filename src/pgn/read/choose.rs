//! Chooses the first position and the language in which a game's moves play furthest.

use std::{cmp::Ordering, ops::ControlFlow};

use shakmaty::{Move, Role};

use super::{GameText, start::Start};
use crate::{
    pgn::{
        MAX_PROSE_WORDS,
        play::{self, Played, Step},
        report::Report,
        spelling::{
            language::{Language, capital},
            lexer::{Lexer, TokenKind},
            notation::{self, Normal, Written, is_figurine},
            quirk::Quirk,
            stream::Stream,
        },
    },
    problem::{Kind, Problem, Span},
    words,
};

/// How much further than English a language must get, if it fails too and has only English letters to show.
const CLEAR_LEAD: usize = 4;

/// A way to read a game.
#[derive(Clone)]
pub struct Choice {
    pub start: Start,
    pub language: Language,
    /// The note that names the language, or the error that two of them fit.
    pub problem: Option<Problem>,
}

/// How one way of reading fared.
struct Trial {
    language: Language,
    moves: Vec<(Span, Option<Move>)>,
    played: Played,
}

/// Whether reading the game as the standard has it leaves nothing to choose.
pub fn is_settled(source: &GameText, played: &Played) -> bool {
    is_english(played) && source.prose_start.is_none()
}

fn is_english(played: &Played) -> bool {
    // The Dutch write P for a knight.
    !played.has_bad_move && !played.report.quirks.has(Quirk::PawnLetter)
}

/// The best way to read a game.
pub fn choose(source: &GameText) -> Choice {
    let letters = piece_letters(source.moves());
    let used: Vec<_> = letters.iter().map(|&(letter, _)| letter).collect();
    let mut starts = vec![source.start.clone()];
    starts.extend(source.prose_start.clone());
    let mut best: Option<(usize, Start, Vec<Trial>)> = None;
    while let Some(start) = starts.pop() {
        let trials = furthest(source, &start, &used);
        if trials.iter().any(|trial| trial.played.has_bad_castling) {
            starts.extend(start.as_chess960(source.text));
        }
        let reached = trials[0].moves.len();
        if best.as_ref().is_none_or(|&(most, ..)| reached > most) {
            best = Some((reached, start, trials));
        }
    }
    let Some((_, start, trials)) = best else { return source.standard() };
    let language = trials[0].language;
    let first = letters.iter().find(|&&(letter, _)| language.role(letter) != Language::ENGLISH.role(letter));
    let note = first.map(|(_, span)| Problem::note(Kind::Spelling, span.clone(), describe(language, &used)));
    Choice { start, language, problem: tie(source, &trials).or(note) }
}

/// The languages that get furthest, one for each different game that they give.
fn furthest(source: &GameText, start: &Start, used: &[char]) -> Vec<Trial> {
    let english = try_language(source, start, Language::ENGLISH);
    if is_english(&english.played) {
        return vec![english];
    }
    let clear_lead = english.moves.len() + CLEAR_LEAD;
    let mut best = vec![english];
    for language in Language::rivals(used) {
        let trial = try_language(source, start, language);
        let reached = trial.moves.len();
        let is_credible = !trial.played.has_bad_move || language.has_own_letter(used) || reached >= clear_lead;
        let twin = best.iter().position(|other| other.moves == trial.moves);
        match (reached.cmp(&best[0].moves.len()), twin) {
            (Ordering::Greater, _) if is_credible => best = vec![trial],
            (Ordering::Equal, None) if is_credible && !language.is_rare() => best.push(trial),
            // It fails at the same move, but can at least say why.
            (_, Some(twin)) if knows_all(language, used) && !knows_all(best[twin].language, used) => best[twin] = trial,
            _ => {}
        }
    }
    best
}

fn knows_all(language: Language, used: &[char]) -> bool {
    used.iter().all(|&letter| language.role(letter).is_some())
}

fn try_language(source: &GameText, start: &Start, language: Language) -> Trial {
    let mut moves = Vec::new();
    let mut record = |step: Step| {
        moves.push((step.span.clone(), step.played));
        ControlFlow::Continue(())
    };
    let plan = source.plan(start, language);
    let played = play::play(&plan, Report::quiet(), None, Some(&mut record));
    Trial { language, moves, played }
}

/// Each different letter that names a piece, with the first move that has it.
fn piece_letters(moves: Stream) -> Vec<(char, Span)> {
    let mut letters: Vec<(char, Span)> = Vec::new();
    for (span, normal) in normal_moves(moves) {
        let shouted = normal.letter.filter(|_| normal.shouted && normal.rank.is_none());
        for letter in [normal.piece_letter().or(shouted), normal.promotion.map(capital)].into_iter().flatten() {
            if !is_figurine(letter) && letters.iter().all(|&(known, _)| known != letter) {
                letters.push((letter, span.clone()));
            }
        }
    }
    letters
}

/// The moves other than castling, up to where the text is plainly no game any more.
fn normal_moves(moves: Stream) -> impl Iterator<Item = (Span, Normal)> {
    let mut words = 0;
    let tokens = Lexer::new(moves).take_while(move |token| {
        words += usize::from(matches!(token.kind, TokenKind::Unknown | TokenKind::Move(..)) && !token.is_move());
        words <= MAX_PROSE_WORDS
    });
    tokens.filter(|token| token.is_move()).filter_map(move |token| {
        match notation::read(&mut Stream::over(moves.text, &token.span))? {
            (Written::Normal(normal), _) => Some((token.span, normal)),
            _ => None,
        }
    })
}

/// "German piece letters were read: S is the knight, L the bishop."
fn describe(language: Language, used: &[char]) -> String {
    let is_foreign = |role| {
        used.iter().any(|&letter| language.role(letter) == Some(role) && Language::ENGLISH.role(letter) != Some(role))
    };
    let roles = Role::ALL.into_iter().filter(|&role| role != Role::Pawn && is_foreign(role));
    let meanings: Vec<_> =
        roles.map(|role| format!("{} is the {}", language.letter(role), words::role(role))).collect();
    format!("{} piece letters were read: {}.", language.name, meanings.join(", "))
}

/// The error for languages that get equally far and give different games. Each repair rewrites the moves so that
/// only its own reading is left.
fn tie(source: &GameText, trials: &[Trial]) -> Option<Problem> {
    let [first, others @ ..] = trials else { return None };
    let parting =
        others.iter().filter_map(|other| first.moves.iter().zip(&other.moves).position(|(a, b)| a != b)).min()?;
    let span = first.moves[parting].0.clone();
    let meaning = |trial: &Trial| {
        let role = trial.moves[parting].1.map_or(Role::Pawn, |played| played.promotion().unwrap_or(played.role()));
        format!("the {} in {}", words::role(role), trial.language.name)
    };
    let meanings: Vec<_> = trials.iter().map(meaning).collect();
    let message = format!(
        "{} names {}, and the game plays as far either way.",
        &source.text[span.clone()],
        meanings.join(" or ")
    );
    let mut problem = Problem::error(Kind::Spelling, span, message);
    for trial in trials {
        let moves = source.moves();
        problem = problem.repair(
            format!("Read as {}", trial.language.name),
            moves.at..moves.text.len(),
            translate(moves, trial),
        );
    }
    Some(problem)
}

/// Movetext with English letters in place of a trial's.
fn translate(moves: Stream, trial: &Trial) -> String {
    let mut translated = String::new();
    let mut from = moves.at;
    for (span, normal) in normal_moves(moves) {
        let is_foreign = normal.piece_letter().is_some() || normal.promotion.is_some();
        let Some(san) = trial.language.respell(Written::Normal(normal)).filter(|_| is_foreign) else { continue };
        let word = &moves.text[span.clone()];
        translated.extend([
            &moves.text[from..span.start],
            &san.to_string(),
            &word[word.trim_end_matches(['+', '#']).len()..],
        ]);
        from = span.end;
    }
    translated + &moves.text[from..]
}
