//! What a table tells its seats. Only a seat's `View` goes into it, so no unseen card can.

use super::{HostedTable, board::SharedBoard, chair::Chair};
use crate::engine::{
    games::{Outcome, Seat},
    message,
    message::Message,
    net::{
        denial::Denial,
        journal::{Entry, SeatNote},
        peer::Peer,
        protocol::{Change, Reply, Roster, SeatView, Sitting, Stage, Subject, TableResult},
    },
    play::{Mark, Mode},
};

impl HostedTable {
    pub(super) fn tell(&mut self, seat: Seat, reply: &Reply) {
        if let Some(peer) = self.chair(seat).and_then(|chair| chair.peer.clone()) {
            self.outbox.send(peer, reply);
        }
    }

    pub(super) fn tell_all(&mut self, reply: &Reply) {
        self.outbox.send_to_each(self.chairs.iter().filter_map(|chair| chair.peer.clone()), reply);
    }

    pub(super) fn present_seats(&self) -> Vec<Seat> {
        self.chairs.iter().filter(|chair| chair.peer.is_some()).map(|chair| chair.seat).collect()
    }

    pub(super) fn turn_away(&mut self, peer: Peer, denial: &Denial) {
        let refusal = denial.refusal(self.say, &peer, false);
        self.outbox.send_last(peer, &refusal);
    }

    pub(super) fn send_away(&mut self, seat: Seat, denial: &Denial) {
        if let Some(peer) = self.chair_mut(seat).and_then(|chair| chair.peer.take()) {
            let farewell = denial.farewell(self.say, &peer);
            self.outbox.send_last(peer, &farewell);
        }
    }

    /// Makes a change to the seats, and shows it, with the end of the game if it brings that about.
    pub(super) fn enter_and_tell(&mut self, entry: Entry) {
        let before = self.stage;
        self.enter(entry);
        self.send_roster();
        if self.stage != before {
            self.send_views();
        }
    }

    /// What someone who sits down must know of the table and its deal.
    pub(super) fn send_notices(&mut self, seat: Seat) {
        if self.chair(seat).is_some_and(|chair| chair.must_hear_of_damage) {
            self.enter(Entry::Noted { seat, note: SeatNote::Told });
            self.notify(seat, Subject::Mended, &message!("notice-table-damaged"));
        }
        let is_number_known = match self.board(seat) {
            Some(board) => board.marks_of(seat).contains(&Mark::Known),
            None => self.deal.is_none() && self.terms.deal.is_some() && self.terms.mode.is_contest(),
        };
        if is_number_known {
            self.notify(seat, Subject::Numbered, &message!("notice-numbered-contest"));
        }
        self.tell_if_makeshift(seat);
    }

    pub(super) fn tell_if_makeshift(&mut self, seat: Seat) {
        if self.deal.as_ref().is_some_and(|deal| deal.is_makeshift) {
            self.notify(seat, Subject::NoneWinnable, &message!("notice-none-winnable"));
        }
    }

    fn notify(&mut self, seat: Seat, about: Subject, notice: &Message) {
        if let Some(peer) = self.chair(seat).and_then(|chair| chair.peer.clone()) {
            let reason = (self.say)(notice, &peer.languages);
            self.outbox.send(peer, &Reply::Notice { about, reason });
        }
    }

    pub(super) fn send_roster(&mut self) {
        let seats: Vec<Sitting> = self.chairs.iter().map(|chair| self.sitting(chair)).collect();
        for seat in self.present_seats() {
            let knocks = if seat == self.opener {
                self.knocks.iter().map(|(knock, _)| knock.clone()).collect()
            } else {
                Vec::new()
            };
            let millis = self.countdown.as_millis() as u64;
            self.tell(
                seat,
                &Reply::Table(Roster {
                    stage: self.stage,
                    millis,
                    seats: seats.clone(),
                    knocks,
                    boards: self.board_count,
                }),
            );
        }
    }

    pub(super) fn send_views(&mut self) {
        for seat in self.present_seats() {
            self.send_view(seat, None);
        }
    }

    pub(super) fn send_view(&mut self, seat: Seat, change: Option<&Change>) {
        if matches!(self.stage, Stage::Playing | Stage::Over)
            && let Some(view) = self.view(seat, change)
        {
            self.tell(seat, &Reply::View(Box::new(view)));
        }
    }

    /// At one board in play every seat has the same view, and making it is much of what a move costs a host.
    pub(super) fn common_view(&self, change: &Change) -> Option<SeatView> {
        let is_in_play =
            self.stage == Stage::Playing && self.board(change.by).is_some_and(|board| !board.is_dead_end());
        let all_may_play = self.chairs.iter().all(|chair| !chair.is_ready && !chair.has_resigned);
        if self.terms.mode == Mode::Together && is_in_play && all_may_play {
            self.view(change.by, Some(change))
        } else {
            None
        }
    }

    fn sitting(&self, chair: &Chair) -> Sitting {
        let board = self.board(chair.seat);
        let is_race = self.terms.mode == Mode::Race;
        Sitting {
            seat: chair.seat,
            name: chair.sitter.as_ref().map(|sitter| sitter.name.clone()),
            opener: chair.seat == self.opener,
            present: chair.peer.is_some(),
            stand_in: chair.has_stand_in,
            idle: self.is_idle(chair),
            ready: chair.is_ready || chair.wants_rematch,
            resigned: chair.has_resigned,
            winner: self.deal.as_ref().is_some_and(|deal| deal.winners.contains(&chair.seat)),
            progress: if is_race { board.map(SharedBoard::progress) } else { None },
            place: self.place(chair.seat),
            undos: board.filter(|_| is_race).map_or(0, |board| board.undos),
            wins: chair.wins,
            moves: board.map_or(
                0,
                |board| {
                    if is_race { board.state.game().move_count() } else { board.moves_by(chair.seat) }
                },
            ),
        }
    }

    pub(super) fn view(&self, seat: Seat, change: Option<&Change>) -> Option<SeatView> {
        let (deal, board, chair) = (self.deal.as_ref()?, self.board(seat)?, self.chair(seat)?);
        let view = board.state.view(board.seat_of(seat));
        let (over, may_finish) = (self.stage == Stage::Over, self.may_finish(seat));
        let may_play = (!over || may_finish) && !chair.is_ready && !chair.has_resigned;
        let may_undo = may_play && self.terms.mode != Mode::Seats;
        let legal = if may_play { view.table.legal_moves() } else { Vec::new() };
        let written = view.table.written();
        Some(SeatView {
            revision: board.revision,
            attempt: deal.attempt,
            game: self.terms.game.clone(),
            options: self.terms.options.clone().unwrap_or_default(),
            deal: board.state.game().deal_number(),
            piles: written.piles.into_iter().collect(),
            notes: written.notes.into_iter().collect(),
            ids: view.table.cards().iter().map(|card| card.id).collect(),
            legal: legal.iter().map(ToString::to_string).collect(),
            won: view.outcome == Some(Outcome::Won),
            score: view.score,
            over,
            may_finish,
            dead_end: board.is_dead_end(),
            restarts: deal.restarts,
            outcome: self.outcome(seat),
            moves: if self.terms.mode == Mode::Seats { board.moves_by(seat) } else { view.move_count },
            rounds: view.rounds,
            millis: deal.clock.as_millis() as u64,
            can_undo: may_undo && view.can_undo,
            can_redo: may_undo && view.can_redo,
            change: change.cloned(),
            result: if over || board.is_dead_end() { self.result(seat) } else { None },
        })
    }

    fn result(&self, seat: Seat) -> Option<TableResult> {
        let (ended, board) = (self.deal.as_ref()?.ended?, self.board(seat)?);
        let game = board.state.game();
        let name = |seat: Seat| Some(self.chair(seat)?.sitter.as_ref()?.name.clone());
        let players = if self.terms.mode == Mode::Seats {
            game.seats().map(name).collect()
        } else {
            self.taken_chairs().filter(|chair| self.board(chair.seat).is_some()).map(|chair| name(chair.seat)).collect()
        };
        Some(TableResult {
            mode: Some(self.terms.mode),
            places: self.taken_chairs().filter_map(|chair| self.place(chair.seat)).collect(),
            chosen: game.attempt.chosen,
            marks: board.marks_of(seat),
            ended,
            players,
            seats: game.seat_results(),
        })
    }
}
