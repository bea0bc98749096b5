//! Reads a file as the page would, and prints its games in export format, or its positions as FEN.
//! Among games, a position is printed as a game with a FEN tag and no moves.
//!
//! Problems go to standard error as `LINE:COLUMN: error|note: message`. The exit status is 1 if one is an error.

use std::{
    env, fs,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use plyboard::{
    fen, file,
    paste::{self, Item, Pasted},
    pgn::{self, Keep},
    problem::{Place, Problem},
};

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1) else {
        eprintln!("usage: tidy FILE");
        return ExitCode::from(2);
    };
    match fs::read(&path).and_then(|bytes| tidy(&path.to_string_lossy(), &bytes)) {
        Ok(has_error) => ExitCode::from(u8::from(has_error)),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::from(2)
        }
    }
}

/// Prints what a file holds, and says whether there was an error.
fn tidy(name: &str, bytes: &[u8]) -> io::Result<bool> {
    let refusal = file::kind(name, bytes).refusal();
    let text = if refusal.is_none() { file::decode(bytes) } else { "".into() };
    let mut log = Log { text: &text, at: 0, place: Place::START, has_error: false };
    let mut out = BufWriter::new(io::stdout().lock());
    match refusal.map_or_else(|| paste::recognise(&text), Pasted::Refused) {
        Pasted::Nothing => {}
        Pasted::Refused(problem) => log.print(0, &[problem]),
        Pasted::Positions(spans) => {
            for span in spans {
                let reading = fen::read(&text[span.clone()]);
                log.print(span.start, &reading.problems);
                // A position that was not understood would pass for the one that was meant.
                if !reading.problems.iter().any(Problem::is_error) {
                    writeln!(out, "{}", reading.fen())?;
                }
            }
        }
        Pasted::Games => {
            for Item { span, is_position } in paste::items(&text) {
                let (game, problems) = if is_position {
                    let position = fen::read(&text[span.clone()]);
                    (paste::position_as_game(&position), position.problems)
                } else {
                    let reading = pgn::read(&text[span.clone()]);
                    (reading.game, reading.problems)
                };
                log.print(span.start, &problems);
                writeln!(out, "{}", pgn::write(&game, Keep::ALL))?;
            }
        }
    }
    out.flush()?;
    Ok(log.has_error)
}

/// Prints problems, counting lines only once however many there are.
struct Log<'a> {
    text: &'a str,
    at: usize,
    place: Place,
    has_error: bool,
}

impl Log<'_> {
    fn print(&mut self, offset: usize, problems: &[Problem]) {
        if !problems.is_empty() {
            (self.place, self.at) = (self.place.after(&self.text[self.at..offset]), offset);
        }
        for problem in problems {
            let Place { line, column } = self.place.after(&self.text[offset..offset + problem.span.start]);
            eprintln!("{line}:{column}: {}: {}", problem.severity.name(), problem.message);
            self.has_error |= problem.is_error();
        }
    }
}
