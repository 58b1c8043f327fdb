//! What a seat can ask of the referee, and what comes of it.

use super::Question;
use crate::engine::{
    cards::Face,
    games::{Move, Outcome, Report, Seat},
    patience::PileId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Play(Move),
    /// Sends the last cards of a pile to the best place for them, as a double-click does.
    SendOn {
        from: PileId,
        count: usize,
    },
    /// Sends up every safe card, as one step.
    SendUpSafeCards,
    Undo,
    Redo,
    /// Undoes all that followed this step.
    GoBackTo(usize),
    Ask(Question),
    ShowMe,
    StopShowing,
}

/// Something that happened. It holds nothing that any seat may not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        seat: Seat,
        chosen: Report,
        automatic: Vec<Report>,
    },
    /// The host has said what the cards are that a guest's own move uncovered.
    TurnedUp(Vec<Face>),
    Undone,
    Redone,
    /// With the outcome for the seat whose result is recorded.
    Ended(Outcome),
    /// The attempt gained a mark.
    Marked,
    /// There is new advice, a new outlook, or a dead end.
    Advised,
}
