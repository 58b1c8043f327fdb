//! Laying a deal out, how it ends, and what it adds to the tally.

use std::{cmp::Reverse, time::Duration};

use jiff::Timestamp;

use super::{HostedTable, board::SharedBoard, deal::TableDeal};
use crate::engine::{
    cards::{Secret, Seed},
    games::{DealChoice, Outcome, Seat},
    net::protocol::Stage,
    play::{Assists, AttemptId, Game, Mark, Mode},
};

impl HostedTable {
    /// Revisions go on counting, so that no late move is taken for one in the next game.
    pub(super) fn clear_deal(&mut self) {
        for (_, board) in self.deal.take().into_iter().flat_map(|deal| deal.boards) {
            self.next_revision = self.next_revision.max(board.revision + 1);
        }
    }

    pub(super) fn lay_out(
        &mut self,
        attempt: AttemptId,
        secret: Option<Secret>,
        found: Option<DealChoice>,
    ) -> Option<()> {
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
            watches_for_dead_ends: self.terms.mode == Mode::Together,
            pace: self.limits.pace,
            computers_pace: self.limits.pace,
            ..Assists::default()
        };
        self.clear_deal();
        let owners = if self.terms.mode == Mode::Race {
            self.taken_chairs().map(|chair| Some(chair.seat)).collect()
        } else {
            vec![None]
        };
        let board_for = |owner| (owner, SharedBoard::new(game.clone(), assists, self.next_revision));
        self.deal = Some(TableDeal {
            attempt,
            secret,
            clock: Duration::ZERO,
            boards: owners.into_iter().map(board_for).collect(),
            is_makeshift: found == Some(DealChoice::Any),
            restarts: 0,
            finishers: Vec::new(),
            winners: Vec::new(),
            ended: None,
            counted_as: None,
        });
        self.has_dealt = true;
        self.begin_play();
        Some(())
    }

    /// The attempt goes on, so a game that was won is not counted again.
    pub(super) fn lay_out_again(&mut self) -> Option<()> {
        self.board_mut(Seat::FIRST)?.restart();
        let deal = self.deal.as_mut()?;
        deal.restarts += 1;
        deal.winners.clear();
        self.begin_play();
        Some(())
    }

    fn begin_play(&mut self) {
        self.stage = Stage::Playing;
        self.waited = Duration::ZERO;
        for chair in &mut self.chairs {
            chair.forget_game();
        }
    }

    /// What follows from any change: computers take or give up seats, readiness lapses, the game ends.
    pub(super) fn apply_consequences(&mut self) {
        let stand_ins: Vec<Seat> =
            self.chairs.iter().filter(|chair| chair.has_stand_in).map(|chair| chair.seat).collect();
        let Some(deal) = &mut self.deal else { return };
        let mut has_ended = false;
        for (racer, board) in &mut deal.boards {
            board.state.stand_ins.clone_from(&stand_ins);
            has_ended |= board.is_over();
            if let Some(racer) = racer
                && board.is_over()
                && !deal.finishers.contains(racer)
            {
                deal.finishers.push(*racer);
            }
        }
        if deal.boards.iter().any(|(_, board)| board.position().seat_to_move().is_some()) {
            for chair in &mut self.chairs {
                chair.is_ready = false;
            }
        }
        if self.stage == Stage::Playing && (has_ended || self.taken_chairs().all(|chair| chair.has_resigned)) {
            self.finish();
        }
    }

    /// Of a racer: those who have finished in their order, and then the others by their progress.
    pub(super) fn place(&self, seat: Seat) -> Option<u8> {
        let deal = self.deal.as_ref().filter(|_| self.terms.mode == Mode::Race)?;
        let rank = |racer: Seat| {
            let finished = deal.finishers.iter().position(|&finisher| finisher == racer);
            Some((finished.unwrap_or(usize::MAX), Reverse(self.board(racer)?.progress())))
        };
        let own = rank(seat)?;
        let ahead = self.taken_chairs().filter_map(|chair| rank(chair.seat)).filter(|&other| other < own);
        Some(ahead.count() as u8 + 1)
    }

    /// Whether a racer who has been beaten can play on.
    pub(super) fn may_finish(&self, seat: Seat) -> bool {
        self.stage == Stage::Over
            && self.deal.as_ref().is_some_and(|deal| !deal.finishers.is_empty())
            && self.board(seat).is_some_and(|board| !board.is_over())
            && self.chair(seat).is_some_and(|chair| !chair.has_resigned)
    }

    /// `None` until the game is over. Nothing that a racer does afterwards changes it.
    pub(super) fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let (deal, board) = (self.deal.as_ref()?, self.board(seat)?);
        match self.terms.mode {
            _ if self.stage != Stage::Over => None,
            Mode::Race if !deal.winners.contains(&seat) => Some(Outcome::Lost),
            Mode::Race if deal.winners.len() == 1 => Some(Outcome::Won),
            Mode::Race => Some(Outcome::Tied),
            Mode::Together | Mode::Seats => board.position().outcome(board.seat_of(seat)),
        }
    }

    pub(super) fn finish(&mut self) {
        self.stage = Stage::Over;
        let is_winner = |&seat: &Seat| match self.terms.mode {
            Mode::Race => self.place(seat) == Some(1),
            Mode::Together | Mode::Seats => self.outcome(seat).is_some_and(|outcome| outcome != Outcome::Lost),
        };
        let winners = self.taken_chairs().map(|chair| chair.seat).filter(is_winner).collect();
        if let Some(deal) = &mut self.deal {
            deal.winners = winners;
        }
        if self.terms.mode == Mode::Together {
            self.count_board(self.outcome(Seat::FIRST).unwrap_or(Outcome::Lost));
        } else if let Some(winner) = self
            .chairs
            .iter()
            .position(|chair| chair.sitter.is_some() && self.outcome(chair.seat) == Some(Outcome::Won))
        {
            self.chairs[winner].wins += 1;
        }
        self.keep_endings();
    }

    /// It counts as a loss, until a win takes its place.
    pub(super) fn meet_dead_end(&mut self) -> Option<()> {
        self.board_mut(Seat::FIRST)?.note_dead_end();
        if self.deal.as_ref()?.counted_as != Some(Outcome::Won) {
            self.count_board(Outcome::Lost);
            self.keep_endings();
        }
        Some(())
    }

    fn count_board(&mut self, outcome: Outcome) {
        let Some(deal) = &mut self.deal else { return };
        let earlier = deal.counted_as.replace(outcome);
        if earlier.is_none() {
            self.board_count.played += 1;
        }
        if outcome == Outcome::Won && earlier != Some(Outcome::Won) {
            self.board_count.won += 1;
        }
    }

    fn keep_endings(&mut self) {
        if let Some(deal) = &mut self.deal {
            deal.ended = Timestamp::from_second(self.now.as_second()).ok();
        }
        for index in 0..self.chairs.len() {
            let chair = &self.chairs[index];
            let ending = if chair.sitter.is_some() { self.view(chair.seat, None) } else { None };
            self.chairs[index].ending = ending.map(Box::new);
        }
    }
}
