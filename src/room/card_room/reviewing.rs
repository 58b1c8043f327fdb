//! Opening and closing a review. While one is open, the solo game waits untouched.

use std::{collections::VecDeque, time::Duration};

use super::{Room, RoomEvent};
use crate::engine::{
    message,
    net::protocol::Request,
    play::{AttemptId, Game, review::Replay},
    room::{Review, ReviewIntent, Session, review::Waiting},
    store::PuzzleId,
};

impl Room {
    /// Opens a review of the game on the table. If one is open already, it is steered as given.
    pub fn review_or(&mut self, intent: ReviewIntent) {
        match &self.session {
            Session::Solo(solo) => self.open_review(solo.game().clone(), true),
            Session::Shared(visit) => visit.guest.send(Request::Review),
            Session::Empty { .. } | Session::Review(_) => self.steer_review(intent),
        }
    }

    pub fn review_archived(&mut self, attempt: AttemptId) {
        let path = self.saves.home().archived(attempt);
        let (game, fault) = match self.saves.home().read_archived(attempt) {
            Ok(read) => read,
            Err(fault) => return self.notify(message!("notice-cannot-use", path = path, fault = fault)),
        };
        if let Some(fault) = fault {
            self.notify(message!("notice-archive-salvaged", path = path, fault = fault));
        }
        let is_same_attempt = self.session.own().is_some_and(|own| game.is_same_attempt_as(own.game()));
        self.open_review(game, is_same_attempt);
    }

    fn open_review(&mut self, mut game: Game, is_same_attempt: bool) {
        self.close_review();
        let mut is_of_table = false;
        if is_same_attempt && let Some(own) = self.session.own_mut() {
            // Looking changes nothing in the game, but one that goes on has had the solver's help.
            let events = own.state.note_review();
            is_of_table = game.history.played() == own.game().history.played();
            if is_of_table {
                game = own.game().clone();
            }
            self.save_after(&events);
        }
        self.lay_review(Replay::new(game), is_of_table);
    }

    pub(super) fn lay_review(&mut self, replay: Replay, is_of_table: bool) {
        self.close_review();
        let waiting = match self.clear_table() {
            Session::Solo(solo) => Waiting::Solo(solo),
            Session::Shared(visit) => Waiting::Visit(visit),
            Session::Empty { .. } | Session::Review(_) => Waiting::Nothing,
        };
        let review = Review::open(replay, is_of_table, waiting, self.saves.home(), &self.wake);
        self.lay(Session::Review(Box::new(review)), RoomEvent::Laid);
        self.events.push(RoomEvent::ReviewStep);
    }

    pub fn steer_review(&mut self, intent: ReviewIntent) {
        if intent == ReviewIntent::Close {
            self.close_review();
        } else if let Session::Review(review) = &mut self.session {
            if intent == ReviewIntent::NextPuzzle {
                let puzzles = review.puzzles.clone().unwrap_or_default();
                self.pose_puzzles(puzzles);
            } else {
                review.steer(intent);
            }
        }
    }

    /// Opens the first at its moment.
    pub fn pose_puzzles(&mut self, mut puzzles: VecDeque<PuzzleId>) {
        let Some(puzzle) = puzzles.pop_front() else { return };
        self.review_archived(puzzle.attempt);
        if let Session::Review(review) = &mut self.session
            && review.replay.game().attempt.id == Some(puzzle.attempt)
        {
            review.pose(puzzle.moment, puzzles);
        }
    }

    pub(super) fn poll_review(&mut self, elapsed: Duration) {
        let Session::Review(review) = &mut self.session else { return };
        if !review.poll(elapsed) {
            return;
        }
        self.events.push(RoomEvent::ReviewStep);
        for (puzzle, is_solved) in review.newly_settled() {
            if !is_solved && let Some(to_come) = review.puzzles.as_mut().filter(|to_come| !to_come.is_empty()) {
                to_come.push_back(puzzle);
            }
            let home = self.saves.home();
            if let Err(fault) = home.log_puzzle(puzzle, is_solved) {
                self.notify(message!("notice-cannot-write", path = home.puzzle_log(), fault = fault));
                return;
            }
        }
    }

    pub(super) fn close_review(&mut self) {
        let Session::Review(review) = &mut self.session else { return };
        match std::mem::replace(&mut review.waiting, Waiting::Nothing) {
            Waiting::Nothing => self.clear_table(),
            Waiting::Solo(solo) => self.lay(Session::Solo(solo), RoomEvent::Laid),
            Waiting::Visit(visit) => self.lay(Session::Shared(visit), RoomEvent::Laid),
        };
    }
}
