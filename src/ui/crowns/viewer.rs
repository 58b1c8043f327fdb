//! The seat at the foot of the table.

use crate::{
    cards::{Card, CardId},
    games::{
        Seat, SeatName,
        five_crowns::{Phase, Player, Public, View},
    },
    ui::crowns::target::Target,
};

/// Who looks at the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    /// Every person at the table.
    #[default]
    Shared,
    /// One of them, while the others are on their own machines.
    Own { is_ready: bool },
    /// Anyone, once the game is over.
    Replay,
}

#[derive(Clone, Copy)]
pub(super) struct Viewer<'a> {
    pub screen: Screen,
    pub view: &'a View,
    pub names: &'a [SeatName],
    /// Its cards are face up. Where several people share the screen, they are covered between turns.
    pub sees: bool,
    pub help: Help,
}

/// What the table works out for the player.
#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub melds: bool,
    pub penalty: bool,
}

impl Default for Help {
    fn default() -> Self {
        Self { melds: true, penalty: true }
    }
}

impl<'a> Viewer<'a> {
    pub(super) fn public(self) -> &'a Public {
        &self.view.public
    }

    pub(super) fn name(self, seat: Seat) -> &'a SeatName {
        &self.names[seat.0]
    }

    pub(super) fn must(self, phase: Phase) -> bool {
        self.sees && self.view.must(phase)
    }

    /// Several people take turns at this screen.
    pub(super) fn is_passed_round(self) -> bool {
        !matches!(self.screen, Screen::Own { .. }) && self.public().setup.people().count() > 1
    }

    /// The cards are covered, and it is for the seat to lift the cover.
    pub(super) fn is_covered(self) -> bool {
        !self.sees && (!self.is_passed_round() || self.public().player_to_move() == Some(Player::Person))
    }

    /// The discard with which it can go out now.
    pub(super) fn going_out(self) -> Option<Card> {
        if self.sees && self.help.melds { self.view.going_out() } else { None }
    }

    /// The card that pressing a target would pick up.
    pub(super) fn card_at(self, target: Target) -> Option<CardId> {
        match target {
            Target::Card(id) => Some(id),
            Target::Stock if self.must(Phase::Draw) => self.view.stock.last().copied(),
            Target::Discards if self.must(Phase::Draw) => self.public().discards.last().map(|card| card.id),
            _ => None,
        }
    }
}
