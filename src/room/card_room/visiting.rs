//! Going to a table with others, and leaving it. Meanwhile the solo game waits in its save.

use std::time::Duration;

use super::{Room, RoomEvent};
use crate::engine::{
    games::Seat,
    message,
    net::{BadRelay, News, Relay},
    room::{Destination, Session, Ticket, Visit, hours_east},
    store::Settings,
};

impl Room {
    /// Goes to a table with others, from wherever the player is.
    pub fn go_out(&mut self, destination: Destination) {
        let was_away = self.session.visit().is_some();
        let mut before = None;
        if let Some(visit) = self.session.visit_mut() {
            before = visit.ticket().cloned().map(|ticket| (ticket.id, visit.guest.take_conversation()));
            // Its seat and its host may be needed again.
            self.vacate();
        }
        match self.together.start(destination, self.settings.own_name.trim(), self.slot.kind()) {
            Ok(mut visit) => {
                if let Some((seat, conversation)) = before
                    && visit.ticket().is_some_and(|ticket| ticket.id == seat)
                {
                    visit.guest.resume(conversation);
                }
                self.vacate();
                self.lay(Session::Shared(Box::new(visit)), RoomEvent::Laid);
            }
            Err(notice) => {
                self.notify(notice);
                if was_away {
                    self.enter(self.slot);
                }
            }
        }
    }

    /// The seats to which the player could return.
    pub fn waiting_seats(&self) -> impl Iterator<Item = &Ticket> {
        let present = self.session.visit().and_then(Visit::ticket).map(|ticket| &ticket.id);
        self.together.tickets.iter().filter(move |ticket| Some(&ticket.id) != present)
    }

    /// Takes up the seat at which the player last quit, unless another window has it.
    pub fn return_to_last_seat(&mut self) {
        let last = self.waiting_seats().find(|ticket| self.passing.last_seat.as_ref() == Some(&ticket.id));
        if let Some(ticket) = last.filter(|ticket| self.together.is_free(ticket)).cloned() {
            self.go_out(Destination::Return(ticket));
        }
    }

    /// Comes back to the solo game, and keeps the seat.
    pub fn leave_for_now(&mut self) {
        if self.session.visit().is_some() {
            self.vacate();
            self.enter(self.slot);
        }
    }

    pub fn leave_for_good(&mut self) {
        if let Some(visit) = self.session.visit_mut() {
            visit.leave_for_good();
        }
    }

    pub fn say_in_chat(&mut self, text: &str) {
        if let Some(visit) = self.session.visit_mut() {
            visit.guest.say(text);
        }
    }

    /// Another racer's board, or the player's own again.
    pub fn watch(&mut self, racer: Seat) {
        self.close_review();
        if let Some(visit) = self.session.visit_mut() {
            visit.guest.watch(racer);
        }
    }

    /// The one that the settings name, or else the nearest public one.
    pub fn relay(settings: &Settings) -> Result<Relay, BadRelay> {
        if settings.relay.trim().is_empty() { Ok(Relay::public_near(hours_east())) } else { settings.relay.parse() }
    }

    /// For the next time that the player opens a table.
    pub fn keep_server(&mut self, invitation: &str) {
        let home = self.saves.home().clone();
        if let Err(fault) = home.keep_server_invitation(invitation.trim()) {
            self.notify(message!("notice-cannot-write", path = home.together().folder(), fault = fault));
        }
    }

    pub(super) fn poll_visit(&mut self, elapsed: Duration) {
        let is_reviewing = matches!(self.session, Session::Review(_));
        let Some(visit) = self.session.visit_mut() else { return };
        let mut news = visit.poll(elapsed, &mut self.together.notices);
        self.passing.last_seat = visit.ticket().map(|ticket| ticket.id.clone());
        if let Some(replay) = visit.guest.take_replay() {
            self.lay_review(replay, false);
        } else if is_reviewing && news.iter().any(|news| matches!(news, News::Dealt | News::Cleared)) {
            self.close_review();
        }
        if matches!(self.session, Session::Review(_)) {
            news.retain(|news| !matches!(news, News::Game(_) | News::Turned));
        }
        self.events.extend(news.into_iter().map(RoomEvent::News));
        let Some(visit) = self.session.visit_mut() else { return };
        if visit.is_over() {
            self.leave_for_now();
        } else if self.settings.home_network
            && let Some(ticket) = visit.find_moved_host()
        {
            self.go_out(Destination::Return(ticket));
        }
    }
}
