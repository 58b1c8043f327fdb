//! Why a move cannot be made, and why a written pile cannot lie as it does.

use super::PileId;
use crate::engine::{
    cards::{Face, Rank},
    described,
    message::{Phrase, Verbatim},
};

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal {
        NotInThisGame => "refusal-not-in-this-game",
        NoSuchPile { pile: PileId } => "refusal-no-such-pile",
        SamePile => "refusal-same-pile",
        TooFewCards { count: usize } => "refusal-too-few-cards",
        Closed => "refusal-closed",
        FaceDown => "refusal-face-down",
        Covered => "refusal-covered",
        CannotLeave { pile: PileId } => "refusal-cannot-leave",
        TakesNoCards { pile: PileId } => "refusal-takes-no-cards",
        /// A double-click found nowhere to send the card.
        NoPlace { card: Face } => "refusal-no-place",
        EmptyColumnNeeds { rank: Rank } => "refusal-empty-column",
        NotAlternating { card: Face, parent: Face } => "refusal-not-alternating",
        NotNextInSuit { card: Face, parent: Face } => "refusal-not-next-in-suit",
        NotNextInRank { card: Face, parent: Face } => "refusal-not-next-in-rank",
        NotNeighbours { card: Face, top: Face } => "refusal-not-neighbours",
        OnlyToWaste => "refusal-only-to-waste",
        RunTooLong { most: usize } => "refusal-run-too-long",
        RunTooLongForColumns { most: usize } => "refusal-run-too-long-for-columns",
        RunTooLongForCells { most: usize } => "refusal-run-too-long-for-cells",
        FoundationStartsWith { first: Phrase } => "refusal-foundation-start",
        FoundationStartsWithRank { rank: Rank } => "refusal-foundation-rank",
        FoundationNeeds { card: Face } => "refusal-foundation-needs",
        FoundationIsFull => "refusal-foundation-full",
        OneCardAtATime => "refusal-one-at-a-time",
        BetweenFoundations => "refusal-between-foundations",
        CellHoldsOne => "refusal-cell-holds-one",
        StockIsEmpty => "refusal-stock-empty",
        StockIsNotEmpty => "refusal-stock-not-empty",
        NoPassLeft => "refusal-no-pass-left",
        /// A rule that only this game has.
        OwnRule { reason: Phrase } => "reason",
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum PileFault {
        BadFoundationStart { card: Verbatim<Face> } => "fault-foundation-start",
        OutOfOrder { card: Verbatim<Face>, below: Verbatim<Face> } => "fault-out-of-order",
        FaceDown => "fault-face-down",
        CrowdedPlace { count: usize } => "fault-crowded-place",
        CrowdedCell { count: usize } => "fault-crowded-cell",
        OwnRule { reason: Phrase } => "reason",
    }
}

impl Refusal {
    pub const fn own(reason: Phrase) -> Self {
        Self::OwnRule { reason }
    }

    /// `Ok` if the rule `holds`, and otherwise this refusal.
    pub fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}
