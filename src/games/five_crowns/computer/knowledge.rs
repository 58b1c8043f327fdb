//! What a computer makes of its view.

use crate::engine::{
    cards::{self, Face},
    games::five_crowns::{HandSize, Phase, View, hand::Hand},
};

pub(super) struct Knowledge {
    pub hand_size: HandSize,
    /// Sorted, so that the order of drawing changes no choice.
    pub hand: Vec<Face>,
    pub must_discard: bool,
    /// From the buried card to the top.
    pub discards: Vec<Face>,
    /// What each other seat took from the discards and still holds, the next seat first.
    pub taken_by_others: Vec<Vec<Face>>,
    /// Someone has gone out.
    pub last_turn: bool,
    /// Turns that this seat has had in the round.
    pub own_turns: u32,
}

impl Knowledge {
    pub(super) fn of(view: &View) -> Self {
        let public = &view.public;
        let seats = public.setup.players.len();
        let mut hand: Vec<Face> = view.hands[view.seat.0].iter().filter_map(|card| card.face).collect();
        hand.sort();
        let others = (1..seats).map(|places| public.setup.seat_after(view.seat, places));
        Self {
            hand_size: public.hand_size,
            hand,
            must_discard: public.phase == Phase::Discard,
            discards: cards::faces(&public.discards),
            taken_by_others: others.map(|seat| public.record(seat).taken.clone()).collect(),
            last_turn: public.gone_out.is_some(),
            own_turns: public.turns / seats as u32,
        }
    }

    pub(super) fn packed_hand(&self) -> Hand {
        Hand::new(&self.hand, self.hand_size)
    }
}
