//! How the player has fared with her own mistakes as puzzles.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, json_lines};
use crate::engine::play::AttemptId;

const FORMAT: u32 = 1;

/// A moment of an archived game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleId {
    pub attempt: AttemptId,
    pub moment: usize,
}

#[derive(Serialize, Deserialize)]
pub struct PuzzleResult {
    format: u32,
    #[serde(flatten)]
    pub puzzle: PuzzleId,
    /// At the first try, and without the answer.
    pub solved: bool,
}

impl Home {
    pub fn puzzle_log(&self) -> PathBuf {
        self.folder().join("puzzles.jsonl")
    }

    pub fn log_puzzle(&self, puzzle: PuzzleId, solved: bool) -> io::Result<()> {
        self.alone("puzzles", || json_lines::add(&self.puzzle_log(), &PuzzleResult { format: FORMAT, puzzle, solved }))
    }

    /// The oldest first.
    pub fn puzzle_results(&self) -> io::Result<Vec<PuzzleResult>> {
        let results: Vec<PuzzleResult> = json_lines::read(&self.puzzle_log())?;
        Ok(results.into_iter().filter(|result| result.format <= FORMAT).collect())
    }
}
