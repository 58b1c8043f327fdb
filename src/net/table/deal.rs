//! The cards that a table has dealt, and how they have gone.

use std::time::Duration;

use jiff::Timestamp;

use super::board::SharedBoard;
use crate::engine::{
    cards::Secret,
    games::{Outcome, Seat},
    play::AttemptId,
};

pub(super) struct TableDeal {
    pub attempt: AttemptId,
    /// A numbered deal has none.
    pub secret: Option<Secret>,
    pub clock: Duration,
    /// One for each racer, or one for all under `None`.
    pub boards: Vec<(Option<Seat>, SharedBoard)>,
    /// The search for a winnable deal gave up.
    pub is_makeshift: bool,
    pub restarts: u32,
    /// The racers who have won their boards, in order.
    pub finishers: Vec<Seat>,
    /// Once it is over.
    pub winners: Vec<Seat>,
    /// When it was over, or last came to a dead end.
    pub ended: Option<Timestamp>,
    /// As the tally of games at one board has it.
    pub counted_as: Option<Outcome>,
}
