//! The Daily Deals: one series for each game, and more where its options make another game of it.

use jiff::civil::{Date, date};

use super::{GameKind, Options, kit::OtherDaily};
use crate::engine::{
    cards::DealNumber,
    message,
    message::{Describe, Message},
};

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
        kind.has_dailies().then_some(Self::usual(kind)).into_iter().chain(others)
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

    /// It comes from a frozen list of deals that have been won, so no change to a solver can change it.
    /// A game without a list, which has no unwinnable deals, uses the date as the number.
    pub fn deal(self, day: Date) -> DealNumber {
        let list = self.own().map_or(self.kind.daily_deals, |own| own.deals);
        let list: Vec<DealNumber> = list.split_whitespace().filter_map(|number| number.parse().ok()).collect();
        if list.is_empty() {
            let digits = u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64;
            return DealNumber::wrapping(digits);
        }
        let days = day.duration_since(FIRST_DAY).as_hours() / 24;
        list[days.rem_euclid(list.len() as i64) as usize]
    }
}

impl Describe for Daily {
    fn describe(&self) -> Message {
        message!("reason", reason = self.own().map_or(self.kind.short_title, |own| own.title))
    }
}
