//! Results as CSV, for a spreadsheet.

use itertools::Itertools;

use super::Record;
use crate::engine::{games::Outcome, play::Mode};

const HEADER: [&str; 16] = [
    "ended", "game", "options", "deal", "chosen", "outcome", "seconds", "moves", "score", "rounds", "marks", "counts",
    "players", "won", "day", "clean",
];

pub fn csv_text<'a>(records: impl IntoIterator<Item = &'a Record>) -> csv::Result<Vec<u8>> {
    // The byte order mark makes Excel read names as UTF-8.
    let start = "\u{feff}".as_bytes().to_vec();
    // A cell that holds the comment character is quoted, and many spreadsheets split at semicolons.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(start);
    writer.write_record(HEADER)?;
    for record in records {
        writer.serialize((
            record.local_time().strftime("%F %T").to_string(),
            record.game,
            as_text(&record.options),
            record.deal,
            record.chosen,
            record.outcome,
            record.time().as_secs_f64(),
            record.moves,
            record.score,
            record.rounds,
            record.marks.iter().join(" "),
            record.counts,
            as_text(&record.players.join(between_players(record))),
            record.counts && record.is_won(),
            record.daily().map(|(_, day)| day),
            record.is_clean_win(),
        ))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn between_players(record: &Record) -> &'static str {
    match record.table {
        Some(Mode::Together) => " & ",
        // Without its kind of table, a patience that several won may have been a race or one board.
        None if record.seats.is_empty() && record.outcome == Outcome::Won => ", ",
        _ => " v ",
    }
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text. One that splits at
/// semicolons heeds no quotes in the middle of its cell, so the same goes after each of those. A terminal would obey
/// a control character.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    cell.replace(char::is_control, "?").split(';').map(guarded).join(";")
}
