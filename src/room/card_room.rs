//! Holds the one active game, and decides when another takes its place. While the player is at a
//! table with others, that game waits untouched.

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Outing, Replacement, Review, ReviewIntent, Stake, Together, Visit, bulletin::Bulletin, dealer::Dealer, jobs::Jobs,
    saves::Saves,
};
use crate::{
    background::Wake,
    cards::DealNumber,
    games::{DealChoice, GameKind, Seat},
    message,
    message::Message,
    net::{Guest, Say},
    play::{
        AttemptId, Attention, Event, Game, GameState, HandOrder, Intent, Mark, Preferences, Refusal, Revision, Slot,
    },
    store::{self, Home, Record, Settings, Trouble},
};

/// Show Me never goes faster than this, even without animation.
const QUICKEST_PACE: f32 = 0.45;

/// How many of the player's moves a guided deal explains.
pub const GUIDED_STEPS: usize = 10;

/// By the local clock.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Whether the table waits for the dealer to find a deal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dealing {
    No,
    /// In place of the present game.
    Next,
    /// For a game that has no save, so that the active game is a mere stand-in.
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
    pub together: Together,
    state: GameState,
    /// While one is open, the active game waits untouched.
    review: Option<Box<Review>>,
    review_number: u64,
    /// Goes up when other cards are put on the table.
    table_number: u64,
    attention: Attention,
    jobs: Jobs,
    saves: Saves,
    dealer: Dealer,
    dealing: Dealing,
    /// What the player has yet to be told.
    notices: Vec<Message>,
    bulletin: Bulletin,
    /// The game on the table began as a guided deal.
    is_guided: bool,
    wake: Wake,
}

impl Room {
    /// Opens the room at `kind`, or else at the game last played.
    pub fn open(home: Home, wake: Wake, say: Say, kind: Option<GameKind>) -> Self {
        let (settings, fault) = store::read_settings(&home);
        let last_daily = settings
            .last_daily
            .as_deref()
            .and_then(Slot::of_daily_name)
            .filter(|slot| kind.is_none() && Some(slot.kind()) == settings.last_game);
        let kind = kind.or(settings.last_game).unwrap_or(GameKind::FIRST);
        let together = Together::new(home.clone(), wake.clone(), say);
        let saves = Saves::new(home, wake.clone(), settings.clone());
        let mut room = Self {
            state: GameState::new(stand_in(kind, &settings)),
            settings,
            together,
            review: None,
            review_number: 0,
            table_number: 0,
            attention: Attention::Playing,
            jobs: Jobs::default(),
            notices: Vec::from_iter(fault.map(|fault| saves.mend_settings(&fault))),
            saves,
            dealer: Dealer::default(),
            dealing: Dealing::No,
            bulletin: Bulletin::default(),
            is_guided: false,
            wake,
        };
        if room.settings.last_game.is_none() {
            room.settings.one_click.get_or_insert(true);
        }
        // A Daily Deal that is done gives way to the game in hand.
        let resumed = last_daily.filter(|&slot| room.saves.waiting(slot).is_some_and(|game| game.outcome().is_none()));
        room.enter(resumed.unwrap_or(kind.into()));
        room
    }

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

    /// Looking changes nothing in the game, but one that goes on has had the solver's help.
    pub fn review_game(&mut self) {
        let events = self.state.note_review();
        self.store(&events);
        self.open_review(self.game().clone(), true);
    }

    pub fn review_archived(&mut self, attempt: AttemptId) {
        match self.saves.home().read_archived(attempt) {
            Ok(game)
                if game.is_same_attempt_as(self.game()) && game.history.played() == self.game().history.played() =>
            {
                self.review_game()
            }
            Ok(game) => self.open_review(game, false),
            Err(fault) => self.notices.push(message!(
                "notice-cannot-use",
                path = self.saves.home().archived(attempt),
                fault = fault
            )),
        }
    }

    fn open_review(&mut self, game: Game, is_of_table: bool) {
        self.review = Some(Box::new(Review::open(game, is_of_table, &self.wake)));
        self.review_number += 1;
        self.brief_referee();
    }

    pub fn steer_review(&mut self, intent: ReviewIntent) {
        match &mut self.review {
            Some(review) if intent != ReviewIntent::Close => review.steer(intent),
            _ => self.review = None,
        }
        self.brief_referee();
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

    /// Goes to a table with others, from wherever the player is.
    pub fn go_out(&mut self, outing: Outing) {
        self.review = None;
        if let Err(notice) = self.together.go(outing, &mut self.settings) {
            self.notices.push(notice);
        }
        self.brief_referee();
    }

    /// Takes up the seat at which the player last quit, unless another window has it.
    pub fn return_to_last_seat(&mut self) {
        let last = self.together.tickets().find(|ticket| self.settings.last_seat.as_ref() == Some(&ticket.id));
        if let Some(ticket) = last.filter(|ticket| self.together.is_free(ticket)).cloned() {
            self.go_out(Outing::Return(ticket));
        }
    }

    /// Comes back to the solo game, and keeps the seat.
    pub fn leave_for_now(&mut self) {
        self.together.come_home(&mut self.settings);
    }

    pub fn leave_for_good(&mut self) {
        if let Some(visit) = self.together.visit_mut() {
            visit.leave_for_good();
        }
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

    /// Reads the log again, which something else has changed.
    pub fn reread_results(&mut self) {
        self.bulletin.follow(self.state.game(), &self.saves.results(), &self.wake);
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    /// Keeps the order of the hands with the solo game.
    pub fn hold_hands(&mut self, orders: Vec<HandOrder>) {
        self.state.hold_hands(orders);
        self.saves.save(self.state.game());
    }

    pub fn stop_guiding(&mut self) {
        self.is_guided = false;
    }

    pub fn clock_runs(&self) -> bool {
        self.guest().map_or_else(|| self.state().clock_runs(), Guest::clock_runs)
    }

    pub fn can_play(&self) -> bool {
        self.guest().map_or_else(
            || !self.saves.is_open_elsewhere() && !self.is_dealing() && self.review.is_none(),
            Guest::can_play,
        )
    }

    /// Whether what happens to the game on the table can still change the statistics.
    pub fn game_counts(&self) -> bool {
        let attempt = &self.game().attempt;
        !self.bulletin.would_not_count && !attempt.recorded && !attempt.marks.contains(&Mark::Written)
    }

    /// What the player would lose by that replacement of the game on the table.
    pub fn stake(&self, replacement: &Replacement) -> Stake {
        if !self.game().is_at_stake() || self.saves.is_open_elsewhere() || self.state.is_known_lost() {
            return Stake::Nothing;
        }
        match replacement {
            Replacement::Repeat(_) => Stake::Restart,
            Replacement::File(game) if game.is_same_attempt_as(self.game()) => Stake::LaterMoves,
            _ if self.game_counts() => Stake::Loss,
            _ if self.is_only_the_guides_moves() => Stake::Nothing,
            _ => Stake::Moves,
        }
    }

    fn is_only_the_guides_moves(&self) -> bool {
        let game = self.game();
        game.attempt.marks.contains(&Mark::Written)
            && game.deal_number() == Some(DealNumber::wrapping(game.kind.guided_deal))
            && game.steps() <= GUIDED_STEPS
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
        self.brief_referee();
    }

    pub fn submit(&mut self, seat: Seat, seen: Revision, intent: Intent) -> Result<Vec<Event>, Refusal> {
        if let Some(visit) = self.together.visit_mut() {
            return visit.guest.submit(intent);
        }
        self.brief_referee();
        let events = self.state.submit(seat, seen, intent)?;
        self.store(&events);
        Ok(events)
    }

    /// Lets time pass, collects all that has finished in the background, and returns what happened in the game.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<Event> {
        self.together.poll(elapsed, &mut self.settings, &mut self.notices);
        self.brief_referee();
        let events = self.jobs.poll(&mut self.state, elapsed, &self.wake);
        self.store(&events);
        if let Some(review) = &mut self.review {
            review.poll(elapsed);
        }
        self.poll_dealer();
        self.saves.save_clock(self.state.game(), self.state.clock_runs());
        self.saves.poll(&self.settings);
        self.notices.extend(self.bulletin.poll(&mut self.settings, &self.saves.home().results()));
        events
    }

    /// Saves everything and waits for the disk.
    pub fn flush(&mut self) {
        self.saves.save_clock(self.state.game(), false);
        self.saves.poll(&self.settings);
        self.saves.flush();
        self.together.flush();
    }

    /// Puts another game on the table as it was left, and keeps this one as it stands.
    pub fn switch(&mut self, slot: impl Into<Slot>) {
        let slot = slot.into();
        self.leave_for_now();
        self.review = None;
        self.settings.note_played(slot.kind());
        if slot != self.game().slot() || self.saves.is_open_elsewhere() {
            self.saves.leave(Some(self.state.game()).filter(|_| self.dealing != Dealing::First));
            self.enter(slot);
        }
    }

    /// Puts on the table the game whose place a replacement would take.
    pub fn switch_for(&mut self, replacement: &Replacement) {
        let slot = match replacement {
            Replacement::File(game) => game.slot(),
            Replacement::Repeat(kind) if *kind == self.game().kind => self.game().slot(),
            other => other.kind().into(),
        };
        if slot == self.game().slot() && self.review.is_some() {
            return;
        }
        // A Daily Deal is never given up, so it is lost when it is left at a dead end for another deal.
        if slot != self.game().slot() && self.game().attempt.day.is_some() && self.state.is_known_lost() {
            self.record();
            self.saves.save(self.state.game());
        }
        self.switch(slot);
    }

    /// Replaces the game of that kind, which is recorded as lost if it was at stake. Ask first.
    pub fn replace(&mut self, replacement: Replacement) {
        self.review = None;
        self.switch_for(&replacement);
        if self.saves.is_open_elsewhere() {
            return;
        }
        match replacement {
            Replacement::New(_) => self.deal_new(),
            Replacement::NewWith(kind, options) => {
                self.settings.set_options(kind, &options);
                self.deal_new();
            }
            Replacement::Guided(kind) => {
                let mut game = Game::deal(
                    kind,
                    kind.default_options(),
                    DealNumber::wrapping(kind.guided_deal),
                    DealChoice::Numbered,
                );
                game.attempt.marks.insert(Mark::Written);
                self.start(game);
                self.is_guided = true;
            }
            Replacement::Repeat(_) => self.start(self.game().repeated()),
            Replacement::Numbered(kind, options, number) => {
                self.start(Game::deal(kind, options, number, DealChoice::Numbered))
            }
            Replacement::File(mut game) => {
                game.continue_attempt_of(self.game());
                self.give_up_for(*game);
            }
        }
    }

    fn brief_referee(&mut self) {
        self.state.attention =
            if self.can_play() && self.visit().is_none() { self.attention } else { Attention::Halted };
        self.state.preferences = Preferences {
            automatic_moves: self.settings.automatic_moves(self.game().kind),
            timed_scoring: self.settings.timed,
            watches_outlook: self.settings.show_winnable,
            watches_for_dead_ends: self.settings.show_dead_ends,
            guides: self.is_guided && self.game().history.cursor() < GUIDED_STEPS,
            pace: self.settings.animation.stretch().max(QUICKEST_PACE),
            computers_pace: self.settings.pace().stretch(),
            ..Preferences::default()
        };
    }

    fn store(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            self.record();
            self.reread_results();
        }
        if events.iter().any(|event| *event != Event::Advised) {
            self.settings.note_played(self.game().kind);
            self.saves.save(self.state.game());
        }
    }

    fn record(&mut self) {
        if !self.game().attempt.recorded
            && let Some(mut record) = Record::of(self.game())
        {
            record.finished |= self.state.is_dead_end();
            self.saves.archive(self.state.game());
            self.saves.record(record);
            self.state.set_recorded();
        }
    }

    fn enter(&mut self, slot: Slot) {
        let (kind, resumed) = (slot.kind(), self.saves.resume(slot));
        self.notices.extend(resumed.notice);
        self.settings.last_daily = matches!(slot, Slot::Daily(..)).then(|| slot.to_string());
        if let (Slot::Daily(daily, day), None) = (slot, &resumed.game) {
            return self.put_on_table(self.made_ready(Game::daily(daily, day)));
        }
        let needs_deal = resumed.game.is_none() && !self.saves.is_open_elsewhere();
        self.put_on_table(resumed.game.unwrap_or_else(|| stand_in(kind, &self.settings)));
        if needs_deal {
            self.dealing = Dealing::First;
            self.poll_dealer();
        }
    }

    fn deal_new(&mut self) {
        if self.dealing == Dealing::No {
            self.dealing = Dealing::Next;
        }
        self.poll_dealer();
    }

    /// Keeps the next deal ready, and deals it if the table is waiting.
    fn poll_dealer(&mut self) {
        let kind = self.game().kind;
        self.dealer.prepare(&self.wake, kind, &self.settings);
        if self.is_dealing()
            && let Some((number, chosen)) = self.dealer.take()
        {
            if chosen == DealChoice::Any && self.settings.deals(kind) != DealChoice::Any {
                self.notices.push(message!("notice-none-winnable"));
            }
            self.start(Game::deal(kind, self.settings.options(kind), number, chosen));
        }
    }

    /// Puts a game on the table at its deal.
    fn start(&mut self, game: Game) {
        self.give_up_for(self.made_ready(game));
    }

    /// With the players' names, and the automatic moves of its deal.
    fn made_ready(&self, mut game: Game) -> Game {
        if game.seats().count() > 1 && game.names.is_empty() {
            game.names.clone_from(&self.settings.seat_names);
            game.attempt.is_strict |=
                self.settings.strict_table && game.attempt.id.is_none() && game.attempt.marks.is_empty();
        }
        if self.settings.automatic_moves(game.kind) {
            game.send_up_safe_cards();
        }
        game
    }

    fn give_up_for(&mut self, game: Game) {
        if self.game().is_at_stake() && !self.game().is_same_attempt_as(&game) {
            self.record();
        }
        self.put_on_table(game);
        if self.game().outcome().is_some() {
            // It may be a copy that was made while its result could not be written.
            self.record();
            self.reread_results();
        }
        self.saves.save(self.state.game());
    }

    fn put_on_table(&mut self, game: Game) {
        self.state = GameState::new(game);
        self.jobs = Jobs::default();
        self.dealing = Dealing::No;
        self.table_number += 1;
        self.is_guided = false;
        self.reread_results();
        self.brief_referee();
    }
}

fn stand_in(kind: GameKind, settings: &Settings) -> Game {
    Game::deal(kind, settings.options(kind), DealNumber::FIRST, DealChoice::Any)
}
