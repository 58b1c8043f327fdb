//! The Daily Deals: one series for each game, and more where its options make another game of it.

use std::{collections::BTreeMap, sync::LazyLock};

use jiff::civil::{Date, date};

use super::{GameKind, Options, kit::OtherDaily};
use crate::engine::{
    cards::DealNumber,
    message,
    message::{Describe, Message},
};

/// A line for each series: its id, and the par of each deal of its list.
const PARS: &str = include_str!("../../assets/daily/pars.txt");
/// It has the first deal of every list.
const FIRST_DAY: Date = date(2026, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Daily {
    pub kind: GameKind,
    /// Which of the game's `other_dailies`, if not the one with its default options.
    other: Option<u8>,
}

impl Daily {
    pub fn usual(kind: GameKind) -> Self {
        Self { kind, other: None }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        GameKind::all().flat_map(Self::of_game)
    }

    fn of_game(kind: GameKind) -> impl Iterator<Item = Self> + Clone {
        let others = (0..kind.other_dailies.len() as u8).map(move |index| Self { kind, other: Some(index) });
        kind.is_main().then_some(Self::usual(kind)).into_iter().chain(others)
    }

    /// The series that is played with just these options.
    pub fn with_options(kind: GameKind, options: &Options) -> Option<Self> {
        Self::of_game(kind).find(|daily| daily.options() == *options)
    }

    /// The series for one who plays with these options.
    pub fn nearest(kind: GameKind, options: &Options) -> Self {
        let suits = |daily: &Self| options.clone().with(daily.settings()).is_ok_and(|changed| changed == *options);
        Self::of_game(kind).filter(suits).last().unwrap_or(Self::usual(kind))
    }

    fn own(self) -> Option<&'static OtherDaily> {
        self.kind.definition().other_dailies.get(usize::from(self.other?))
    }

    fn settings(self) -> &'static str {
        self.own().map_or("", |own| own.options)
    }

    /// In the names of files.
    pub fn id(self) -> &'static str {
        self.own().map_or(self.kind.id, |own| own.id)
    }

    pub fn options(self) -> Options {
        self.kind.default_options().with(self.settings()).unwrap_or_else(|_| self.kind.default_options())
    }

    pub fn list(self) -> Vec<DealNumber> {
        let list = self.own().map_or(self.kind.daily_deals, |own| own.deals);
        list.split_whitespace().filter_map(|number| number.parse().ok()).collect()
    }

    /// It comes from a frozen list of deals that have been won, so no change to a solver can change it.
    /// A game without a list, which has no unwinnable deals, uses the date as the number.
    pub fn deal(self, day: Date) -> DealNumber {
        let list = self.list();
        if list.is_empty() {
            let digits = u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64;
            return DealNumber::wrapping(digits);
        }
        list[place_of(day, list.len())]
    }

    /// The moves within which a good player wins the day's deal. A game that has no list has none.
    pub fn par(self, day: Date) -> Option<u32> {
        static BY_ID: LazyLock<BTreeMap<&str, Vec<u32>>> = LazyLock::new(|| {
            let lines = PARS.lines().filter_map(|line| line.split_once(' '));
            lines.map(|(id, pars)| (id, pars.split_whitespace().filter_map(|par| par.parse().ok()).collect())).collect()
        });
        let pars = BY_ID.get(self.id()).filter(|pars| !pars.is_empty())?;
        Some(pars[place_of(day, pars.len())])
    }
}

fn place_of(day: Date, length: usize) -> usize {
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    days.rem_euclid(length as i64) as usize
}

impl Describe for Daily {
    fn describe(&self) -> Message {
        message!("reason", reason = self.own().map_or(self.kind.short_title, |own| own.title))
    }
}
