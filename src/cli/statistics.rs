//! `stats`.

use std::io::{self, Write};

use super::output::{CliFailure, print_json, printable, remark};
use crate::engine::{
    games::GameKind,
    message,
    store::{self, Filter, Home, Log},
    words,
};

pub(super) fn print(
    out: &mut impl Write,
    home: &Home,
    game: Option<GameKind>,
    json: bool,
    csv: bool,
) -> Result<(), CliFailure> {
    let log = Log::read(home)
        .map_err(|fault| CliFailure::Other(message!("fault-in-file", path = home.results(), fault = fault)))?;
    if let Some(warning) = log.warning() {
        remark(&warning);
    }
    let filter = Filter { game, ..Filter::default() };
    if csv {
        let text =
            store::csv_text(log.records.iter().filter(|record| filter.admits(record))).map_err(io::Error::from)?;
        return Ok(out.write_all(&text)?);
    }
    let summaries = store::summaries(&log.records, &filter);
    if summaries.is_empty() && !json {
        writeln!(out, "No results yet.")?;
    }
    for (index, summary) in summaries.iter().enumerate() {
        if json {
            print_json(out, summary)?;
            continue;
        }
        let heading = format!("{} {}", words::say(&summary.game.title), summary.options);
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, printable(heading.trim_end()))?;
        for (label, value) in words::figures(summary) {
            writeln!(out, "  {label:<26} {value}")?;
        }
        for (best, place) in summary.best_scores.iter().zip(1..) {
            let label = if place == 1 { "Best scores" } else { "" };
            writeln!(out, "  {label:<26} {place:>2}. {:>6} on {}", best.score, best.date)?;
        }
    }
    Ok(())
}
