//! What a table is, and how each entry of its journal changes it.

use std::{collections::VecDeque, time::Duration};

use jiff::Timestamp;

use super::{
    Services,
    board::SharedBoard,
    chair::{Chair, Sitter},
    deal::TableDeal,
    outbox::Outbox,
    terms::CheckedTerms,
};
use crate::engine::{
    games::{GameKind, Options, Seat},
    net::{
        Invitation, Key, TableId,
        denial::{Denial, Say},
        journal::{Entry, FORMAT, JournalLine, SeatNote},
        limits::Limits,
        peer::Peer,
        protocol::{BoardCount, Chat, Fate, Knock, Stage, Terms},
    },
    play::{Mark, Mode},
};

pub struct HostedTable {
    pub id: TableId,
    pub key: Key,
    pub(super) invitation: Invitation,
    pub(super) terms: Terms,
    pub kind: GameKind,
    pub(super) options: Options,
    pub(super) limits: Limits,
    pub(super) say: Say,
    pub(super) chairs: Vec<Chair>,
    pub(super) opener: Seat,
    /// Someone was removed who still has the key, so the opener admits each newcomer.
    pub(super) is_guarded: bool,
    /// Lines of its journal were lost, and a token may have been among them.
    pub(super) was_mended: bool,
    pub(super) knocks: Vec<(Knock, Peer)>,
    /// Of the last minute.
    pub(super) knock_times: Vec<Timestamp>,
    pub(super) chat: VecDeque<Chat>,
    pub(super) stage: Stage,
    pub(super) countdown: Duration,
    pub(super) deal: Option<TableDeal>,
    /// In any of its games.
    pub(super) has_dealt: bool,
    /// The first of the next deal.
    pub(super) next_revision: u64,
    pub(super) board_count: BoardCount,
    /// Since the last move.
    pub(super) waited: Duration,
    /// Once it is no more.
    pub(super) fate: Option<Fate>,
    /// The time of what is happening, or being replayed.
    pub(super) now: Timestamp,
    /// When this run last added a line to the journal.
    pub(super) last_stored: Option<Timestamp>,
    pub(super) entries: usize,
    pub(super) outbox: Outbox,
}

impl HostedTable {
    pub fn open(terms: &Terms, services: &Services) -> Result<Self, Denial> {
        let mut table = Self::empty(TableId::random(), Key::random(), terms, services)?;
        table.store(Entry::Opened { format: FORMAT, key: table.key, terms: table.terms.clone() });
        Ok(table)
    }

    pub(super) fn empty(id: TableId, key: Key, terms: &Terms, services: &Services) -> Result<Self, Denial> {
        let CheckedTerms { terms, kind, options, chairs } = CheckedTerms::of(terms)?;
        Ok(Self {
            id,
            key,
            terms,
            kind,
            options,
            invitation: Invitation { key, ..services.invitation.clone() },
            limits: services.limits,
            say: services.say,
            chairs,
            opener: Seat::FIRST,
            is_guarded: false,
            was_mended: false,
            knocks: Vec::new(),
            knock_times: Vec::new(),
            chat: VecDeque::new(),
            stage: Stage::Lobby,
            countdown: Duration::ZERO,
            deal: None,
            has_dealt: false,
            next_revision: 0,
            board_count: BoardCount::default(),
            waited: Duration::ZERO,
            fate: None,
            now: Timestamp::now(),
            last_stored: None,
            entries: 0,
            outbox: Outbox::default(),
        })
    }

    pub(super) fn chair(&self, seat: Seat) -> Option<&Chair> {
        self.chairs.iter().find(|chair| chair.seat == seat)
    }

    pub(super) fn chair_mut(&mut self, seat: Seat) -> Option<&mut Chair> {
        self.chairs.iter_mut().find(|chair| chair.seat == seat)
    }

    pub(super) fn taken_chairs(&self) -> impl Iterator<Item = &Chair> {
        self.chairs.iter().filter(|chair| chair.sitter.is_some())
    }

    pub(super) fn is_attended(&self) -> bool {
        self.chairs.iter().any(|chair| chair.peer.is_some())
    }

    pub(super) fn board(&self, seat: Seat) -> Option<&SharedBoard> {
        let (_, board) =
            self.deal.as_ref()?.boards.iter().find(|(racer, _)| racer.is_none_or(|racer| racer == seat))?;
        Some(board)
    }

    pub(super) fn board_mut(&mut self, seat: Seat) -> Option<&mut SharedBoard> {
        let (_, board) =
            self.deal.as_mut()?.boards.iter_mut().find(|(racer, _)| racer.is_none_or(|racer| racer == seat))?;
        Some(board)
    }

    /// Makes a change, and has it stored.
    pub(super) fn enter(&mut self, entry: Entry) {
        if self.apply(&entry).is_some() {
            self.store(entry);
        }
    }

    /// Has a change stored that has been made already.
    pub(super) fn store(&mut self, entry: Entry) {
        let millis = self.deal.as_ref().map_or(0, |deal| deal.clock.as_millis() as u64);
        self.outbox.lines +=
            &serde_json::to_string(&JournalLine { millis, at: Some(self.now), entry }).unwrap_or_default();
        self.outbox.lines.push('\n');
        self.entries += 1;
        self.last_stored = Some(self.now);
    }

    pub(super) fn apply(&mut self, entry: &Entry) -> Option<()> {
        match entry {
            Entry::Opened { .. } => return None,
            Entry::Seated { seat, name, token } => {
                let chair = self.chair_mut(*seat)?;
                chair.sitter = Some(Sitter { name: name.clone(), token: *token });
                chair.has_stand_in = false;
            }
            Entry::Dealt { attempt, secret, found } => self.lay_out(*attempt, *secret, *found)?,
            Entry::Changed { change, joins_step } => self.board_mut(change.by)?.replay(change, *joins_step).ok()?,
            Entry::Noted { seat, note } => self.note(*seat, *note)?,
            Entry::Switched { terms } => self.rearrange(terms)?,
            Entry::Repeated => self.lay_out_again()?,
            Entry::DeadEnd => self.meet_dead_end()?,
            Entry::Ended => self.finish(),
            Entry::Attended => {}
            Entry::Mended => {
                self.was_mended = true;
                for chair in &mut self.chairs {
                    chair.must_hear_of_damage = true;
                }
            }
        }
        self.apply_consequences();
        Some(())
    }

    fn note(&mut self, seat: Seat, note: SeatNote) -> Option<()> {
        let chair = self.chair_mut(seat)?;
        match note {
            SeatNote::StoodIn => chair.has_stand_in = true,
            SeatNote::Returned => chair.has_stand_in = false,
            SeatNote::Resigned => chair.has_resigned = true,
            SeatNote::Helped => drop(self.board_mut(seat)?.state.mark(Mark::Hint)),
            SeatNote::Reviewed => self.board_mut(seat)?.was_reviewed = true,
            SeatNote::Told => chair.must_hear_of_damage = false,
            SeatNote::Ready => {
                chair.is_ready = true;
                self.board_mut(seat)?.revision += 1;
            }
            SeatNote::Left | SeatNote::Removed => self.vacate(seat, note == SeatNote::Removed)?,
        }
        Some(())
    }

    fn vacate(&mut self, seat: Seat, is_removed: bool) -> Option<()> {
        let needs_stand_in = self.terms.mode == Mode::Seats && self.deal.is_some();
        let chair = self.chair_mut(seat)?;
        *chair = Chair { has_stand_in: needs_stand_in, ..Chair::free(seat) };
        self.is_guarded |= is_removed;
        if let Some(deal) = &mut self.deal {
            deal.boards.retain(|(racer, _)| *racer != Some(seat));
        }
        if seat == self.opener {
            let next = self.taken_chairs().next().map(|chair| chair.seat);
            self.opener = next.unwrap_or(seat);
        }
        Some(())
    }
}
