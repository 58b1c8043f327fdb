//! The finished games of the score pad, one JSON object a line.

use std::{io, path::PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, ScorePad, json_lines};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct PadGame {
    format: u32,
    ended: Timestamp,
    /// As they were typed.
    pub players: Vec<String>,
    pub totals: Vec<i32>,
}

impl PadGame {
    /// `None` until every field is filled in.
    pub(super) fn of(pad: &ScorePad) -> Option<Self> {
        Some(Self { format: FORMAT, ended: Timestamp::now(), players: pad.names.clone(), totals: pad.final_totals()? })
    }
}

impl Home {
    pub fn pad_log(&self) -> PathBuf {
        self.folder().join("score-pad.jsonl")
    }

    /// A pad that is not finished leaves nothing.
    pub fn log_pad(&self, pad: &ScorePad) -> io::Result<()> {
        let Some(game) = PadGame::of(pad) else { return Ok(()) };
        self.alone("score-pad", || json_lines::add(&self.pad_log(), &game))
    }

    pub(super) fn pad_games(&self) -> io::Result<Vec<PadGame>> {
        let games: Vec<PadGame> = json_lines::read(&self.pad_log())?;
        Ok(games.into_iter().filter(|game| game.format <= FORMAT).collect())
    }
}
