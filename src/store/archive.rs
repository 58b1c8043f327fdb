//! Finished games with their moves, one game file each. Nothing lists them, so their number costs nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Home, disk,
    game_file::{self, ReadError},
};
use crate::engine::play::{AttemptId, Game};

impl Home {
    /// In one of 256 folders, so that none grows large.
    pub fn archived(&self, attempt: AttemptId) -> PathBuf {
        let name = attempt.to_string();
        self.folder().join("archive").join(&name[..2]).join(&name).with_extension(game_file::EXTENSION)
    }

    /// As much of the game as can be read, and what is wrong with the rest.
    pub(in crate::engine) fn read_archived(&self, attempt: AttemptId) -> Result<(Game, Option<ReadError>), ReadError> {
        let salvage = game_file::salvage(&game_file::read_stored(&self.archived(attempt))?);
        match salvage.game {
            Some(game) => Ok((game, salvage.fault)),
            None => Err(salvage.fault.unwrap_or(ReadError::NoGame)),
        }
    }
}

pub(super) fn add(path: &Path, game: &Game) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    disk::write_whole(path, game_file::save_text(game).as_bytes())
}
