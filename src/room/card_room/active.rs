//! The room: what it shows, playing in it, and keeping its game and its result.

use std::{io, path::PathBuf};

use crate::engine::{
    background::{Task, Wake},
    games::{GameKind, Options},
    message,
    message::Message,
    net::News,
    patience::solving::{WayOn, way_on},
    play::{Event, Game, HandOrder, Intent, Refusal, Slot},
    room::{LogSummary, Session, Solo, Together, dealer::Dealer, saves::Saves},
    search::Budget,
    store::{Meetings, PassingState, ScorePad, Settings, Trouble},
};

/// Something that the window has yet to show.
#[derive(Debug)]
pub enum RoomEvent {
    /// Another session is on the table, with its cards where they lie.
    Laid,
    /// A solo game is on the table, and its cards are to be dealt.
    Dealt,
    /// Of the solo game, and asked for by nobody.
    Game(Event),
    News(News),
    /// A review has come to another moment, or has more to say of this one.
    ReviewStep,
    Notice(Message),
    SavedAs(PathBuf),
}

pub struct Room {
    pub settings: Settings,
    pub passing: PassingState,
    pub together: Together,
    pub(super) session: Session,
    /// Of the solo game, whether that is on the table or waits.
    pub(super) slot: Slot,
    pub(super) saves: Saves,
    pub(super) dealer: Dealer,
    pub(super) log: LogSummary,
    pub(super) events: Vec<RoomEvent>,
    pub(super) wake: Wake,
}

/// Few enough positions to look at while a dialog opens.
const LOOKING_FOR_A_WAY: u64 = 3000;

impl Room {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn kind(&self) -> GameKind {
        self.session.kind()
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn log(&self) -> &LogSummary {
        &self.log
    }

    pub fn wake(&self) -> &Wake {
        &self.wake
    }

    /// Why saving fails, while it does.
    pub fn trouble(&self) -> Option<Trouble> {
        self.saves.trouble().or_else(|| self.together.trouble())
    }

    #[cfg(feature = "internal")]
    pub fn is_idle(&self) -> bool {
        self.session.is_idle() && !self.log.is_busy() && !self.saves.is_copying()
    }

    /// Whether the open game has neither a move nor a result yet. `None` while the results are being read.
    pub fn is_first_visit(&self) -> Option<bool> {
        let is_untouched = self.session.own().is_none_or(|own| own.steps() == 0);
        Some(is_untouched && self.log.digest()?.standing(self.slot.kind()).played == 0)
    }

    pub fn is_in_progress(&self, slot: Slot) -> bool {
        self.game_in(slot).is_some_and(|game| game.is_in_progress())
    }

    /// Whether a game waits there that has more to it than a dead end.
    pub fn is_worth_continuing(&self, slot: Slot) -> bool {
        let is_known_lost = slot == self.slot && self.session.impasse().is_some();
        let is_stuck = |position| way_on(position, &mut Budget::positions(LOOKING_FOR_A_WAY)) == WayOn::DeadEnd;
        let game = self.game_in(slot).filter(|game| game.is_in_progress() && !is_known_lost);
        game.as_ref().is_some_and(|game| !game.position().patience().is_some_and(is_stuck))
    }

    /// After a Daily Deal, the next of the player's set that its day has neither won nor lost.
    pub fn next_daily(&self) -> Option<Slot> {
        let (Slot::Daily(present, day), Some(digest)) = (self.slot, self.log.digest()) else { return None };
        let waiting =
            self.settings.dailies().filter(|&series| series != present && digest.stars(series, day).is_none());
        let next = waiting.clone().find(|&series| series > present).or_else(|| waiting.clone().next());
        next.map(|series| Slot::Daily(series, day))
    }

    /// Those of the game on the table if it is of this kind, else of the one that waits, else of the next new one.
    pub fn options_in_view(&self, kind: GameKind) -> Options {
        let at_table = self.session.guest().and_then(|guest| guest.seating.as_ref()).map(|seating| &seating.options);
        let shown = at_table.or_else(|| self.session.game_in_view().map(|game| &game.options));
        if let Some(options) = shown
            && self.kind() == kind
        {
            return options.clone();
        }
        let waiting = self.game_in(kind.into()).filter(Game::is_in_progress);
        waiting.map_or_else(|| self.settings.options(kind), |game| game.options)
    }

    /// On the table or not.
    pub(super) fn game_in(&self, slot: Slot) -> Option<Game> {
        match self.session.own() {
            Some(own) if slot == self.slot => Some(own.game().clone()),
            _ => self.saves.waiting(slot),
        }
    }

    pub fn take_events(&mut self) -> Vec<RoomEvent> {
        std::mem::take(&mut self.events)
    }

    /// For the seat at the screen, on the view that the session gives.
    pub fn submit(&mut self, intent: Intent) -> Result<Vec<Event>, Refusal> {
        let events = self.session.submit(intent, &self.settings)?;
        self.save_after(&events);
        Ok(events)
    }

    /// Reads the log again, which something else has changed.
    pub fn reread_results(&mut self) {
        self.log.reread(self.session.own().map(Solo::game), &self.saves.results());
    }

    /// Whether the player looks elsewhere, which stops the clock from now on.
    pub fn set_away(&mut self, is_away: bool) {
        if let Some(own) = self.session.own_mut() {
            own.state.is_away = is_away;
        }
    }

    pub fn toggle_pause(&mut self) {
        if let Session::Solo(solo) = &mut self.session {
            solo.is_paused = !solo.is_paused;
        }
    }

    pub fn stop_guiding(&mut self) {
        if let Some(own) = self.session.own_mut() {
            own.is_guided = false;
        }
    }

    pub fn change_score_pad(&mut self, old: ScorePad, new: ScorePad) {
        self.saves.change_score_pad(old, new);
    }

    /// A finished game goes to the pad's log first, and stays on the pad if it cannot.
    pub fn clear_score_pad(&mut self) {
        let (pad, home) = (self.saves.score_pad(), self.saves.home().together());
        if let Err(fault) = home.log_pad(&pad) {
            return self.notify(message!("notice-cannot-write", path = home.pad_log(), fault = fault));
        }
        let mut cleared = ScorePad { names: pad.names.clone(), scores: Vec::new() };
        cleared.set_seats(pad.names.len());
        self.saves.change_score_pad(pad, cleared);
    }

    pub fn meetings(&self) -> Task<io::Result<Meetings>> {
        let together = self.together.results().writer;
        self.saves.results().with_whole_log(move |home| {
            together.flush();
            Meetings::read(home)
        })
    }

    /// Keeps the order of the hands with a solo game.
    pub fn hold_hands(&mut self, orders: Vec<HandOrder>) {
        if let Session::Solo(solo) = &mut self.session
            && solo.obstacle.is_none()
            && solo.hand_orders() != orders
        {
            solo.state.hold_hands(orders);
            self.saves.save(solo.game());
        }
    }

    /// Saves the solo game if these events changed it, and its result if they ended it.
    pub(super) fn save_after(&mut self, events: &[Event]) {
        if self.session.own().is_none() {
            return;
        }
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            self.record();
            self.reread_results();
        }
        if events.iter().any(|event| *event != Event::Advised) {
            self.passing.note_played(self.slot.kind());
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        if let Some(own) = self.session.own() {
            self.saves.save(own.game());
        }
    }

    pub(super) fn record(&mut self) {
        if let Some(own) = self.session.own_mut() {
            own.record(&self.saves);
        }
    }

    pub(super) fn notify(&mut self, notice: Message) {
        self.events.push(RoomEvent::Notice(notice));
    }

    /// Returns the session that it replaces.
    pub(super) fn lay(&mut self, session: Session, event: RoomEvent) -> Session {
        self.events.retain(|earlier| matches!(earlier, RoomEvent::Notice(_) | RoomEvent::SavedAs(_)));
        self.events.push(event);
        std::mem::replace(&mut self.session, session)
    }

    pub(super) fn clear_table(&mut self) -> Session {
        let empty = Session::Empty { kind: self.slot.kind(), is_open_elsewhere: self.saves.is_open_elsewhere() };
        self.lay(empty, RoomEvent::Laid)
    }
}
