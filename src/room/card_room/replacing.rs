//! When and how another game takes the place of the active one.

use super::{GUIDED_STEPS, Room, active::Dealing};
use crate::{
    cards::DealNumber,
    games::{DealChoice, GameKind},
    message,
    play::{Game, Mark, Slot},
    room::{Replacement, Stake},
    store::Settings,
};

impl Room {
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

    /// Puts another game on the table as it was left, and keeps this one as it stands.
    pub fn switch(&mut self, slot: impl Into<Slot>) {
        let slot = slot.into();
        self.leave_for_now();
        self.review = None;
        self.passing.note_played(slot.kind());
        if slot != self.game().slot() || self.saves.is_open_elsewhere() {
            if self.dealing == Dealing::First {
                self.saves.unlock();
            } else {
                self.saves.leave(self.state.game());
            }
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
                let number = DealNumber::wrapping(kind.guided_deal);
                let mut game = Game::deal(kind, kind.default_options(), number, DealChoice::Numbered);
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

    pub(super) fn enter(&mut self, slot: Slot) {
        let resumed = self.saves.resume(slot);
        self.notices.extend(resumed.notice);
        self.passing.last_daily = matches!(slot, Slot::Daily(..)).then(|| slot.to_string());
        if let (Slot::Daily(daily, day), None) = (slot, &resumed.game) {
            self.put_on_table(self.made_ready(Game::daily(daily, day)));
            return;
        }
        let needs_deal = resumed.game.is_none() && !self.saves.is_open_elsewhere();
        self.put_on_table(resumed.game.unwrap_or_else(|| placeholder(slot.kind(), &self.settings)));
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
    pub(super) fn poll_dealer(&mut self) {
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

    fn give_up_for(&mut self, game: Game) {
        if self.game().is_at_stake() && !self.game().is_same_attempt_as(&game) {
            self.record();
        }
        self.put_on_table(game);
        if self.game().is_secret() && self.game().attempt.chosen == DealChoice::Numbered {
            self.state.mark(Mark::Known);
            self.notices.push(message!("notice-numbered-contest"));
        }
        if self.game().outcome().is_some() && !self.game().attempt.recorded {
            // It may be a copy that was made while its result could not be written.
            self.record();
            self.reread_results();
        }
        self.saves.save(self.state.game());
    }
}

/// What lies on the table until the dealer has found a deal.
pub(super) fn placeholder(kind: GameKind, settings: &Settings) -> Game {
    Game::deal(kind, settings.options(kind), DealNumber::FIRST, DealChoice::Any)
}
