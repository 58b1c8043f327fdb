//! The host's views of one deal, turned into what a table is painted from.

use std::time::Duration;

use crate::engine::{
    cards::{CardId, notation::Written},
    games::{Move, Options, Position, Seat},
    net::protocol::{ChangeKind, Request, SeatView},
    patience::PileId,
    play::{Event, Mirror, Sendable},
};

pub(super) struct GuestCards {
    pub mirror: Mirror,
    pub told: SeatView,
    pub clock: Duration,
    /// Who last turned the stock, and how long ago, if nothing has moved since.
    pub last_turn: Option<(Seat, Duration)>,
}

impl GuestCards {
    /// `None` if the view is of no position of this game.
    pub(super) fn new(options: &Options, seat: Seat, told: SeatView) -> Option<Self> {
        let (position, unseen) = imagine(options, &told)?;
        let playing_seat = if position.seat_count() == 1 { Seat::FIRST } else { seat };
        let clock = Duration::from_millis(told.millis);
        if playing_seat.0 >= position.seat_count() {
            return None;
        }
        Some(Self { mirror: Mirror::new(playing_seat, position, unseen), told, clock, last_turn: None })
    }

    /// Takes the next view of the same deal, and says what happened.
    pub(super) fn update(&mut self, options: &Options, seat: Seat, told: SeatView) -> Option<Vec<Event>> {
        let (position, unseen) = imagine(options, &told)?;
        let (by, moves) = told.change.as_ref().map_or((seat, &[][..]), |change| (change.by, &change.moves));
        if position.seat_count() > 1 && by.0 >= position.seat_count() {
            return None;
        }
        let is_own = told.change.is_some() && by == seat;
        if told.change.is_some() {
            let stock_move = self.mirror.confirmed_stock_move().map(|stock| stock.to_string());
            self.last_turn =
                (moves.first() == stock_move.as_ref() && stock_move.is_some()).then_some((by, Duration::ZERO));
        }
        let mut events = Vec::from_iter(self.mirror.confirm(position, unseen, by, moves, is_own));
        match told.change.as_ref().map(|change| change.did) {
            Some(ChangeKind::Undo) => events.push(Event::Undone),
            Some(ChangeKind::Redo) => events.push(Event::Redone),
            Some(ChangeKind::Move) | None => {}
        }
        if told.dead_end && !self.told.dead_end {
            events.push(Event::Advised);
        }
        if let Some(outcome) = told.final_outcome()
            && self.told.final_outcome().is_none()
        {
            self.mirror.take_back();
            events.push(Event::Ended(outcome));
        }
        self.clock = Duration::from_millis(told.millis);
        self.told = told;
        Some(events)
    }

    /// Whether its stock deals onto the table, which no later turn of the stock undoes.
    pub(super) fn deals_rows(&self) -> bool {
        self.mirror.view().patience().is_some_and(|table| table.pile(PileId::WASTE).is_none())
    }

    /// Whether this move looks like a second press for a turn of the stock that has just been made. One person may
    /// draw as fast as they like.
    pub(super) fn is_forestalled(&self, chosen: Move, own: Seat) -> bool {
        const A_MOMENT: Duration = Duration::from_millis(800);
        let turned_by = match self.last_turn {
            _ if self.mirror.awaits_answer_to(chosen) => own,
            Some((seat, ago)) if ago < A_MOMENT && self.mirror.is_settled() => seat,
            _ => return false,
        };
        Some(chosen) == self.mirror.confirmed_stock_move() && (turned_by != own || self.deals_rows())
    }

    pub(super) fn take_due(&mut self) -> Option<Request> {
        let seen = self.told.revision;
        Some(match self.mirror.take_due()? {
            Sendable::Play(chosen) => Request::Move { seen, word: chosen.to_string() },
            Sendable::Undo => Request::Undo { seen },
            Sendable::Redo => Request::Redo { seen },
            Sendable::SendUpSafeCards => Request::Safe { seen },
        })
    }
}

/// With the ids of the cards whose faces are made up.
fn imagine(options: &Options, told: &SeatView) -> Option<(Position, Vec<CardId>)> {
    let written =
        Written { piles: told.piles.clone().into_iter().collect(), notes: told.notes.clone().into_iter().collect() };
    let position = options.imagine(&written, &told.ids)?;
    let cards = position.view(Seat::FIRST).cards();
    let unseen = cards.iter().filter(|card| card.face.is_none()).map(|card| card.id).collect();
    Some((position, unseen))
}
