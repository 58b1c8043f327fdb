//! What stays the same throughout a search: the rules as tables, and the order of the stock and the reserve.

use super::weights::Charges;
use crate::engine::{
    cards::{Face, Rank, Suit},
    patience::{
        Board, PileId,
        declared::{RuleSet, rules::level},
    },
};

pub(super) const FACES: usize = 52;
pub(super) const MOST_CARDS: usize = 2 * FACES;

/// A card is a number: 13 for each suit before its own, its place on a foundation from 0, and 52 more for a twin.
pub(super) type CardNumber = u8;
/// A bit for each card.
pub(super) type Cards = u128;

pub(super) fn each_card(mut cards: Cards) -> impl Iterator<Item = CardNumber> {
    std::iter::from_fn(move || {
        let lowest = cards.trailing_zeros() as u8;
        cards &= cards.checked_sub(1)?;
        Some(lowest)
    })
}

/// What the rules say of one card.
#[derive(Clone, Copy, Default)]
pub(super) struct CardFacts {
    /// Those that may be put on it.
    pub children: Cards,
    /// Those that are lifted with it when they lie on it.
    pub followers: Cards,
    pub suit: u8,
    /// Its place on a foundation, from 1.
    pub level: u8,
}

pub struct Ground {
    pub(super) rules: RuleSet,
    /// As long as a byte can count, so that no look-up needs a check.
    pub(super) facts: [CardFacts; 256],
    pub(super) fill_spaces: Cards,
    /// The waste from its buried card, and then the stock in the order of drawing.
    pub(super) talon: Vec<CardNumber>,
    /// From the buried card.
    pub(super) reserve: Vec<CardNumber>,
    /// The cards of each pile, from the buried one.
    pub(super) piles: Vec<(PileId, Vec<CardNumber>)>,
    /// For a fair search, the cards whose faces are made up. They count for nothing in an estimate.
    pub(super) unseen: Cards,
    pub(super) weights: Charges,
    base: Rank,
}

impl Ground {
    pub fn new(rules: RuleSet, board: &Board) -> Self {
        let mut ground = Self {
            rules,
            facts: [CardFacts::default(); 256],
            fill_spaces: 0,
            talon: Vec::new(),
            reserve: Vec::new(),
            piles: Vec::new(),
            unseen: 0,
            weights: Charges::of(&rules),
            base: rules.base(board),
        };
        ground.learn_rules();
        ground.number_cards(board);
        ground
    }

    pub fn for_a_hint(self) -> Self {
        Self { weights: self.weights.for_a_hint(), ..self }
    }

    /// For a search that knows the faces of only those cards of each pile that come after `unseen_in` it.
    pub fn blinded(mut self, unseen_in: impl Fn(PileId) -> usize) -> Self {
        for (pile, cards) in &self.piles {
            for &card in &cards[..unseen_in(*pile)] {
                self.unseen |= 1 << card;
            }
        }
        self
    }

    pub(super) fn of(&self, card: CardNumber) -> &CardFacts {
        &self.facts[usize::from(card)]
    }

    pub(super) fn face(&self, card: CardNumber) -> Face {
        let rank = Rank::new((card % 13 + self.base.get() - 1) % 13 + 1).unwrap_or(Rank::ACE);
        Face::Standard(rank, Suit::STANDARD[usize::from(card) % FACES / 13])
    }

    fn learn_rules(&mut self) {
        let count = self.rules.card_count() as u8;
        let carries_anything = self.rules.moves_with(self.face(0), self.face(0));
        for card in 0..count {
            let face = self.face(card);
            let mut facts = CardFacts { suit: card % 52 / 13, level: card % 13 + 1, children: 0, followers: 0 };
            // Only the rank below can fit.
            for lower in ((card + 12) % 13..count).step_by(13) {
                facts.children |= Cards::from(self.rules.fits(self.face(lower), face)) << lower;
                facts.followers |= Cards::from(self.rules.moves_with(self.face(lower), face)) << lower;
            }
            if carries_anything {
                facts.followers = Cards::MAX;
            }
            self.facts[usize::from(card)] = facts;
            self.fill_spaces |= Cards::from(self.rules.fills_space(face)) << card;
        }
    }

    fn number_cards(&mut self, board: &Board) {
        let mut taken: Cards = 0;
        for (pile, cards) in board.contents() {
            let mut numbers = Vec::with_capacity(cards.len());
            for card in cards {
                let Face::Standard(rank, suit) = card.face else { continue };
                let first = 13 * suit as u8 + level(rank, self.base) - 1;
                let number = if taken >> first & 1 == 0 { first } else { first + FACES as u8 };
                taken |= 1 << number;
                numbers.push(number);
            }
            match pile {
                PileId::STOCK => self.talon.extend(numbers.iter().rev()),
                PileId::WASTE => self.talon = [&numbers[..], &self.talon].concat(),
                PileId::RESERVE => self.reserve.clone_from(&numbers),
                _ => {}
            }
            self.piles.push((pile, numbers));
        }
    }
}
