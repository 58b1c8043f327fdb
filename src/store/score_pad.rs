//! The score pad for a game with real cards. Two windows may write on it, so it is changed a field at a time.

use serde::{Deserialize, Serialize};

use crate::engine::games::Seat;

/// All as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScorePad {
    #[serde(rename = "pad_names")]
    pub names: Vec<String>,
    /// For each round, a field under each name.
    #[serde(rename = "pad_scores")]
    pub scores: Vec<Vec<String>>,
}

impl ScorePad {
    pub const ROUNDS: usize = 11;

    /// Gives it every field of so many seats, or as near to that as a table can have.
    pub fn set_seats(&mut self, seats: usize) {
        let seats = seats.clamp(2, Seat::MOST);
        self.names.resize(seats, String::new());
        self.scores.resize(Self::ROUNDS, Vec::new());
        for round in &mut self.scores {
            round.resize(seats, String::new());
        }
    }

    pub fn points(typed: &str) -> Option<u16> {
        typed.trim().parse().ok()
    }

    /// `None` until every field is filled in.
    pub fn final_totals(&self) -> Option<Vec<i32>> {
        let field = |round: usize, seat: usize| Self::points(self.scores.get(round)?.get(seat)?).map(i32::from);
        let total = |seat: usize| (0..Self::ROUNDS).map(|round| field(round, seat)).sum();
        if self.names.is_empty() { None } else { (0..self.names.len()).map(total).collect() }
    }

    pub fn has_scores_of(&self, seat: usize) -> bool {
        self.scores.iter().any(|round| round.get(seat).is_some_and(|typed| !typed.is_empty()))
    }

    /// Makes the changes that led from `old` to `new`, and leaves every other field as it is.
    pub(super) fn change(&mut self, old: &Self, new: &Self) {
        let seats = new.names.len();
        let loses_a_seat = seats < old.names.len() && self.names.len() == seats + 1 && !self.has_scores_of(seats);
        self.set_seats(if loses_a_seat { seats } else { seats.max(self.names.len()) });
        change_fields(&mut self.names, &old.names, &new.names);
        for ((own, old), new) in self.scores.iter_mut().zip(&old.scores).zip(&new.scores) {
            change_fields(own, old, new);
        }
    }
}

fn change_fields(own: &mut [String], old: &[String], new: &[String]) {
    for (seat, (own, new)) in own.iter_mut().zip(new).enumerate() {
        if old.get(seat).map_or("", String::as_str) != new {
            own.clone_from(new);
        }
    }
}
