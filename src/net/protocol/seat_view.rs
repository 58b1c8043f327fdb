//! What one seat is shown of the game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::seat_number;
use crate::engine::{
    cards::{CardId, DealNumber},
    games::{DealChoice, Outcome, Seat},
    play::{AttemptId, Mark, Mode, SeatResult},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the protocol")]
pub struct SeatView {
    pub revision: u64,
    /// The same for everyone, and new with each deal.
    pub attempt: AttemptId,
    pub game: String,
    pub options: String,
    pub deal: Option<DealNumber>,
    pub piles: BTreeMap<String, Vec<String>>,
    pub notes: BTreeMap<String, String>,
    /// They let a card be followed from view to view, and say nothing of its face.
    pub ids: Vec<CardId>,
    pub legal: Vec<String>,
    pub won: bool,
    pub score: Option<i32>,
    pub over: bool,
    /// Another has won the race, and this board can still be played.
    #[serde(default)]
    pub may_finish: bool,
    #[serde(default)]
    pub dead_end: bool,
    /// How often these cards have been dealt again.
    #[serde(default)]
    pub restarts: u32,
    pub outcome: Option<Outcome>,
    pub moves: usize,
    pub rounds: Option<u32>,
    pub millis: u64,
    pub can_undo: bool,
    pub can_redo: bool,
    pub change: Option<Change>,
    /// Once the game is over, or at a dead end.
    pub result: Option<TableResult>,
}

impl SeatView {
    /// The outcome, once this seat has nothing left to play.
    pub fn final_outcome(&self) -> Option<Outcome> {
        if self.may_finish { None } else { self.outcome }
    }
}

/// What a seat's result holds besides the figures of its view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableResult {
    /// The table may have gone on to another since.
    #[serde(default)]
    pub mode: Option<Mode>,
    pub chosen: DealChoice,
    pub marks: BTreeSet<Mark>,
    pub ended: jiff::Timestamp,
    /// `None` for a computer.
    pub players: Vec<Option<String>>,
    pub seats: Vec<SeatResult>,
    /// Of a race, in the order of `players`.
    #[serde(default)]
    pub places: Vec<u8>,
}

/// What led from the view before to this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    #[serde(with = "seat_number")]
    pub by: Seat,
    pub did: ChangeKind,
    /// The move, and the automatic ones that followed it.
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    Move,
    Undo,
    Redo,
}
