//! Another racer's board, shown in place of the guest's own.

use super::{Guest, News, cards::GuestCards, state::Watching};
use crate::engine::{
    games::Seat,
    net::protocol::{Request, SeatView},
    play::Mode,
};

impl Guest {
    /// Whether the guest's own part in a race is done.
    pub fn may_watch(&self) -> bool {
        let is_done =
            |told: &SeatView| told.final_outcome().is_some() || self.own_sitting().is_some_and(|own| own.resigned);
        self.mode() == Some(Mode::Race) && self.told().is_some_and(is_done)
    }

    pub fn watched(&self) -> Option<Seat> {
        self.watching.as_ref().map(|watching| watching.racer)
    }

    /// The guest's own seat brings back its own board.
    pub fn watch(&mut self, racer: Seat) {
        self.send(Request::Watch { seat: racer });
        self.stop_watching();
        if Some(racer) != self.seat() {
            self.watching = Some(Watching { racer, cards: None });
        }
    }

    pub(super) fn stop_watching(&mut self) {
        if self.watching.take().is_some() {
            self.news.push(News::Turned);
            self.revision.0 += 1;
        }
    }

    /// `None` if the host makes no sense.
    pub(super) fn take_watched(&mut self, racer: Seat, told: SeatView) -> Option<()> {
        let Some(watching) = self.watching.as_mut().filter(|watching| watching.racer == racer) else { return Some(()) };
        let cards = GuestCards::new(&self.seating.as_ref()?.options, racer, told)?;
        if watching.cards.replace(cards).is_none() {
            self.news.push(News::Turned);
        }
        self.revision.0 += 1;
        Some(())
    }
}
