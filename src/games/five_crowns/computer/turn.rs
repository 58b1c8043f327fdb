//! What all levels share: going out, the last turn, and breaking a stalled round.

use super::{hard, knowledge::Knowledge, normal};
use crate::engine::{
    cards::{Face, shuffle::SplitMix},
    games::five_crowns::{Level, Move, View, penalty},
};

/// Own turns after which a round has stalled: the cards that everyone waits for are held by others.
const STALLED_AFTER: u32 = 30;
/// In a stalled round, one discard in so many is made at random.
const RANDOM_DISCARD_EVERY: u32 = 4;

/// The move of a computer whose turn it is.
pub fn choose(level: Level, view: &View) -> Move {
    let known = Knowledge::of(view);
    let stalled = known.own_turns >= STALLED_AFTER && !known.last_turn;
    if !known.must_discard {
        let takes = |top: Face| match level {
            Level::Easy => false,
            Level::Normal => normal::takes(&known, top),
            Level::Hard => hard::takes(&known, top),
        };
        return if !stalled && known.discards.last().copied().is_some_and(takes) { Move::Take } else { Move::Draw };
    }
    let (cheapest, left) = cheapest_discard(&known, |_| true);
    if known.last_turn {
        return Move::Discard(cheapest);
    }
    if left == 0 {
        return Move::GoOut(cheapest);
    }
    let considered = match level {
        _ if stalled && known.own_turns.is_multiple_of(RANDOM_DISCARD_EVERY) => any_natural(&known),
        Level::Easy if !stalled => Some(cheapest_discard(&known, |face| !known.hand_size.is_wild(face)).0),
        Level::Easy | Level::Normal => normal::discard(known.packed_hand(), known.hand_size).map(|(face, _)| face),
        Level::Hard => hard::discard(&known),
    };
    Move::Discard(considered.unwrap_or(cheapest))
}

/// The discard that leaves the lowest penalty, and that penalty. A wild is the last choice among equals.
fn cheapest_discard(known: &Knowledge, may_throw: impl Fn(Face) -> bool) -> (Face, u32) {
    let choices = known.hand.iter().enumerate().filter(|&(_, &face)| may_throw(face)).map(|(index, &face)| {
        let rest = [&known.hand[..index], &known.hand[index + 1..]].concat();
        (face, penalty(&rest, known.hand_size))
    });
    choices.min_by_key(|&(face, left)| (left, known.hand_size.is_wild(face))).unwrap_or((Face::Joker, 0))
}

/// Breaks a stall: a card thrown at random frees what others wait for, and reopens this hand.
fn any_natural(known: &Knowledge) -> Option<Face> {
    let naturals: Vec<Face> = known.packed_hand().naturals().collect();
    let index = SplitMix::new(known.own_turns.into()).below(naturals.len().max(1));
    naturals.get(index).copied()
}
