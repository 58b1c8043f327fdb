//! Hard: values a hand by every card that it could draw next, weighted by the cards not yet seen.
//! The work is fixed by the hand, never by a clock.

use std::collections::BTreeMap;

use super::{knowledge::Knowledge, normal};
use crate::engine::{
    cards::Face,
    games::five_crowns::{self, HandSize, hand::Hand},
};

/// What feeding the next seat a card that it is collecting costs, in points.
const FEEDING: f32 = 1.0;
/// The points that others can be expected to lose when this seat goes out first.
const PRIZE: f32 = 12.0;

/// The chance that another seat goes out before this one's next turn.
mod going_out {
    pub(super) const AT_FIRST: f32 = 0.04;
    pub(super) const FOR_EACH_TURN: f32 = 0.04;
    pub(super) const FOR_EACH_CARD_TAKEN: f32 = 0.06;
    pub(super) const AT_MOST: f32 = 0.5;
}

struct Foresight {
    size: HandSize,
    /// Each card that may come, with its chance. All wilds count as the Joker.
    unseen: Vec<(Face, f32)>,
    /// The chance that the next turn is a last turn, because someone has gone out.
    risk: f32,
}

impl Foresight {
    fn new(known: &Knowledge) -> Self {
        let size = known.hand_size;
        let kind = |face: Face| if size.is_wild(face) { Face::Joker } else { face };
        let mut copies: BTreeMap<Face, f32> = BTreeMap::new();
        for face in five_crowns::deck() {
            *copies.entry(kind(face)).or_default() += 1.0;
        }
        for &seen in known.hand.iter().chain(&known.discards).chain(known.taken_by_others.iter().flatten()) {
            *copies.entry(kind(seen)).or_default() -= 1.0;
        }
        let total: f32 = copies.values().sum();
        let unseen =
            copies.into_iter().filter(|&(_, count)| count > 0.0).map(|(face, count)| (face, count / total)).collect();

        // A seat is the nearer to going out the longer it has played and the more it has picked up.
        let by_now = going_out::AT_FIRST + going_out::FOR_EACH_TURN * known.own_turns as f32;
        let stays_in = |taken: &Vec<Face>| {
            1.0 - (by_now + going_out::FOR_EACH_CARD_TAKEN * taken.len() as f32).min(going_out::AT_MOST)
        };
        let risk = 1.0 - known.taken_by_others.iter().map(stays_in).product::<f32>();
        Self { size, unseen, risk }
    }

    fn expected(&self, hand: Hand, cost: impl Fn(Hand) -> f32) -> f32 {
        self.unseen.iter().map(|&(face, chance)| chance * cost(hand.with(face, self.size))).sum()
    }

    /// What a hand is expected to cost after one more turn.
    fn cost(&self, hand: Hand) -> f32 {
        if hand.loose_points() == 0 {
            return -PRIZE;
        }
        self.expected(hand, |drawn| match drawn.loose_points_after_discard() {
            0 => -PRIZE * (1.0 - self.risk),
            points => points as f32,
        })
    }

    /// `cost` after Normal's discard, which is quick enough to try for every draw.
    fn cost_after_discard(&self, drawn: Hand) -> f32 {
        match normal::discard(drawn, self.size) {
            Some((_, rest)) if drawn.loose_points_after_discard() > 0 => self.cost(rest),
            _ => -PRIZE,
        }
    }
}

pub(super) fn takes(known: &Knowledge, top: Face) -> bool {
    let (hand, foresight) = (known.packed_hand(), Foresight::new(known));
    let with_top = hand.with(top, known.hand_size);
    if known.hand_size.is_wild(top) || with_top.loose_points_after_discard() == 0 {
        return true;
    }
    if known.last_turn {
        let left = |drawn: Hand| drawn.loose_points_after_discard() as f32;
        return left(with_top) < foresight.expected(hand, left);
    }
    let keeps_it = normal::discard(with_top, known.hand_size).is_some_and(|(thrown, _)| thrown != top);
    keeps_it
        && foresight.cost_after_discard(with_top)
            < foresight.expected(hand, |drawn| foresight.cost_after_discard(drawn))
}

pub(super) fn discard(known: &Knowledge) -> Option<Face> {
    let (hand, foresight) = (known.packed_hand(), Foresight::new(known));
    let cost = |face: Face| {
        let feeds = known
            .taken_by_others
            .first()
            .is_some_and(|taken| taken.iter().any(|&other| could_meld(face, other, known.hand_size)));
        foresight.cost(hand.without(face, known.hand_size)) + if feeds { FEEDING } else { 0.0 }
    };
    hand.naturals()
        .map(|face| (face, cost(face)))
        .min_by(|(_, one), (_, other)| one.total_cmp(other))
        .map(|(face, _)| face)
}

fn could_meld(face: Face, other: Face, size: HandSize) -> bool {
    let apart = face.rank().zip(other.rank()).map(|(rank, other)| rank.get().abs_diff(other.get()));
    !size.is_wild(other) && (apart == Some(0) || (face.suit() == other.suit() && apart <= Some(2)))
}
