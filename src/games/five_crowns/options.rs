//! Who sits at the table and which rounds are played.

use std::ops::RangeInclusive;

use itertools::Itertools;
use strum::VariantArray;

use super::{HandFault, HandSize};
use crate::engine::{
    described,
    games::kit::{Conditions, GameOptions, Level, MenuEntry, MenuGroup, OptionFault, Player, Seat, Setting},
    message,
    message::{Describe, Excerpt, Message, Phrase},
};

const SEATS_KEY: &str = "seats";
const HANDS_KEY: &str = "hands";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub players: Vec<Player>,
    pub first: HandSize,
    pub last: HandSize,
}

impl Default for Setup {
    fn default() -> Self {
        Self::standard(vec![Player::Person, Player::Computer(Level::Normal)])
    }
}

impl Setup {
    pub const SEATS: RangeInclusive<usize> = 2..=Seat::MOST;

    pub fn standard(players: Vec<Player>) -> Self {
        Self { players, first: HandSize::SMALLEST, last: HandSize::LARGEST }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len()).map(Seat)
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat.0]
    }

    /// The seat so many places on in the order of play.
    pub fn seat_after(&self, seat: Seat, places: usize) -> Seat {
        Seat((seat.0 + places) % self.players.len())
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.player(seat) == Player::Person)
    }

    pub fn strongest_computer(&self) -> Option<Level> {
        self.players.iter().filter_map(|player| player.level()).max()
    }

    pub fn rounds(&self) -> usize {
        self.last.get() - self.first.get() + 1
    }

    fn seats_label(&self) -> Message {
        let people = self.people().count();
        let Some(level) = self.strongest_computer() else { return message!("crowns-people", people = people) };
        let (computers, level) = (self.players.len() - people, level.label());
        let are_alike = self.players.iter().filter_map(|player| player.level()).all_equal();
        let computers = if are_alike {
            message!("crowns-alike-computers", count = computers, level = level)
        } else {
            message!("crowns-mixed-computers", count = computers, level = level)
        };
        message!("crowns-people-and", people = people, computers = computers)
    }
}

impl GameOptions for Setup {
    fn settings(&self) -> Vec<Setting> {
        vec![(SEATS_KEY, self.players.iter().join("+")), (HANDS_KEY, format!("{}-{}", self.first, self.last))]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), OptionFault> {
        let fault = |fault: SetupFault| OptionFault::Value { reason: fault.describe() };
        if key == SEATS_KEY {
            self.players = read_seats(value).map_err(fault)?;
        } else {
            let (first, last) = read_hands(value).map_err(fault)?;
            self.first = first;
            self.last = last;
        }
        Ok(())
    }

    fn labels(&self) -> Vec<Message> {
        let mut labels = vec![self.seats_label()];
        let (first, last) = (self.first.get(), self.last.get());
        if first == last {
            labels.push(message!("crowns-one-round", size = first));
        } else if (self.first, self.last) != (HandSize::SMALLEST, HandSize::LARGEST) {
            labels.push(message!("crowns-hands", first = first, last = last));
        }
        labels
    }

    /// Gives one level to every computer at the table.
    fn menu(&self) -> Vec<MenuGroup> {
        if self.strongest_computer().is_none() {
            return Vec::new();
        }
        let entry = |&level: &Level| {
            let players =
                self.players.iter().map(|player| player.level().map_or(Player::Person, |_| Player::Computer(level)));
            let setup = Self { players: players.collect(), ..*self };
            MenuEntry { label: message!("crowns-computers", level = level.label()), settings: setup.settings() }
        };
        vec![MenuGroup { heading: Phrase("heading-opponents"), entries: Level::VARIANTS.iter().map(entry).collect() }]
    }

    fn conditions(&self) -> Conditions<'_> {
        Conditions { players: &self.players, ..Conditions::USUAL }
    }
}

described! {
    enum SetupFault {
        NotASeat { word: Excerpt } => "crowns-not-a-seat",
        SeatCount { count: usize } => "crowns-seat-count",
        Size { reason: HandFault } => "reason",
        Shrinking { first: usize, last: usize } => "crowns-hands-shrink",
    }
}

fn read_seats(value: &str) -> Result<Vec<Player>, SetupFault> {
    let read = |word: &str| match word {
        "person" => Ok(Player::Person),
        _ => word.parse().map(Player::Computer).map_err(|_| SetupFault::NotASeat { word: Excerpt::of(word) }),
    };
    let players = value.split('+').map(read).collect::<Result<Vec<_>, _>>()?;
    if Setup::SEATS.contains(&players.len()) {
        Ok(players)
    } else {
        Err(SetupFault::SeatCount { count: players.len() })
    }
}

fn read_hands(value: &str) -> Result<(HandSize, HandSize), SetupFault> {
    let (first, last) = match value {
        "standard" => ("3", "13"),
        "simplified" => ("3", "6"),
        _ => value.split_once('-').unwrap_or((value, value)),
    };
    let read = |word: &str| word.parse::<HandSize>().map_err(|reason| SetupFault::Size { reason });
    let (first, last) = (read(first)?, read(last)?);
    if first <= last { Ok((first, last)) } else { Err(SetupFault::Shrinking { first: first.get(), last: last.get() }) }
}
