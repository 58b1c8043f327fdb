//! What is asked for at a table only after a question.

use crate::games::{GameKind, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableQuestion {
    /// Perhaps for a solo game.
    Leave(Option<GameKind>),
    Remove(Seat),
    DealAgain,
    /// Without waiting for the others.
    DealNow,
    Repeat,
    OpenToOtherHomes,
    Resign,
    EndRace,
}
