//! Who is at the table, and how they stand.

use serde::{Deserialize, Serialize};

use super::seat_number;
use crate::engine::games::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Lobby,
    Dealing,
    Countdown,
    Playing,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub stage: Stage,
    /// What is left of the countdown.
    pub millis: u64,
    /// The seats that are for people, taken or free.
    pub seats: Vec<Sitting>,
    /// Only the opener is told.
    pub knocks: Vec<Knock>,
    #[serde(default)]
    pub boards: BoardCount,
}

/// The games at one board that a table has brought to a win or a dead end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardCount {
    pub played: u32,
    pub won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the protocol")]
pub struct Sitting {
    #[serde(with = "seat_number")]
    pub seat: Seat,
    /// `None` for a free seat.
    pub name: Option<String>,
    pub opener: bool,
    pub present: bool,
    pub stand_in: bool,
    /// The others have long been waiting for this person, so a computer may stand in.
    #[serde(default)]
    pub idle: bool,
    /// For the next round, or the next game.
    pub ready: bool,
    pub resigned: bool,
    pub winner: bool,
    /// In a race, from 0 to 100.
    pub progress: Option<u8>,
    /// In a race, from 1.
    #[serde(default)]
    pub place: Option<u8>,
    /// The seat's own moves that have not been undone.
    pub moves: usize,
    /// In a race.
    #[serde(default)]
    pub undos: u32,
    /// The races and games of seats that this person has won at the table.
    #[serde(default)]
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    #[serde(rename = "knock")]
    pub id: u64,
    pub name: String,
    pub code: String,
}
