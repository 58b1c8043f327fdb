//! What people call the cards.

use super::{Dragon, Face, Rank, Suit, TileSuit};
use crate::engine::{
    message,
    message::{Describe, Message},
};

impl Describe for Rank {
    fn describe(&self) -> Message {
        message!("rank", rank = self.get())
    }
}

impl Describe for Suit {
    fn describe(&self) -> Message {
        message!("suit", suit = self.id())
    }
}

impl Describe for TileSuit {
    fn describe(&self) -> Message {
        message!("tile-suit", suit = self.id())
    }
}

impl Describe for Dragon {
    fn describe(&self) -> Message {
        message!("dragon-colour", colour = self.id())
    }
}

impl Describe for Face {
    fn describe(&self) -> Message {
        match self {
            Self::Standard(rank, suit) => message!("card", rank = rank, suit = suit),
            Self::Joker => message!("card-joker"),
            Self::Tile(rank, suit) => message!("card", rank = rank.get(), suit = suit),
            Self::Dragon(dragon) => message!("card-dragon", colour = dragon),
            Self::Flower => message!("card-flower"),
            Self::Kabu(rank) => message!("card-number", number = rank.get()),
        }
    }
}

impl Face {
    /// The card as a person would jot it down: "10♥".
    pub fn short_name(self) -> Message {
        match self {
            Self::Standard(rank, suit) => message!("card-short", index = rank.index(), symbol = suit.symbol()),
            _ => self.describe(),
        }
    }
}
