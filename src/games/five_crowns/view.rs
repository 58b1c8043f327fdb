//! All that one seat can know. Tables and computer players are handed this, and never the position.

use itertools::Itertools;

use super::{Move, Phase, Public, public};
use crate::engine::{
    cards::{Card, CardId, Face, SeenCard},
    games::kit::Seat,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub public: Public,
    /// Another seat's cards have faces once it has gone out or the round is scored.
    pub hands: Vec<Vec<SeenCard>>,
    /// From the buried card to the next one drawn.
    pub stock: Vec<CardId>,
}

impl View {
    /// The cards of a seat that this one can see, in the order in which they were drawn.
    pub fn known_hand(&self, seat: Seat) -> Vec<Card> {
        self.hands[seat.0].iter().filter_map(|card| card.known()).collect()
    }

    pub fn hand(&self) -> Vec<Card> {
        self.known_hand(self.seat)
    }

    /// Whether this seat is to move, in that phase.
    pub fn must(&self, phase: Phase) -> bool {
        self.public.turn == self.seat && self.public.phase == phase
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.public.seat_to_move().is_some_and(|seat| seat != self.seat) {
            return Vec::new();
        }
        let hand = self.hand();
        let faces = hand.iter().map(|card| card.face).sorted().dedup();
        let discards = faces.flat_map(|face| [Move::Discard(face), Move::GoOut(face)]);
        let candidates = [Move::Draw, Move::Take, Move::NextRound].into_iter().chain(discards);
        candidates.filter(|&candidate| self.public.check(&hand, candidate).is_ok()).collect()
    }

    /// Of equal cards in this seat's hand, the one that a discard takes.
    pub fn card_to_discard(&self, face: Face) -> Option<Card> {
        let hand = self.hand();
        public::index_to_discard(&hand, face).ok().map(|index| hand[index])
    }

    /// The discard with which this seat can go out now.
    pub fn going_out(&self) -> Option<Card> {
        self.legal_moves().into_iter().find_map(|legal| match legal {
            Move::GoOut(face) => self.card_to_discard(face),
            _ => None,
        })
    }
}
