//! One try at a deal: what the statistics need to know besides the moves.

use std::{collections::BTreeSet, fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::engine::{
    games::DealChoice,
    message,
    message::{Describe, Message},
};

/// Random, so that two windows or two machines never issue the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttemptId(pub u64);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mark {
    Undo,
    /// The solver or the computer was asked.
    Hint,
    /// The line holds moves of Show Me's, so it is no win of the player's, and sets no record. It goes when they are
    /// taken back, so `Game::marks` has it, and no attempt does.
    Shown,
    Restarted,
    /// The score takes the clock into account.
    Timed,
    /// It began from written-out piles or from moves already made, so it stays out of the totals.
    Written,
    /// A computer made moves for the player.
    StandIn,
    /// People competed on a deal whose number they knew, so any of them could have looked up the cards.
    Known,
}

impl Describe for Mark {
    fn describe(&self) -> Message {
        message!("mark", mark = self.to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Given with the player's first move.
    pub id: Option<AttemptId>,
    pub clock: Duration,
    pub marks: BTreeSet<Mark>,
    /// The score as it stood when Show Me first moved, which is all that a bank gets.
    pub score_before_shown: Option<i32>,
    pub chosen: DealChoice,
    /// The table was set up with no undo and no hints.
    pub is_strict: bool,
    /// Its day, if it is a Daily Deal.
    pub day: Option<jiff::civil::Date>,
    /// Its result has gone to the log, and nothing but a first win changes it.
    pub recorded: bool,
    /// It was reviewed at its end or at a dead end, which becomes help only if the player plays on.
    pub was_reviewed: bool,
}

impl fmt::Display for AttemptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Debug)]
pub struct BadAttemptId;

impl Describe for BadAttemptId {
    fn describe(&self) -> Message {
        message!("fault-attempt-id")
    }
}

impl FromStr for AttemptId {
    type Err = BadAttemptId;

    fn from_str(digits: &str) -> Result<Self, BadAttemptId> {
        match u64::from_str_radix(digits, 16) {
            Ok(id) if digits.len() == 16 => Ok(Self(id)),
            _ => Err(BadAttemptId),
        }
    }
}

impl Serialize for AttemptId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for AttemptId {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| serde::de::Error::custom("bad attempt id"))
    }
}
