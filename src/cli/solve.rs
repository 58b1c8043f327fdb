//! `solve`.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use serde_json::json;

use super::{Failure, batch, print_json};
use crate::{
    patience::Position,
    play::GameState,
    solver::{self, Budget, Verdict},
    store::game_file,
    text,
};

pub(crate) fn print(
    out: &mut impl Write,
    games: &[GameState],
    limit: Duration,
    threads: usize,
    json: bool,
) -> Result<(), Failure> {
    let not_patience =
        || Failure::Input("only the patiences can be solved, and this file has a game of Five Crowns".into());
    let positions: Vec<&Position> =
        games.iter().map(|game| game.position().patience().ok_or_else(not_patience)).collect::<Result<_, _>>()?;
    // A twentieth is kept back for shortening the line and freeing the search's memory.
    let solve = |index: usize| {
        let started = Instant::now();
        (index, solver::solve(positions[index], &mut Budget::time(limit.mul_f64(0.95))).verdict, started.elapsed())
    };
    let (mut winnable, mut unwinnable) = (0, 0);
    batch::in_parallel(games.len(), threads, solve, |(index, verdict, time)| {
        winnable += usize::from(matches!(verdict, Verdict::Winnable(_)));
        unwinnable += usize::from(verdict == Verdict::Unwinnable);
        let (word, moves) = match verdict {
            Verdict::Winnable(line) => ("winnable", line.iter().map(ToString::to_string).collect()),
            Verdict::Unwinnable => ("unwinnable", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        };
        if json {
            print_json(out, &json!({"verdict": word, "moves": moves, "micros": time.as_micros() as u64}))?;
        } else {
            let length =
                if moves.is_empty() { String::new() } else { format!(" in {}", text::count(moves.len(), "move")) };
            write!(
                out,
                "{}# {word}{length}\n{}",
                if index > 0 { "---\n" } else { "" },
                game_file::position_text(&games[index])
            )?;
            moves.chunks(12).try_for_each(|chunk| writeln!(out, "moves: {}", chunk.join(" ")))?;
        }
        out.flush()
    })?;
    if games.len() > 1 {
        let (share, unknown) = (100.0 * winnable as f64 / games.len() as f64, games.len() - winnable - unwinnable);
        writeln!(
            io::stderr(),
            "{winnable} of {} winnable ({share:.1}%), {unwinnable} unwinnable, {unknown} unknown",
            games.len()
        )
        .ok();
    }
    Ok(())
}
