//! Which actions apply to what is on the table.

use super::Session;
use crate::engine::{
    games::kit::{Adviser, DrawKey},
    message,
    message::Message,
    net::Guest,
    patience,
    play::{Game, Mode},
    room::MenuAction,
};

/// Those that have no meaning at a table with others.
const SOLO_ONLY: [MenuAction; 15] = [
    MenuAction::Mistakes,
    MenuAction::NumberedDeal,
    MenuAction::DailyDeal,
    MenuAction::Calendar,
    MenuAction::GuidedDeal,
    MenuAction::CopyResult,
    MenuAction::Open,
    MenuAction::SaveAs,
    MenuAction::CopyGame,
    MenuAction::AllSeeingHint,
    MenuAction::ShowMe,
    MenuAction::AutomaticMoves,
    MenuAction::Pause,
    MenuAction::SetUpTable,
    MenuAction::ChangeRules,
];
/// Those that people who compete do without.
const HELP: [MenuAction; 4] = [MenuAction::RepeatGame, MenuAction::Hint, MenuAction::CanIWin, MenuAction::WhereLost];

impl Session {
    /// Whether an action has any meaning here. Menus leave out those that have none.
    pub fn offers(&self, action: MenuAction) -> bool {
        let (kind, guest) = (self.kind(), self.guest());
        match action {
            _ if guest.is_some() && SOLO_ONLY.contains(&action) => false,
            _ if guest.is_some_and(|guest| guest.mode() != Some(Mode::Together)) && HELP.contains(&action) => false,
            MenuAction::CopyInvitation | MenuAction::Chat | MenuAction::LeaveTable => guest.is_some(),
            MenuAction::Undo | MenuAction::Redo => guest.and_then(Guest::mode) != Some(Mode::Seats),
            MenuAction::AllSeeingHint
            | MenuAction::ShowMe
            | MenuAction::CanIWin
            | MenuAction::WhatCanIPlay
            | MenuAction::Mistakes => kind.adviser.is_solver(),
            MenuAction::WhereLost => kind.adviser == Adviser::WholeGame,
            MenuAction::SendUpSafeCards | MenuAction::AutomaticMoves => kind.automatic_moves.is_some(),
            MenuAction::Draw if kind.is_made_by_the_player => {
                self.view().is_some_and(|view| view.table.patience().is_some_and(patience::View::has_stock))
            }
            MenuAction::Draw => kind.draw_key == DrawKey::Draws,
            MenuAction::ChangeRules => kind.is_made_by_the_player,
            MenuAction::DailyDeal => kind.is_main(),
            MenuAction::ShowPileKeys => self
                .view()
                .is_some_and(|view| view.table.patience().is_some_and(|table| table.layout.keys().next().is_some())),
            MenuAction::SetUpTable | MenuAction::ScoreHand | MenuAction::ScoreSheet | MenuAction::ScorePad => {
                kind.has_seats()
            }
            MenuAction::CopyResult | MenuAction::NextDaily => {
                self.own().is_some_and(|own| own.game().attempt.day.is_some())
            }
            _ => true,
        }
    }

    /// Whether the game and its difficulty are this player's to choose.
    pub fn offers_choice_of_game(&self) -> bool {
        self.visit().is_none()
    }

    /// Whether an action is worth trying now. The referee may yet refuse it, and say why.
    pub fn attempts(&self, action: MenuAction) -> bool {
        let (view, guest) = (self.view(), self.guest());
        let in_play = view.as_deref().filter(|_| self.can_play() && !matches!(self, Self::Review(_)));
        let goes_on = in_play.is_some_and(|view| view.outcome.is_none());
        let applies = match (action, self) {
            (MenuAction::NewGame, _) if let Some(guest) = guest => {
                guest.is_between_games() || (guest.told().is_some() && guest.is_opener())
            }
            (MenuAction::Review | MenuAction::WhereLost, Self::Shared(visit)) => {
                visit.guest.told().is_some_and(|told| told.final_outcome().is_some()) || self.impasse().is_some()
            }
            (MenuAction::CopyInvitation | MenuAction::Chat, _) => guest.is_some_and(|guest| guest.seating.is_some()),
            (MenuAction::HostTable | MenuAction::JoinTable, _) => guest.is_none(),
            (MenuAction::Undo, _) => in_play.is_some_and(|view| view.can_undo),
            (MenuAction::Redo, _) => in_play.is_some_and(|view| view.can_redo),
            (MenuAction::Hint, Self::Solo(solo)) => {
                goes_on && solo.state.person_to_move().is_some() && !solo.game().attempt.is_strict
            }
            (MenuAction::Review | MenuAction::WhereLost, Self::Review(_)) => true,
            (MenuAction::Hint, Self::Review(review)) => review.quiz().is_some_and(|quiz| !quiz.is_answered()),
            (MenuAction::WhatCanIPlay | MenuAction::Draw, Self::Review(_)) => self.can_play(),
            (
                MenuAction::Hint
                | MenuAction::AllSeeingHint
                | MenuAction::WhatCanIPlay
                | MenuAction::ShowMe
                | MenuAction::CanIWin
                | MenuAction::WhereLost
                | MenuAction::SendUpSafeCards
                | MenuAction::Draw,
                _,
            ) => goes_on,
            // The other seats' hands are shown only once the game is over.
            (MenuAction::Review, _) => in_play.is_some() && !(goes_on && self.kind().has_seats()),
            (MenuAction::SaveAs | MenuAction::RepeatGame, Self::Review(review)) if !review.is_of_table => false,
            (MenuAction::CopyGame | MenuAction::SaveAs, _) => view.is_some() && !self.is_secret(),
            (MenuAction::RepeatGame, _) => view.is_some(),
            (MenuAction::Pause, _) => self.is_paused() || goes_on,
            _ => true,
        };
        applies && self.offers(action)
    }

    /// Why an action is not attempted, where its key would otherwise seem broken.
    pub fn why_not(&self, action: MenuAction) -> Option<Message> {
        let is_playing_alone = self.solo().is_some() && self.can_play();
        match action {
            MenuAction::CopyGame | MenuAction::SaveAs if self.is_secret() => Some(message!("remark-game-is-secret")),
            MenuAction::Review if is_playing_alone => Some(message!("remark-review-later")),
            MenuAction::Review | MenuAction::WhereLost if self.guest().is_some() => {
                Some(message!("remark-review-later"))
            }
            MenuAction::Hint | MenuAction::CanIWin
                if self.guest().and_then(Guest::mode).is_some_and(Mode::is_contest) =>
            {
                Some(message!("remark-no-help-in-contest"))
            }
            MenuAction::WhatCanIPlay
            | MenuAction::AllSeeingHint
            | MenuAction::ShowMe
            | MenuAction::CanIWin
            | MenuAction::WhereLost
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
