//! What a table is, and how each entry of its journal changes it.

use std::{collections::VecDeque, time::Duration};

use jiff::Timestamp;

use super::{board::SharedBoard, outbox::Outbox};
use crate::engine::{
    cards::{Secret, Seed},
    games::{DealChoice, GameKind, Options, Outcome, Player, Seat},
    net::{
        Key, TableId,
        denial::{Denial, Say},
        journal::{Entry, FORMAT, JournalLine, SeatNote},
        limits::Limits,
        peer::Peer,
        protocol::{Chat, Fate, Knock, SeatView, Stage, Terms},
    },
    play::{Assists, AttemptId, Game, Mark, Mode},
};

const MOST_AT_ONE_BOARD: usize = 4;
const MOST_RACERS: usize = 7;

pub struct HostedTable {
    pub id: TableId,
    pub key: Key,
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
    /// Once it is no more.
    pub(super) fate: Option<Fate>,
    /// The time of what is happening, or being replayed.
    pub(super) now: Timestamp,
    /// When this run last added a line to the journal.
    pub(super) last_stored: Option<Timestamp>,
    pub(super) entries: usize,
    pub(super) outbox: Outbox,
}

/// A seat that is for a person.
#[expect(clippy::struct_excessive_bools, reason = "each holds whatever the others are")]
pub(super) struct Chair {
    pub seat: Seat,
    pub sitter: Option<Sitter>,
    pub peer: Option<Peer>,
    pub has_stand_in: bool,
    pub is_ready: bool,
    pub has_resigned: bool,
    /// Its person has yet to be told that lines of the journal were lost.
    pub must_hear_of_damage: bool,
    /// How its last game ended, in case its person was away.
    pub ending: Option<Box<SeatView>>,
}

impl Chair {
    fn free(seat: Seat) -> Self {
        Self {
            seat,
            sitter: None,
            peer: None,
            has_stand_in: false,
            is_ready: false,
            has_resigned: false,
            must_hear_of_damage: false,
            ending: None,
        }
    }
}

pub(super) struct Sitter {
    pub name: String,
    pub token: Key,
}

pub(super) struct TableDeal {
    pub attempt: AttemptId,
    pub clock: Duration,
    /// One for each racer, or one for all under `None`.
    pub boards: Vec<(Option<Seat>, SharedBoard)>,
    /// The search for a winnable deal gave up.
    pub is_makeshift: bool,
    /// Once it is over.
    pub winners: Vec<Seat>,
    pub ended: Option<Timestamp>,
}

impl HostedTable {
    pub fn open(terms: &Terms, limits: Limits, say: Say) -> Result<Self, Denial> {
        let mut table = Self::empty(TableId::random(), Key::random(), terms, limits, say)?;
        table.store(Entry::Opened { format: FORMAT, key: table.key, terms: table.terms.clone() });
        Ok(table)
    }

    pub(super) fn empty(id: TableId, key: Key, terms: &Terms, limits: Limits, say: Say) -> Result<Self, Denial> {
        let (kind, options) = terms.read().map_err(|reason| Denial::BadTerms { reason })?;
        let seats: Vec<Seat> = match terms.mode {
            mode if !Mode::all_for(&options).contains(&mode) => return Err(Denial::WrongMode),
            Mode::Together => (0..MOST_AT_ONE_BOARD).map(Seat).collect(),
            Mode::Race => (0..MOST_RACERS).map(Seat).collect(),
            Mode::Seats if options.players()[0] != Player::Person => return Err(Denial::FirstSeatIsComputer),
            Mode::Seats => options.people().collect(),
        };

        Ok(Self {
            id,
            key,
            terms: Terms { game: kind.to_string(), options: Some(options.to_string()), ..*terms },
            kind,
            options,
            limits,
            say,
            chairs: seats.into_iter().map(Chair::free).collect(),
            opener: Seat::FIRST,
            is_guarded: false,
            was_mended: false,
            knocks: Vec::new(),
            knock_times: Vec::new(),
            chat: VecDeque::new(),
            stage: Stage::Lobby,
            countdown: Duration::ZERO,
            deal: None,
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

    fn lay_out(&mut self, attempt: AttemptId, secret: Option<Secret>, found: Option<DealChoice>) -> Option<()> {
        let seed = secret.map(Seed::from).or(self.terms.deal.map(Seed::from))?;
        let chosen = if secret.is_some() { found.unwrap_or(DealChoice::Any) } else { DealChoice::Numbered };
        let mut game = Game::deal(self.kind, self.options.clone(), seed, chosen);
        if chosen == DealChoice::Numbered && self.terms.mode.is_contest() {
            game.attempt.marks.insert(Mark::Known);
        }
        if self.terms.automatic {
            game.send_up_safe_cards();
        }
        let assists = Assists {
            automatic_moves: self.terms.automatic,
            finishes: self.terms.finish,
            watches_for_dead_ends: false,
            pace: self.limits.pace,
            ..Assists::default()
        };
        let earlier = self.deal.iter().flat_map(|deal| &deal.boards).map(|(_, board)| board.revision + 1);
        let revision = earlier.max().unwrap_or(0);
        let owners = if self.terms.mode == Mode::Race {
            self.taken_chairs().map(|chair| Some(chair.seat)).collect()
        } else {
            vec![None]
        };
        let boards =
            owners.into_iter().map(|owner| (owner, SharedBoard::new(game.clone(), assists, revision))).collect();
        let is_makeshift = found == Some(DealChoice::Any);
        self.deal =
            Some(TableDeal { attempt, clock: Duration::ZERO, boards, is_makeshift, winners: Vec::new(), ended: None });
        self.stage = Stage::Playing;
        for chair in &mut self.chairs {
            chair.is_ready = false;
            chair.has_resigned = false;
        }
        Some(())
    }

    fn note(&mut self, seat: Seat, note: SeatNote) -> Option<()> {
        let chair = self.chair_mut(seat)?;
        match note {
            SeatNote::StoodIn => chair.has_stand_in = true,
            SeatNote::Returned => chair.has_stand_in = false,
            SeatNote::Resigned => chair.has_resigned = true,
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

    /// What follows from any change: computers take or give up seats, readiness lapses, the game ends.
    pub(super) fn apply_consequences(&mut self) {
        let stand_ins: Vec<Seat> =
            self.chairs.iter().filter(|chair| chair.has_stand_in).map(|chair| chair.seat).collect();
        let Some(deal) = &mut self.deal else { return };
        for (_, board) in &mut deal.boards {
            board.state.stand_ins.clone_from(&stand_ins);
        }
        if deal.boards.iter().any(|(_, board)| board.position().seat_to_move().is_some()) {
            for chair in &mut self.chairs {
                chair.is_ready = false;
            }
        }
        let has_ended = deal.boards.iter().any(|(_, board)| board.state.game().outcome().is_some());
        if self.stage == Stage::Playing && (has_ended || self.taken_chairs().all(|chair| chair.has_resigned)) {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let progress = |seat: Seat| self.board(seat).map(SharedBoard::progress);
        let furthest = self.taken_chairs().filter_map(|chair| progress(chair.seat)).max();
        let wins = |&seat: &Seat| match (self.terms.mode, self.board(seat)) {
            (_, None) => false,
            (Mode::Race, _) => progress(seat) == furthest,
            (_, Some(board)) => {
                board.position().outcome(board.seat_of(seat)).is_some_and(|outcome| outcome != Outcome::Lost)
            }
        };
        let winners = self.taken_chairs().map(|chair| chair.seat).filter(wins).collect();
        if let Some(deal) = &mut self.deal {
            deal.winners = winners;
            deal.ended = Timestamp::from_second(self.now.as_second()).ok();
        }
        self.stage = Stage::Over;
        for index in 0..self.chairs.len() {
            let chair = &self.chairs[index];
            let ending = if chair.sitter.is_some() { self.view(chair.seat, None) } else { None };
            self.chairs[index].ending = ending.map(Box::new);
        }
    }
}
