//! The Daily Deals and their results in words.

use jiff::civil::Date;

use crate::{
    games::Daily,
    play::Slot,
    room::{Room, date},
    store::{Digest, Stars},
    tr, words,
};

/// For a table or an axis.
pub(super) fn date_in_digits(day: Date) -> String {
    let digits = |field: &str| day.strftime(field).to_string();
    tr!("date-in-digits", year = digits("%Y"), month = (day.month() as u8), day = digits("%d"))
}

/// The deals of a day that are under way.
pub(super) fn begun(room: &Room, day: Date) -> Vec<Daily> {
    Daily::all().filter(|&series| room.is_worth_continuing(Slot::Daily(series, day))).collect()
}

/// The `state` argument of the messages about one deal.
pub(super) fn state(stars: Option<Stars>, is_begun: bool) -> &'static str {
    match stars {
        Some(stars) if stars.is_won => "won",
        _ if is_begun => "begun",
        Some(_) => "lost",
        None => "new",
    }
}

/// What a screen reader says of one deal.
pub(super) fn spoken(series: Daily, day: Date, stars: Option<Stars>, is_begun: bool) -> String {
    let mut parts = vec![tr!("home-daily-spoken", game = series, state = state(stars, is_begun))];
    parts.extend(stars.filter(|stars| stars.is_won).map(|stars| tr!("medal-stars", stars = stars.count())));
    parts.extend(series.par(day).map(|par| tr!("daily-par", par = par)));
    words::list(parts)
}

/// To send to a friend. It names no card, no move and no deal number.
pub(super) fn result_line(digest: &Digest, series: Daily, day: Date) -> Option<String> {
    let record = digest.win(series, day)?;
    let mut figures = vec![words::clock(record.time()), tr!("daily-moves", count = record.moves)];
    figures.extend(record.score.map(|score| tr!("daily-score", score = words::number(score))));
    figures.extend(digest.stars(series, day).map(|stars| "★".repeat(stars.count())));
    Some(tr!(
        "daily-result-line",
        game = series,
        date = date(day),
        figures = words::list(figures),
        manner = record.manner(),
        run = digest.run_up_to(day, None)
    ))
}
