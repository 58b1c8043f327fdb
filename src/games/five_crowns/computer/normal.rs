//! Normal: keeps wilds and promising cards, and takes a discard that helps.

use super::knowledge::Knowledge;
use crate::engine::{
    cards::Face,
    games::five_crowns::{HandSize, hand::Hand},
};

/// A card that does not meld has to save more points than this to be taken.
const TRIFLING_SAVING: u32 = 2;

/// What the hand costs now, plus what it would cost with one lucky card, which is the promise in a
/// pair or in two cards of a run.
pub(super) fn outlook(hand: Hand) -> u32 {
    hand.loose_points() + hand.with_wild().loose_points()
}

/// The natural card to throw, and the hand that it leaves.
pub(super) fn discard(hand: Hand, size: HandSize) -> Option<(Face, Hand)> {
    let choices = hand.naturals().map(|face| (face, hand.without(face, size)));
    choices.min_by_key(|&(face, rest)| (outlook(rest), std::cmp::Reverse(face)))
}

/// A wild, a card that melds, or one that saves enough and would not be thrown straight back.
pub(super) fn takes(known: &Knowledge, top: Face) -> bool {
    let (hand, size) = (known.packed_hand(), known.hand_size);
    let with_top = hand.with(top, size);
    let melds = with_top.loose_points() <= hand.loose_points();
    let margin = if melds { 0 } else { TRIFLING_SAVING };
    let left = with_top.loose_points_after_discard();
    let keeps_it = known.last_turn || left == 0 || discard(with_top, size).is_some_and(|(thrown, _)| thrown != top);
    size.is_wild(top) || (keeps_it && left + margin < hand.loose_points())
}
