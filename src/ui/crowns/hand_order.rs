//! The order in which a person holds their cards. It is no part of the game.

use crate::{
    cards::{self, Card, CardId},
    games::five_crowns::{self, HandSize},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Sort {
    Melds,
    Rank,
    Suit,
}

#[derive(Clone, Debug)]
pub(super) struct HandOrder {
    /// Kept up as cards come and go, until a card is placed by hand.
    sort: Option<Sort>,
    cards: Vec<CardId>,
}

impl Default for HandOrder {
    fn default() -> Self {
        Self { sort: Some(Sort::Melds), cards: Vec::new() }
    }
}

/// The cards in their best melds, with what is left over as a last group, even if it is empty.
pub(super) fn in_melds(hand: &[Card], size: HandSize) -> Vec<Vec<Card>> {
    let arrangement = five_crowns::arrange(&cards::faces(hand), size);
    let mut unused = hand.to_vec();
    let mut groups = Vec::new();
    for faces in arrangement.melds.into_iter().chain([arrangement.left]) {
        let mut group = Vec::new();
        for face in faces {
            if let Some(index) = unused.iter().position(|card| card.face == face) {
                group.push(unused.remove(index));
            }
        }
        groups.push(group);
    }
    groups
}

impl HandOrder {
    pub(super) fn sort(&self) -> Option<Sort> {
        self.sort
    }

    pub(super) fn sort_by(&mut self, sort: Sort) {
        self.sort = Some(sort);
    }

    pub(super) fn forget(&mut self) {
        self.cards.clear();
    }

    pub(super) fn place_of(&self, card: CardId) -> Option<usize> {
        self.cards.iter().position(|&held| held == card)
    }

    /// Puts a card, held already or about to be, at a place in the hand.
    pub(super) fn place(&mut self, card: CardId, place: usize) {
        self.cards.retain(|&held| held != card);
        self.cards.insert(place.min(self.cards.len()), card);
        self.sort = None;
    }

    pub(super) fn swap(&mut self, a: CardId, b: CardId) {
        if let Some((a, b)) = self.place_of(a).zip(self.place_of(b)) {
            self.cards.swap(a, b);
        }
    }

    /// The hand from left to right, in groups. With a card `to_spare`, one that lets the rest meld stands apart.
    pub(super) fn arrange(&mut self, hand: &[Card], size: HandSize, to_spare: bool) -> Vec<Vec<Card>> {
        let mut cards = hand.to_vec();
        cards.sort_by_key(|card| self.place_of(card.id).unwrap_or(usize::MAX));
        let groups = match self.sort {
            Some(Sort::Melds) => {
                let without = |index: usize| [&cards[..index], &cards[index + 1..]].concat();
                let spare = (0..cards.len())
                    .filter(|&index| to_spare && five_crowns::penalty(&cards::faces(&without(index)), size) == 0)
                    .min_by_key(|&index| cards[index].face);
                let mut groups = in_melds(&spare.map_or_else(|| cards.clone(), without), size);
                groups.extend(spare.map(|index| vec![cards[index]]));
                groups.retain(|group| !group.is_empty());
                groups
            }
            Some(sort) => {
                cards.sort_by_key(|card| {
                    (size.is_wild(card.face), card.face.suit().filter(|_| sort == Sort::Suit), card.face)
                });
                vec![cards]
            }
            None => vec![cards],
        };
        self.cards = groups.iter().flatten().map(|card| card.id).collect();
        groups
    }
}
