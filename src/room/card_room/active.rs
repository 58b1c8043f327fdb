//! The active game: what is shown of it, playing it, and keeping it and its result.

use crate::{
    background::Wake,
    games::{GameKind, Seat},
    message::Message,
    net::Guest,
    play::{AttemptId, Attention, Event, Game, GameState, HandOrder, Intent, Preferences, Refusal, Revision, Slot},
    room::{Review, Together, Visit, bulletin::Bulletin, dealer::Dealer, jobs::Jobs, saves::Saves},
    store::{PassingState, Record, ScorePad, Settings, Trouble},
};

/// Show Me never goes faster than this, even without animation.
const QUICKEST_PACE: f32 = 0.45;

/// How many of the player's moves a guided deal explains.
pub const GUIDED_STEPS: usize = 10;

/// Whether the table waits for the dealer to find a deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dealing {
    No,
    /// In place of the present game.
    Next,
    /// For a game that has no save, so that the active game is a placeholder.
    First,
}

/// Which cards are on the table. Any change is a new deal to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Solo(u64),
    /// `None` before the deal.
    Shared(Option<AttemptId>),
    Review(u64),
}

pub struct Room {
    pub settings: Settings,
    pub passing: PassingState,
    pub together: Together,
    pub(super) state: GameState,
    /// While one is open, the active game waits untouched.
    pub(super) review: Option<Box<Review>>,
    pub(super) review_number: u64,
    /// Goes up when other cards are put on the table.
    pub(super) table_number: u64,
    pub(super) attention: Attention,
    pub(super) jobs: Jobs,
    pub(super) saves: Saves,
    pub(super) dealer: Dealer,
    pub(super) dealing: Dealing,
    /// What the player has yet to be told.
    pub(super) notices: Vec<Message>,
    pub(super) bulletin: Bulletin,
    /// The game on the table began as a guided deal.
    pub(super) is_guided: bool,
    pub(super) wake: Wake,
}

impl Room {
    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn game(&self) -> &Game {
        self.state.game()
    }

    /// The game that is in view.
    pub fn kind(&self) -> GameKind {
        let seated = self.guest().and_then(|guest| guest.seating.as_ref());
        seated.map_or(self.game_in_view().kind, |seating| seating.kind)
    }

    /// The solo game that is in view: the one under review, or else the active one.
    pub fn game_in_view(&self) -> &Game {
        self.review().map_or(self.game(), |review| review.replay.game())
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub fn showing(&self) -> Showing {
        match self.guest() {
            Some(guest) => Showing::Shared(guest.told().map(|told| told.attempt)),
            None if self.review.is_some() => Showing::Review(self.review_number),
            None => Showing::Solo(self.table_number),
        }
    }

    pub fn visit(&self) -> Option<&Visit> {
        self.together.visit()
    }

    pub fn guest(&self) -> Option<&Guest> {
        self.visit().map(|visit| &visit.guest)
    }

    /// Why saving fails, while it does.
    pub fn trouble(&self) -> Option<Trouble> {
        self.saves.trouble().or_else(|| self.together.trouble())
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn wake(&self) -> &Wake {
        &self.wake
    }

    pub fn is_dealing(&self) -> bool {
        self.dealing != Dealing::No && self.visit().is_none()
    }

    pub fn bulletin(&self) -> &Bulletin {
        &self.bulletin
    }

    /// Whether the open game has neither a move nor a result yet. `None` while the results are being read.
    pub fn is_first_visit(&self) -> Option<bool> {
        Some(self.game().steps() == 0 && self.bulletin.digest()?.standing(self.game().kind).played == 0)
    }

    /// Reads the log again, which something else has changed.
    pub fn reread_results(&mut self) {
        self.bulletin.follow(self.state.game(), &self.saves.results(), &self.wake);
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    pub fn stop_guiding(&mut self) {
        self.is_guided = false;
    }

    pub fn change_score_pad(&mut self, old: ScorePad, new: ScorePad) {
        self.saves.change_score_pad(old, new);
    }

    /// Keeps the order of the hands with the solo game.
    pub fn hold_hands(&mut self, orders: Vec<HandOrder>) {
        self.state.hold_hands(orders);
        self.saves.save(self.state.game());
    }

    pub fn clock_runs(&self) -> bool {
        match self.guest() {
            Some(guest) => guest.clock_runs(),
            None => self.state.clock_runs(),
        }
    }

    pub fn can_play(&self) -> bool {
        match self.guest() {
            Some(guest) => guest.can_play(),
            None => !self.saves.is_open_elsewhere() && !self.is_dealing() && self.review.is_none(),
        }
    }

    /// A game that is under way, on the table or not.
    pub fn in_progress(&self, slot: Slot) -> Option<Game> {
        let game = if slot == self.game().slot() { Some(self.game().clone()) } else { self.saves.waiting(slot) };
        game.filter(Game::is_in_progress)
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// It holds for the time that passes from now on.
    pub fn set_attention(&mut self, attention: Attention) {
        self.attention = attention;
        self.configure_state();
    }

    pub fn submit(&mut self, seat: Seat, seen: Revision, intent: Intent) -> Result<Vec<Event>, Refusal> {
        if let Some(visit) = self.together.visit_mut() {
            return visit.guest.submit(intent);
        }
        self.configure_state();
        let events = self.state.submit(seat, seen, intent)?;
        self.save_after(&events);
        Ok(events)
    }

    /// Tells the referee of the settings, and whether the game may go on.
    pub(super) fn configure_state(&mut self) {
        self.state.attention =
            if self.can_play() && self.visit().is_none() { self.attention } else { Attention::Halted };
        self.state.preferences = Preferences {
            automatic_moves: self.settings.automatic_moves(self.game().kind),
            timed_scoring: self.settings.timed,
            watches_outlook: self.settings.show_winnable,
            watches_for_dead_ends: self.settings.show_dead_ends,
            guides: self.is_guided && self.game().history.cursor() < GUIDED_STEPS,
            pace: self.settings.animation.stretch().max(QUICKEST_PACE),
            computers_pace: self.settings.computers_pace.stretch(),
            ..Preferences::default()
        };
    }

    /// Saves the game if these events changed it, and its result if they ended it.
    pub(super) fn save_after(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            self.record();
            self.reread_results();
        }
        if events.iter().any(|event| *event != Event::Advised) {
            self.passing.note_played(self.game().kind);
            self.saves.save(self.state.game());
        }
    }

    /// An attempt has one result, and only a win takes its place.
    pub(super) fn record(&mut self) {
        if (!self.game().attempt.recorded || self.game().is_won())
            && let Some(mut record) = Record::of(self.game())
        {
            record.finished |= self.state.is_dead_end();
            self.saves.record(record, self.state.game());
            self.state.set_recorded();
        }
    }

    pub(super) fn put_on_table(&mut self, game: Game) {
        self.state = GameState::new(game);
        self.jobs = Jobs::default();
        self.dealing = Dealing::No;
        self.table_number += 1;
        self.is_guided = false;
        self.reread_results();
        self.configure_state();
    }
}
