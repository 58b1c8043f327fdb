//! Carries out commands, and says which actions apply to the game as it stands.

use egui::ViewportCommand;

use super::Cardroom;
use crate::{
    options::Options,
    patience::PileId,
    play::{DealChoice, Outcome},
    room::{Question, Replacement},
    store::game_file,
    ui::{
        action::{Action, Command},
        dialogs::{Dialog, FileUse, Page},
        sound::Sound,
    },
};

impl Cardroom {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Do(action) => self.perform(action),
            Command::Switch(kind) => self.room.switch(kind),
            Command::Request(replacement) => {
                self.room.switch(replacement.kind());
                if self.room.game().is_at_stake() && !self.room.is_guest() {
                    self.dialog = Some(Dialog::GiveUp(replacement));
                } else {
                    self.room.replace(replacement);
                }
            }
            Command::Replace(replacement) => self.room.replace(replacement),
            Command::SetDifficulty(options, deals) => {
                self.set_difficulty(&options, deals);
                let replacement = Replacement::New(self.room.game().kind);
                self.dialog = Some(Dialog::OfferNewGame(replacement));
            }
            Command::UseFile(purpose, path) => self.use_file(purpose, path),
            Command::AskForFile(purpose) => self.ask_for_file(purpose),
            Command::GoBack(turn) => self.go_back(turn),
            Command::Tell(notice) => self.room.notices.push(notice),
        }
        self.follow_room();
    }

    /// Whether an action has any meaning in this game; menus leave out those that have none.
    pub(super) fn offers(&self, action: Action) -> bool {
        let kind = self.room.game().kind;
        let layout = || self.room.game().position().patience().map(crate::patience::Position::layout);
        match action {
            Action::ShowMe | Action::CanIWin => kind.patience.is_some(),
            Action::WhereLost => kind.patience.is_some() && kind.rating.is_none(),
            Action::SendUpSafeCards | Action::AutomaticMoves => kind.automatic_moves.is_some(),
            Action::Draw => layout().is_some_and(|layout| layout.spot(PileId::STOCK).is_some() || layout.click_moves),
            Action::ShowPileKeys => layout().is_some_and(|layout| layout.spots.iter().any(|spot| spot.key.is_some())),
            Action::SetUpTable => kind.patience.is_none(),
            _ => true,
        }
    }

    /// Whether an action can be carried out now.
    pub(super) fn allows(&self, action: Action) -> bool {
        let game = self.room.game();
        let playing = self.room.can_play() && !self.paused;
        let going_on = playing && game.outcome().is_none();
        match action {
            Action::Undo => playing && game.history.cursor() > 0,
            Action::Redo => playing && game.history.can_redo(),
            Action::Hint => {
                going_on
                    && game.position().five_crowns().is_none_or(|position| self.table.crowns.awaits_person(position))
            }
            Action::ShowMe | Action::CanIWin | Action::WhereLost | Action::SendUpSafeCards => {
                going_on && self.offers(action)
            }
            Action::Draw => {
                going_on && game.position().patience().is_some_and(|position| position.stock_move().is_some())
            }
            Action::Pause => self.paused || going_on,
            Action::RepeatGame | Action::CopyGame | Action::SaveAs => !self.room.is_dealing(),
            _ => self.offers(action),
        }
    }

    /// The state of an action that is a switch.
    pub(super) fn is_on(&self, action: Action) -> Option<bool> {
        let settings = &self.room.settings;
        Some(match action {
            Action::AutomaticMoves => settings.automatic_moves(self.room.game().kind),
            Action::Pause => self.paused,
            Action::ShowPileKeys => settings.show_keys,
            Action::Sound => settings.sound,
            Action::FullScreen => settings.full_screen,
            _ => return None,
        })
    }

    pub(super) fn perform(&mut self, action: Action) {
        let (kind, cursor) = (self.room.game().kind, self.room.game().history.cursor());
        if let (Action::Draw, Some(key)) = (action, kind.cycled_option) {
            let options = self.room.settings.options(kind).cycled(key);
            self.set_difficulty(&options, self.room.settings.deals(kind));
            return self.say(format!("Next game: {}. Press N to deal it.", options.describe()));
        }
        if !self.allows(action) {
            return;
        }
        let settings = &mut self.room.settings;
        match action {
            Action::NewGame => self.apply(Command::Request(Replacement::New(kind))),
            Action::RepeatGame => self.apply(Command::Request(Replacement::Repeat(kind))),
            Action::DailyDeal => self.apply(Command::Request(Replacement::Daily(kind))),
            Action::NumberedDeal => self.dialog = Some(Dialog::NumberedDeal(String::new())),
            Action::ChooseGame => self.dialog = Some(Dialog::chooser(&self.room)),
            Action::Statistics => self.dialog = Some(Dialog::statistics(&self.room)),
            Action::SetUpTable => self.dialog = Some(Dialog::table_setup(&self.room)),
            Action::ScoreHand => self.dialog = Some(Dialog::score_hand()),
            Action::Decks => self.dialog = Some(Dialog::decks(&self.room)),
            Action::Preferences => self.dialog = Some(Dialog::Preferences),
            Action::Rules => self.dialog = Some(Dialog::Help(Page::Rules(kind))),
            Action::Keys => self.dialog = Some(Dialog::Help(Page::Playing)),
            Action::About => self.dialog = Some(Dialog::Help(Page::About)),
            Action::Open => self.ask_for_file(FileUse::OpenGame),
            Action::SaveAs => self.ask_for_file(FileUse::SaveGame),
            Action::CopyGame => {
                self.ctx.copy_text(game_file::shared_text(self.room.game()));
                self.say("The game is on the clipboard.".into());
            }
            Action::PasteGame => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::Undo => self.go_to(cursor - 1, "Undone"),
            Action::Redo => self.go_to(cursor + 1, "Redone"),
            Action::Hint => self.ask(Question::Hint),
            Action::CanIWin => self.ask(Question::Outlook),
            Action::WhereLost => self.ask(Question::WhereLost),
            Action::ShowMe => self.show_me(),
            Action::Draw => {
                if let Some(chosen) =
                    self.room.game().position().patience().and_then(crate::patience::Position::stock_move)
                {
                    self.play(chosen.into());
                }
            }
            Action::SendUpSafeCards => match self.room.game().next_safe_move() {
                Some(_) => self.advance(crate::room::Room::send_up_safe_cards),
                None => self.say("No card can safely go up.".into()),
            },
            Action::AutomaticMoves => {
                let on = !settings.automatic_moves(kind);
                settings.game_mut(kind).automatic_moves = Some(on);
                self.say(format!("Automatic moves are {}.", if on { "on" } else { "off" }));
            }
            Action::Pause => self.paused = !self.paused,
            Action::ShowPileKeys => settings.show_keys = !settings.show_keys,
            Action::Sound => settings.sound = !settings.sound,
            Action::FullScreen => self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!settings.full_screen)),
            Action::ZoomIn => settings.zoom_percent += 10,
            Action::ZoomOut => settings.zoom_percent -= 10,
            Action::ActualSize => settings.zoom_percent = 100,
        }
    }

    /// Puts a remark in the status line, and has it read out.
    pub(super) fn say(&mut self, remark: String) {
        self.announcement.clone_from(&remark);
        self.remark = remark;
    }

    pub(super) fn go_to(&mut self, step: usize, word: &str) {
        if self.room.go_to(step) {
            self.follow_room();
            self.announcement = format!("{word}, now at move {}", self.room.game().move_count());
            self.sound(if self.room.game().outcome() == Some(Outcome::Won) { Sound::Win } else { Sound::Lift });
        }
    }

    fn set_difficulty(&mut self, options: &Options, deals: DealChoice) {
        let kind = self.room.game().kind;
        let stored = self.room.settings.game_mut(kind);
        (stored.options, stored.deals) = (Some(options.to_string()), Some(deals));
    }
}
