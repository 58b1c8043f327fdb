//! The grades of a whole game, as they are kept.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{GradedMove, Replay};
use crate::engine::patience::coach::Chance;

/// Raise it whenever the hint or the grading changes, so that games are graded afresh.
pub(super) const COACH: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    pub(super) coach: u32,
    pub(super) moves: String,
    /// From 0 to 100. `None` where no move could be graded.
    pub accuracy: Option<u8>,
    /// The points of chance that the cards brought as they turned up. `None` where none was hidden.
    pub luck: Option<i16>,
    /// By their moments, like the chances.
    pub errors: BTreeMap<usize, GradedMove>,
    pub(super) chances: BTreeMap<usize, Chance>,
}

impl Scorecard {
    /// Whether one that was read is of this game, and of this coach.
    pub fn fits(&self, replay: &Replay) -> bool {
        let is_playable = |(&moment, error): (&usize, &GradedMove)| {
            let position = replay.own_move(moment).and_then(|_| replay.patience(moment));
            position.zip(error.best.first()).is_some_and(|(position, &best)| position.is_legal(best))
        };
        self.coach == COACH && self.moves == replay.moves().iter().join(" ") && self.errors.iter().all(is_playable)
    }
}
