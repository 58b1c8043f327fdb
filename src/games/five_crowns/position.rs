//! A game of Five Crowns at one moment, hidden cards included.

use super::{
    HandSize, Move, Phase, Public, Refusal, Report, Setup, Source, View, deck, melds,
    public::{self, SeatRecord},
};
use crate::engine::{
    cards::{self, Card, Face, Seed, shuffle},
    games::kit::Seat,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) seed: Seed,
    pub(super) public: Public,
    pub(super) hands: Vec<Vec<Card>>,
    /// From the buried card to the next one drawn.
    pub(super) stock: Vec<Card>,
}

impl Position {
    pub fn deal(setup: Setup, seed: Seed) -> Self {
        let mut position = Self { seed, public: Public::new(setup), hands: Vec::new(), stock: Vec::new() };
        position.deal_round();
        position
    }

    pub fn public(&self) -> &Public {
        &self.public
    }

    pub fn setup(&self) -> &Setup {
        &self.public.setup
    }

    pub fn view(&self, seat: Seat) -> View {
        let hand_as_seen = |holder: Seat| {
            let is_open = holder == seat || self.public.gone_out == Some(holder) || self.public.phase == Phase::Scored;
            self.hands[holder.0].iter().map(|card| card.seen_if(is_open)).collect()
        };
        View {
            seat,
            public: self.public.clone(),
            hands: self.setup().seats().map(hand_as_seen).collect(),
            stock: self.stock.iter().map(|card| card.id).collect(),
        }
    }

    /// With every hand face up, for a game that is over.
    pub fn open_view(&self, seat: Seat) -> View {
        let hands = self.hands.iter().map(|hand| hand.iter().map(|card| card.seen_if(true)).collect()).collect();
        View { hands, ..self.view(seat) }
    }

    /// Plays a move for the seat whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.public.check(&self.hands[self.public.turn.0], chosen)?;
        match chosen {
            Move::Draw => self.draw(),
            Move::Take => self.take(),
            Move::Discard(face) => self.discard(face)?,
            Move::GoOut(face) => {
                self.public.gone_out = Some(self.public.turn);
                self.discard(face)?;
            }
            Move::NextRound => {
                self.public.hand_size = HandSize::new(self.public.hand_size.get() + 1).unwrap_or(HandSize::LARGEST);
                self.deal_round();
            }
        }
        Ok(())
    }

    pub fn play_and_report(&mut self, played: Move) -> Result<Report, Refusal> {
        let top = self.public.discards.last().map(|card| card.face);
        self.play(played)?;
        let taken = if played == Move::Take { top } else { None };
        Ok(Report { played, taken })
    }

    fn deal_round(&mut self) {
        let public = &mut self.public;
        public.turn = public.lead();
        public.phase = Phase::Draw;
        public.gone_out = None;
        public.turns = 0;
        for record in &mut public.records {
            *record = SeatRecord { sheet: std::mem::take(&mut record.sheet), ..SeatRecord::default() };
        }

        let mut faces = deck();
        self.shuffle(&mut faces);
        self.stock = cards::identify(faces);
        self.hands.clear();
        for _ in self.setup().seats() {
            let hand = self.stock.split_off(self.stock.len() - self.public.hand_size.get());
            self.hands.push(hand);
        }
        self.public.discards = self.stock.split_off(self.stock.len() - 1);
    }

    fn shuffle(&self, faces: &mut [Face]) {
        // No two shuffles of a game have the same turn and round.
        let occasion = self.public.turns << 4 | self.public.hand_size.get() as u32;
        shuffle::own(faces, self.seed, occasion);
    }

    fn draw(&mut self) {
        if let Some(card) = self.stock.pop() {
            self.pick_up(card, Source::Stock);
        }
    }

    fn take(&mut self) {
        if let Some(card) = self.public.discards.pop() {
            self.public.records[self.public.turn.0].taken.push(card.face);
            self.pick_up(card, Source::Discards(card.face));
        }
    }

    fn pick_up(&mut self, card: Card, source: Source) {
        let seat = self.public.turn.0;
        self.hands[seat].push(card);
        self.public.records[seat].last_drew = Some(source);
        self.public.records[seat].last_threw = None;
        self.public.phase = Phase::Discard;
    }

    fn discard(&mut self, face: Face) -> Result<(), Refusal> {
        let public = &mut self.public;
        let (hand, record) = (&mut self.hands[public.turn.0], &mut public.records[public.turn.0]);
        let card = hand.remove(public::index_to_discard(hand, face)?);
        if let Some(index) = record.taken.iter().position(|&taken| taken == face) {
            record.taken.remove(index);
        }
        record.last_threw = Some(face);
        public.discards.push(card);

        public.turns += 1;
        public.turn = public.setup.seat_after(public.turn, 1);
        public.phase = if public.gone_out == Some(public.turn) { Phase::Scored } else { Phase::Draw };
        if public.phase == Phase::Scored {
            for (record, hand) in public.records.iter_mut().zip(&self.hands) {
                record.sheet.push(melds::penalty(&cards::faces(hand), public.hand_size));
            }
        }
        self.refill();
        Ok(())
    }

    /// An empty stock is refilled as a turn starts, so there is always a card to draw.
    pub(super) fn refill(&mut self) {
        if !self.stock.is_empty() || self.public.phase != Phase::Draw {
            return;
        }
        let buried = self.public.discards.len() - 1;
        self.stock = self.public.discards.drain(..buried).collect();
        // Everyone knows which id each discard had, so the faces are shuffled and the ids stay where they are.
        let mut faces = cards::faces(&self.stock);
        self.shuffle(&mut faces);
        for (card, face) in self.stock.iter_mut().zip(faces) {
            card.face = face;
        }
    }
}
