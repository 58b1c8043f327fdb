//! Opening and closing a review. While one is open, the active game waits untouched.

use super::Room;
use crate::{
    message,
    play::{AttemptId, Game},
    room::{Review, ReviewIntent},
};

impl Room {
    /// Looking changes nothing in the game, but one that goes on has had the solver's help.
    pub fn review_game(&mut self) {
        let events = self.state.note_review();
        self.save_after(&events);
        self.open_review(self.game().clone(), true);
    }

    pub fn review_archived(&mut self, attempt: AttemptId) {
        let path = self.saves.home().archived(attempt);
        let (game, fault) = match self.saves.home().read_archived(attempt) {
            Ok(read) => read,
            Err(fault) => return self.notices.push(message!("notice-cannot-use", path = path, fault = fault)),
        };
        if let Some(fault) = fault {
            self.notices.push(message!("notice-archive-salvaged", path = path, fault = fault));
        }
        if game.is_same_attempt_as(self.game()) {
            let events = self.state.note_review();
            self.save_after(&events);
        }
        let is_of_table = self.is_on_table(&game);
        self.open_review(if is_of_table { self.game().clone() } else { game }, is_of_table);
    }

    fn is_on_table(&self, game: &Game) -> bool {
        game.is_same_attempt_as(self.game()) && game.history.played() == self.game().history.played()
    }

    fn open_review(&mut self, game: Game, is_of_table: bool) {
        self.review = Some(Box::new(Review::open(game, is_of_table, &self.wake)));
        self.review_number += 1;
        self.configure_state();
    }

    pub fn steer_review(&mut self, intent: ReviewIntent) {
        match &mut self.review {
            Some(review) if intent != ReviewIntent::Close => review.steer(intent),
            _ => self.review = None,
        }
        self.configure_state();
    }
}
