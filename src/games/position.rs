//! A position and a move of any game in the list.

use std::fmt;

use crate::{five_crowns, notation::Written, patience};

#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Patience(patience::Position),
    FiveCrowns(five_crowns::Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Patience(patience::Move),
    FiveCrowns(five_crowns::Move),
}

/// How a game ended for the player; in Five Crowns, for the first person at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Tied,
    Lost,
}

impl Position {
    pub fn patience(&self) -> Option<&patience::Position> {
        match self {
            Self::Patience(position) => Some(position),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn five_crowns(&self) -> Option<&five_crowns::Position> {
        match self {
            Self::Patience(_) => None,
            Self::FiveCrowns(position) => Some(position),
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Patience(position) => position.legal_moves().into_iter().map(Move::from).collect(),
            Self::FiveCrowns(position) => position.legal_moves().into_iter().map(Move::from).collect(),
        }
    }

    /// Plays a move if it is legal, and otherwise changes nothing.
    #[must_use]
    pub fn play(&mut self, chosen: Move) -> bool {
        match (self, chosen) {
            (Self::Patience(position), Move::Patience(chosen)) => position.play(chosen),
            (Self::FiveCrowns(position), Move::FiveCrowns(chosen)) => position.play(chosen),
            _ => false,
        }
    }

    /// Reads a move in this game's notation, legal or not.
    pub fn read_move(&self, word: &str) -> Option<Move> {
        match self {
            Self::Patience(_) => word.parse().ok().map(Move::Patience),
            Self::FiveCrowns(_) => word.parse().ok().map(Move::FiveCrowns),
        }
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Patience(position) => position.is_won().then_some(Outcome::Won),
            Self::FiveCrowns(position) => position.is_over().then(|| match position.leaders() {
                leaders if !leaders.contains(&own_seat(position)) => Outcome::Lost,
                leaders if leaders.len() > 1 => Outcome::Tied,
                _ => Outcome::Won,
            }),
        }
    }

    pub fn score(&self) -> Option<i32> {
        match self {
            Self::Patience(position) => position.score(),
            Self::FiveCrowns(position) => Some(position.total(own_seat(position)) as i32),
        }
    }

    pub fn written(&self) -> Written {
        match self {
            Self::Patience(position) => position.written(),
            Self::FiveCrowns(position) => position.written(),
        }
    }
}

fn own_seat(position: &five_crowns::Position) -> five_crowns::Seat {
    position.setup().people().next().unwrap_or(five_crowns::Seat(0))
}

impl Move {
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Patience(chosen) => chosen.fmt(f),
            Self::FiveCrowns(chosen) => chosen.fmt(f),
        }
    }
}
