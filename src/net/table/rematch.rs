//! When a table deals: at the opener's word, or once all who are there are ready.

use super::{HostedTable, board::SharedBoard};
use crate::engine::{
    cards::Secret,
    games::{DealChoice, Seat, kit::Adviser},
    net::{denial::Denial, journal::Entry, protocol::Stage},
    play::{AttemptId, Mode},
};

impl HostedTable {
    pub(super) fn ask_for_rematch(&mut self, seat: Seat, waits: bool) -> Result<(), Denial> {
        if seat == self.opener && !waits {
            return self.ask_for_deal();
        }
        let is_dead_end = self.stage == Stage::Playing && self.board(seat).is_some_and(SharedBoard::is_dead_end);
        if self.stage != Stage::Over && !is_dead_end {
            return Err(Denial::OpenerOnly);
        }
        self.check_company()?;
        if let Some(chair) = self.chair_mut(seat) {
            chair.wants_rematch = true;
        }
        self.send_roster();
        Ok(())
    }

    /// Someone who goes, or says that they are ready, may be the last for whom the others waited.
    pub(super) fn deal_if_all_want_to(&mut self) {
        let mut present = self.chairs.iter().filter(|chair| chair.peer.is_some());
        if self.is_attended() && present.all(|chair| chair.wants_rematch) && self.ask_for_deal().is_err() {
            self.call_off_rematch();
        }
    }

    pub(super) fn call_off_rematch(&mut self) {
        if self.chairs.iter().any(|chair| chair.wants_rematch) {
            self.forget_rematch();
            self.send_roster();
        }
    }

    fn forget_rematch(&mut self) {
        for chair in &mut self.chairs {
            chair.wants_rematch = false;
        }
    }

    fn check_company(&self) -> Result<(), Denial> {
        let has_free_seat = self.chairs.iter().any(|chair| chair.sitter.is_none() && !chair.has_stand_in);
        match self.terms.mode {
            Mode::Race if self.taken_chairs().count() < 2 => Err(Denial::TooFew),
            Mode::Seats if has_free_seat => Err(Denial::SeatsAreFree),
            _ => Ok(()),
        }
    }

    pub(super) fn ask_for_deal(&mut self) -> Result<(), Denial> {
        if matches!(self.stage, Stage::Dealing | Stage::Countdown) {
            return Err(Denial::Begun);
        }
        self.check_company()?;
        self.forget_rematch();
        // The number was for the first deal. Everyone knows those cards now.
        if self.terms.deal.is_some() && self.deal.is_none() {
            self.deal_from(None, None);
        } else if self.terms.winnable && self.kind.adviser != Adviser::Computer {
            self.stage = Stage::Dealing;
            self.send_roster();
        } else {
            self.deal_from(Some(Secret::random()), None);
        }
        Ok(())
    }

    pub(super) fn deal_from(&mut self, secret: Option<Secret>, found: Option<DealChoice>) {
        self.enter(Entry::Dealt { attempt: AttemptId(rand::random()), secret, found });
        if self.terms.mode == Mode::Race {
            self.stage = Stage::Countdown;
            self.countdown = self.limits.countdown;
        }
        self.send_roster();
        self.send_views();
        for seat in self.present_seats() {
            self.tell_if_makeshift(seat);
        }
    }
}
