//! `stats`.

use std::io::{self, Write};

use super::{Failure, print_json};
use crate::{
    play::GameKind,
    store::{self, Filter, Home, Log},
};

pub(crate) fn print(out: &mut impl Write, game: Option<GameKind>, json: bool, csv: bool) -> Result<(), Failure> {
    let home = Home::find().map_err(Failure::Other)?;
    let log = Log::read(&home).map_err(|error| Failure::Other(format!("{}: {error}", home.results().display())))?;
    if let Some(warning) = log.warning() {
        writeln!(io::stderr(), "cardroom: {warning}").ok();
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
        let heading = format!("{} {}", summary.game.title, summary.options);
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, heading.trim_end())?;
        for (label, value) in summary.figures() {
            writeln!(out, "  {label:<26} {value}")?;
        }
        for (best, place) in summary.best_scores.iter().zip(1..) {
            writeln!(
                out,
                "  {:<26} {place:>2}. {:>6} on {}",
                if place == 1 { "Best scores" } else { "" },
                best.score,
                best.date
            )?;
        }
    }
    Ok(())
}
