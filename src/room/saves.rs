//! The room's dealings with the disk: locking, resuming and saving games, and the log of results.

use std::{io, path::PathBuf, thread, time::Duration};

use super::Results;
use crate::engine::{
    background::{self, Task, Wake},
    message,
    message::Message,
    play::{Game, Slot},
    store::{self, Home, Lock, PassingState, Record, ScorePad, Settings, SettingsFault, Trouble, Writer, game_file},
};

/// The clock alone is saved this often, so that a crash costs little of it.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(30);

pub struct Saves {
    home: Home,
    writer: Writer,
    wake: Wake,
    /// Of the game on the table.
    lock: Lock,
    saved_clock: Duration,
    /// Those that were left before their saves reached the disk.
    parked: Vec<(Game, Lock)>,
    stored_settings: Settings,
    stored_state: PassingState,
    /// As this window last had it, in case it cannot be written.
    score_pad: Option<ScorePad>,
    /// Looks for results that an earlier run had to leave in its saves.
    search: Option<Task<Vec<Slot>>>,
    /// The copy that is being written for the player, and those that they have.
    copying: Option<Task<(Game, PathBuf, io::Result<()>)>>,
    copied: Vec<Game>,
}

/// A game as it was left, if there is one, and what to tell the player of its file.
pub(super) struct Resumed {
    pub game: Option<Game>,
    pub notice: Option<Message>,
}

impl Saves {
    pub fn new(home: Home, wake: Wake, stored_settings: Settings, stored_state: PassingState) -> Self {
        let writer = Writer::start(home.clone(), wake.clone());
        let (searched, swept) = (home.clone(), home.clone());
        thread::spawn(move || swept.remove_drafts());
        Self {
            search: Some(Task::spawn(&wake, move |_| searched.slots_with_waiting_results())),
            home,
            writer,
            wake,
            lock: Lock::Unavailable,
            saved_clock: Duration::ZERO,
            parked: Vec::new(),
            stored_settings,
            stored_state,
            score_pad: None,
            copying: None,
            copied: Vec::new(),
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Another window has the game on the table, so here it can only be looked at.
    pub(super) fn is_open_elsewhere(&self) -> bool {
        matches!(self.lock, Lock::Elsewhere)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.writer.trouble()
    }

    /// A game that is not on the table, as it was left.
    pub(super) fn waiting(&self, slot: Slot) -> Option<Game> {
        let parked = self.parked.iter().map(|(game, _)| game).find(|game| game.slot() == slot);
        parked.cloned().or_else(|| self.home.read_save(slot).game)
    }

    pub(super) fn start_copy(&mut self, mut game: Game, path: PathBuf) {
        // Its result may never reach the log from here, so the copy brings it when it is opened.
        game.attempt.recorded &= self.trouble().is_none();
        self.copying = Some(Task::spawn(&self.wake, move |_| {
            let written = store::write_whole(&path, game_file::save_text(&game).as_bytes());
            (game, path, written)
        }));
    }

    #[cfg(feature = "internal")]
    pub(super) fn is_copying(&self) -> bool {
        self.copying.is_some()
    }

    pub(super) fn finished_copy(&mut self) -> Option<Result<PathBuf, Message>> {
        Some(match background::finished(&mut self.copying)? {
            Ok((game, path, Ok(()))) => {
                self.copied.push(game);
                Ok(path)
            }
            Ok((_, path, Err(fault))) => Err(message!("notice-cannot-write", path = path, fault = fault)),
            Err(_) => Err(message!("notice-file-job-died")),
        })
    }

    /// Just as it stands, but for its clock.
    pub(super) fn has_copy_of(&self, game: &Game) -> bool {
        let (start, played) = (game.history.start(), game.history.played());
        self.copied.iter().any(|copy| copy.history.start() == start && copy.history.played() == played)
    }

    pub fn results(&self) -> Results {
        Results { home: self.home.clone(), writer: self.writer.clone(), wake: self.wake.clone() }
    }

    /// With all that any window has written on it.
    pub fn score_pad(&self) -> ScorePad {
        self.writer.flush();
        let mut pad = match &self.score_pad {
            Some(own) if self.trouble().is_some() => own.clone(),
            _ => store::read_score_pad(&self.home),
        };
        pad.set_seats(pad.names.len());
        pad
    }

    pub(super) fn change_score_pad(&mut self, old: ScorePad, new: ScorePad) {
        self.score_pad = Some(new.clone());
        self.writer.change_score_pad(old, new);
    }

    /// Keeps a copy of a faulty settings file, and writes what could be read of it.
    pub(super) fn mend_settings(&self, fault: &SettingsFault) -> Message {
        let copy = self.keep_aside(self.home.settings());
        self.writer.change_settings(&self.stored_settings, &self.stored_settings);
        message!("notice-settings-damaged", fault = fault, copy = copy)
    }

    fn keep_aside(&self, path: PathBuf) -> PathBuf {
        self.writer.keep_aside(path).file_name().unwrap_or_default().into()
    }

    /// Takes a game's lock and reads its save.
    pub(super) fn resume(&mut self, slot: Slot) -> Resumed {
        let kind = slot.kind();
        if let Some(index) = self.parked.iter().position(|(game, _)| game.slot() == slot) {
            let (game, lock) = self.parked.swap_remove(index);
            self.lock = lock;
            self.saved_clock = game.attempt.clock;
            return Resumed { game: Some(game), notice: None };
        }
        self.lock = self.home.lock(slot);
        let save = self.home.read_save(slot);
        self.saved_clock = save.game.as_ref().map_or(Duration::ZERO, |game| game.attempt.clock);
        if self.is_open_elsewhere() {
            return Resumed { game: save.game, notice: None };
        }
        let notice = save.fault.map(|fault| {
            let copy = self.keep_aside(self.home.save(slot));
            match save.game {
                Some(_) => message!("notice-save-salvaged", game = kind.title, fault = fault, copy = copy),
                None => message!("notice-save-lost", game = kind.title, fault = fault, copy = copy),
            }
        });
        self.record_waiting(&save.results);
        if let Some(game) = &save.game
            && (notice.is_some() || !save.results.is_empty())
        {
            self.save(game);
        }
        Resumed { game: save.game, notice }
    }

    /// Lets go of the game on the table at once, and saves nothing.
    pub(super) fn unlock(&mut self) {
        self.lock = Lock::Unavailable;
    }

    /// Lets go of the game on the table, once its save is on the disk.
    pub(super) fn leave(&mut self, game: &Game) {
        if self.is_open_elsewhere() {
            self.unlock();
            return;
        }
        self.save_clock(game, false);
        let lock = std::mem::replace(&mut self.lock, Lock::Unavailable);
        self.park(game.clone(), lock);
    }

    pub(super) fn save(&mut self, game: &Game) {
        if matches!(self.lock, Lock::Unavailable) {
            self.lock = self.home.lock(game.slot());
        }
        if !self.is_open_elsewhere() {
            self.writer.save(game);
        }
        self.saved_clock = game.attempt.clock;
    }

    /// Saves a clock that has stopped, or has run for long.
    pub(super) fn save_clock(&mut self, game: &Game, is_running: bool) {
        let unsaved = game.attempt.clock.saturating_sub(self.saved_clock);
        if unsaved >= CLOCK_SAVED_EVERY || (!is_running && !unsaved.is_zero()) {
            self.save(game);
        }
    }

    pub(super) fn record(&self, record: Record, game: &Game) {
        self.writer.record_and_archive(record, game);
    }

    fn record_waiting(&self, lines: &[String]) {
        for record in lines.iter().filter_map(|line| Record::from_line(line.as_bytes())) {
            self.writer.record(record);
        }
    }

    /// Logs the results that waited in saves, once they are found, and says whether there were any.
    pub(super) fn poll_waiting_results(&mut self) -> bool {
        let slots = background::finished(&mut self.search).and_then(Result::ok).unwrap_or_default();
        for &slot in &slots {
            self.log_results_in(slot);
        }
        !slots.is_empty()
    }

    /// Whoever has a game's lock has seen to its results already.
    fn log_results_in(&mut self, slot: Slot) {
        let lock @ Lock::Held { .. } = self.home.lock(slot) else { return };
        let save = self.home.read_save(slot);
        self.record_waiting(&save.results);
        if let (Some(game), None) = (save.game, save.fault) {
            self.writer.save(&game);
            self.park(game, lock);
        }
    }

    fn park(&mut self, game: Game, lock: Lock) {
        self.parked.push((game, lock));
        // The lock is let go in a later poll, which must come even if the player does nothing.
        self.writer.notify(self.wake.clone());
    }

    /// Stores the settings if they have changed, and lets go of the games that are safe on the disk.
    pub(super) fn poll(&mut self, settings: &Settings, passing: &PassingState) {
        if *passing != self.stored_state {
            self.writer.change_settings(&self.stored_state, passing);
            self.stored_state = passing.clone();
        }
        if *settings != self.stored_settings {
            self.writer.change_settings(&self.stored_settings, settings);
            self.stored_settings = settings.clone();
        }
        if self.writer.has_written_all() {
            self.parked.clear();
        }
    }

    pub(super) fn flush(&mut self) {
        for slot in self.search.take().and_then(|search| search.wait().ok()).unwrap_or_default() {
            self.log_results_in(slot);
        }
        self.writer.flush();
    }
}
