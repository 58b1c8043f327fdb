//! Why a host refuses a request, and the reading of one.

use serde_json::Value;

use super::{
    peer::Peer,
    protocol::{Cause, Fate, PROTOCOL, Reply, Request},
};
use crate::engine::{
    described,
    message::{Describe, Excerpt, Message},
    play::{Refusal, names},
};

/// Puts a message into the words that go on the wire, for a guest who has sent this `Accept-Language` header.
pub type Say = fn(&Message, &str) -> String;

described! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Denial {
        Unreadable { detail: String } => "denial-unreadable",
        GuestIsOlder { found: u64, known: u64 } => "denial-guest-older",
        HostIsOlder { found: u64, known: u64 } => "denial-host-older",
        NotText => "denial-not-text",
        NotSeated => "denial-not-seated",
        AlreadySeated => "denial-already-seated",
        BadName { most: usize } => "denial-name",
        BadChat { most: usize } => "denial-chat",
        NotTheHostsKey => "denial-hosts-key",
        NotATablesKey => "denial-tables-key",
        TooManyTables => "denial-too-many-tables",
        BadTerms { reason: Message } => "reason",
        WrongMode => "denial-mode",
        FirstSeatIsComputer => "denial-first-seat",
        TooManyPeople { most: usize } => "denial-too-many-people",
        StillPlaying => "denial-still-playing",
        TooLongToReview => "denial-too-long-to-review",
        NoSuchTable => "denial-gone",
Closed => "denial-closed",
Expired => "denial-expired",
Damaged => "denial-damaged",
Left => "denial-left",
OlderKnock => "denial-older-knock",
TooManyKnocks => "denial-too-many-knocks",
        Full => "denial-full",
        RaceHasBegun => "denial-race-begun",
        Removed => "denial-removed",
        Declined => "denial-declined",
        Displaced => "denial-displaced",
        OpenerOnly => "denial-opener-only",
        TooFew => "denial-too-few",
        SeatsAreFree => "denial-seats-free",
        Begun => "denial-begun",
        NotBegun => "denial-not-begun",
        NotAtThisTable => "denial-not-at-this-table",
        IsPresent => "denial-present",
        Resigned => "denial-resigned",
        AlreadyReady => "denial-already-ready",
        NotAMove { word: Excerpt } => "denial-not-a-move",
        Overtaken => "denial-overtaken",
        JournalFull => "denial-worn",
        Refused { reason: Refusal } => "reason",
    }
}

impl Denial {
    pub(super) fn refusal(&self, say: Say, to: &Peer, play: bool) -> Reply {
        Reply::Refused { reason: say(&self.describe(), &to.languages), cause: self.cause(), fate: self.fate(), play }
    }

    pub(super) fn farewell(&self, say: Say, to: &Peer) -> Reply {
        Reply::Closed { reason: say(&self.describe(), &to.languages), cause: self.cause(), fate: self.fate() }
    }

    fn fate(&self) -> Option<Fate> {
        match self {
            Self::Closed => Some(Fate::Closed),
            Self::Expired => Some(Fate::Expired),
            _ => None,
        }
    }

    fn cause(&self) -> Cause {
        match self {
            Self::GuestIsOlder { .. } | Self::HostIsOlder { .. } | Self::OlderKnock => Cause::Version,
            Self::NotATablesKey => Cause::HostsKey,
            Self::NoSuchTable | Self::Closed | Self::Expired | Self::Left => Cause::Gone,
            Self::Damaged => Cause::Damaged,
            Self::Full => Cause::Full,
            Self::Removed => Cause::Removed,
            Self::Declined => Cause::Declined,
            Self::Displaced => Cause::Displaced,
            _ => Cause::Other,
        }
    }
}

impl From<Fate> for Denial {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Closed => Self::Closed,
            Fate::Expired => Self::Expired,
        }
    }
}

impl From<Refusal> for Denial {
    fn from(reason: Refusal) -> Self {
        Self::Refused { reason }
    }
}

/// The version is looked at first, since another one may explain every other fault.
pub fn read_request(text: &str) -> Result<Request, Denial> {
    let unreadable =
        |error: serde_json::Error| Denial::Unreadable { detail: error.to_string().chars().take(120).collect() };
    let object: serde_json::Map<String, Value> = serde_json::from_str(text).map_err(unreadable)?;
    match object.get("protocol").and_then(Value::as_u64) {
        Some(found) if found < PROTOCOL => Err(Denial::GuestIsOlder { found, known: PROTOCOL }),
        Some(found) if found > PROTOCOL => Err(Denial::HostIsOlder { found, known: PROTOCOL }),
        _ => serde_json::from_value(object.into()).map_err(unreadable),
    }
}

pub(super) fn checked_name(name: &str) -> Result<String, Denial> {
    let shown = names::visible(name);
    if (1..=names::LONGEST_NAME).contains(&shown.chars().count()) && !name.trim().contains(char::is_control) {
        Ok(shown)
    } else {
        Err(Denial::BadName { most: names::LONGEST_NAME })
    }
}
