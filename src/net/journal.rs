//! What a host stores of a table: each change as a line, from which the table is rebuilt after a restart.

use std::{io, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Key, TableId,
    protocol::{Change, Terms, seat_number},
};
use crate::{cards::Secret, games::Seat, play::AttemptId};

pub(super) const FORMAT: u32 = 1;

/// Where a host keeps its tables.
pub trait Shelf: Send + Sync {
    fn load(&self) -> io::Result<Vec<Shelved>>;
    /// Returns once the lines would outlast a power cut. If it fails, none of them stays.
    fn append(&self, table: TableId, lines: &str) -> io::Result<()>;
    fn remove(&self, table: TableId) -> io::Result<()>;
}

pub struct Shelved {
    pub table: TableId,
    pub lines: String,
    /// Since the last line was added.
    pub age: Duration,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Line {
    /// The table's clock.
    pub millis: u64,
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
    /// A numbered deal has no secret.
    Dealt {
        attempt: AttemptId,
        secret: Option<Secret>,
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
    /// The opener has ended the race.
    Ended,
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
}
