//! The card room behind the window: the active game, the rules of starting and giving up, and saving.

mod advisor;
mod dealer;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use advisor::Outlook;
pub use advisor::{Advice, Advisor, Question};
use dealer::Dealer;

use crate::{
    background::{self, Task, Wake},
    cards::DealNumber,
    options::Options,
    play::{DealChoice, GameKind, GameState, MOST_MOVES, Mark, Move},
    solver,
    store::{self, Home, Lock, Log, Record, Settings, Writer},
};

/// The clock alone is saved this often, so that a crash costs little of it.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(30);

/// What can take the place of the game on the table.
#[derive(Clone, Debug)]
pub enum Replacement {
    /// With the options and kind of deal that the settings ask for.
    New(GameKind),
    /// A new game, whose options are kept for later ones.
    NewWith(GameKind, Options),
    Repeat(GameKind),
    Daily(GameKind),
    Numbered(GameKind, Options, DealNumber),
    File(Box<GameState>),
}

impl Replacement {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::New(kind)
            | Self::NewWith(kind, _)
            | Self::Repeat(kind)
            | Self::Daily(kind)
            | Self::Numbered(kind, ..) => *kind,
            Self::File(game) => game.kind,
        }
    }
}

/// Counts changes, so that whatever was made for an earlier state can tell that it is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// Goes up when other cards are put on the table.
    pub deal: u64,
    /// Goes up with every change of position.
    pub position: u64,
}

/// Whether the table waits for the dealer to find a deal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dealing {
    No,
    /// In place of the present game.
    Next,
    /// For a game that has no save, so that what `Room::game` holds is a mere stand-in.
    First,
}

pub struct Room {
    pub settings: Settings,
    stored_settings: Settings,
    home: Home,
    writer: Writer,
    wake: Wake,
    game: GameState,
    lock: Lock,
    /// Games that were left before their saves reached the disk.
    parked: Vec<(GameState, Lock)>,
    revision: Revision,
    saved_clock: Duration,
    dealer: Dealer,
    dealing: Dealing,
    /// What the player has yet to be told.
    pub notices: Vec<String>,
    log_check: Option<Task<std::io::Result<Log>>>,
}

impl Room {
    /// Opens the room at `kind`, or else at the game last played.
    pub fn open(home: Home, wake: Wake, kind: Option<GameKind>) -> Self {
        let (settings, fault) = store::read_settings(&home);
        let kind = kind.or(settings.last_game).unwrap_or(GameKind::FIRST);
        let mut room = Self {
            game: GameState::deal(kind, settings.options(kind), DealNumber::FIRST, DealChoice::Any),
            stored_settings: settings.clone(),
            settings,
            writer: Writer::start(home.clone(), wake.clone()),
            home,
            wake,
            lock: Lock::Unavailable,
            parked: Vec::new(),
            revision: Revision::default(),
            saved_clock: Duration::ZERO,
            dealer: Dealer::default(),
            dealing: Dealing::No,
            notices: Vec::new(),
            log_check: None,
        };
        if let Some(fault) = fault {
            room.keep_aside(&room.home.settings(), "The settings", &fault, "All that could be read is in use.");
            room.writer.change_settings(&room.settings, &room.settings);
        }
        room.enter(kind);
        room.log_check = Some(room.read_log());
        room
    }

    pub fn game(&self) -> &GameState {
        &self.game
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn wake(&self) -> &Wake {
        &self.wake
    }

    /// Another window has this game, so here it can only be looked at.
    pub fn is_guest(&self) -> bool {
        matches!(self.lock, Lock::Elsewhere)
    }

    pub fn can_play(&self) -> bool {
        !self.is_guest() && !self.is_dealing()
    }

    pub fn is_dealing(&self) -> bool {
        self.dealing != Dealing::No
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

    /// Reads the log once all results so far are in it.
    pub fn read_log(&self) -> Task<std::io::Result<Log>> {
        let (home, writer) = (self.home.clone(), self.writer.clone());
        Task::spawn(&self.wake, move |_| {
            writer.flush();
            Log::read(&home)
        })
    }

    /// Starts the log afresh once all results so far are in it, and says where the old one is kept.
    pub fn reset_log(&self) -> Task<std::io::Result<PathBuf>> {
        let (home, writer) = (self.home.clone(), self.writer.clone());
        Task::spawn(&self.wake, move |_| {
            writer.flush();
            Log::reset(&home)
        })
    }

    /// To be called once a frame.
    pub fn tend(&mut self) {
        self.tend_dealer();
        if self.settings != self.stored_settings {
            self.writer.change_settings(&self.stored_settings, &self.settings);
            self.stored_settings = self.settings.clone();
        }
        if self.writer.has_written_all() {
            self.parked.clear();
        }
        match background::finished(&mut self.log_check) {
            Some(Ok(log)) if log.unread_lines != self.settings.known_unread_results => {
                self.settings.known_unread_results = log.unread_lines;
                self.notices.extend(log.warning());
            }
            Some(Err(error)) => self.notices.push(format!("The results cannot be read: {error}")),
            _ => {}
        }
    }

    /// Saves everything and waits for the disk.
    pub fn close(&mut self) {
        self.save_clock();
        self.tend();
        self.writer.flush();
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

    /// Replaces the game of that kind, which is recorded as lost if it was at stake. Ask first.
    pub fn replace(&mut self, replacement: Replacement) {
        self.switch(replacement.kind());
        if self.is_guest() {
            return;
        }
        match replacement {
            Replacement::New(_) => {
                self.deal_new(if self.dealing == Dealing::First { Dealing::First } else { Dealing::Next })
            }
            Replacement::NewWith(kind, options) => {
                self.settings.game_mut(kind).options = Some(options.to_string());
                self.replace(Replacement::New(kind));
            }
            Replacement::Daily(kind) => {
                let number = solver::daily_deal(kind, jiff::ZonedDateTime::now().date());
                self.start(GameState::deal(kind, kind.default_options(), number, DealChoice::Daily));
            }
            Replacement::Repeat(_) => self.start(self.game.repeated()),
            Replacement::Numbered(kind, options, number) => {
                self.start(GameState::deal(kind, options, number, DealChoice::Numbered))
            }
            Replacement::File(mut game) => {
                // An older save of this very attempt is a way of undoing.
                if game.attempt.id.is_some() && game.attempt.id == self.game.attempt.id {
                    let present = &self.game.attempt;
                    game.attempt.marks.extend(
                        present
                            .marks
                            .iter()
                            .copied()
                            .chain((game.history.played() != self.game.history.played()).then_some(Mark::Undo)),
                    );
                    (game.attempt.clock, game.attempt.recorded) =
                        (present.clock.max(game.attempt.clock), present.recorded || game.attempt.recorded);
                }
                self.put_on_table(*game);
            }
        }
    }

    /// Plays a move of the player's, and says whether it was legal.
    pub fn play(&mut self, chosen: Move) -> bool {
        self.play_step(chosen, self.settings.automatic_moves(self.game.kind))
    }

    fn play_step(&mut self, chosen: Move, automatic: bool) -> bool {
        let first = self.game.attempt.id.is_none();
        if !self.can_play() || !self.game.play(chosen, automatic) {
            if self.game.history.played().len() >= MOST_MOVES {
                self.notices.push("This game has reached the limit of 100,000 moves.".into());
            }
            return false;
        }
        if first {
            self.mark_if_timed();
        }
        self.moved();
        true
    }

    /// Plays a computer's move as part of the player's last step.
    pub fn play_for_computer(&mut self, chosen: Move) -> bool {
        let played = self.can_play() && self.game.history.extend_step(chosen);
        if played {
            self.moved();
        }
        played
    }

    /// Sends up every safe card as one step, and says whether there was one.
    pub fn send_up_safe_cards(&mut self) -> bool {
        self.game.next_safe_move().is_some_and(|safe| self.play_step(safe, true))
    }

    /// Undoes or redoes as far as the end of a step, and says whether anything changed.
    pub fn go_to(&mut self, step: usize) -> bool {
        let changed = self.can_play() && self.game.go_to(step);
        if changed {
            self.moved();
        }
        changed
    }

    /// Notes how the player was helped.
    pub fn mark(&mut self, help: Mark) {
        if self.can_play() && self.game.outcome().is_none() && self.game.attempt.marks.insert(help) {
            self.save();
        }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.game.pass_time(elapsed);
        if self.game.attempt.clock >= self.saved_clock + CLOCK_SAVED_EVERY {
            self.save_clock();
        }
    }

    pub fn save_clock(&mut self) {
        if self.game.attempt.clock != self.saved_clock {
            self.save();
        }
    }

    fn mark_if_timed(&mut self) {
        let has_timed_score = self
            .game
            .position()
            .patience()
            .is_some_and(|position| position.rules().timed_score(position.board(), Duration::ZERO).is_some());
        if self.settings.timed && has_timed_score {
            self.game.attempt.marks.insert(Mark::Timed);
        }
    }

    fn enter(&mut self, kind: GameKind) {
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

    fn keep_aside(&mut self, path: &Path, what: &str, fault: &str, outcome: &str) {
        let copy = self.writer.keep_aside(path.to_owned());
        let name = copy.file_name().unwrap_or_default().display();
        self.notices.push(format!("{what} could not be read in full ({fault}). {outcome} The file is kept as {name}."));
    }

    fn deal_new(&mut self, dealing: Dealing) {
        self.dealing = dealing;
        self.tend_dealer();
    }

    /// Keeps the next deal ready, and deals it if the table is waiting.
    fn tend_dealer(&mut self) {
        let kind = self.game.kind;
        let (options, choice) = (self.settings.options(kind), self.settings.deals(kind));
        self.dealer.prepare(&self.wake, kind, &options, choice);
        if let Some((number, chosen)) = self.is_dealing().then(|| self.dealer.take()).flatten() {
            self.start(GameState::deal(kind, options, number, chosen));
        }
    }

    /// Puts a game on the table at its deal.
    fn start(&mut self, mut game: GameState) {
        if game.position().five_crowns().is_some() && game.names.is_empty() {
            game.names.clone_from(&self.settings.seat_names);
        }
        if self.settings.automatic_moves(game.kind) {
            game.send_up_safe_cards();
        }
        self.put_on_table(game);
    }

    fn put_on_table(&mut self, game: GameState) {
        if self.game.is_at_stake() && self.game.attempt.id != game.attempt.id {
            self.record();
        }
        (self.game, self.dealing) = (game, Dealing::No);
        self.revision.deal += 1;
        self.revision.position += 1;
        self.save();
    }

    fn moved(&mut self) {
        self.settings.last_game = Some(self.game.kind);
        self.revision.position += 1;
        if self.game.outcome().is_some() && !self.game.attempt.recorded {
            self.record();
        }
        self.save();
    }

    fn record(&mut self) {
        if let Some(record) = Record::of(&self.game) {
            self.writer.record(record);
            self.game.attempt.recorded = true;
        }
    }

    fn save(&mut self) {
        if matches!(self.lock, Lock::Unavailable) {
            self.lock = self.home.lock(self.game.kind);
        }
        if !self.is_guest() {
            self.writer.save(&self.game);
        }
        self.saved_clock = self.game.attempt.clock;
    }
}
