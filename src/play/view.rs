//! All that one seat may know of a game.

use std::time::Duration;

use crate::engine::games::{Outcome, Seat, SeatName, TableView};

/// Goes up with every change of position, so that whatever was made for an earlier one is known as stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub u64);

/// Hidden faces are absent, and so is the deal number, from which they follow.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub revision: Revision,
    pub seat: Seat,
    pub table: TableView,
    pub names: Vec<SeatName>,
    pub outcome: Option<Outcome>,
    pub score: Option<i32>,
    pub move_count: usize,
    /// The rounds played, in a game that counts them.
    pub rounds: Option<u32>,
    pub clock: Duration,
    pub can_undo: bool,
    pub can_redo: bool,
}
