//! What the window keeps of the log of results: enough for the home, the calendar and the bank.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};

use super::{Log, Record, Stars, Summary};
use crate::engine::{
    games::{Daily, GameKind},
    play::Mark,
};

/// Time zones span 26 hours.
const MOST_DAYS_AHEAD: i8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameTotals {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub bank: Option<i64>,
}

#[derive(Clone, Debug, Default)]
pub struct Digest {
    games: BTreeMap<GameKind, GameTotals>,
    /// The first win of each Daily Deal.
    days: BTreeMap<Date, BTreeMap<Daily, Record>>,
    /// Of each that has a result. One that was only lost has none lit.
    stars: BTreeMap<Date, BTreeMap<Daily, Stars>>,
}

impl Digest {
    pub fn of(log: &Log) -> Self {
        let mut digest = Self::default();
        for kind in GameKind::all() {
            let summary = Summary::of(kind, log.records.iter().filter(|record| record.game == kind));
            let standing = GameTotals {
                played: summary.tally.played,
                won: summary.tally.won,
                streak: summary.current_streak,
                bank: summary.bank,
            };
            digest.games.insert(kind, standing);
        }
        for record in log.records.iter().filter(|record| !record.marks.contains(&Mark::Written)) {
            let Some((daily, day)) = record.daily() else { continue };
            let stars = digest.stars.entry(day).or_default().entry(daily).or_default();
            *stars = stars.with(Stars::of(record));
            if record.is_won() {
                digest.days.entry(day).or_default().entry(daily).or_insert_with(|| record.clone());
            }
        }
        digest
    }

    pub fn standing(&self, kind: GameKind) -> GameTotals {
        self.games.get(&kind).copied().unwrap_or_default()
    }

    pub fn win(&self, daily: Daily, day: Date) -> Option<&Record> {
        self.days.get(&day)?.get(&daily)
    }

    /// `None` if it has no result.
    pub fn stars(&self, daily: Daily, day: Date) -> Option<Stars> {
        self.stars.get(&day)?.get(&daily).copied()
    }

    /// Of one series or of all. `None` if the day has no result.
    pub fn stars_on(&self, day: Date, daily: Option<Daily>) -> Option<usize> {
        let played = self.stars.get(&day)?.iter().filter(|(series, _)| daily.is_none_or(|daily| daily == **series));
        played.map(|(_, stars)| stars.count()).reduce(|sum, count| sum + count)
    }

    /// The first day of each month that has a result, with its stars.
    pub fn months(&self) -> BTreeMap<Date, usize> {
        let mut months = BTreeMap::new();
        for &day in self.stars.keys() {
            *months.entry(day.first_of_month()).or_default() += self.stars_on(day, None).unwrap_or(0);
        }
        months
    }

    pub fn stars_in_month(&self, day: Date) -> usize {
        let days = self.stars.range(day.first_of_month()..=day.last_of_month());
        days.flat_map(|(_, played)| played.values()).map(|stars| stars.count()).sum()
    }

    pub fn won_on(&self, day: Date) -> impl Iterator<Item = Daily> {
        self.days.get(&day).into_iter().flat_map(|wins| wins.keys().copied())
    }

    /// The days in a row, up to this one, that have a win in `daily` or else in any game.
    pub fn run_up_to(&self, day: Date, daily: Option<Daily>) -> usize {
        let is_won = |day: &Date| self.won_on(*day).any(|won| daily.is_none_or(|daily| daily == won));
        day.series((-1).days()).take_while(is_won).count()
    }

    /// The run that stands today. Today's win may be still to come, and after a flight west tomorrow's may be in.
    pub fn run_of_days(&self, today: Date, daily: Option<Daily>) -> usize {
        let days = (-1..=MOST_DAYS_AHEAD).map(|ahead| today.saturating_add(ahead.days()));
        days.map(|day| self.run_up_to(day, daily)).max().unwrap_or(0)
    }

    /// Today, or a later day that was won in another time zone.
    pub fn latest_day(&self, today: Date) -> Date {
        let ahead = today..=today.saturating_add(MOST_DAYS_AHEAD.days());
        self.days.range(ahead).next_back().map_or(today, |(&day, _)| day)
    }
}
