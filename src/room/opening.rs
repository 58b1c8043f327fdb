//! A game that the player opens from a file or pastes.

use std::path::Path;

use super::{OpenedGame, Replacement};
use crate::engine::{
    message,
    message::Message,
    store::game_file::{self, ReadError},
};

pub struct Opening {
    pub replacement: Replacement,
    /// What the player should know of how it was read.
    pub notices: Vec<Message>,
}

impl Opening {
    pub fn of_file(path: &Path) -> Result<Self, ReadError> {
        Self::of(&game_file::read_file(path)?)
    }

    pub fn of_paste(text: &str) -> Result<Self, ReadError> {
        Self::of(&game_file::read_text(text.as_bytes())?)
    }

    fn of(text: &str) -> Result<Self, ReadError> {
        let survey = game_file::survey(text, |_| {})?;
        let mut notices = Vec::new();
        if survey.count > 1 {
            notices.push(message!("notice-several-games", count = survey.count));
        }
        for remark in survey.remarks {
            notices.push(message!("notice-of-reading", remark = remark));
        }
        Ok(Self { replacement: Replacement::File(OpenedGame::new(survey.first)), notices })
    }
}
