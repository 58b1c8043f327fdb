//! The finished games of the score pad, one JSON object a line.

use std::{fs, io, path::PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, ScorePad, disk};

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
        // The first line break ends any line that a power cut has torn.
        let line = format!("\n{}\n", serde_json::to_string(&game)?);
        self.alone("score-pad", || disk::append(&self.pad_log(), line.as_bytes()))
    }

    /// Lines that cannot be read stay in the file.
    pub(super) fn pad_games(&self) -> io::Result<Vec<PadGame>> {
        let bytes = match fs::read(self.pad_log()) {
            Err(error) if disk::is_absent(&error) => Vec::new(),
            read => read?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let games = text.lines().filter_map(|line| serde_json::from_str::<PadGame>(line).ok());
        Ok(games.filter(|game| game.format <= FORMAT).collect())
    }
}
