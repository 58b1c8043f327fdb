//! The messages from a guest.

use serde::{Deserialize, Serialize};

use super::{Pointer, Terms, seat_number};
use crate::engine::{
    games::Seat,
    net::{TableId, knock::Nonce},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Open {
        protocol: u64,
        key: String,
        name: String,
        #[serde(flatten)]
        terms: Terms,
    },
    Join {
        protocol: u64,
        key: String,
        #[serde(default)]
        name: String,
        token: Option<String>,
    },
    /// Asks the opener for a seat, without a key.
    Knock {
        protocol: u64,
        table: TableId,
        name: String,
        /// The guest will answer a `Challenge`.
        #[serde(default)]
        commit: bool,
    },
    Nonce {
        nonce: Nonce,
    },
    Admit {
        knock: u64,
        admit: bool,
    },
    Start,
    Rematch {
        /// The opener's too only says that they are ready.
        #[serde(default)]
        wait: bool,
    },
    /// Another game for the same people.
    Switch {
        #[serde(flatten)]
        terms: Terms,
    },
    /// The same cards again, at one board.
    Repeat,
    /// The guest has worked out a hint from its view, and the result is to say so.
    Hint,
    /// Asks whether the game can still be won.
    Outlook {
        seen: u64,
    },
    Review,
    /// Asks for another racer's views. One's own seat ends that.
    Watch {
        #[serde(with = "seat_number")]
        seat: Seat,
    },
    /// Takes one's seat back from a computer.
    Resume,
    Move {
        seen: u64,
        #[serde(rename = "move")]
        word: String,
    },
    Undo {
        seen: u64,
    },
    Redo {
        seen: u64,
    },
    /// Sends up the safe cards.
    Safe {
        seen: u64,
    },
    /// Stops racing.
    Resign,
    /// Ends a race for all.
    End,
    Chat {
        text: String,
        /// A line that is sent again under the same id is passed on once.
        id: Option<u32>,
    },
    Pointer {
        pointer: Pointer,
    },
    StandIn {
        #[serde(with = "seat_number")]
        seat: Seat,
    },
    Remove {
        #[serde(with = "seat_number")]
        seat: Seat,
    },
    Leave,
    Close,
}

impl Request {
    /// Whether it asks for a change to the cards.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Undo { .. } | Self::Redo { .. } | Self::Safe { .. })
    }
}
