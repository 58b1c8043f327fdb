//! Which actions apply to what is on the table.

use super::Session;
use crate::engine::{
    games::kit::{Adviser, DrawKey},
    message,
    message::Message,
    net::Guest,
    play::{Game, Mode},
    room::Action,
};

/// Those that have no meaning at a table with others.
const SOLO_ONLY: [Action; 18] = [
    Action::RepeatGame,
    Action::NumberedDeal,
    Action::DailyDeal,
    Action::Calendar,
    Action::GuidedDeal,
    Action::CopyResult,
    Action::Open,
    Action::SaveAs,
    Action::CopyGame,
    Action::Hint,
    Action::AllSeeingHint,
    Action::Review,
    Action::ShowMe,
    Action::CanIWin,
    Action::WhereLost,
    Action::AutomaticMoves,
    Action::Pause,
    Action::SetUpTable,
];

impl Session {
    /// Whether an action has any meaning here. Menus leave out those that have none.
    pub fn offers(&self, action: Action) -> bool {
        let (kind, guest) = (self.kind(), self.guest());
        match action {
            _ if guest.is_some() && SOLO_ONLY.contains(&action) => false,
            Action::CopyInvitation | Action::Chat | Action::LeaveTable => guest.is_some(),
            Action::Undo | Action::Redo => guest.and_then(Guest::mode) != Some(Mode::Seats),
            Action::AllSeeingHint | Action::ShowMe | Action::CanIWin | Action::WhatCanIPlay => kind.adviser.is_solver(),
            Action::WhereLost => kind.adviser == Adviser::WholeGame,
            Action::SendUpSafeCards | Action::AutomaticMoves => kind.automatic_moves.is_some(),
            Action::Draw => kind.draw_key == DrawKey::Draws,
            Action::ShowPileKeys => self
                .view()
                .is_some_and(|view| view.table.patience().is_some_and(|table| table.layout.keys().next().is_some())),
            Action::SetUpTable | Action::ScoreHand | Action::ScoreSheet | Action::ScorePad => kind.has_seats(),
            Action::CopyResult => self.own().is_some_and(|own| own.game().attempt.day.is_some()),
            _ => true,
        }
    }

    /// Whether the game and its difficulty are this player's to choose.
    pub fn offers_choice_of_game(&self) -> bool {
        !matches!(self, Self::Shared(_))
    }

    /// Whether an action is worth trying now. The referee may yet refuse it, and say why.
    pub fn attempts(&self, action: Action) -> bool {
        let (view, guest) = (self.view(), self.guest());
        let in_play = view.as_deref().filter(|_| self.can_play());
        let goes_on = in_play.is_some_and(|view| view.outcome.is_none());
        let applies = match (action, self) {
            (Action::NewGame, Self::Shared(visit)) => {
                visit.guest.told().is_some_and(|told| told.over || visit.guest.is_opener())
            }
            (Action::CopyInvitation | Action::Chat, _) => guest.is_some_and(|guest| guest.seating.is_some()),
            (Action::HostTable | Action::JoinTable, _) => guest.is_none(),
            (Action::Undo, _) => in_play.is_some_and(|view| view.can_undo),
            (Action::Redo, _) => in_play.is_some_and(|view| view.can_redo),
            (Action::Hint, Self::Solo(solo)) => {
                goes_on && solo.state.person_to_move().is_some() && !solo.game().attempt.is_strict
            }
            (Action::Review | Action::WhereLost, Self::Review(_)) => true,
            (
                Action::Hint
                | Action::AllSeeingHint
                | Action::WhatCanIPlay
                | Action::ShowMe
                | Action::CanIWin
                | Action::WhereLost
                | Action::SendUpSafeCards
                | Action::Draw,
                _,
            ) => goes_on,
            // The other seats' hands are shown only once the game is over.
            (Action::Review, _) => in_play.is_some() && !(goes_on && self.kind().has_seats()),
            (Action::SaveAs | Action::RepeatGame, Self::Review(review)) if !review.is_of_table => false,
            (Action::CopyGame | Action::SaveAs, _) => view.is_some() && !self.is_secret(),
            (Action::RepeatGame, _) => view.is_some(),
            (Action::Pause, _) => self.is_paused() || goes_on,
            _ => true,
        };
        applies && self.offers(action)
    }

    /// Why an action is not attempted, where its key would otherwise seem broken.
    pub fn why_not(&self, action: Action) -> Option<Message> {
        let is_playing_alone = self.solo().is_some() && self.can_play();
        match action {
            Action::CopyGame | Action::SaveAs if self.is_secret() => Some(message!("remark-game-is-secret")),
            Action::Review if is_playing_alone => Some(message!("remark-review-later")),
            Action::WhatCanIPlay | Action::AllSeeingHint | Action::ShowMe | Action::CanIWin | Action::WhereLost
                if is_playing_alone && !self.offers(action) =>
            {
                Some(message!("refusal-not-in-this-game"))
            }
            _ => None,
        }
    }

    fn is_secret(&self) -> bool {
        self.game_in_view().is_some_and(Game::is_secret)
    }
}
