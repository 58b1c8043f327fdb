//! The host's views of one deal, turned into what a table is painted from.

use std::time::Duration;

use crate::engine::{
    cards::{CardId, notation::Written},
    games::{Options, Position, Seat},
    net::protocol::{ChangeKind, Request, SeatView},
    play::{Event, Intent, Mirror},
};

pub(super) struct GuestCards {
    pub mirror: Mirror,
    pub told: SeatView,
    pub clock: Duration,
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
        Some(Self { mirror: Mirror::new(playing_seat, position, unseen), told, clock })
    }

    /// Takes the next view of the same deal, and says what happened.
    pub(super) fn update(&mut self, options: &Options, seat: Seat, told: SeatView) -> Option<Vec<Event>> {
        let (position, unseen) = imagine(options, &told)?;
        let (by, moves) = told.change.as_ref().map_or((seat, &[][..]), |change| (change.by, &change.moves));
        if position.seat_count() > 1 && by.0 >= position.seat_count() {
            return None;
        }
        let is_own = told.change.is_some() && by == seat;
        let mut events = Vec::from_iter(self.mirror.confirm(position, unseen, by, moves, is_own));
        match told.change.as_ref().map(|change| change.did) {
            Some(ChangeKind::Undo) => events.push(Event::Undone),
            Some(ChangeKind::Redo) => events.push(Event::Redone),
            Some(ChangeKind::Move) | None => {}
        }
        if let Some(outcome) = told.outcome
            && !self.told.over
        {
            self.mirror.take_back();
            events.push(Event::Ended(outcome));
        }
        self.clock = Duration::from_millis(told.millis);
        self.told = told;
        Some(events)
    }

    pub(super) fn take_due(&mut self) -> Option<Request> {
        let seen = self.told.revision;
        Some(match self.mirror.take_due()? {
            Intent::Play(chosen) => Request::Move { seen, word: chosen.to_string() },
            Intent::Undo => Request::Undo { seen },
            Intent::Redo => Request::Redo { seen },
            _ => Request::Safe { seen },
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
