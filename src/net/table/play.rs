//! Judges what the people at a table ask for, and lets time pass there.

use std::time::Duration;

use super::{HostedTable, board::SharedBoard, state::Chair};
use crate::engine::{
    cards::Secret,
    games::{DealChoice, Seat, kit::Adviser},
    message::Excerpt,
    net::{
        denial::Denial,
        journal::{Entry, SeatNote},
        limits,
        peer::Peer,
        protocol::{Change, Chat, Fate, Reply, Request, Stage},
    },
    play::{Answer, AttemptId, Intent, Job, Mode, Refusal, names},
};

/// The lines of chat that someone who sits down is shown.
const CHAT_KEPT: usize = 30;

impl HostedTable {
    pub(super) fn take_request(&mut self, peer: Peer, request: Request) {
        let is_play = request.is_play();
        let outcome = match self.seat_of(peer.id) {
            Some(seat) => self.judge(seat, request).and_then(|()| self.start_round_if_all_are_ready()),
            None => Err(Denial::NotSeated),
        };
        if let Err(denial) = outcome {
            let refusal = denial.refusal(self.say, &peer, is_play);
            self.outbox.send(peer, refusal);
        }
    }

    fn judge(&mut self, seat: Seat, request: Request) -> Result<(), Denial> {
        let is_opener = seat == self.opener;
        match request {
            Request::Open { .. } | Request::Join { .. } | Request::Knock { .. } | Request::Nonce { .. } => {
                return Err(Denial::AlreadySeated);
            }
            Request::Start | Request::Admit { .. } | Request::End | Request::Remove { .. } | Request::Close
                if !is_opener =>
            {
                return Err(Denial::OpenerOnly);
            }
            Request::Leave => self.unseat(seat, SeatNote::Left),
            Request::Close => self.close(Fate::Closed),
            Request::Chat { text, id } => self.pass_on_chat(seat, &text, id)?,
            Request::Pointer { pointer } => {
                if self.terms.mode == Mode::Together && pointer.is_plausible() {
                    for other in self.present_seats().into_iter().filter(|&other| other != seat) {
                        self.tell(other, Reply::Pointer { seat, pointer: pointer.clone() });
                    }
                }
            }
            _ if self.entries >= limits::ENTRIES => return Err(Denial::JournalFull),
            Request::Admit { knock, admit } => self.admit(knock, admit),
            Request::Start if !matches!(self.stage, Stage::Lobby | Stage::Over) => return Err(Denial::Begun),
            Request::Rematch if !is_opener && self.stage != Stage::Over => return Err(Denial::OpenerOnly),
            Request::Start | Request::Rematch => self.ask_for_deal()?,
            Request::Move { seen, word } => self.play_word(seat, seen, &word)?,
            Request::Undo { .. } | Request::Redo { .. } if self.terms.mode == Mode::Seats => {
                return Err(Denial::NotAtThisTable);
            }
            Request::Undo { seen } => self.submit(seat, seen, Intent::Undo)?,
            Request::Redo { seen } => self.submit(seat, seen, Intent::Redo)?,
            Request::Safe { seen } => self.submit(seat, seen, Intent::SendUpSafeCards)?,
            Request::Resign | Request::End if self.terms.mode != Mode::Race => return Err(Denial::NotAtThisTable),
            Request::Resign => {
                self.board_in_play(seat)?;
                self.enter_and_tell(Entry::Noted { seat, note: SeatNote::Resigned });
            }
            Request::End if self.stage != Stage::Playing => return Err(Denial::NotBegun),
            Request::End => self.enter_and_tell(Entry::Ended),
            Request::StandIn { seat: absent } => self.stand_in(seat, absent)?,
            Request::Remove { seat: other } => {
                if other == seat || !self.taken_chairs().any(|chair| chair.seat == other) {
                    return Err(Refusal::NoSuchSeat.into());
                }
                self.unseat(other, SeatNote::Removed);
            }
        }
        Ok(())
    }

    fn pass_on_chat(&mut self, seat: Seat, text: &str, id: Option<u32>) -> Result<(), Denial> {
        if id.is_some() && self.chat.iter().any(|line| line.seat == seat && line.id == id) {
            return Ok(());
        }
        let text = names::visible(text);
        if !(1..=limits::CHAT_LETTERS).contains(&text.chars().count()) {
            return Err(Denial::BadChat { most: limits::CHAT_LETTERS });
        }
        let name = self.chair(seat).and_then(|chair| chair.sitter.as_ref()).ok_or(Denial::NotSeated)?.name.clone();
        let line = Chat { seat, name, text, earlier: false, id };
        for listener in self.present_seats() {
            self.tell(listener, Reply::Chat(line.clone()));
        }
        if self.chat.len() == CHAT_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(Chat { earlier: true, ..line });
        Ok(())
    }

    /// While the opener is away anyone may ask, or the others could never go on.
    fn stand_in(&mut self, asker: Seat, seat: Seat) -> Result<(), Denial> {
        if self.terms.mode != Mode::Seats {
            Err(Denial::NotAtThisTable)
        } else if asker != self.opener && self.present_seats().contains(&self.opener) {
            Err(Denial::OpenerOnly)
        } else if self.chair(seat).ok_or(Refusal::NoSuchSeat)?.peer.is_some() {
            Err(Denial::IsPresent)
        } else {
            self.enter_and_tell(Entry::Noted { seat, note: SeatNote::StoodIn });
            Ok(())
        }
    }

    fn ask_for_deal(&mut self) -> Result<(), Denial> {
        let has_free_seat = self.chairs.iter().any(|chair| chair.sitter.is_none() && !chair.has_stand_in);
        match self.terms.mode {
            _ if matches!(self.stage, Stage::Dealing | Stage::Countdown) => return Err(Denial::Begun),
            Mode::Race if self.taken_chairs().count() < 2 => return Err(Denial::TooFew),
            Mode::Seats if has_free_seat => return Err(Denial::SeatsAreFree),
            _ => {}
        }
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

    fn board_in_play(&mut self, seat: Seat) -> Result<&mut SharedBoard, Denial> {
        match self.stage {
            Stage::Over => Err(Refusal::GameIsOver.into()),
            Stage::Playing if self.chair(seat).is_some_and(|chair| chair.has_resigned) => Err(Denial::Resigned),
            Stage::Playing => self.board_mut(seat).ok_or(Denial::NotBegun),
            Stage::Lobby | Stage::Dealing | Stage::Countdown => Err(Denial::NotBegun),
        }
    }

    fn play_word(&mut self, seat: Seat, seen: u64, word: &str) -> Result<(), Denial> {
        let kind = self.kind;
        let position = self.board_in_play(seat)?.position();
        let read = kind.read_moves(position, &[word.trim()]).concat();
        let &chosen = read.first().ok_or_else(|| Denial::NotAMove { word: Excerpt::of(word) })?;
        if Some(chosen) != position.ready_move() || position.seat_to_move().is_some() {
            return self.submit(seat, seen, Intent::Play(chosen));
        }
        if self.chair(seat).is_some_and(|chair| chair.is_ready) {
            return Err(Denial::AlreadyReady);
        }
        self.enter(Entry::Noted { seat, note: SeatNote::Ready });
        if !self.are_all_ready() {
            self.send_roster();
            self.send_views();
        }
        Ok(())
    }

    fn are_all_ready(&self) -> bool {
        self.chairs.iter().any(|chair| chair.is_ready)
            && self.chairs.iter().all(|chair| chair.is_ready || chair.has_stand_in)
    }

    fn start_round_if_all_are_ready(&mut self) -> Result<(), Denial> {
        if !self.are_all_ready() {
            return Ok(());
        }
        let Some(&Chair { seat, .. }) = self.chairs.iter().find(|chair| chair.is_ready) else { return Ok(()) };
        let board = self.board_in_play(seat)?;
        let (revision, Some(ready)) = (board.revision, board.position().ready_move()) else { return Ok(()) };
        self.submit(seat, revision, Intent::Play(ready))?;
        self.send_roster();
        Ok(())
    }

    fn submit(&mut self, seat: Seat, seen: u64, intent: Intent) -> Result<(), Denial> {
        let change = self.board_in_play(seat)?.submit(seat, seen, intent)?;
        self.show_change(&change, false);
        Ok(())
    }

    pub(super) fn deliver(&mut self, attempt: AttemptId, answer: Answer) {
        let is_current = self.stage == Stage::Playing && self.deal.as_ref().is_some_and(|deal| deal.attempt == attempt);
        if is_current && let Some(change) = self.board_mut(Seat::FIRST).and_then(|board| board.deliver(answer)) {
            self.show_change(&change, true);
        }
    }

    fn show_change(&mut self, change: &Change, joins_step: bool) {
        self.store(Entry::Changed { change: change.clone(), joins_step });
        self.apply_consequences();
        let (is_race, is_over) = (self.terms.mode == Mode::Race, self.stage == Stage::Over);
        if is_race || is_over {
            self.send_roster();
        }
        for seat in self.present_seats() {
            if !is_race || seat == change.by {
                self.send_view(seat, Some(change));
            } else if is_over {
                self.send_view(seat, None);
            }
        }
    }

    /// Nothing moves at a table that nobody attends.
    pub(super) fn tick(&mut self, elapsed: Duration) -> Vec<(AttemptId, Job)> {
        if self.stage == Stage::Countdown {
            self.countdown = self.countdown.saturating_sub(elapsed);
            if self.countdown.is_zero() {
                self.stage = Stage::Playing;
                self.send_roster();
                self.send_views();
            }
            return Vec::new();
        }
        if self.stage != Stage::Playing || !self.is_attended() {
            return Vec::new();
        }
        let Some(deal) = &mut self.deal else { return Vec::new() };
        deal.clock += elapsed;
        let mut jobs = Vec::new();
        for (_, board) in &mut deal.boards {
            for job in board.state.tick(elapsed) {
                jobs.push((deal.attempt, job));
            }
        }
        jobs
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        match self.stage {
            Stage::Countdown => Some(self.countdown),
            Stage::Playing if self.is_attended() => self.board(Seat::FIRST)?.state.next_tick(),
            _ => None,
        }
    }
}
