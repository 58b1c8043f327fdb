//! Judges what the people at a table ask for, and lets time pass there.

use std::time::Duration;

use super::{
    HostedTable,
    board::{JobNews, SharedBoard},
    chair::Chair,
};
use crate::engine::{
    games::Seat,
    message::Excerpt,
    net::{
        denial::Denial,
        journal::{Entry, SeatNote},
        limits,
        peer::Peer,
        protocol::{Change, Chat, Errand, Fate, Reply, Request, Stage},
    },
    play::{Answer, AttemptId, Intent, Job, JobId, Mode, Refusal, names},
};

/// The lines of chat that someone who sits down is shown.
const CHAT_KEPT: usize = 30;

/// A game in play is looked at this often. Much more time than that between two looks means that the machine slept,
/// which on Windows does not stop its clock.
const LONGEST_TICK: Duration = Duration::from_secs(5);

impl HostedTable {
    pub(super) fn take_request(&mut self, peer: Peer, request: Request) {
        let is_play = request.is_play();
        let outcome = match self.seat_of(peer.id) {
            Some(seat) => self.judge(seat, request).and_then(|()| self.start_round_if_all_are_ready()),
            None => Err(Denial::NotSeated),
        };
        if let Err(denial) = outcome {
            let refusal = denial.refusal(self.say, &peer, is_play);
            self.outbox.send(peer, &refusal);
        }
        self.deal_if_all_want_to();
    }

    fn judge(&mut self, seat: Seat, request: Request) -> Result<(), Denial> {
        let is_opener = seat == self.opener;
        match request {
            Request::Open { .. } | Request::Join { .. } | Request::Knock { .. } | Request::Nonce { .. } => {
                return Err(Denial::AlreadySeated);
            }
            Request::Start
            | Request::Switch { .. }
            | Request::Admit { .. }
            | Request::End
            | Request::Remove { .. }
            | Request::Close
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
                        self.tell(other, &Reply::Pointer { seat, pointer: pointer.clone() });
                    }
                }
            }
            _ if self.entries >= limits::ENTRIES => return Err(Denial::JournalFull),
            Request::Admit { knock, admit } => self.admit(knock, admit),
            Request::Start if !matches!(self.stage, Stage::Lobby | Stage::Over) => return Err(Denial::Begun),
            Request::Start => self.ask_for_deal()?,
            Request::Rematch { wait } => self.ask_for_rematch(seat, wait)?,
            Request::Switch { terms } => self.switch(&terms)?,
            Request::Repeat => self.repeat(seat)?,
            Request::Hint => self.note_help(seat, Errand::Hint)?,
            Request::Outlook { seen } => self.ask_outlook(seat, seen)?,
            Request::Review => self.send_transcript(seat)?,
            Request::Watch { seat: racer } => self.watch(seat, racer)?,
            Request::Resume => {
                self.resume(seat);
                self.send_roster();
            }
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
                let was_finishing = self.may_finish(seat);
                self.enter_and_tell(Entry::Noted { seat, note: SeatNote::Resigned });
                if was_finishing {
                    self.send_view(seat, None);
                }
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
        self.tell_all(&Reply::Chat(line.clone()));
        if self.chat.len() == CHAT_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(Chat { earlier: true, ..line });
        Ok(())
    }

    pub(super) fn board_in_play(&mut self, seat: Seat) -> Result<&mut SharedBoard, Denial> {
        match self.stage {
            Stage::Over if !self.may_finish(seat) => Err(Refusal::GameIsOver.into()),
            Stage::Playing if self.chair(seat).is_some_and(|chair| chair.has_resigned) => Err(Denial::Resigned),
            Stage::Playing | Stage::Over => self.board_mut(seat).ok_or(Denial::NotBegun),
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

    fn is_in_play(&self, attempt: AttemptId) -> bool {
        self.stage == Stage::Playing && self.deal.as_ref().is_some_and(|deal| deal.attempt == attempt)
    }

    /// Whether a job's answer is still wanted.
    pub(super) fn awaits(&self, attempt: AttemptId, job: JobId) -> bool {
        self.is_in_play(attempt) && self.board(Seat::FIRST).is_some_and(|board| board.state.awaits(job))
    }

    pub(super) fn deliver(&mut self, attempt: AttemptId, answer: Answer) {
        if !self.is_in_play(attempt) {
            return;
        }
        let Some(board) = self.board_mut(Seat::FIRST) else { return };
        let revision = board.revision;
        match board.deliver(answer) {
            Some(JobNews::ComputersMove(change)) => self.show_change(&change, true),
            Some(JobNews::DeadEnd) => {
                self.enter_and_tell(Entry::DeadEnd);
                self.send_views();
            }
            Some(JobNews::Outlook(outlook)) => self.tell_all(&Reply::Outlook { revision, outlook }),
            None => {}
        }
    }

    fn show_change(&mut self, change: &Change, joins_step: bool) {
        let (is_race, stage) = (self.terms.mode == Mode::Race, self.stage);
        self.store(Entry::Changed { change: change.clone(), joins_step });
        self.apply_consequences();
        self.set_waited(Duration::ZERO);
        if !is_race {
            self.call_off_rematch();
        }
        let has_ended = self.stage != stage;
        if is_race || has_ended {
            self.send_roster();
        }
        if let Some(view) = self.common_view(change) {
            return self.tell_all(&Reply::View(Box::new(view)));
        }
        for seat in self.present_seats() {
            if !is_race || seat == change.by {
                self.send_view(seat, Some(change));
            } else if has_ended {
                self.send_view(seat, None);
            }
        }
        self.show_to_watchers(change.by);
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
        let elapsed = elapsed.min(2 * LONGEST_TICK);
        self.set_waited(self.waited + elapsed);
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
            Stage::Playing if self.is_attended() => {
                let until_idle = self.time_until_idle().filter(|rest| !rest.is_zero());
                let due = self.board(Seat::FIRST).and_then(|board| board.state.next_tick()).or(until_idle);
                Some(due.unwrap_or(LONGEST_TICK).min(LONGEST_TICK))
            }
            _ => None,
        }
    }
}
