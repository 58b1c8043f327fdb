//! A game at this screen, with its referee and its jobs.

use std::{rc::Rc, time::Duration};

use super::{LogSummary, jobs::Jobs, saves::Saves};
use crate::engine::{
    background::Wake,
    cards::DealNumber,
    games::{GameKind, Move, Options, kit::Topic},
    play::{Advice, Assists, Event, Game, GameState, HandOrder, Intent, Mark, Refusal, View},
    store::{Record, Settings},
};

/// How many of the player's moves a guided deal explains.
pub const GUIDED_STEPS: usize = 10;
/// Show Me never goes faster than this, even without animation.
const QUICKEST_PACE: f32 = 0.45;

/// Why a game cannot be played just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// Another window has it.
    OpenElsewhere,
    /// It only stays until the dealer has found the next.
    Dealing,
}

pub struct Solo {
    pub(in crate::engine) state: GameState,
    jobs: Jobs,
    /// Kept from frame to frame, since listing the legal moves takes longer than painting them.
    pub(super) view: Rc<View>,
    pub(super) obstacle: Option<Obstacle>,
    pub(super) is_paused: bool,
    /// It began as a guided deal.
    pub(super) is_guided: bool,
}

impl Solo {
    pub(super) fn new(game: Game, obstacle: Option<Obstacle>) -> Self {
        let state = GameState::new(game);
        let view = Rc::new(state.view(state.seat_at_the_screen()));
        Self { state, jobs: Jobs::default(), view, obstacle, is_paused: false, is_guided: false }
    }

    pub(super) fn game(&self) -> &Game {
        self.state.game()
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn kind(&self) -> GameKind {
        self.game().kind
    }

    pub fn options(&self) -> &Options {
        &self.game().options
    }

    pub fn steps(&self) -> usize {
        self.game().steps()
    }

    pub fn topic(&self, next: Move) -> Topic {
        self.game().position().topic(next)
    }

    pub fn hand_orders(&self) -> &[HandOrder] {
        &self.game().hand_orders
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    /// Whether the player can tell what every card is.
    pub fn is_open(&self) -> bool {
        self.game().is_open()
    }

    /// Whether Show Me is playing.
    pub fn is_showing(&self) -> bool {
        self.state.is_showing()
    }

    /// Whether any of Show Me's moves stand.
    pub fn is_shown(&self) -> bool {
        self.game().is_shown()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.state.advice()
    }

    /// Whether what happens to it can still change the statistics.
    pub fn counts(&self, log: &LogSummary) -> bool {
        let attempt = &self.game().attempt;
        !log.logged.would_not_count && !attempt.recorded && !attempt.marks.contains(&Mark::Written)
    }

    pub(super) fn is_only_the_guides_moves(&self) -> bool {
        let game = self.game();
        game.attempt.marks.contains(&Mark::Written)
            && game.deal_number() == Some(DealNumber::wrapping(game.kind.guided_deal))
            && game.steps() <= GUIDED_STEPS
    }

    /// The referee, told of the settings and of whether the game may go on.
    fn referee(&mut self, settings: &Settings) -> &mut GameState {
        self.state.is_halted = self.is_paused || self.obstacle.is_some();
        self.state.assists = Assists {
            automatic_moves: settings.automatic_moves(self.kind()),
            timed_scoring: settings.timed,
            watches_outlook: settings.show_winnable,
            watches_for_dead_ends: settings.show_dead_ends,
            guides: self.is_guided && self.steps() < GUIDED_STEPS,
            pace: settings.animation.stretch().max(QUICKEST_PACE),
            computers_pace: settings.computers_pace.stretch(),
            ..Assists::default()
        };
        &mut self.state
    }

    pub(super) fn submit(&mut self, intent: Intent, settings: &Settings) -> Result<Vec<Event>, Refusal> {
        let (seat, seen) = (self.view.seat, self.view.revision);
        let events = self.referee(settings).submit(seat, seen, intent)?;
        self.refresh_view();
        Ok(events)
    }

    pub(super) fn poll(&mut self, elapsed: Duration, settings: &Settings, wake: &Wake) -> Vec<Event> {
        self.referee(settings);
        let events = self.jobs.poll(&mut self.state, elapsed, wake);
        self.refresh_view();
        events
    }

    fn refresh_view(&mut self) {
        self.state.refresh(Rc::make_mut(&mut self.view), self.state.seat_at_the_screen());
    }

    /// An attempt has one result, and only a win takes its place.
    pub(super) fn record(&mut self, saves: &Saves) {
        if (!self.game().attempt.recorded || self.game().is_won())
            && let Some(mut record) = Record::of(self.game())
        {
            record.finished |= self.state.is_dead_end();
            saves.record(record, self.game());
            self.state.set_recorded();
        }
    }
}
