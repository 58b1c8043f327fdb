//! The copies of a game that the player asks for.

use std::path::PathBuf;

use super::Room;
use crate::engine::{
    play::Slot,
    store::{Trouble, game_file},
};

impl Room {
    /// The game in view, to send to a friend.
    pub fn shared_text(&self) -> Option<String> {
        self.session.game_in_view().map(game_file::shared_text)
    }

    /// To suggest for its copy.
    pub fn file_name(&self, slot: Slot) -> String {
        let number = self.game_in(slot).filter(|game| !game.is_secret()).and_then(|game| game.number);
        let number = number.map(|number| format!("-{number}")).unwrap_or_default();
        format!("{}{number}.{}", slot.kind(), game_file::EXTENSION)
    }

    pub fn save_as(&mut self, slot: Slot, path: PathBuf) {
        if let Some(game) = self.game_in(slot) {
            self.saves.start_copy(game, path);
        }
    }

    /// Saves all that it can, and says what quitting would still lose.
    pub fn at_risk(&mut self) -> Option<Trouble> {
        self.flush();
        let mut trouble = self.trouble().filter(|trouble| trouble.would_lose)?;
        let is_about_games = !trouble.unsaved_games.is_empty();
        trouble.unsaved_games.retain(|&slot| !self.game_in(slot).is_some_and(|game| self.saves.has_copy_of(&game)));
        (!is_about_games || !trouble.unsaved_games.is_empty()).then_some(trouble)
    }
}
