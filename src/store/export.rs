//! Results as CSV, for a spreadsheet.

use itertools::Itertools;

use super::Record;

const HEADER: [&str; 13] = [
    "ended", "game", "options", "deal", "chosen", "outcome", "seconds", "moves", "score", "rounds", "marks", "counts",
    "players",
];

pub fn csv_text<'a>(records: impl IntoIterator<Item = &'a Record>) -> csv::Result<Vec<u8>> {
    // The byte order mark makes Excel read names as UTF-8.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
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
            as_text(&record.players.join(" v ")),
        ))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text. A terminal would obey
/// a control character.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, "?");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
