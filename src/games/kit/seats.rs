//! Who plays, and how it ended for them. A patience is a table with one seat.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    message,
    message::{Describe, Message, Verbatim},
};

/// A place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// As people and files count.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatName {
    Given(String),
    /// The only person at the table.
    You,
    Person(Seat),
    Computer(Seat),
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

/// As the log of results stores it, whatever the language.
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
