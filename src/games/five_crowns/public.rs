//! What everyone at the table knows, and the rules that need no more than that and one's own hand.

use super::{HandSize, Move, Player, Refusal, Setup, melds};
use crate::engine::{
    cards::{self, Card, Face},
    games::kit::{Outcome, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Phase {
    Draw,
    Discard,
    /// The round is over and its penalties are on the sheet.
    Scored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Stock,
    Discards(Face),
}

/// What the whole table has seen of one seat's play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatRecord {
    /// Cards taken from the discard pile and still held.
    pub taken: Vec<Face>,
    /// The penalty of each round scored so far.
    pub sheet: Vec<u32>,
    pub last_drew: Option<Source>,
    pub last_threw: Option<Face>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Public {
    pub setup: Setup,
    pub hand_size: HandSize,
    pub records: Vec<SeatRecord>,
    /// From the buried card to the top; each was face up when it was thrown.
    pub discards: Vec<Card>,
    pub turn: Seat,
    pub phase: Phase,
    pub gone_out: Option<Seat>,
    /// Turns finished in this round.
    pub turns: u32,
}

impl Public {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            hand_size: setup.first,
            records: vec![SeatRecord::default(); setup.players.len()],
            setup,
            discards: Vec::new(),
            turn: Seat::FIRST,
            phase: Phase::Draw,
            gone_out: None,
            turns: 0,
        }
    }

    /// Counted from 0.
    pub fn round(&self) -> usize {
        self.hand_size.get() - self.setup.first.get()
    }

    /// Who starts this round.
    pub fn lead(&self) -> Seat {
        self.setup.seat_after(Seat::FIRST, self.round())
    }

    pub fn record(&self, seat: Seat) -> &SeatRecord {
        &self.records[seat.0]
    }

    /// Nobody between rounds.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Scored).then_some(self.turn)
    }

    pub fn player_to_move(&self) -> Option<Player> {
        self.seat_to_move().map(|seat| self.setup.player(seat))
    }

    pub fn is_freshly_dealt(&self) -> bool {
        self.turns == 0 && self.phase == Phase::Draw
    }

    pub fn total(&self, seat: Seat) -> u32 {
        self.record(seat).sheet.iter().sum()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Scored && self.hand_size == self.setup.last
    }

    /// The seats with the lowest total; more than one is a tie.
    pub fn leaders(&self) -> Vec<Seat> {
        let lowest = self.setup.seats().map(|seat| self.total(seat)).min();
        self.setup.seats().filter(|&seat| Some(self.total(seat)) == lowest).collect()
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.is_over().then(|| match self.leaders() {
            leaders if !leaders.contains(&seat) => Outcome::Lost,
            leaders if leaders.len() > 1 => Outcome::Tied,
            _ => Outcome::Won,
        })
    }

    /// Whether the seat to move, holding `hand`, may make a move.
    pub(super) fn check(&self, hand: &[Card], candidate: Move) -> Result<(), Refusal> {
        match (self.phase, candidate) {
            (Phase::Scored, _) if self.is_over() => Err(Refusal::GameIsOver),
            (Phase::Scored, Move::NextRound) | (Phase::Draw, Move::Draw | Move::Take) => Ok(()),
            (Phase::Scored, _) => Err(Refusal::RoundIsOver),
            (_, Move::NextRound) => Err(Refusal::RoundGoesOn),
            (Phase::Draw, _) => Err(Refusal::DrawFirst),
            (Phase::Discard, Move::Draw | Move::Take) => Err(Refusal::DiscardFirst),
            (Phase::Discard, Move::Discard(card)) => index_to_discard(hand, card).map(drop),
            (Phase::Discard, Move::GoOut(_)) if self.gone_out.is_some() => Err(Refusal::SomeoneIsOut),
            (Phase::Discard, Move::GoOut(card)) => {
                let mut rest = cards::faces(hand);
                rest.remove(index_to_discard(hand, card)?);
                if melds::penalty(&rest, self.hand_size) == 0 { Ok(()) } else { Err(Refusal::DoesNotMeld) }
            }
        }
    }
}

/// Of equal cards in a hand, the one that a discard takes.
pub(super) fn index_to_discard(hand: &[Card], card: Face) -> Result<usize, Refusal> {
    hand.iter().rposition(|held| held.face == card).ok_or(Refusal::NotInHand { card })
}
