//! Puts other cards on the table: a new, repeated, numbered, daily or opened game.

use super::Room;
use crate::{
    cards::DealNumber,
    options::Options,
    play::{DealChoice, GameKind, GameState},
    solver,
};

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

/// Whether the table waits for the dealer to find a deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dealing {
    No,
    /// In place of the present game.
    Next,
    /// For a game that has no save, so that what `Room::game` holds is a mere stand-in.
    First,
}

impl Room {
    pub fn is_dealing(&self) -> bool {
        self.dealing != Dealing::No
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
                game.continue_attempt_of(&self.game);
                self.put_on_table(*game);
            }
        }
    }

    pub(super) fn deal_new(&mut self, dealing: Dealing) {
        self.dealing = dealing;
        self.tend_dealer();
    }

    /// Keeps the next deal ready, and deals it if the table is waiting.
    pub(super) fn tend_dealer(&mut self) {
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
}
