//! Normal: keeps wilds and promising cards, and takes a discard that helps.

use super::{Face, Hand, SeatView, hand_of};
use crate::five_crowns::HandSize;

/// What the hand costs now, plus what it would cost with one lucky card, which is the promise in a
/// pair or in two cards of a run.
pub(crate) fn outlook(hand: Hand) -> u32 {
    hand.loose_points() + hand.with_wild().loose_points()
}

/// The natural card to throw, and the hand that it leaves.
pub(crate) fn discard(hand: Hand, size: HandSize) -> Option<(Face, Hand)> {
    let choices = hand.naturals().map(|face| (face, hand.without(face, size)));
    choices.min_by_key(|&(face, rest)| (outlook(rest), std::cmp::Reverse(face)))
}

/// A wild, a card that melds, or one that saves three points or more.
pub(crate) fn takes(view: &SeatView, top: Face) -> bool {
    let (hand, size) = (hand_of(view), view.hand_size);
    let with_top = hand.with(top, size);
    let melds = with_top.loose_points() <= hand.loose_points();
    size.is_wild(top) || with_top.loose_points_after_discard() + if melds { 0 } else { 2 } < hand.loose_points()
}
