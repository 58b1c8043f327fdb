//! Who comes to a table and who leaves it.

use super::{Table, state::Chair};
use crate::{
    games::Seat,
    net::{
        Key,
        denial::{Denial, checked_name},
        journal::{Entry, SeatNote},
        limits,
        peer::{Peer, PeerId},
        protocol::{Knock, Mode, Reply, Stage, Welcome},
    },
};

pub struct Arrival {
    pub peer: Peer,
    pub name: String,
    pub claim: Claim,
    /// What the opener is shown if asked to admit it.
    pub short_code: String,
}

pub enum Claim {
    Key,
    Token(String),
    Nothing,
}

impl Table {
    pub(super) fn arrive(&mut self, arrival: Arrival) {
        let peer = arrival.peer.clone();
        if let Err(denial) = self.let_in(arrival) {
            self.turn_away(peer, &denial);
        }
    }

    fn let_in(&mut self, Arrival { peer, name, claim, short_code }: Arrival) -> Result<(), Denial> {
        match claim {
            Claim::Token(token) => {
                let owns =
                    |chair: &&Chair| chair.sitter.as_ref().is_some_and(|sitter| sitter.token.is_written_as(&token));
                let chair = self.chairs.iter().find(owns).ok_or(Denial::Removed)?;
                let seat = chair.seat;
                if chair.has_stand_in {
                    self.enter(Entry::Noted { seat, note: SeatNote::Returned });
                }
                self.send_away(seat, &Denial::Displaced);
                self.welcome(seat, peer);
            }
            Claim::Key if !self.is_guarded => self.seat_newcomer(peer, checked_name(&name)?)?,
            Claim::Key | Claim::Nothing => {
                let name = checked_name(&name)?;
                self.free_seat()?;
                if self.knocks.len() == limits::KNOCKS {
                    return Err(Denial::Full);
                }
                self.outbox.send(peer.clone(), Reply::Waiting);
                self.knocks.push((Knock { id: peer.id.0, name, code: short_code }, peer));
                self.send_roster();
            }
        }
        Ok(())
    }

    fn free_seat(&self) -> Result<Seat, Denial> {
        let free = self.chairs.iter().find(|chair| chair.sitter.is_none()).ok_or(Denial::Full)?;
        if self.entries >= limits::ENTRIES {
            Err(Denial::JournalFull)
        } else if self.terms.mode == Mode::Race && matches!(self.stage, Stage::Countdown | Stage::Playing) {
            Err(Denial::RaceHasBegun)
        } else {
            Ok(free.seat)
        }
    }

    fn seat_newcomer(&mut self, peer: Peer, name: String) -> Result<(), Denial> {
        let seat = self.free_seat()?;
        self.enter(Entry::Seated { seat, name, token: Key::random() });
        self.welcome(seat, peer);
        Ok(())
    }

    fn welcome(&mut self, seat: Seat, peer: Peer) {
        let Some(chair) = self.chair_mut(seat) else { return };
        let Some(token) = chair.sitter.as_ref().map(|sitter| sitter.token) else { return };
        chair.peer = Some(peer);
        let ending = chair.ending.clone();
        self.tell(
            seat,
            Reply::Welcome(Welcome { seat, key: self.key, token, table: self.id, terms: self.terms.clone() }),
        );
        self.send_roster();
        self.send_view(seat, None);
        if let Some(view) = ending
            && self.stage != Stage::Over
        {
            self.tell(seat, Reply::Earlier { view });
        }
        for line in self.chat.clone() {
            self.tell(seat, Reply::Chat(line));
        }
    }

    pub(super) fn admit(&mut self, knock: u64, admit: bool) {
        let Some(index) = self.knocks.iter().position(|(waiting, _)| waiting.id == knock) else { return };
        let (knock, peer) = self.knocks.remove(index);
        let seated = if admit { self.seat_newcomer(peer.clone(), knock.name) } else { Err(Denial::Declined) };
        if let Err(denial) = seated {
            self.turn_away(peer, &denial);
            self.send_roster();
        }
    }

    pub(super) fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        self.chairs.iter().find(|chair| chair.peer.as_ref().is_some_and(|own| own.id == peer)).map(|chair| chair.seat)
    }

    /// The connection has ended. Its seat waits.
    pub(super) fn lose(&mut self, peer: PeerId) {
        let knocks = self.knocks.len();
        self.knocks.retain(|(_, waiting)| waiting.id != peer);
        if let Some(chair) = self.seat_of(peer).and_then(|seat| self.chair_mut(seat)) {
            chair.peer = None;
        } else if self.knocks.len() == knocks {
            return;
        }
        self.send_roster();
    }

    /// Frees a seat for good.
    pub(super) fn unseat(&mut self, seat: Seat, note: SeatNote) {
        self.send_away(seat, if note == SeatNote::Removed { &Denial::Removed } else { &Denial::Gone });
        self.enter_and_tell(Entry::Noted { seat, note });
        if self.taken_chairs().next().is_none() {
            self.close();
        }
    }

    pub(super) fn close(&mut self) {
        for seat in self.present_seats() {
            self.send_away(seat, &Denial::Gone);
        }
        for (_, peer) in std::mem::take(&mut self.knocks) {
            self.turn_away(peer, &Denial::Gone);
        }
        self.is_closed = true;
    }
}
