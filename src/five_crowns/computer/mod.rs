//! The computer players. Each is a pure function of one seat's view, so results repeat.

mod hard;
mod normal;

use super::{Level, Move, SeatView, hand::Hand, penalty};
use crate::cards::{Face, shuffle::SplitMix};

/// Own turns after which a round has stalled: the cards that everyone waits for are held by others.
const PATIENCE: u32 = 30;

pub fn choose(level: Level, view: &SeatView) -> Move {
    let stalled = view.own_turns >= PATIENCE && !view.last_turn;
    if !view.must_discard {
        let takes = |top: Face| match level {
            Level::Easy => false,
            Level::Normal => normal::takes(view, top),
            Level::Hard => hard::takes(view, top),
        };
        return if !stalled && view.discards.last().copied().is_some_and(takes) { Move::Take } else { Move::Draw };
    }
    let (cheapest, left) = cheapest_discard(view);
    if view.last_turn {
        return Move::Discard(cheapest);
    }
    if left == 0 {
        return Move::GoOut(cheapest);
    }
    let considered = match level {
        _ if stalled && view.own_turns.is_multiple_of(4) => any_natural(view),
        Level::Easy if !stalled => None,
        Level::Easy | Level::Normal => normal::discard(hand_of(view), view.hand_size).map(|(face, _)| face),
        Level::Hard => hard::discard(view),
    };
    Move::Discard(considered.unwrap_or(cheapest))
}

fn hand_of(view: &SeatView) -> Hand {
    Hand::new(&view.hand, view.hand_size)
}

/// The discard that leaves the lowest penalty, and that penalty. A wild is the last choice among equals.
fn cheapest_discard(view: &SeatView) -> (Face, u32) {
    let choices = view.hand.iter().enumerate().map(|(index, &face)| {
        let rest = [&view.hand[..index], &view.hand[index + 1..]].concat();
        (face, penalty(&rest, view.hand_size))
    });
    choices.min_by_key(|&(face, left)| (left, view.hand_size.is_wild(face))).unwrap_or((Face::Joker, 0))
}

/// Breaks a stall: a card thrown at random frees what others wait for, and reopens this hand.
fn any_natural(view: &SeatView) -> Option<Face> {
    let naturals: Vec<Face> = hand_of(view).naturals().collect();
    naturals.get(SplitMix::new(view.own_turns.into()).below(naturals.len().max(1))).copied()
}
