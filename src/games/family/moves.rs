//! A move of any game, what was seen of it, and why it may be refused.

use std::fmt;

use crate::engine::{described, games::five_crowns, patience};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Patience(patience::Move),
    FiveCrowns(five_crowns::Move),
}

/// What everyone at the table saw of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Patience(patience::Report),
    FiveCrowns(five_crowns::Report),
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal {
        Patience { reason: patience::Refusal } => "reason",
        FiveCrowns { reason: five_crowns::Refusal } => "reason",
        OtherGame => "refusal-not-in-this-game",
    }
}

impl Report {
    pub fn patience(&self) -> Option<&patience::Report> {
        match self {
            Self::Patience(report) => Some(report),
            Self::FiveCrowns(_) => None,
        }
    }

    /// Whether the move shuffled or turned over a whole pack.
    pub fn deals(&self) -> bool {
        match self {
            Self::Patience(report) => report.played == patience::Move::REDEAL,
            Self::FiveCrowns(report) => report.played == five_crowns::Move::NextRound,
        }
    }
}

impl Move {
    /// Whether a word is a move in the notation of any game.
    pub fn is_written_as(word: &str) -> bool {
        word.parse::<patience::Move>().is_ok() || word.parse::<five_crowns::Move>().is_ok()
    }

    /// Whether its maker ends a round with it.
    pub fn goes_out(self) -> bool {
        matches!(self, Self::FiveCrowns(five_crowns::Move::GoOut(_)))
    }

    pub fn patience(self) -> Option<patience::Move> {
        match self {
            Self::Patience(chosen) => Some(chosen),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn five_crowns(self) -> Option<five_crowns::Move> {
        match self {
            Self::Patience(_) => None,
            Self::FiveCrowns(chosen) => Some(chosen),
        }
    }
}

impl From<patience::Move> for Move {
    fn from(chosen: patience::Move) -> Self {
        Self::Patience(chosen)
    }
}

impl From<five_crowns::Move> for Move {
    fn from(chosen: five_crowns::Move) -> Self {
        Self::FiveCrowns(chosen)
    }
}

impl From<patience::Refusal> for Refusal {
    fn from(reason: patience::Refusal) -> Self {
        Self::Patience { reason }
    }
}

impl From<five_crowns::Refusal> for Refusal {
    fn from(reason: five_crowns::Refusal) -> Self {
        Self::FiveCrowns { reason }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Patience(chosen) => chosen.fmt(f),
            Self::FiveCrowns(chosen) => chosen.fmt(f),
        }
    }
}
