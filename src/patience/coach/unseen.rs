//! The cards of a guess that the player has not seen, and other ways to deal them.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::engine::{
    cards::{Card, Face, shuffle::SplitMix},
    patience::{Move, Position},
};

impl Position {
    /// Sorted, so that they say nothing of where each lies.
    pub fn unseen_faces(&self) -> Vec<Face> {
        self.unseen_cards().map(|card| card.face).sorted().collect()
    }

    /// In the order in which `redealt` gives them faces.
    pub(super) fn unseen_cards(&self) -> impl Iterator<Item = &Card> {
        self.board().contents().flat_map(|(pile, cards)| &cards[..self.unseen_in(pile)])
    }

    /// The position after a move, unless the move shows the player something new.
    pub(super) fn foreseen(&self, chosen: Move) -> Option<Self> {
        if self.shuffles(chosen) {
            return None;
        }
        let next = self.after(chosen).ok()?;
        let is_news = next.unseen_count() < self.unseen_count() && !self.is_open();
        (!is_news).then_some(next)
    }

    pub(super) fn unseen_count(&self) -> usize {
        self.board().piles().map(|pile| self.unseen_in(pile)).sum()
    }

    /// Whether the player can tell what every card is.
    pub fn is_open(&self) -> bool {
        self.unseen_faces().iter().all_equal()
    }

    /// The same position with these faces on its unseen cards.
    pub(in crate::engine::patience) fn redealt(&self, mut faces: &[Face]) -> Self {
        let mut board = self.board().clone();
        for pile in self.board().piles() {
            let (buried, rest) = faces.split_at(self.unseen_in(pile));
            board.set_buried_faces(pile, buried);
            faces = rest;
        }
        Self::copy_of(self.rules(), &board)
    }
}

/// So many orders of the faces, seeded by the faces alone. Each face comes first as often as any other,
/// give or take one, which takes the luck out of the next card.
pub fn orders(faces: &[Face], count: usize) -> Vec<Vec<Face>> {
    seeded_orders(faces, count, FxBuildHasher.hash_one(faces))
}

/// The same, but other ones. The best of several ways looks too good on the orders by which it was chosen.
pub(super) fn fresh_orders(faces: &[Face], count: usize) -> Vec<Vec<Face>> {
    seeded_orders(faces, count, !FxBuildHasher.hash_one(faces))
}

fn seeded_orders(faces: &[Face], count: usize, seed: u64) -> Vec<Vec<Face>> {
    let mut random = SplitMix::new(seed);
    let mut round = faces.to_vec();
    random.shuffle(&mut round);
    let mut orders = Vec::new();
    for index in 0..count {
        let mut order = round.clone();
        order.swap(0, index % faces.len());
        random.shuffle(&mut order[1..]);
        orders.push(order);
    }
    orders
}
