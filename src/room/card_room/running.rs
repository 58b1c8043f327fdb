//! Opening the room, letting time pass in it, and saving all at the end.

use std::time::Duration;

use super::{Room, RoomEvent};
use crate::engine::{
    background::Wake,
    games::GameKind,
    net::Say,
    play::Slot,
    room::{LogSummary, Session, Together, dealer::Dealer, saves::Saves, solo::Obstacle},
    store::{self, Home},
};

impl Room {
    /// Opens the room at `kind`, or else at the game last played.
    pub fn open(home: Home, wake: Wake, say: Say, kind: Option<GameKind>) -> Self {
        // On a disk that cannot be written it waits for a later start.
        store::migration::move_server_invitation(&home).ok();
        let (settings, fault) = store::read_settings(&home);
        let passing = store::read_passing_state(&home);
        let last_daily = passing.last_daily.as_deref().and_then(Slot::of_daily_name);
        let last_daily = last_daily.filter(|slot| kind.is_none() && Some(slot.kind()) == passing.last_game);
        let kind = kind.or(passing.last_game).unwrap_or(GameKind::FIRST);
        let mut room = Self {
            together: Together::new(home.clone(), wake.clone(), say),
            saves: Saves::new(home, wake.clone(), settings.clone(), passing.clone()),
            settings,
            passing,
            session: Session::Empty { kind, is_open_elsewhere: false },
            slot: kind.into(),
            dealer: Dealer::default(),
            log: LogSummary::default(),
            events: Vec::new(),
            wake,
        };
        if let Some(fault) = fault {
            room.notify(room.saves.mend_settings(&fault));
        }
        // A Daily Deal that is done gives way to the game in hand.
        let resumed = last_daily.filter(|&slot| room.saves.waiting(slot).is_some_and(|game| game.outcome().is_none()));
        room.enter(resumed.unwrap_or(kind.into()));
        room
    }

    /// From now on the next deal is sought before it is asked for, so that New Game is instant.
    pub fn deal_ahead(&mut self) {
        self.dealer.looks_ahead = true;
    }

    /// Lets time pass, and collects all that has finished in the background.
    pub fn poll(&mut self, elapsed: Duration) {
        match &mut self.session {
            Session::Empty { .. } | Session::Shared(_) => {}
            Session::Solo(solo) => {
                if self.saves.is_open_elsewhere() {
                    solo.obstacle = Some(Obstacle::OpenElsewhere);
                }
                let events = solo.poll(elapsed, &self.settings, &self.wake);
                self.save_after(&events);
                self.events.extend(events.into_iter().map(RoomEvent::Game));
            }
            Session::Review(_) => self.poll_review(elapsed),
        }
        self.poll_visit(elapsed);
        self.poll_dealer();
        self.store(self.session.clock_runs());
        self.poll_log();
        self.events.extend(self.together.notices.drain(..).map(RoomEvent::Notice));
        match self.saves.finished_copy() {
            Some(Ok(path)) => self.events.push(RoomEvent::SavedAs(path)),
            Some(Err(notice)) => self.notify(notice),
            None => {}
        }
    }

    fn poll_log(&mut self) {
        if let Some(notice) = self.log.poll(&mut self.passing, &self.saves.home().results()) {
            self.notify(notice);
        }
        if self.log.logged.lacks_win && self.saves.trouble().is_none() && !self.saves.is_open_elsewhere() {
            self.record();
            self.reread_results();
        }
        if self.saves.poll_waiting_results() {
            self.reread_results();
        }
    }

    fn store(&mut self, clock_runs: bool) {
        if let Some(own) = self.session.own() {
            self.saves.save_clock(own.game(), clock_runs);
        }
        self.saves.poll(&self.settings, &self.passing);
    }

    /// Saves everything and waits for the disk.
    pub fn flush(&mut self) {
        self.store(false);
        self.saves.flush();
        self.together.flush();
    }
}
