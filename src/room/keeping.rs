//! The room's dealings with the disk: resuming, locking, saving and the log of results.

use std::path::{Path, PathBuf};

use super::{Dealing, Room};
use crate::{
    background::Task,
    cards::DealNumber,
    play::{DealChoice, GameKind, GameState},
    store::{Home, Lock, Log, Record},
};

impl Room {
    /// Another window has this game, so here it can only be looked at.
    pub fn is_guest(&self) -> bool {
        matches!(self.lock, Lock::Elsewhere)
    }

    pub fn saving_trouble(&self) -> Option<String> {
        self.writer.trouble()
    }

    /// Whether a game, on the table or not, is under way.
    pub fn is_in_progress(&self, kind: GameKind) -> bool {
        let in_memory = self.parked.iter().map(|parked| &parked.0).chain([&self.game]).find(|game| game.kind == kind);
        in_memory.map_or_else(
            || self.home.read_save(kind).game.is_some_and(|game| game.is_in_progress()),
            GameState::is_in_progress,
        )
    }

    pub fn read_log(&self) -> Task<std::io::Result<Log>> {
        self.with_whole_log(Log::read)
    }

    /// Starts the log afresh, and says where the old one is kept.
    pub fn reset_log(&self) -> Task<std::io::Result<PathBuf>> {
        self.with_whole_log(Log::reset)
    }

    /// Runs a job beside the window, once all results so far are in the log.
    fn with_whole_log<T: Send + 'static>(&self, job: fn(&Home) -> T) -> Task<T> {
        let (home, writer) = (self.home.clone(), self.writer.clone());
        Task::spawn(&self.wake, move |_| {
            writer.flush();
            job(&home)
        })
    }

    /// Puts another game on the table as it was left, and keeps this one as it stands.
    pub fn switch(&mut self, kind: GameKind) {
        self.settings.last_game = Some(kind);
        if kind == self.game.kind && !self.is_guest() {
            return;
        }
        self.save_clock();
        let lock = std::mem::replace(&mut self.lock, Lock::Unavailable);
        if !matches!(lock, Lock::Elsewhere) && self.dealing != Dealing::First {
            self.parked.push((self.game.clone(), lock));
            // The lock is let go in a later frame, which must come even if the player does nothing.
            self.writer.notify(self.wake.clone());
        }
        self.enter(kind);
    }

    pub fn save_clock(&mut self) {
        if self.game.attempt.clock != self.saved_clock {
            self.save();
        }
    }

    pub(super) fn enter(&mut self, kind: GameKind) {
        self.dealing = Dealing::No;
        self.revision.deal += 1;
        self.revision.position += 1;
        if let Some(index) = self.parked.iter().position(|parked| parked.0.kind == kind) {
            (self.game, self.lock) = self.parked.swap_remove(index);
            self.saved_clock = self.game.attempt.clock;
            return;
        }
        self.lock = self.home.lock(kind);
        let save = self.home.read_save(kind);
        let fault = save.fault.filter(|_| !self.is_guest());
        if let Some(fault) = &fault {
            let outcome = if save.game.is_some() {
                "The game goes on from the last move that could be read."
            } else {
                "A new game has been dealt."
            };
            self.keep_aside(
                &self.home.save(kind),
                &format!("The saved game of {}", kind.title),
                &fault.to_string(),
                outcome,
            );
        }
        let found = save.game.is_some();
        self.game = save
            .game
            .unwrap_or_else(|| GameState::deal(kind, self.settings.options(kind), DealNumber::FIRST, DealChoice::Any));
        self.saved_clock = self.game.attempt.clock;
        if !found && !self.is_guest() {
            self.deal_new(Dealing::First);
        } else if fault.is_some() {
            self.save();
        }
    }

    pub(super) fn keep_aside(&mut self, path: &Path, what: &str, fault: &str, outcome: &str) {
        let copy = self.writer.keep_aside(path.to_owned());
        let name = copy.file_name().unwrap_or_default().display();
        self.notices.push(format!("{what} could not be read in full ({fault}). {outcome} The file is kept as {name}."));
    }

    pub(super) fn record(&mut self) {
        if let Some(record) = Record::of(&self.game) {
            self.writer.record(record);
            self.game.attempt.recorded = true;
        }
    }

    pub(super) fn save(&mut self) {
        if matches!(self.lock, Lock::Unavailable) {
            self.lock = self.home.lock(self.game.kind);
        }
        if !self.is_guest() {
            self.writer.save(&self.game);
        }
        self.saved_clock = self.game.attempt.clock;
    }
}
