//! One-click edits that would likely mend a fault.

use shakmaty::{Chess, Color, Move, Position};

use super::{explain, resolve};
use crate::{
    pgn::{
        MAX_PROSE_WORDS,
        report::quote,
        spelling::{
            blank,
            language::Language,
            lexer::{Lexer, TokenKind},
            notation::{self, Written},
            stream::Stream,
            word,
        },
    },
    problem::{Kind, Problem, Span},
    words,
};

/// More choices than this are no help.
const MOST_CHOICES: usize = 4;

/// How many later moves are tried, to tell the move that was meant from others that look like it.
const LOOKAHEAD: usize = 12;

/// Offers the moves that `fit` an ambiguous word or, if there are none, the legal moves most like the word.
pub fn moves(mut problem: Problem, text: &str, position: &Chess, language: Language, fit: &[Move]) -> Problem {
    let span = problem.span.clone();
    let word = &text[span.clone()];
    let later = later_moves(Stream::new(text, span.end).near());
    let is_candidate = |&played: &Move| match fit {
        [] => resembles(position, played, word, language),
        _ => fit.contains(&played),
    };
    let candidates = position.legal_moves().into_iter().filter(is_candidate);
    let scored: Vec<_> = candidates.map(|played| (run(position, played, &later, language), played)).collect();
    let best = scored.iter().map(|&(score, _)| score).max();
    let (mut likely, others): (Vec<_>, Vec<_>) = scored.into_iter().partition(|&(score, _)| Some(score) == best);
    if !fit.is_empty() {
        likely.extend(others);
    } else if likely.len() > MOST_CHOICES {
        likely.clear();
    }
    for (_, played) in likely {
        let spelled = explain::spell(position, played, language);
        problem = problem.repair(format!("Change to {spelled}"), span.clone(), spelled);
    }
    split_squares(problem, word, position)
}

/// Whether a legal move is one slip of the pen away from a word.
fn resembles(position: &Chess, played: Move, word: &str, language: Language) -> bool {
    let letters = |word: &str| word.chars().filter(|letter| !"x+#=-".contains(*letter)).collect::<Vec<_>>();
    let (word, spelled) = (letters(word), letters(&explain::spell(position, played, language)));
    let king_to = played.castling_side().map(|side| side.king_to(position.turn()).to_string());
    if let Some(to) = king_to {
        return word.ends_with(&letters(&to))
            && word.first().is_some_and(|&first| language.role(first) == Some(played.role()));
    }
    let same_start = word.iter().zip(&spelled).take_while(|(a, b)| a == b).count();
    let same_end =
        word[same_start..].iter().rev().zip(spelled[same_start..].iter().rev()).take_while(|(a, b)| a == b).count();
    word.len().max(spelled.len()) - same_start - same_end <= 1
}

/// The next moves of the same line.
fn later_moves(stream: Stream) -> Vec<Written> {
    let mut depth = 0;
    let line = Lexer::new(stream).map_while(|token| {
        depth += i32::from(token.kind == TokenKind::Open) - i32::from(token.kind == TokenKind::Close);
        (depth >= 0).then_some((depth == 0 && token.is_move()).then_some(token.span))
    });
    let moves = line.flatten().filter_map(|span| notation::read(&mut Stream::over(stream.text, &span)));
    moves.map(|(written, _)| written).take(LOOKAHEAD).collect()
}

/// How many of the `later` moves can be played after `first`.
fn run(position: &Chess, first: Move, later: &[Written], language: Language) -> usize {
    let mut position = position.clone();
    position.play_unchecked(first);
    let playable = later.iter().map_while(|&written| {
        let [played] = resolve::fits_in(&position, written, language)[..] else { return None };
        position.play_unchecked(played);
        Some(())
    });
    playable.count()
}

/// Offers to read `e4e5` or `Nf3-e5` as two moves.
fn split_squares(problem: Problem, word: &str, position: &Chess) -> Problem {
    let Some(middle) = word.find(|digit: char| digit.is_ascii_digit()).map(|digit| digit + 1) else { return problem };
    let (first, second) = (&word[..middle], word[middle..].trim_start_matches('-'));
    let after = resolve::read_move(position, first).ok().and_then(|played| position.clone().play(played).ok());
    if after.is_none_or(|after| resolve::read_move(&after, second).is_err()) {
        return problem;
    }
    let span = problem.span.clone();
    problem.repair(format!("Change to {first} {second}"), span, format!("{first} {second}"))
}

/// Offers to give the move to the other side in the FEN at `fen`.
pub fn other_side(problem: Problem, text: &str, fen: &Span, turn: Color) -> Problem {
    let Some(field) = text.get(fen.clone()).and_then(|fen| fen.find(turn.fold_wb(" w", " b"))) else { return problem };
    let at = fen.start + field + 1;
    problem.repair(format!("Give {} the move", words::side(!turn)), at..at + 1, (!turn).char())
}

/// Offers to put the missing `closer` before `end`.
pub fn close(problem: Problem, text: &str, end: usize, closer: &str) -> Problem {
    let at = text[..end].trim_end().len();
    let mut next = Lexer::new(Stream::new(text, end).near());
    let label =
        next.next().map_or_else(|| "at the end".into(), |next| format!("before {}", quote(&text[end..next.span.end])));
    problem.repair(format!("Close it {label}"), at..at, closer)
}

/// Offers to put `span` in braces.
pub fn comment(problem: Problem, text: &str, span: Span) -> Problem {
    let words = text[span.clone()].trim_end();
    let span = span.start..span.start + words.len();
    problem.repair(format!("Make {} a comment", quote(words)), span, braced(words))
}

fn braced(words: &str) -> String {
    format!("{{{}}}", words.replace('{', "(").replace('}', ")"))
}

/// Offers to make a comment of each later line from its first word of prose, as articles and chat answers need.
pub fn comment_lines(problem: Problem, text: &str) -> Problem {
    let span = problem.span.start..text.len();
    if text[span.clone()].split_ascii_whitespace().nth(MAX_PROSE_WORDS).is_some() {
        return problem;
    }
    let mut mended = String::new();
    let mut comments = 0;
    for line in text[span.clone()].split_inclusive('\n') {
        let mut start = Stream::new(line, 0);
        blank::skip(&mut start, true);
        let mut tokens = Lexer::new(start);
        let has_moves = word::numbered_move(start).is_some();
        let first = if has_moves { tokens.find(|token| token.is_prose(line)) } else { tokens.next() };
        match first.filter(|first| first.is_prose(line)).map(|first| line.split_at(first.span.start)) {
            Some((moves, prose)) => {
                mended.extend([moves, &braced(prose.trim_end()), &prose[prose.trim_end().len()..]]);
                comments += 1;
            }
            None => mended.push_str(line),
        }
    }
    if comments > 1 { problem.repair("Make all the remarks comments", span, mended) } else { problem }
}

/// The error for a move that follows the game's result.
pub fn moves_after_result(result: Span, first: Span) -> Problem {
    let message = "There are moves after the game’s result.";
    Problem::error(Kind::Structure, first, message).repair("Remove the result", result, "")
}
