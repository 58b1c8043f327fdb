//! `solve`.

use std::{
    io::{self, Write},
    path::Path,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    batch,
    input::GameFile,
    output::{CliFailure, print_json, print_moves, separator},
};
use crate::engine::{
    patience::{Move, Verdict},
    play::Game,
    search::Budget,
    store::game_file,
};

/// The rest of the time is kept back for shortening the line and freeing the search's memory.
const SEARCHING_SHARE: f64 = 0.95;

struct Solved {
    game: Game,
    verdict: Verdict,
    time: Duration,
}

#[derive(Serialize)]
struct SolvedJson<'a> {
    verdict: &'a str,
    moves: &'a [Move],
    micros: u64,
}

pub(super) fn print(
    out: &mut impl Write,
    file: &Path,
    limit: Duration,
    threads: usize,
    json: bool,
) -> Result<(), CliFailure> {
    let file = GameFile::open_for_solver(file)?;
    let (mut printed, mut winnable, mut unwinnable) = (0, 0, 0);
    let take = |solved: Solved| {
        winnable += usize::from(solved.verdict.is_winnable());
        unwinnable += usize::from(solved.verdict == Verdict::Unwinnable);
        print_one(out, &solved, printed, json)?;
        printed += 1;
        out.flush()
    };
    batch::in_parallel(file.games(), file.count, threads, |game| solve(game, limit), take)?;
    if printed > 1 {
        let share = 100.0 * winnable as f64 / printed as f64;
        let unknown = printed - winnable - unwinnable;
        writeln!(
            io::stderr(),
            "{winnable} of {printed} winnable ({share:.1}%), {unwinnable} unwinnable, {unknown} unknown"
        )
        .ok();
    }
    Ok(())
}

fn solve(game: Game, limit: Duration) -> Solved {
    let started = Instant::now();
    let deadline = started + limit.mul_f64(SEARCHING_SHARE);
    let mut budget = Budget::until(move || Instant::now() >= deadline);
    let verdict = game.position().patience().map_or(Verdict::Unknown, |position| position.solve(&mut budget).verdict);
    Solved { game, verdict, time: started.elapsed() }
}

fn print_one(out: &mut impl Write, solved: &Solved, index: usize, json: bool) -> io::Result<()> {
    let (word, moves) = match &solved.verdict {
        Verdict::Winnable(line) => ("winnable", &line[..]),
        Verdict::Unwinnable => ("unwinnable", &[][..]),
        Verdict::Unknown => ("unknown", &[][..]),
    };
    if json {
        return print_json(out, &SolvedJson { verdict: word, moves, micros: solved.time.as_micros() as u64 });
    }
    let length = match moves.len() {
        0 => String::new(),
        1 => " in 1 move".to_owned(),
        count => format!(" in {count} moves"),
    };
    write!(out, "{}# {word}{length}\n{}", separator(index), game_file::position_text(&solved.game))?;
    print_moves(out, moves)
}
