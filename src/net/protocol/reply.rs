//! The messages from the host.

use serde::{Deserialize, Serialize};

use super::{Pointer, Roster, SeatView, Terms, seat_number};
use crate::engine::{
    cards::Secret,
    games::Seat,
    net::{Key, TableId, knock::Nonce},
    play::{AttemptId, Outlook},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Welcome(Welcome),
    /// Answers a knock with the SHA-256 of the host's nonce.
    Challenge {
        commitment: String,
    },
    /// The opener has been asked whether to admit this guest.
    Waiting {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        nonce: Option<Nonce>,
    },
    /// Something that everyone at the table should know.
    Notice {
        about: Subject,
        reason: String,
    },
    Table(Roster),
    View(Box<SeatView>),
    /// How the game before the present one ended, for a guest who may have been away.
    Earlier {
        view: Box<SeatView>,
    },
    /// The board of a racer whom this guest watches.
    Watched {
        #[serde(with = "seat_number")]
        seat: Seat,
        view: Box<SeatView>,
    },
    /// Someone at one board has asked for something that concerns all.
    Asked {
        #[serde(with = "seat_number")]
        seat: Seat,
        about: Errand,
    },
    Outlook {
        revision: u64,
        outlook: Outlook,
    },
    Transcript(Transcript),
    Chat(Chat),
    Pointer {
        #[serde(with = "seat_number")]
        seat: Seat,
        pointer: Pointer,
    },
    Refused {
        reason: String,
        #[serde(default)]
        cause: Cause,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fate: Option<Fate>,
        /// It answers a request to change the cards.
        #[serde(default)]
        play: bool,
    },
    /// The connection ends, and coming back will not help.
    Closed {
        reason: String,
        cause: Cause,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fate: Option<Fate>,
    },
    /// The host stops on purpose. Its tables wait for its next start.
    Stopping,
    /// The table stands still until the host can write to its disk.
    Stalled {
        reason: String,
    },
    #[serde(other)]
    Unknown,
}

/// For a program to act on, where `reason` is for a person to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Version,
    /// A table's key was expected, and the host's own was given.
    HostsKey,
    Gone,
    Full,
    Removed,
    Declined,
    Displaced,
    /// The table may yet come back, so a token is worth keeping.
    Damaged,
    #[default]
    #[serde(other)]
    Other,
}

/// What became of a table that is gone, if its host knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Closed,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Errand {
    Hint,
    Outlook,
    Repeat,
    Review,
    #[serde(other)]
    Other,
}

/// A whole game, for its review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub attempt: AttemptId,
    /// `None` for a numbered deal.
    pub secret: Option<Secret>,
    /// The moves of each step. The first has those that came before anyone's own.
    pub steps: Vec<Vec<String>>,
}

/// What a notice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Numbered,
    NoneWinnable,
    Mended,
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    #[serde(with = "seat_number")]
    pub seat: Seat,
    pub key: Key,
    pub token: Key,
    pub table: TableId,
    /// The line that lets others join.
    #[serde(default)]
    pub invitation: String,
    #[serde(flatten)]
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    #[serde(with = "seat_number")]
    pub seat: Seat,
    pub name: String,
    pub text: String,
    /// It was said before this guest sat down.
    pub earlier: bool,
    /// As its writer gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
}
