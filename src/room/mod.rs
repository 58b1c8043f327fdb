//! The card room behind the window: the active game, the rules of starting and giving up, and saving.

mod advisor;
mod dealer;
mod keeping;
mod replacing;

use std::time::Duration;

pub(crate) use advisor::Outlook;
pub use advisor::{Advice, Advisor, Question};
use dealer::Dealer;
use replacing::Dealing;
pub use replacing::Replacement;

use crate::{
    background::{self, Task, Wake},
    cards::DealNumber,
    play::{DealChoice, GameKind, GameState, MOST_MOVES, Mark, Move},
    store::{self, Home, Lock, Log, Settings, Writer},
};

/// The clock alone is saved this often, so that a crash costs little of it.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(30);

/// Counts changes, so that whatever was made for an earlier state can tell that it is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// Goes up when other cards are put on the table.
    pub deal: u64,
    /// Goes up with every change of position.
    pub position: u64,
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

    pub fn can_play(&self) -> bool {
        !self.is_guest() && !self.is_dealing()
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

    fn moved(&mut self) {
        self.settings.last_game = Some(self.game.kind);
        self.revision.position += 1;
        if self.game.outcome().is_some() && !self.game.attempt.recorded {
            self.record();
        }
        self.save();
    }
}
