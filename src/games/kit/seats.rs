//! Who plays, and how it ended for them. A patience is a table with one seat.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{
    message,
    message::{Describe, Message, Phrase, Verbatim},
};

/// A place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    pub const FIRST: Self = Self(0);
    /// The most that any game has.
    pub const MOST: usize = 7;

    /// As people and files count.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

/// How well a computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub fn label(self) -> Phrase {
        match self {
            Self::Easy => Phrase("crowns-easy"),
            Self::Normal => Phrase("crowns-normal"),
            Self::Hard => Phrase("crowns-hard"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer(Level),
}

impl Player {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub fn label(self) -> Phrase {
        self.level().map_or(Phrase("crowns-person"), Level::label)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeatName {
    Given(String),
    /// The only person at the table.
    #[default]
    You,
    Person(Seat),
    Computer(Seat),
}

impl SeatName {
    /// Of a seat that has been given no name.
    pub fn default_of(seat: Seat, players: &[Player]) -> Self {
        let people = players.iter().filter(|&&player| player == Player::Person).count();
        match players[seat.0] {
            Player::Person if people == 1 => Self::You,
            Player::Person => Self::Person(seat),
            Player::Computer(_) => Self::Computer(seat),
        }
    }
}

impl Describe for SeatName {
    fn describe(&self) -> Message {
        match self {
            Self::Given(name) => Verbatim(name).describe(),
            Self::You => message!("seat-you"),
            Self::Person(seat) => message!("seat-person", number = seat.number()),
            Self::Computer(seat) => message!("seat-computer", number = seat.number()),
        }
    }
}

/// For programs and files, whatever the language.
impl fmt::Display for SeatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BIRDS: [&str; 7] = ["Robin", "Magpie", "Heron", "Owl", "Wren", "Raven", "Finch"];
        match self {
            Self::Given(name) => f.write_str(name),
            Self::You => f.write_str("You"),
            Self::Person(seat) => write!(f, "Player {}", seat.number()),
            Self::Computer(seat) => f.write_str(BIRDS[seat.0 % BIRDS.len()]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Tied,
    Lost,
}

impl Describe for Outcome {
    fn describe(&self) -> Message {
        match self {
            Self::Won => message!("outcome-won"),
            Self::Tied => message!("outcome-tied"),
            Self::Lost => message!("outcome-lost"),
        }
    }
}
