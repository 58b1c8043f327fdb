//! Going to a table with others, and leaving it. Meanwhile the active game waits untouched.

use super::Room;
use crate::{message, room::Outing};

impl Room {
    /// Goes to a table with others, from wherever the player is.
    pub fn go_out(&mut self, outing: Outing) {
        self.review = None;
        if let Err(notice) = self.together.go(outing, &self.settings, &mut self.passing) {
            self.notices.push(notice);
        }
        self.configure_state();
    }

    /// Takes up the seat at which the player last quit, unless another window has it.
    pub fn return_to_last_seat(&mut self) {
        let last = self.together.tickets().find(|ticket| self.passing.last_seat.as_ref() == Some(&ticket.id));
        if let Some(ticket) = last.filter(|ticket| self.together.is_free(ticket)).cloned() {
            self.go_out(Outing::Return(ticket));
        }
    }

    /// Comes back to the solo game, and keeps the seat.
    pub fn leave_for_now(&mut self) {
        self.together.end_visit(&mut self.passing);
    }

    /// For the next time that the player opens a table.
    pub fn keep_server(&mut self, invitation: &str) {
        if let Err(fault) = self.saves.home().keep_server_invitation(invitation.trim()) {
            self.notices.push(message!(
                "notice-cannot-write",
                path = self.saves.home().together().folder(),
                fault = fault
            ));
        }
    }

    pub fn say_in_chat(&mut self, text: &str) {
        if let Some(visit) = self.together.visit_mut() {
            visit.guest.say(text);
        }
    }

    pub fn leave_for_good(&mut self) {
        if let Some(visit) = self.together.visit_mut() {
            visit.leave_for_good();
        }
    }
}
