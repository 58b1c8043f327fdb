//! How far a position looks from a win.

use super::{Packed, packed::CLOTH};
use crate::engine::patience::declared::FoundationRule;

impl Packed<'_> {
    pub(super) fn is_by_suits(&self) -> bool {
        self.ground.rules.foundations == FoundationRule::WholeSuits
    }

    pub(super) fn cost(&self) -> i32 {
        let weights = &self.ground.weights;
        let mut columns = 0;
        for (&top, kept) in self.columns().iter().zip(&self.costs).filter(|&(&top, _)| top != CLOTH) {
            let cost = kept.get().unwrap_or_else(|| self.column_cost(top) as u16);
            kept.set(Some(cost));
            columns += i32::from(cost);
        }
        columns
            + weights.card_left * i32::from(self.left)
            + weights.in_cell * self.in_cells.count_ones() as i32
            + weights.in_talon * i32::from(self.in_talon)
            + weights.in_reserve * i32::from(self.in_reserve)
    }

    fn column_cost(&self, top: u8) -> i32 {
        let (ground, weights) = (self.ground, &self.ground.weights);
        let mut cost = weights.column_in_use;
        // For each suit, a bit for the level of each card above, that is not yet known to lie on a lower one.
        let (mut above, mut above_in_suit) = (0_u16, [0_u16; 4]);
        let (mut card, mut covering) = (top, 0);
        loop {
            let (facts, parent) = (ground.of(card), self.below(card));
            let is_seen = ground.unseen >> card & 1 == 0;
            cost += weights.face_down * i32::from(self.is_face_down(card));
            if is_seen {
                let higher = u16::MAX << (facts.level + 1);
                let in_suit = &mut above_in_suit[usize::from(facts.suit & 3)];
                cost += weights.disorder * (above & higher).count_ones() as i32;
                cost += weights.disorder_in_suit * (*in_suit & higher).count_ones() as i32;
                above = above & !higher | 1 << facts.level;
                *in_suit = *in_suit & !higher | 1 << facts.level;
                if self.goes_up(card) {
                    cost += weights.in_the_way * covering;
                }
            }
            if parent == CLOTH {
                return cost + weights.low_column * i32::from(!is_seen || facts.level < 13);
            }
            if !is_seen || ground.unseen >> parent & 1 != 0 || ground.of(parent).children >> card & 1 == 0 {
                cost += weights.a_break;
            } else if ground.of(parent).suit != facts.suit {
                cost += weights.other_suit;
            }
            card = parent;
            covering += 1;
        }
    }
}
