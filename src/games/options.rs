//! The options of any game, and their written form.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use itertools::Itertools;

use super::{
    Position, TableView,
    five_crowns::{self, Setup},
    kit::{GameOptions, Level, MenuEntry, OptionFault, PatienceOptions, Player, Seat},
};
use crate::engine::{
    cards::{
        CardId, DealNumber, Seed,
        notation::{self, Field, LineFault, Written},
    },
    message::{All, Excerpt, Verbatim},
    patience,
};

/// The deal with which a game is pictured.
const SAMPLE: u64 = 11;

#[derive(Clone, Debug)]
pub enum Options {
    Patience(AnyPatience),
    FiveCrowns(Setup),
}

/// It hides the rules, which can deal.
#[derive(Clone, Debug)]
pub struct AnyPatience(Box<dyn PatienceOptions>);

impl Options {
    pub fn patience(options: impl PatienceOptions + 'static) -> Self {
        Self::Patience(AnyPatience(Box::new(options)))
    }

    /// The seats and rounds, of a game that has them.
    pub fn setup(&self) -> Option<&Setup> {
        match self {
            Self::Patience(_) => None,
            Self::FiveCrowns(setup) => Some(setup),
        }
    }

    pub fn players(&self) -> &[Player] {
        self.conditions().players
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.players().iter().positions(|&player| player == Player::Person).map(Seat)
    }

    /// The strongest computer at the table.
    pub fn opposition(&self) -> Option<Level> {
        self.players().iter().filter_map(|player| player.level()).max()
    }

    /// These options with the next entry of their menu's first group, and after its last the first.
    pub fn cycled(self) -> Self {
        let entries = self.menu().into_iter().next().map(|group| group.entries).unwrap_or_default();
        let all: Vec<Self> = entries.iter().filter_map(|entry| self.clone().with_entry(entry).ok()).collect();
        let present = all.iter().position(|options| *options == self);
        present.map_or(self, |index| all[(index + 1) % all.len()].clone())
    }

    pub(in crate::engine) fn deal(&self, seed: impl Into<Seed>) -> Position {
        let seed = seed.into();
        match self {
            Self::Patience(AnyPatience(options)) => Position::Patience(patience::Position::deal(options.rules(), seed)),
            Self::FiveCrowns(setup) => Position::FiveCrowns(five_crowns::Position::deal(setup.clone(), seed)),
        }
    }

    /// A deal as its player sees it at first, for a picture.
    pub fn sample(&self) -> TableView {
        self.deal(DealNumber::wrapping(SAMPLE)).view(Seat::FIRST)
    }

    /// A position that looks to its seat like a written view, with the unseen cards in any order. `None`
    /// if there is no such position.
    pub(in crate::engine) fn imagine(&self, seen: &Written, ids: &[CardId]) -> Option<Position> {
        let (deck, brackets) = match self {
            Self::Patience(AnyPatience(options)) => (options.rules().deck(), ["<", ">"]),
            Self::FiveCrowns(_) => (five_crowns::deck(), ["", ""]),
        };
        if !ids.iter().map(|id| usize::from(id.0)).sorted().eq(0..deck.len()) {
            return None;
        }
        let lines = seen.filled_from(deck, brackets)?;
        let fields: Vec<Field<'_>> =
            lines.iter().map(|(key, value)| Field { line: 0, key: key.clone(), value }).collect();
        match self {
            Self::Patience(AnyPatience(options)) => {
                let position = patience::Position::read(options.rules(), DealNumber::FIRST.into(), &fields).ok()?;
                Some(Position::Patience(position.with_ids(ids)))
            }
            Self::FiveCrowns(setup) => {
                five_crowns::Position::imagine(setup.clone(), &fields, ids).map(Position::FiveCrowns)
            }
        }
    }

    pub(in crate::engine) fn read_position(
        &self,
        number: DealNumber,
        fields: &[Field<'_>],
    ) -> Result<Position, LineFault> {
        let seed = number.into();
        match self {
            Self::Patience(AnyPatience(options)) => {
                patience::Position::read(options.rules(), seed, fields).map(Position::Patience)
            }
            Self::FiveCrowns(setup) => {
                five_crowns::Position::read(setup.clone(), seed, fields).map(Position::FiveCrowns)
            }
        }
    }

    /// These options, changed by any number of `key=value` settings.
    pub fn with(self, settings: &str) -> Result<Self, OptionFault> {
        let changed = self.with_unchecked(settings)?;
        changed.check()?;
        Ok(changed)
    }

    /// For settings that come in parts, which may make a game only when all are in.
    pub(in crate::engine) fn with_unchecked(mut self, settings: &str) -> Result<Self, OptionFault> {
        let keys: Vec<&str> = self.settings().into_iter().map(|(key, _)| key).collect();
        let tight = settings.split('=').map(str::trim).join("=").to_lowercase();
        let mut given = Vec::new();
        for setting in notation::words(&tight) {
            let (typed, value) =
                setting.split_once('=').ok_or_else(|| OptionFault::NotASetting { word: Excerpt::of(setting) })?;
            let Some(&key) = keys.iter().find(|&&key| key == typed) else {
                let known = All(keys.iter().copied().map(Verbatim).collect());
                return Err(OptionFault::UnknownKey { key: Excerpt::of(typed), count: keys.len(), known });
            };
            let before = self.settings();
            self.set(key, value)?;
            if given.contains(&key) && self.settings() != before {
                return Err(OptionFault::GivenTwice { key });
            }
            given.push(key);
        }
        Ok(self)
    }

    /// These options as an entry of their own menu changes them.
    pub fn with_entry(mut self, entry: &MenuEntry) -> Result<Self, OptionFault> {
        for (key, value) in &entry.settings {
            self.set(key, value)?;
        }
        Ok(self)
    }
}

impl Deref for Options {
    type Target = dyn GameOptions;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Patience(AnyPatience(options)) => &**options,
            Self::FiveCrowns(setup) => setup,
        }
    }
}

impl DerefMut for Options {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Patience(AnyPatience(options)) => &mut **options,
            Self::FiveCrowns(setup) => setup,
        }
    }
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.settings() == other.settings()
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.settings().iter().map(|(key, value)| format!("{key}={value}")).join(" "))
    }
}
