//! The messages between guest and host, as `docs/maintainers/protocol.md` gives them. Seats are counted from 1 here.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::{Key, TableId, knock::Nonce, limits};
use crate::engine::{
    cards::{CardId, DealNumber, Secret},
    games::{DealChoice, GameKind, Options, Outcome, Seat},
    message::{Describe, Message},
    play::{AttemptId, Mark, Mode, Outlook, SeatResult},
};

pub const PROTOCOL: u64 = 1;

pub(super) fn socket_config() -> WebSocketConfig {
    // The usual buffers would take a server more memory than all its games.
    let small = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
    small.max_message_size(Some(limits::MESSAGE_BYTES)).max_frame_size(Some(limits::MESSAGE_BYTES))
}

/// What is played at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    pub game: String,
    pub options: Option<String>,
    pub deal: Option<DealNumber>,
    /// Safe cards go up after each move.
    #[serde(default)]
    pub automatic: bool,
    /// A game with nothing left to decide plays itself out.
    #[serde(default)]
    pub finish: bool,
    /// A secret deal is one that the solver has won.
    #[serde(default)]
    pub winnable: bool,
}

impl Terms {
    pub fn read(&self) -> Result<(GameKind, Options), Message> {
        let kind = self.game.parse::<GameKind>().map_err(|fault| fault.describe())?;
        let options = kind.default_options().with(self.options.as_deref().unwrap_or_default());
        Ok((kind, options.map_err(|fault| fault.describe())?))
    }
}

/// From a guest.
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

/// From the host.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Lobby,
    Dealing,
    Countdown,
    Playing,
    Over,
}

/// Who is at the table, and how they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub stage: Stage,
    /// What is left of the countdown.
    pub millis: u64,
    /// The seats that are for people, taken or free.
    pub seats: Vec<Sitting>,
    /// Only the opener is told.
    pub knocks: Vec<Knock>,
    #[serde(default)]
    pub boards: BoardCount,
}

/// The games at one board that a table has brought to a win or a dead end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardCount {
    pub played: u32,
    pub won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the protocol")]
pub struct Sitting {
    #[serde(with = "seat_number")]
    pub seat: Seat,
    /// `None` for a free seat.
    pub name: Option<String>,
    pub opener: bool,
    pub present: bool,
    pub stand_in: bool,
    /// The others have long been waiting for this person, so a computer may stand in.
    #[serde(default)]
    pub idle: bool,
    /// For the next round, or the next game.
    pub ready: bool,
    pub resigned: bool,
    pub winner: bool,
    /// In a race, from 0 to 100.
    pub progress: Option<u8>,
    /// In a race, from 1.
    #[serde(default)]
    pub place: Option<u8>,
    /// The seat's own moves that have not been undone.
    pub moves: usize,
    /// In a race.
    #[serde(default)]
    pub undos: u32,
    /// The races and games of seats that this person has won at the table.
    #[serde(default)]
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    #[serde(rename = "knock")]
    pub id: u64,
    pub name: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the protocol")]
pub struct SeatView {
    pub revision: u64,
    /// The same for everyone, and new with each deal.
    pub attempt: AttemptId,
    pub game: String,
    pub options: String,
    pub deal: Option<DealNumber>,
    pub piles: BTreeMap<String, Vec<String>>,
    pub notes: BTreeMap<String, String>,
    /// They let a card be followed from view to view, and say nothing of its face.
    pub ids: Vec<CardId>,
    pub legal: Vec<String>,
    pub won: bool,
    pub score: Option<i32>,
    pub over: bool,
    /// Another has won the race, and this board can still be played.
    #[serde(default)]
    pub may_finish: bool,
    #[serde(default)]
    pub dead_end: bool,
    /// How often these cards have been dealt again.
    #[serde(default)]
    pub restarts: u32,
    pub outcome: Option<Outcome>,
    pub moves: usize,
    pub rounds: Option<u32>,
    pub millis: u64,
    pub can_undo: bool,
    pub can_redo: bool,
    pub change: Option<Change>,
    /// Once the game is over, or at a dead end.
    pub result: Option<TableResult>,
}

impl SeatView {
    /// The outcome, once this seat has nothing left to play.
    pub fn final_outcome(&self) -> Option<Outcome> {
        if self.may_finish { None } else { self.outcome }
    }
}

/// What a seat's result holds besides the figures of its view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableResult {
    /// The table may have gone on to another since.
    #[serde(default)]
    pub mode: Option<Mode>,
    pub chosen: DealChoice,
    pub marks: BTreeSet<Mark>,
    pub ended: jiff::Timestamp,
    /// `None` for a computer.
    pub players: Vec<Option<String>>,
    pub seats: Vec<SeatResult>,
    /// Of a race, in the order of `players`.
    #[serde(default)]
    pub places: Vec<u8>,
}

/// What led from the view before to this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    #[serde(with = "seat_number")]
    pub by: Seat,
    pub did: ChangeKind,
    /// The move, and the automatic ones that followed it.
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    Move,
    Undo,
    Redo,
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

/// Measured from a pile, in cards, since no two windows are alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pointer {
    /// `None` while it is off the table.
    pub pile: Option<String>,
    pub offset: [f32; 2],
    /// The lowest of the cards that are picked up.
    pub holds: Option<CardId>,
    /// While they are dragged, where the pointer is on that card.
    pub grip: Option<[f32; 2]>,
}

impl Pointer {
    pub(super) fn is_plausible(&self) -> bool {
        let is_near = self.offset.iter().chain(self.grip.iter().flatten()).all(|cards| cards.abs() < 100.0);
        is_near && self.pile.as_ref().is_none_or(|pile| pile.len() <= 16)
    }
}

pub(super) mod seat_number {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::engine::games::Seat;

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes the field by reference")]
    pub fn serialize<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(seat.number() as u64)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        match usize::deserialize(deserializer)? {
            number if (1..=Seat::MOST).contains(&number) => Ok(Seat(number - 1)),
            _ => Err(D::Error::custom("no such seat")),
        }
    }
}
