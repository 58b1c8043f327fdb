//! What a host stores of a table: each change as a line, from which the table is rebuilt after a restart.

use std::{io, path::PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Key, TableId,
    protocol::{Change, Terms, seat_number},
};
use crate::engine::{
    cards::Secret,
    games::{DealChoice, Seat},
    play::AttemptId,
};

pub(super) const FORMAT: u32 = 1;

/// Where a host keeps its tables.
pub trait Storage: Send + Sync {
    fn journals(&self) -> io::Result<Vec<Journal>>;
    /// Returns once the lines would outlast a power cut. If it fails, none of them stays.
    fn append(&self, table: TableId, lines: &str) -> io::Result<()>;
    fn replace(&self, table: TableId, lines: &str) -> io::Result<()>;
    /// Copies a journal aside as it is, and says where.
    fn keep_copy(&self, table: TableId) -> io::Result<PathBuf>;
    fn remove(&self, table: TableId) -> io::Result<()>;
    /// The lines that say what became of earlier tables.
    fn ended_tables(&self) -> io::Result<String>;
    fn store_ended_tables(&self, lines: &str) -> io::Result<()>;
}

/// A table's file, as a host finds it when it starts.
pub struct Journal {
    pub table: TableId,
    pub path: PathBuf,
    pub lines: io::Result<String>,
    /// When the file last changed, which stands in for the time of a line that has none.
    pub written: Timestamp,
}

/// The key and terms that a journal begins with. `None` if that line is damaged, or from a newer release.
pub(super) fn opening(lines: &str) -> Option<(Key, Terms)> {
    let first = lines.lines().find(|line| !line.trim().is_empty())?;
    match serde_json::from_str::<JournalLine>(first).ok()?.entry {
        Entry::Opened { format: ..=FORMAT, key, terms } => Some((key, terms)),
        _ => None,
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct JournalLine {
    /// The table's clock.
    pub millis: u64,
    #[serde(default, with = "jiff::fmt::serde::timestamp::second::optional")]
    pub at: Option<Timestamp>,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Entry {
    Opened {
        format: u32,
        key: Key,
        terms: Terms,
    },
    Seated {
        #[serde(with = "seat_number")]
        seat: Seat,
        name: String,
        token: Key,
    },
    Switched {
        terms: Terms,
    },
    /// A numbered deal has no secret.
    Dealt {
        attempt: AttemptId,
        secret: Option<Secret>,
        /// What came of the search for a winnable deal, if there was one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        found: Option<DealChoice>,
    },
    Changed {
        change: Change,
        /// A computer's move, which belongs to the step before it.
        joins_step: bool,
    },
    Noted {
        #[serde(with = "seat_number")]
        seat: Seat,
        note: SeatNote,
    },
    /// The same cards are dealt again, in the same attempt.
    Repeated,
    DeadEnd,
    /// The opener has ended the race.
    Ended,
    /// Someone was there, so the table is not abandoned.
    Attended,
    /// Lines before this one were lost.
    Mended,
}

impl Entry {
    /// Whether it makes sense only after all that happened since the deal.
    pub(super) fn rests_on_the_game(&self) -> bool {
        matches!(
            self,
            Self::Changed { .. }
                | Self::Repeated
                | Self::DeadEnd
                | Self::Ended
                | Self::Noted { note: SeatNote::Ready | SeatNote::Resigned | SeatNote::Reviewed, .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SeatNote {
    Left,
    Removed,
    StoodIn,
    Returned,
    Ready,
    Resigned,
    Helped,
    /// Where there was no way on, so it is help only if the game goes on.
    Reviewed,
    /// That lines were lost.
    Told,
}
