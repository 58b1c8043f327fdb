//! The Daily Deals and their results in words.

use jiff::civil::Date;

use crate::{
    described,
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

/// The deals of a day that have been begun.
#[derive(Default)]
pub(super) struct BegunDeals {
    under_way: Vec<Daily>,
    at_a_dead_end: Vec<Daily>,
}

impl BegunDeals {
    pub(super) fn of(room: &Room, day: Date) -> Self {
        let begun = Daily::all().filter(|&series| room.is_in_progress(Slot::Daily(series, day)));
        let (under_way, at_a_dead_end) = begun.partition(|&series| room.is_worth_continuing(Slot::Daily(series, day)));
        Self { under_way, at_a_dead_end }
    }

    pub(super) fn state(&self, series: Daily, stars: Option<Stars>) -> DailyState {
        match stars {
            Some(stars) if stars.is_won => DailyState::Won,
            _ if self.under_way.contains(&series) => DailyState::Begun,
            Some(_) => DailyState::Lost,
            None if self.at_a_dead_end.contains(&series) => DailyState::Stuck,
            None => DailyState::New,
        }
    }
}

described! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(super) enum DailyState {
        New => "daily-new",
        Begun => "daily-begun",
        Stuck => "daily-stuck",
        Lost => "daily-lost",
        Won => "daily-won",
    }
}

/// Its par, unless there is more to say.
pub(super) fn detail(series: Daily, day: Date, state: DailyState) -> String {
    words::capitalised(&match (state, series.par(day)) {
        (DailyState::New | DailyState::Won, par) => par.map(|par| tr!("daily-par", par = par)).unwrap_or_default(),
        _ => words::say(&state),
    })
}

/// What a screen reader says of one deal.
pub(super) fn spoken(series: Daily, day: Date, stars: Option<Stars>, state: DailyState) -> String {
    let mut parts = vec![tr!("home-daily-spoken", game = series, state = state)];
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
