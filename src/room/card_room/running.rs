//! Opening the room, letting time pass in it, and saving all at the end.

use std::time::Duration;

use super::{Room, active::Dealing, replacing::placeholder};
use crate::{
    background::Wake,
    games::GameKind,
    net::Say,
    play::{Attention, Event, GameState, Slot},
    room::{Together, bulletin::Bulletin, dealer::Dealer, jobs::Jobs, saves::Saves},
    store::{self, Home},
};

impl Room {
    /// Opens the room at `kind`, or else at the game last played.
    pub fn open(home: Home, wake: Wake, say: Say, kind: Option<GameKind>) -> Self {
        // On a disk that cannot be written it waits for a later start.
        store::migration::move_server_invitation(&home).ok();
        let (settings, fault) = store::read_settings(&home);
        let passing = store::read_passing_state(&home);
        let last_daily = match kind {
            Some(_) => None,
            None => passing.last_daily.as_deref().and_then(Slot::of_daily_name),
        };
        let last_daily = last_daily.filter(|slot| Some(slot.kind()) == passing.last_game);
        let kind = kind.or(passing.last_game).unwrap_or(GameKind::FIRST);
        let together = Together::new(home.clone(), wake.clone(), say);
        let saves = Saves::new(home, wake.clone(), settings.clone(), passing.clone());
        let mut room = Self {
            state: GameState::new(placeholder(kind, &settings)),
            settings,
            passing,
            together,
            review: None,
            review_number: 0,
            table_number: 0,
            attention: Attention::Playing,
            jobs: Jobs::default(),
            notices: Vec::new(),
            saves,
            dealer: Dealer::default(),
            dealing: Dealing::No,
            bulletin: Bulletin::default(),
            is_guided: false,
            wake,
        };
        if let Some(fault) = fault {
            let notice = room.saves.mend_settings(&fault);
            room.notices.push(notice);
        }
        // A Daily Deal that is done gives way to the game in hand.
        let resumed = last_daily.filter(|&slot| room.saves.waiting(slot).is_some_and(|game| game.outcome().is_none()));
        room.enter(resumed.unwrap_or(kind.into()));
        room
    }

    /// Lets time pass, collects all that has finished in the background, and returns what happened in the game.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<Event> {
        self.together.poll(elapsed, &self.settings, &mut self.passing, &mut self.notices);
        self.configure_state();
        let events = self.jobs.poll(&mut self.state, elapsed, &self.wake);
        self.save_after(&events);
        if let Some(review) = &mut self.review {
            review.poll(elapsed);
        }
        self.poll_dealer();
        self.saves.save_clock(self.state.game(), self.state.clock_runs());
        self.saves.poll(&self.settings, &self.passing);
        if let Some(notice) = self.bulletin.poll(&mut self.passing, &self.saves.home().results()) {
            self.notices.push(notice);
        }
        if self.bulletin.lacks_win && self.saves.trouble().is_none() && !self.saves.is_open_elsewhere() {
            self.record();
            self.reread_results();
        }
        if self.saves.poll_waiting_results() {
            self.reread_results();
        }
        events
    }

    /// Saves everything and waits for the disk.
    pub fn flush(&mut self) {
        self.saves.save_clock(self.state.game(), false);
        self.saves.poll(&self.settings, &self.passing);
        self.saves.flush();
        self.together.flush();
    }
}
