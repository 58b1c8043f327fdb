//! Computers that play for people who are away, or who have walked off.

use std::time::Duration;

use super::{HostedTable, chair::Chair};
use crate::engine::{
    games::Seat,
    net::{
        denial::Denial,
        journal::{Entry, SeatNote},
        protocol::Stage,
    },
    play::{Mode, Refusal},
};

impl HostedTable {
    /// Whether the others have long been waiting for someone who is connected.
    pub(super) fn is_idle(&self, chair: &Chair) -> bool {
        let Some(board) = self.board(chair.seat) else { return false };
        let is_awaited = board.position().seat_to_move().map_or(!chair.is_ready, |seat| seat == chair.seat);
        self.time_until_idle() == Some(Duration::ZERO) && is_awaited && chair.peer.is_some() && !chair.has_stand_in
    }

    /// `None` where nobody has to wait for another.
    pub(super) fn time_until_idle(&self) -> Option<Duration> {
        let takes_turns = self.terms.mode == Mode::Seats && self.stage == Stage::Playing;
        takes_turns.then(|| self.limits.idleness.saturating_sub(self.waited))
    }

    /// Everyone is told when the wait becomes too long, and when it ends.
    pub(super) fn set_waited(&mut self, waited: Duration) {
        let was_long = self.time_until_idle() == Some(Duration::ZERO);
        self.waited = waited;
        if was_long != (self.time_until_idle() == Some(Duration::ZERO)) {
            self.send_roster();
        }
    }

    /// While the opener is away or idle anyone may ask, or the others could never go on.
    pub(super) fn stand_in(&mut self, asker: Seat, seat: Seat) -> Result<(), Denial> {
        let attends = |chair: &Chair| chair.peer.is_some() && !chair.has_stand_in && !self.is_idle(chair);
        let is_for_another = asker != seat;
        if self.terms.mode != Mode::Seats {
            Err(Denial::NotAtThisTable)
        } else if is_for_another && asker != self.opener && self.chair(self.opener).is_some_and(attends) {
            Err(Denial::OpenerOnly)
        } else if is_for_another && attends(self.chair(seat).ok_or(Refusal::NoSuchSeat)?) {
            Err(Denial::IsPresent)
        } else {
            self.enter_and_tell(Entry::Noted { seat, note: SeatNote::StoodIn });
            Ok(())
        }
    }

    pub(super) fn resume(&mut self, seat: Seat) {
        if self.chair(seat).is_some_and(|chair| chair.has_stand_in) {
            self.waited = Duration::ZERO;
            self.enter(Entry::Noted { seat, note: SeatNote::Returned });
        }
    }
}
