//! All that a frame is painted from, and which actions apply to it.

use super::table::{Table, TableFrame};
use crate::{
    games::kit::{Adviser, DrawKey},
    play::{Mode, Question, View},
    room::{Room, Showing},
    ui::{action::Action, daily},
};

#[expect(clippy::struct_excessive_bools, reason = "each holds whatever the others are")]
pub(super) struct Situation<'a> {
    pub room: &'a Room,
    pub view: &'a View,
    pub is_paused: bool,
    pub has_dialog: bool,
    /// The seat at the screen is to move, and its cards are not covered.
    awaits_player: bool,
    pub shows_hand: bool,
}

impl<'a> Situation<'a> {
    pub(super) fn new(room: &'a Room, view: &'a View, table: &Table, is_paused: bool, has_dialog: bool) -> Self {
        let awaits_player = room.state().person_to_move() == Some(view.seat) && table.shows_hand(view);
        Self { room, view, is_paused, has_dialog, awaits_player, shows_hand: table.shows_hand(view) }
    }

    /// Whether the table takes input.
    pub(super) fn is_in_play(&self) -> bool {
        !self.has_dialog && !self.is_paused && self.room.can_play()
    }

    pub(super) fn table_frame(&self) -> TableFrame<'a> {
        TableFrame {
            room: self.room,
            view: self.view,
            is_hidden: self.room.showing() == Showing::Shared(None)
                || self.is_paused
                || (self.room.is_dealing() && self.room.review().is_none()),
            is_active: self.is_in_play(),
        }
    }

    /// Whether an action has any meaning in this game; menus leave out those that have none.
    pub(super) fn offers(&self, action: Action) -> bool {
        let kind = self.room.kind();
        let guest = self.room.guest();
        match action {
            Action::CopyInvitation | Action::Chat | Action::LeaveTable => guest.is_some(),
            Action::Undo | Action::Redo => guest.is_none_or(|guest| guest.mode() != Some(Mode::Seats)),
            Action::RepeatGame
            | Action::NumberedDeal
            | Action::DailyDeal
            | Action::Calendar
            | Action::GuidedDeal
            | Action::CopyResult
            | Action::Open
            | Action::SaveAs
            | Action::CopyGame
            | Action::Hint
            | Action::AllSeeingHint
            | Action::Review
            | Action::ShowMe
            | Action::CanIWin
            | Action::WhereLost
            | Action::AutomaticMoves
            | Action::Pause
            | Action::SetUpTable
                if guest.is_some() =>
            {
                false
            }
            Action::AllSeeingHint | Action::ShowMe | Action::CanIWin | Action::WhatCanIPlay => {
                Question::Outlook.is_answered_by(kind.adviser)
            }
            Action::WhereLost => kind.adviser == Adviser::WholeGame,
            Action::SendUpSafeCards | Action::AutomaticMoves => kind.automatic_moves.is_some(),
            Action::Draw => kind.draw_key == DrawKey::Draws,
            Action::ShowPileKeys => {
                self.view.table.patience().is_some_and(|table| table.layout.keys().next().is_some())
            }
            Action::SetUpTable | Action::ScoreHand | Action::ScoreSheet | Action::ScorePad => {
                kind.default_options().setup().is_some()
            }
            Action::CopyResult => self.room.game().attempt.day.is_some(),
            _ => true,
        }
    }

    /// Whether an action is worth trying now. The referee may yet refuse it, and say why.
    pub(super) fn attempts(&self, action: Action) -> bool {
        let playing = self.room.can_play() && !self.is_paused;
        let going_on = playing && self.view.outcome.is_none();
        let guest = self.room.guest();
        let applies = match action {
            Action::NewGame => {
                guest.is_none_or(|guest| guest.told().is_some_and(|told| told.over || guest.is_opener()))
            }
            Action::CopyInvitation | Action::Chat => guest.is_some_and(|guest| guest.seating.is_some()),
            Action::HostTable | Action::JoinTable => guest.is_none(),
            Action::CopyResult => daily::win_on_table(self.room).is_some(),
            Action::Undo => playing && self.view.can_undo,
            Action::Redo => playing && self.view.can_redo,
            Action::Hint => going_on && self.awaits_player && !self.room.game().attempt.is_strict,
            Action::Review | Action::WhereLost if self.room.review().is_some() => true,
            Action::AllSeeingHint
            | Action::WhatCanIPlay
            | Action::ShowMe
            | Action::CanIWin
            | Action::WhereLost
            | Action::SendUpSafeCards
            | Action::Draw => going_on,
            // The other seats' hands are shown only once the game is over.
            Action::Review => playing && (self.view.outcome.is_some() || self.view.table.patience().is_some()),
            Action::SaveAs | Action::RepeatGame if self.room.review().is_some_and(|review| !review.is_of_table) => {
                false
            }
            Action::CopyGame | Action::SaveAs if self.room.game_in_view().is_secret() => false,
            Action::Pause => self.is_paused || going_on,
            Action::RepeatGame | Action::CopyGame | Action::SaveAs => !self.room.is_dealing(),
            _ => true,
        };
        applies && self.offers(action)
    }

    /// Whether an action's menu entry is enabled.
    pub(super) fn allows(&self, action: Action) -> bool {
        let can_draw = || self.view.table.patience().is_some_and(|table| table.is_legal(table.stock_move()));
        self.attempts(action) && (action != Action::Draw || can_draw())
    }

    /// The state of an action that is a switch.
    pub(super) fn is_on(&self, action: Action) -> Option<bool> {
        let settings = &self.room.settings;
        Some(match action {
            Action::AutomaticMoves => settings.automatic_moves(self.room.kind()),
            Action::Pause => self.is_paused,
            Action::Review => self.room.review().is_some(),
            Action::ShowPileKeys => settings.show_keys,
            Action::Sound => settings.sound,
            Action::FullScreen => self.room.passing.full_screen,
            _ => return None,
        })
    }
}
