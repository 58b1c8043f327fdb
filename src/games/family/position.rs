//! A position of any game.

use std::ops::{Deref, DerefMut};

use super::{Decision, Move, playable::Playable};
use crate::engine::{
    games::{Level, Player, Seat, five_crowns},
    patience,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Patience(patience::Position),
    FiveCrowns(five_crowns::Position),
}

impl Position {
    pub fn patience(&self) -> Option<&patience::Position> {
        match self {
            Self::Patience(position) => Some(position),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn seat_count(&self) -> usize {
        self.players().len()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players()[seat.0] == Player::Person
    }

    /// The decision of the computer whose turn it is, or of one that stands in for a person.
    pub fn computers_decision(&self) -> Option<Decision> {
        let seat = self.seat_to_move()?;
        Some(Decision { level: self.players()[seat.0].level().unwrap_or(Level::Normal), view: self.view(seat) })
    }

    /// Those of whoever is to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.view(self.seat_to_move().unwrap_or(Seat::FIRST)).legal_moves()
    }
}

impl Deref for Position {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Patience(position) => position,
            Self::FiveCrowns(position) => position,
        }
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Patience(position) => position,
            Self::FiveCrowns(position) => position,
        }
    }
}
