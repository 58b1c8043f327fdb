//! `daily-list`.

use std::io::Write;

use itertools::Itertools;
use serde_json::json;

use super::output::{CliFailure, print_json};
use crate::engine::{
    cards::DealNumber,
    games::{self, Options},
};

const DEALS_IN_A_LINE: usize = 14;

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
