//! What the window keeps of the log of results: enough for the home, the calendar and the bank.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Log, Record, Summary};
use crate::{
    games::{Daily, GameKind},
    play::Mark,
};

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
        for record in log.records.iter().filter(|record| record.is_won() && !record.marks.contains(&Mark::Written)) {
            if let Some((daily, day)) = record.daily() {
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

    pub fn won_on(&self, day: Date) -> impl Iterator<Item = Daily> {
        self.days.get(&day).into_iter().flat_map(|wins| wins.keys().copied())
    }

    /// The days in a row, up to this one, that have a win in `daily` or else in any game. Today's win may be
    /// still to come.
    pub fn run_of_days(&self, today: Date, daily: Option<Daily>) -> usize {
        let is_won = |day: &Date| self.won_on(*day).any(|won| daily.is_none_or(|daily| daily == won));
        let days = today.series(jiff::Span::new().days(-1));
        let still_open = usize::from(!is_won(&today));
        days.skip(still_open).take_while(is_won).count()
    }
}
