//! The Daily Deals and their results in words.

use jiff::civil::Date;

use crate::{
    games::Daily,
    play::Slot,
    room::{Room, date},
    store::Digest,
    tr, words,
};

/// For a table or an axis.
pub(super) fn date_in_digits(day: Date) -> String {
    let digits = |field: &str| day.strftime(field).to_string();
    tr!("date-in-digits", year = digits("%Y"), month = digits("%m"), day = digits("%d"))
}

/// The deals of a day that are under way.
pub(super) fn begun(room: &Room, day: Date) -> Vec<Daily> {
    Daily::all().filter(|&series| room.is_in_progress(Slot::Daily(series, day))).collect()
}

/// The `state` argument of the messages about one deal.
pub(super) fn state(is_won: bool, is_begun: bool) -> &'static str {
    match (is_won, is_begun) {
        (true, _) => "won",
        (false, true) => "begun",
        (false, false) => "new",
    }
}

/// To send to a friend. It names no card, no move and no deal number.
pub(super) fn result_line(digest: &Digest, series: Daily, day: Date) -> Option<String> {
    let record = digest.win(series, day)?;
    let mut figures = vec![words::clock(record.time()), tr!("daily-moves", count = record.moves)];
    figures.extend(record.score.map(|score| tr!("daily-score", score = words::number(score))));
    Some(tr!(
        "daily-result-line",
        game = series,
        date = date(day),
        figures = words::list(figures),
        manner = record.manner(),
        run = digest.run_up_to(day, None)
    ))
}
