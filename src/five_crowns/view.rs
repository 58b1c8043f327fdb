use super::{HandSize, Phase, Position, Seat};
use crate::cards::{self, Face};

/// All that the seat to move can know. A computer player is handed this and never the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub hand_size: HandSize,
    pub hand: Vec<Face>,
    pub must_discard: bool,
    /// From the buried card to the top; each was face up when it was thrown.
    pub discards: Vec<Face>,
    /// What each other seat took from the discards and still holds, the next seat first.
    pub taken_by_others: Vec<Vec<Face>>,
    /// Someone has gone out.
    pub last_turn: bool,
    /// Turns that this seat has had in the round.
    pub own_turns: u32,
}

impl Position {
    pub fn view(&self) -> SeatView {
        let seats = self.places.len();
        let mut hand = cards::faces(&self.place(self.turn).hand);
        hand.sort();
        SeatView {
            hand_size: self.hand_size,
            hand,
            must_discard: self.phase == Phase::Discard,
            discards: cards::faces(&self.discards),
            taken_by_others: (1..seats)
                .map(|after| self.place(Seat((self.turn.0 + after) % seats)).taken.clone())
                .collect(),
            last_turn: self.gone_out.is_some(),
            own_turns: self.turns / seats as u32,
        }
    }
}
