//! Finished games with their moves, one game file each, and their grades. Nothing lists them, so their number costs nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Home, disk,
    game_file::{self, ReadError},
};
use crate::engine::play::{
    AttemptId, Game,
    review::{Replay, Scorecard},
};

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

    fn scorecard_of(&self, attempt: AttemptId) -> PathBuf {
        self.archived(attempt).with_extension("grades.json")
    }

    /// One that is missing, damaged or out of date can be worked out again, so that is no fault.
    pub(in crate::engine) fn kept_scorecard(&self, replay: &Replay) -> Option<Scorecard> {
        let bytes = fs::read(self.scorecard_of(replay.game().attempt.id?)).ok()?;
        serde_json::from_slice(&bytes).ok().filter(|scorecard: &Scorecard| scorecard.fits(replay))
    }

    /// Beside its game, if that is archived with the same moves.
    pub(in crate::engine) fn keep_scorecard(&self, replay: &Replay, scorecard: &Scorecard) -> io::Result<()> {
        let Some(attempt) = replay.game().attempt.id else { return Ok(()) };
        if !self.read_archived(attempt).is_ok_and(|(game, _)| game.history.played() == replay.moves()) {
            return Ok(());
        }
        disk::write_whole(&self.scorecard_of(attempt), &serde_json::to_vec(scorecard)?)
    }
}

pub(super) fn add(path: &Path, game: &Game) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    disk::write_whole(path, game_file::save_text(game).as_bytes())
}
