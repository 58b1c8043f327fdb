use super::{HandSize, Move, Player, Seat, Setup, melds};
use crate::cards::{self, Card, DealNumber, Face, shuffle::SplitMix};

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

/// One seat's cards, and what the whole table has seen of its play.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub hand: Vec<Card>,
    /// Cards taken from the discard pile and still held.
    pub taken: Vec<Face>,
    /// The penalty of each round scored so far.
    pub sheet: Vec<u32>,
    pub last_drew: Option<Source>,
    pub last_threw: Option<Face>,
}

/// A game of Five Crowns at one moment, hidden cards included.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) setup: Setup,
    pub(super) number: DealNumber,
    pub(super) hand_size: HandSize,
    pub(super) places: Vec<Place>,
    pub(super) stock: Vec<Card>,
    pub(super) discards: Vec<Card>,
    pub(super) turn: Seat,
    pub(super) phase: Phase,
    pub(super) gone_out: Option<Seat>,
    /// Turns finished in this round.
    pub(super) turns: u32,
}

impl Position {
    pub(super) fn empty(setup: Setup, number: DealNumber) -> Self {
        Self {
            hand_size: setup.first,
            places: vec![Place::default(); setup.players.len()],
            setup,
            number,
            stock: Vec::new(),
            discards: Vec::new(),
            turn: Seat(0),
            phase: Phase::Draw,
            gone_out: None,
            turns: 0,
        }
    }

    pub fn deal(setup: Setup, number: DealNumber) -> Self {
        let mut position = Self::empty(setup, number);
        position.deal_round();
        position
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn hand_size(&self) -> HandSize {
        self.hand_size
    }

    /// Counted from 0.
    pub fn round(&self) -> usize {
        self.hand_size.get() - self.setup.first.get()
    }

    pub fn place(&self, seat: Seat) -> &Place {
        &self.places[seat.0]
    }

    /// From the buried card to the next one drawn.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// In this round.
    pub fn turns_played(&self) -> u32 {
        self.turns
    }

    pub fn gone_out(&self) -> Option<Seat> {
        self.gone_out
    }

    /// Who must move; nobody between rounds.
    pub fn player_to_move(&self) -> Option<Player> {
        (self.phase != Phase::Scored).then(|| self.setup.players[self.turn.0])
    }

    pub fn total(&self, seat: Seat) -> u32 {
        self.place(seat).sheet.iter().sum()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Scored && self.hand_size == self.setup.last
    }

    /// The seats with the lowest total; more than one is a tie.
    pub fn leaders(&self) -> Vec<Seat> {
        let lowest = self.setup.seats().map(|seat| self.total(seat)).min();
        self.setup.seats().filter(|&seat| Some(self.total(seat)) == lowest).collect()
    }

    pub fn is_legal(&self, candidate: Move) -> bool {
        let hand = &self.place(self.turn).hand;
        let held = |face| hand.iter().position(|card| card.face == face);
        match (self.phase, candidate) {
            (Phase::Draw, Move::Draw | Move::Take) => true,
            (Phase::Discard, Move::Discard(face)) => held(face).is_some(),
            (Phase::Discard, Move::GoOut(face)) if self.gone_out.is_none() => held(face).is_some_and(|index| {
                let mut rest = cards::faces(hand);
                rest.remove(index);
                melds::penalty(&rest, self.hand_size) == 0
            }),
            (Phase::Scored, Move::NextRound) => !self.is_over(),
            _ => false,
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut held = cards::faces(&self.place(self.turn).hand);
        held.sort();
        held.dedup();
        let discards = held.into_iter().flat_map(|face| [Move::Discard(face), Move::GoOut(face)]);
        [Move::Draw, Move::Take, Move::NextRound]
            .into_iter()
            .chain(discards)
            .filter(|&candidate| self.is_legal(candidate))
            .collect()
    }

    /// Plays a move if it is legal, and otherwise changes nothing.
    #[must_use]
    pub fn play(&mut self, chosen: Move) -> bool {
        if !self.is_legal(chosen) {
            return false;
        }
        match chosen {
            Move::Draw | Move::Take => self.draw(chosen == Move::Take),
            Move::Discard(face) => self.discard(face),
            Move::GoOut(face) => {
                self.gone_out = Some(self.turn);
                self.discard(face);
            }
            Move::NextRound => {
                self.hand_size = HandSize::new(self.hand_size.get() + 1).unwrap_or(self.setup.last);
                self.deal_round();
            }
        }
        true
    }

    /// Of equal cards in the hand to move, the one that a discard takes.
    pub fn card_to_discard(&self, face: Face) -> Option<Card> {
        self.place(self.turn).hand.iter().rfind(|card| card.face == face).copied()
    }

    pub(super) fn lead(&self) -> Seat {
        Seat(self.round() % self.places.len())
    }

    fn deal_round(&mut self) {
        self.stock = cards::identify(super::deck());
        (self.turn, self.phase, self.gone_out, self.turns) = (self.lead(), Phase::Draw, None, 0);
        self.shuffler().shuffle(&mut self.stock);
        for place in &mut self.places {
            let hand = self.stock.split_off(self.stock.len() - self.hand_size.get());
            *place = Place { hand, sheet: std::mem::take(&mut place.sheet), ..Place::default() };
        }
        self.discards = self.stock.pop().into_iter().collect();
    }

    fn shuffler(&self) -> SplitMix {
        SplitMix::for_deal(self.number, self.turns << 4 | self.hand_size.get() as u32)
    }

    fn draw(&mut self, from_discards: bool) {
        let card = if from_discards { self.discards.pop() } else { self.stock.pop() };
        let place = &mut self.places[self.turn.0];
        let seen = card.filter(|_| from_discards).map(|card| card.face);
        place.hand.extend(card);
        place.taken.extend(seen);
        (place.last_drew, place.last_threw) = (Some(seen.map_or(Source::Stock, Source::Discards)), None);
        self.phase = Phase::Discard;
    }

    fn discard(&mut self, face: Face) {
        let card = self.card_to_discard(face);
        let place = &mut self.places[self.turn.0];
        place.hand.retain(|held| Some(held.id) != card.map(|card| card.id));
        if let Some(index) = place.taken.iter().position(|&taken| taken == face) {
            place.taken.remove(index);
        }
        place.last_threw = Some(face);
        self.discards.extend(card);
        self.turns += 1;
        self.turn = Seat((self.turn.0 + 1) % self.places.len());
        self.phase = if self.gone_out == Some(self.turn) { Phase::Scored } else { Phase::Draw };
        if self.phase == Phase::Scored {
            for place in &mut self.places {
                place.sheet.push(melds::penalty(&cards::faces(&place.hand), self.hand_size));
            }
        }
        self.refill();
    }

    /// An empty stock is refilled as a turn starts, so there is always a card to draw.
    pub(super) fn refill(&mut self) {
        if self.stock.is_empty() && self.phase == Phase::Draw {
            self.stock = self.discards.drain(..self.discards.len() - 1).collect();
            self.shuffler().shuffle(&mut self.stock);
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.written() == other.written()
    }
}
