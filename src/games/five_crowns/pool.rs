//! Cards from which a whole hand is to be picked.

use super::{HandSize, hand::Hand};
use crate::engine::cards::Face;

/// It may hold any number of cards beyond the hand's size.
#[derive(Clone, Copy)]
pub struct Pool {
    cards: Hand,
    size: HandSize,
}

impl Pool {
    pub fn new(faces: &[Face], size: HandSize) -> Self {
        Self { cards: Hand::new(faces, size), size }
    }

    pub fn with(self, face: Face) -> Self {
        Self { cards: self.cards.with(face, self.size), ..self }
    }

    pub fn with_wilds(self, count: usize) -> Self {
        Self { cards: (0..count).fold(self.cards, |cards, _| cards.with_wild()), ..self }
    }

    /// Less a card that it holds.
    pub fn without(self, face: Face) -> Self {
        Self { cards: self.cards.without(face, self.size), ..self }
    }

    /// Whether a hand that melds wholly can be picked from it.
    pub fn melds(self) -> bool {
        self.cards.can_meld_exactly(self.size.get() as u32)
    }

    /// The fewest cards that it lacks for that.
    pub fn cards_short(self) -> usize {
        (0..self.size.get()).find(|&count| self.with_wilds(count).melds()).unwrap_or(self.size.get())
    }
}
