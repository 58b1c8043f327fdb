//! When and how another solo game comes onto the table.

use super::{Room, RoomEvent};
use crate::engine::{
    cards::DealNumber,
    games::DealChoice,
    message,
    play::{Game, Mark, Slot},
    room::{OpenedGame, Replacement, Session, Solo, Stake, solo::Obstacle},
};

impl Room {
    /// What the player would lose by that replacement of the game on the table.
    pub fn stake(&self, replacement: &Replacement) -> Stake {
        let Some(own) = self.session.own() else { return Stake::Nothing };
        if !own.game().is_at_stake() || self.saves.is_open_elsewhere() || own.state.is_known_lost() {
            return Stake::Nothing;
        }
        match replacement {
            Replacement::Repeat(_) => Stake::Restart,
            Replacement::File(OpenedGame(game)) if game.is_same_attempt_as(own.game()) => Stake::LaterMoves,
            _ if own.counts(&self.log) => Stake::Loss,
            _ if own.is_only_the_guides_moves() => Stake::Nothing,
            _ => Stake::Moves,
        }
    }

    /// Puts another game on the table as it was left, and keeps this one as it stands.
    pub fn switch(&mut self, slot: impl Into<Slot>) {
        let slot = slot.into();
        self.close_review();
        self.passing.note_played(slot.kind());
        if slot != self.slot || self.saves.is_open_elsewhere() || self.session.visit().is_some() {
            self.vacate();
            self.enter(slot);
        }
    }

    pub fn go_to_next_daily(&mut self) {
        let Some(next) = self.next_daily() else { return };
        self.close_review();
        self.record_if_lost();
        self.switch(next);
    }

    /// A Daily Deal is never given up, so it is lost when it is left at a dead end for another deal.
    fn record_if_lost(&mut self) {
        if self.session.own().is_some_and(|own| own.state.is_known_lost()) {
            self.record();
            self.save();
        }
    }

    /// Puts on the table the game whose place a replacement would take.
    pub fn switch_for(&mut self, replacement: &Replacement) {
        let slot = match replacement {
            Replacement::File(OpenedGame(game)) => game.slot(),
            Replacement::Repeat(kind) if *kind == self.slot.kind() => self.slot,
            other => other.kind().into(),
        };
        if slot == self.slot && matches!(self.session, Session::Review(_)) {
            return;
        }
        if slot != self.slot && matches!(self.slot, Slot::Daily(..)) {
            self.record_if_lost();
        }
        self.switch(slot);
    }

    /// Replaces the game of that kind, which is recorded as lost if it was at stake. Ask first.
    pub fn replace(&mut self, replacement: Replacement) {
        self.close_review();
        self.switch_for(&replacement);
        if self.saves.is_open_elsewhere() {
            return;
        }
        let present = self.session.own().map(Solo::game);
        match replacement {
            Replacement::New(_) => self.deal_new(),
            Replacement::NewWith(kind, options) => {
                self.settings.set_options(kind, &options);
                self.deal_new();
            }
            Replacement::Guided(kind) => {
                let number = DealNumber::wrapping(kind.guided_deal);
                let options =
                    if kind.is_made_by_the_player { self.options_in_view(kind) } else { kind.default_options() };
                let mut game = Game::deal(kind, options, number, DealChoice::Numbered);
                game.attempt.marks.insert(Mark::Written);
                self.start(game);
                if let Some(own) = self.session.own_mut() {
                    own.is_guided = true;
                }
            }
            Replacement::Repeat(_) => {
                if let Some(game) = present.map(Game::repeated) {
                    self.start(game);
                }
            }
            Replacement::Numbered(kind, options, number) => {
                self.start(Game::deal(kind, options, number, DealChoice::Numbered))
            }
            Replacement::File(OpenedGame(mut game)) => {
                if let Some(present) = present {
                    game.continue_attempt_of(present);
                }
                self.give_up_for(*game);
            }
        }
    }

    /// Lets go of whatever is on the table. A game or a seat waits as it is.
    pub(super) fn vacate(&mut self) {
        self.close_review();
        let left = self.clear_table();
        match left.own() {
            Some(own) => self.saves.leave(own.game()),
            None => self.saves.unlock(),
        }
        if let Session::Shared(visit) = left {
            self.together.end(*visit);
            self.passing.last_seat = None;
        }
    }

    pub(super) fn enter(&mut self, slot: Slot) {
        let resumed = self.saves.resume(slot);
        if let Some(notice) = resumed.notice {
            self.notify(notice);
        }
        self.slot = slot;
        self.passing.last_daily = matches!(slot, Slot::Daily(..)).then(|| slot.to_string());
        match (resumed.game, slot) {
            (Some(game), _) => self.put_on_table(game),
            (None, Slot::Daily(daily, day)) => self.put_on_table(self.made_ready(Game::daily(daily, day))),
            (None, Slot::Game(_)) => {
                self.clear_table();
                self.reread_results();
            }
        }
    }

    fn deal_new(&mut self) {
        if let Some(own) = self.session.own_mut() {
            own.obstacle = Some(Obstacle::Dealing);
        }
        self.poll_dealer();
    }

    /// Keeps the next deal ready, and deals it if the table is waiting.
    pub(super) fn poll_dealer(&mut self) {
        let (kind, is_dealing) = (self.slot.kind(), self.session.is_dealing());
        if is_dealing || self.dealer.looks_ahead {
            self.dealer.prepare(&self.wake, kind, &self.settings);
        }
        if is_dealing && let Some((number, chosen)) = self.dealer.take() {
            if chosen == DealChoice::Any && self.settings.deals(kind) != DealChoice::Any {
                self.notify(message!("notice-none-winnable"));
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
            let is_untouched = game.attempt.id.is_none() && game.attempt.marks.is_empty();
            if self.settings.strict_table && is_untouched {
                game.attempt.is_strict = true;
            }
        }
        if self.settings.automatic_moves(game.kind) {
            game.send_up_safe_cards();
        }
        game
    }

    fn give_up_for(&mut self, mut game: Game) {
        if self.session.own().is_some_and(|own| own.game().is_at_stake() && !own.game().is_same_attempt_as(&game)) {
            self.record();
        }
        if game.is_secret() && game.attempt.chosen == DealChoice::Numbered {
            game.attempt.marks.insert(Mark::Known);
            self.notify(message!("notice-numbered-contest"));
        }
        // It may be a copy that was made while its result could not be written.
        let lacks_result = game.outcome().is_some() && !game.attempt.recorded;
        self.put_on_table(game);
        if lacks_result {
            self.record();
            self.reread_results();
        }
        self.save();
    }

    fn put_on_table(&mut self, game: Game) {
        let obstacle = self.saves.is_open_elsewhere().then_some(Obstacle::OpenElsewhere);
        self.lay(Session::Solo(Box::new(Solo::new(game, obstacle))), RoomEvent::Dealt);
        self.reread_results();
    }
}
