//! Why a host refuses a request, and the reading of one.

use serde_json::Value;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::{
    limits,
    peer::Peer,
    protocol::{Cause, PROTOCOL, Reply, Request},
};
use crate::{
    described,
    message::{Describe, Excerpt, Message},
    play::Refusal,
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
        Gone => "denial-gone",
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
        Reply::Refused { reason: say(&self.describe(), &to.languages), cause: self.cause(), play }
    }

    pub(super) fn farewell(&self, say: Say, to: &Peer) -> Reply {
        Reply::Closed { reason: say(&self.describe(), &to.languages), cause: self.cause() }
    }

    fn cause(&self) -> Cause {
        match self {
            Self::GuestIsOlder { .. } | Self::HostIsOlder { .. } => Cause::Version,
            Self::NotATablesKey => Cause::HostsKey,
            Self::Gone => Cause::Gone,
            Self::Full => Cause::Full,
            Self::Removed => Cause::Removed,
            Self::Declined => Cause::Declined,
            Self::Displaced => Cause::Displaced,
            _ => Cause::Other,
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
    let is_invisible = |letter: char| get_general_category(letter) == GeneralCategory::Format;
    // Some scripts and emoji need the joiners. The others could only disguise a name.
    let name = name.replace(|letter| is_invisible(letter) && !matches!(letter, '\u{200c}' | '\u{200d}'), "");
    let name = name.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
    if (1..=limits::NAME_LETTERS).contains(&name.chars().count()) && !name.contains(char::is_control) {
        Ok(name.to_owned())
    } else {
        Err(Denial::BadName { most: limits::NAME_LETTERS })
    }
}
