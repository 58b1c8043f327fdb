//! `daily-list`.

use std::io::Write;

use itertools::Itertools;
use serde_json::json;

use super::output::{CliFailure, print_json};
use crate::engine::{
    cards::DealNumber,
    games::{self, Daily, GameKind, Options},
    message,
};

const DEALS_IN_A_LINE: usize = 14;

/// The par of each deal of a series' frozen list, as a line of `assets/daily/pars.txt`.
pub(super) fn print_pars(
    out: &mut impl Write,
    kind: GameKind,
    options: &Options,
    json: bool,
) -> Result<(), CliFailure> {
    let none = || CliFailure::Input(message!("cli-no-daily-list", game = kind.title));
    let series = Daily::with_options(kind, options).ok_or_else(none)?;
    let found: Vec<Option<usize>> =
        series.list().into_iter().map(|number| games::par_of(kind, options, number)).collect();
    // A list is older than the solver, which may no longer win one of its deals. That one gets the list's highest par.
    let highest = found.iter().flatten().copied().max().ok_or_else(none)?;
    let pars: Vec<usize> = found.into_iter().map(|par| par.unwrap_or(highest)).collect();
    if json {
        print_json(out, &json!({"series": series.id(), "pars": pars}))?;
    } else {
        writeln!(out, "{} {}", series.id(), pars.iter().join(" "))?;
    }
    Ok(())
}

pub(super) fn print(
    out: &mut impl Write,
    options: &Options,
    from: DealNumber,
    days: usize,
    json: bool,
) -> Result<(), CliFailure> {
    let won = from.onward().filter(|&number| games::is_quickly_won(options, number)).take(days);
    for mut line in &won.chunks(DEALS_IN_A_LINE) {
        if json {
            for number in line {
                print_json(out, &json!({"deal": number.get()}))?;
            }
        } else {
            writeln!(out, "{}", line.join(" "))?;
        }
    }
    Ok(())
}
