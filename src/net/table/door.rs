//! Who comes to a table and who leaves it.

use super::{HostedTable, chair::Chair};
use crate::engine::{
    games::{Seat, SeatName},
    net::{
        Key,
        denial::{Denial, checked_name},
        journal::{Entry, SeatNote},
        knock::Nonce,
        limits,
        peer::{Peer, PeerId},
        protocol::{Fate, Knock, Reply, Stage, Welcome},
    },
    play::{Mode, names},
};

pub struct Arrival {
    pub peer: Peer,
    pub name: String,
    pub claim: Claim,
    /// What the opener is shown if asked to admit it.
    pub short_code: String,
    /// The host's part of that code, which the guest learns only once the opener is shown it.
    pub nonce: Option<Nonce>,
}

pub enum Claim {
    Key,
    Token(String),
    Nothing,
}

impl HostedTable {
    pub(super) fn arrive(&mut self, arrival: Arrival) {
        let peer = arrival.peer.clone();
        if let Err(denial) = self.let_in(arrival) {
            self.turn_away(peer, &denial);
        }
    }

    fn let_in(&mut self, arrival: Arrival) -> Result<(), Denial> {
        let mut token = Key::random();
        if let Claim::Token(given) = &arrival.claim {
            let owns = |chair: &&Chair| chair.sitter.as_ref().is_some_and(|sitter| sitter.token.is_written_as(given));
            match self.chairs.iter().find(owns) {
                Some(chair) => {
                    self.take_back(chair.seat, arrival.peer);
                    return Ok(());
                }
                // The line that gave it may have been lost.
                None if self.was_mended => token = given.parse().unwrap_or(token),
                None => return Err(Denial::Removed),
            }
        }
        let name = checked_name(&arrival.name)?;
        if self.is_guarded || matches!(arrival.claim, Claim::Nothing) {
            self.ask_opener(&name, arrival)
        } else {
            self.seat_newcomer(arrival.peer, &name, token)
        }
    }

    fn take_back(&mut self, seat: Seat, peer: Peer) {
        self.resume(seat);
        self.send_away(seat, &Denial::Displaced);
        self.welcome(seat, peer);
    }

    fn ask_opener(&mut self, name: &str, Arrival { peer, short_code, nonce, .. }: Arrival) -> Result<(), Denial> {
        self.free_seat()?;
        let now = self.now;
        self.knock_times.retain(|&time| now.duration_since(time).abs().as_mins() < 1);
        let is_too_often = nonce.is_some() && self.knock_times.len() >= limits::KNOCKS_A_MINUTE;
        if self.knocks.len() == limits::KNOCKS {
            return Err(Denial::Full);
        } else if is_too_often {
            return Err(Denial::TooManyKnocks);
        }
        if nonce.is_some() {
            self.knock_times.push(now);
        }
        self.outbox.send(peer.clone(), &Reply::Waiting { nonce });
        let name = self.distinct_name(name);
        self.knocks.push((Knock { id: peer.id.0, name, code: short_code }, peer));
        self.send_roster();
        Ok(())
    }

    fn distinct_name(&self, name: &str) -> String {
        let mut others: Vec<String> =
            self.chairs.iter().filter_map(|chair| Some(chair.sitter.as_ref()?.name.clone())).collect();
        let seats = self.options.players().len();
        let computers = (0..seats).map(Seat).filter(|&seat| self.chair(seat).is_none());
        others.extend(computers.map(|seat| SeatName::Computer(seat).to_string()));
        names::distinct(name, &others)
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

    fn seat_newcomer(&mut self, peer: Peer, name: &str, token: Key) -> Result<(), Denial> {
        let seat = self.free_seat()?;
        self.enter(Entry::Seated { seat, name: self.distinct_name(name), token });
        self.welcome(seat, peer);
        Ok(())
    }

    pub(super) fn send_welcome(&mut self, seat: Seat) {
        let Some(token) = self.chair(seat).and_then(|chair| chair.sitter.as_ref()).map(|sitter| sitter.token) else {
            return;
        };
        let (invitation, terms) = (self.invitation.to_string(), self.terms.clone());
        self.tell(seat, &Reply::Welcome(Welcome { seat, key: self.key, token, table: self.id, invitation, terms }));
    }

    fn welcome(&mut self, seat: Seat, peer: Peer) {
        let Some(chair) = self.chair_mut(seat) else { return };
        chair.peer = Some(peer);
        chair.watches = None;
        let ending = chair.ending.clone();
        self.send_welcome(seat);
        self.send_roster();
        self.send_view(seat, None);
        if let Some(view) = ending
            && self.stage != Stage::Over
        {
            self.tell(seat, &Reply::Earlier { view });
        }
        for line in self.chat.clone() {
            self.tell(seat, &Reply::Chat(line));
        }
        self.send_notices(seat);
    }

    pub(super) fn admit(&mut self, knock: u64, admit: bool) {
        let Some(index) = self.knocks.iter().position(|(waiting, _)| waiting.id == knock) else { return };
        let (knock, peer) = self.knocks.remove(index);
        let seated =
            if admit { self.seat_newcomer(peer.clone(), &knock.name, Key::random()) } else { Err(Denial::Declined) };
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
            chair.wants_rematch = false;
        } else if self.knocks.len() == knocks {
            return;
        }
        self.send_roster();
        self.deal_if_all_want_to();
    }

    /// Frees a seat for good.
    pub(super) fn unseat(&mut self, seat: Seat, note: SeatNote) {
        self.send_away(seat, if note == SeatNote::Removed { &Denial::Removed } else { &Denial::Left });
        self.enter_and_tell(Entry::Noted { seat, note });
        if self.taken_chairs().next().is_none() {
            self.close(Fate::Closed);
        }
    }

    pub(super) fn close(&mut self, fate: Fate) {
        for seat in self.present_seats() {
            self.send_away(seat, &fate.into());
        }
        for (_, peer) in std::mem::take(&mut self.knocks) {
            self.turn_away(peer, &fate.into());
        }
        self.fate = Some(fate);
    }
}
