//! Which cards can go up at once without losing a win.
//!
//! Take a winning line in which the card stays down for a while, and play it without that card. If nothing is ever
//! built on the card, every other move stays legal, since runs only get shorter and spaces more.

use super::{Builds, FoundationRule, Lifts, RuleSet, StockUse};
use crate::engine::{
    cards::{Face, Suit},
    patience::{Board, PileKind},
};

/// For each suit, the cards on its foundations, the taller first. With one deck the second stays empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heights(pub [[u8; 2]; 4]);

impl Heights {
    pub(super) fn of(board: &Board) -> Self {
        let mut heights = Self::default();
        for pile in board.piles_of(PileKind::Foundation) {
            if let Some(suit) = board.top(pile).and_then(Face::suit) {
                heights.change(suit as usize, 0, board.len(pile) as u8);
            }
        }
        heights
    }

    /// Of a foundation that has the height `from`.
    pub(super) fn change(&mut self, suit: usize, from: u8, to: u8) {
        let [taller, shorter] = self.0[suit];
        let other = if taller == from { shorter } else { taller };
        self.0[suit] = [to.max(other), to.min(other)];
    }
}

impl RuleSet {
    /// While cards are still to be dealt onto the columns, a card that nothing builds on may yet be of use: to fill a
    /// column for the deal, to carry off what is dealt on it, or to keep a reserve card from being buried.
    pub(super) fn may_have_safe_cards(&self, in_stock: usize, in_reserve: usize) -> bool {
        let may_serve = self.stock == StockUse::FilledColumns || self.lifts == Lifts::Anything || in_reserve > 0;
        self.foundations != FoundationRule::WholeSuits && !(self.deals_to_columns() && in_stock > 0 && may_serve)
    }

    /// For a card that a foundation takes, as its card number `level`.
    pub(super) fn is_safe(&self, heights: Heights, level: u8, suit: usize) -> bool {
        let is_red = |suit: usize| Suit::STANDARD[suit].is_red();
        let within = |gap: u8, other: usize| heights.0[other][usize::from(self.decks) - 1] + gap >= level;
        // A card that goes up in place of being built on this one must take no load along, and be of no use itself.
        let children_may_go_up = self.lifts != Lifts::Anything && !self.wraps();
        if !within(1, suit) {
            // Its twin may need the place.
            return false;
        } else if level == 1 {
            // Where ranks go round, the last rank builds on the first.
            return !self.wraps();
        } else if level == 2 && children_may_go_up {
            return true;
        }
        match self.builds {
            Builds::InSuit => true,
            Builds::AnySuit if children_may_go_up && !self.takes_back => (0..4).all(|other| within(2, other)),
            Builds::AnySuit => (0..4).all(|other| within(1, other)),
            // A child that is up may come back down, to carry a card of this colour.
            Builds::Alternating => (0..4).all(|other| {
                if is_red(other) == is_red(suit) { !self.takes_back || within(2, other) } else { within(1, other) }
            }),
        }
    }
}
