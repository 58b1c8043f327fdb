//! Why the referee refuses an intent.

use crate::engine::{described, games};

described! {
    /// A refused intent changes nothing.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal {
        Illegal { reason: games::Refusal } => "reason",
        /// The intent was formed on an earlier revision.
        Stale => "refusal-stale",
        /// A guest's intent depends on an answer of the host's that has yet to come.
        TooSoon => "refusal-too-soon",
        /// A second press for one turn of a shared stock.
        JustDealt => "refusal-just-dealt",
        NoSuchSeat => "refusal-no-such-seat",
        NotYourTurn => "refusal-not-your-turn",
        Halted => "refusal-halted",
        GameIsOver => "refusal-game-over",
        TooManyMoves => "refusal-too-many-moves",
        NothingToUndo => "refusal-nothing-to-undo",
        StrictTable => "refusal-strict-table",
        OthersTurn => "refusal-others-turn",
        NothingToRedo => "refusal-nothing-to-redo",
        NoSafeCard => "refusal-no-safe-card",
        NotInThisGame => "refusal-not-in-this-game",
    }
}

impl<T: Into<games::Refusal>> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self::Illegal { reason: reason.into() }
    }
}
